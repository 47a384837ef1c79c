#include "replay/track_player_loot.h"

#include "base/maths.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"

static void add_to_purse(LootState *loot, int gold)
{
    loot->gold = int_clamp(loot->gold + gold, 0, GOLD_LIMIT);
}

static void drop_pile(LootState *loot, const Event *event)
{
    int place = 0;
    while (place < loot->coin_count && loot->coins[place].gold > 0) {
        place++;
    }
    if (place < COIN_CAPACITY) {
        loot->coins[place] = (Coin){event->value, event->at, event->at, event->tick};
        loot->coin_count = int_max(loot->coin_count, place + 1);
    }
}

static Coin *nearest_pile(LootState *loot, Vec2 at)
{
    Coin *nearest = NULL;
    for (Coin *coin = loot->coins; coin < loot->coins + loot->coin_count; coin++) {
        if (coin->gold > 0 &&
            (nearest == NULL || vec2_distance(coin->at, at) < vec2_distance(nearest->at, at))) {
            nearest = coin;
        }
    }
    return nearest;
}

static void take_from_piles(LootState *loot, Vec2 at, int gold)
{
    for (Coin *pile = nearest_pile(loot, at); pile != NULL && gold > 0;
         pile = nearest_pile(loot, at)) {
        const int share = int_min(gold, pile->gold);
        pile->gold -= share;
        gold -= share;
    }
}

/* The one that an event names by its place, or NO_SHOP_ITEM. */
static int shop_item_at(const Shop *shop, Vec2 at)
{
    for (int i = 0; i < shop->item_count; i++) {
        if (vec2_within(shop->items[i].at, at, 0.1)) {
            return i;
        }
    }
    return NO_SHOP_ITEM;
}

static void wield(World *world, const Event *event)
{
    HeroGear *gear = &world->loot.gear[event->who.index];
    if (item_kind_is_weapon(item_of(world, event->value)->kind)) {
        gear->loadout.weapons[gear->hand] = event->value;
    }
}

static void receive(World *world, const Event *event)
{
    const int shop_item = shop_item_at(&world->room->shop, event->from);
    if (shop_item != NO_SHOP_ITEM) {
        world->loot.shop_items[shop_item] = SHOP_ITEM_SOLD;
    }
    if (item_of(world, event->value)->kind == ITEM_PASS) {
        world->loot.passes |= item_bit(event->value);
    }
    wield(world, event);
}

static void wake_mimic(World *world, const Event *event)
{
    const Shop *shop = &world->room->shop;
    const int shop_item = shop_item_at(shop, event->from);
    const int kind = world->rules->gear.mimic.kind;
    if (shop_item == NO_SHOP_ITEM || world->enemy_count == room_enemy_limit(world->room)) {
        return;
    }
    world->loot.meal = shop_item;
    world->loot.shop_items[shop_item] = SHOP_ITEM_EATEN;
    world->enemies_left++;
    world->enemies[world->enemy_count++] = (Enemy){.kind = kind,
                                                   .state = ENEMY_READY,
                                                   .health = world->rules->enemy_kinds[kind].health,
                                                   .at = shop->keeper,
                                                   .facing = {0, 1},
                                                   .alert_tick = event->tick};
}

static void escape(World *world, Enemy *enemy)
{
    world->enemies_left -= enemy_is_alive(enemy);
    enemy->state = ENEMY_DEAD;
    enemy->windup = (Windup){0};
    enemy->death = (HitInfo){.weapon = ESCAPE_WEAPON};
}

static void act_on_enemy(World *world, Enemy *enemy, const Event *event)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    if (event->kind == EVENT_ESCAPED) {
        escape(world, enemy);
    } else if (event->kind == EVENT_GREW && enemy->growth < profile->appetite.times) {
        enemy->growth++;
        enemy->health++;
    } else if (event->kind == EVENT_HEALED) {
        enemy->health = int_min(enemy->health + event->value, enemy_full_health(world, enemy));
    } else if (event->kind == EVENT_CRIT && enemy_is_mimic(world, enemy)) {
        enemy->health = int_max(enemy->health - world->rules->gear.mimic.crit_damage, 1);
    } else if (event->kind == EVENT_DAZED) {
        enemy->steady_tick = event->tick + world->rules->weapons[event->weapon].stun_ticks;
        enemy->windup = (Windup){0};
    }
}

static void act_on_hero(World *world, HeroClass seat, const Event *event)
{
    switch (event->kind) {
    case EVENT_GOLD_TAKEN:
    case EVENT_GOLD_EARNED:
        add_to_purse(&world->loot, event->value);
        break;
    case EVENT_GOLD_STOLEN:
        world->enemies[event->by.index].theft_tick = event->tick;
        add_to_purse(&world->loot, -event->value);
        break;
    case EVENT_GOLD_SPENT:
        add_to_purse(&world->loot, -event->value);
        break;
    case EVENT_RECEIVED:
        receive(world, event);
        break;
    case EVENT_SWAPPED:
        wield(world, event);
        break;
    case EVENT_REVIVED:
        world->heroes[seat].life = LIFE_ALIVE;
        world->heroes[seat].death = (HitInfo){0};
        break;
    case EVENT_DAZED:
        world->loot.gear[seat].daze_tick =
            event->tick + world->rules->weapons[event->weapon].stun_ticks;
        break;
    default:
        break;
    }
}

void track_player_loot(World *world, const Event *event)
{
    if (event->kind == EVENT_GOLD_DROPPED) {
        drop_pile(&world->loot, event);
    } else if (event->kind == EVENT_GOLD_TAKEN) {
        take_from_piles(&world->loot, event->from, event->value);
    } else if (event->kind == EVENT_MIMIC_WOKE) {
        wake_mimic(world, event);
    }
    if (event->who.kind == ACTOR_HERO) {
        act_on_hero(world, (HeroClass)event->who.index, event);
    } else if (event->who.kind == ACTOR_ENEMY) {
        act_on_enemy(world, &world->enemies[event->who.index], event);
    }
}
