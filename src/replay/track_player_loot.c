#include "replay/track_player_loot.h"

#include "base/maths.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"

static void add_to_purse(Hoard *hoard, int gold)
{
    hoard->balance = int_clamp(hoard->balance + gold, -GOLD_LIMIT, GOLD_LIMIT);
}

static void drop_pile(Hoard *hoard, const Event *event)
{
    int place = 0;
    while (place < hoard->coin_count && hoard->coins[place].gold > 0) {
        place++;
    }
    if (place < COIN_CAPACITY) {
        hoard->coins[place] = (Coin){event->value, event->at, event->at, event->tick};
        hoard->coin_count = int_max(hoard->coin_count, place + 1);
    }
}

static Coin *nearest_pile(Hoard *hoard, Vec2 at)
{
    Coin *nearest = NULL;
    for (Coin *coin = hoard->coins; coin < hoard->coins + hoard->coin_count; coin++) {
        if (coin->gold > 0 &&
            (nearest == NULL || vec2_distance(coin->at, at) < vec2_distance(nearest->at, at))) {
            nearest = coin;
        }
    }
    return nearest;
}

static void take_from_piles(Hoard *hoard, Vec2 at, int gold)
{
    for (Coin *pile = nearest_pile(hoard, at); pile != NULL && gold > 0;
         pile = nearest_pile(hoard, at)) {
        const int share = int_min(gold, pile->gold);
        pile->gold -= share;
        gold -= share;
    }
}

/* The one that an event names by its place, or NO_WARE. */
static int ware_at(const Market *market, Vec2 at)
{
    for (int i = 0; i < market->ware_count; i++) {
        if (vec2_within(market->wares[i].at, at, 0.1)) {
            return i;
        }
    }
    return NO_WARE;
}

static void wield(World *world, const Event *event)
{
    Outfit *outfit = &world->hoard.outfits[event->who.index];
    if (item_kind_is_weapon(item_of(world, event->value)->kind)) {
        outfit->kit.weapons[outfit->hand] = event->value;
    }
}

static void receive(World *world, const Event *event)
{
    const int ware = ware_at(&world->room->market, event->from);
    if (ware != NO_WARE) {
        world->hoard.wares[ware] = WARE_SOLD;
    }
    if (item_of(world, event->value)->kind == ITEM_PASS) {
        world->hoard.passes |= item_bit(event->value);
    }
    wield(world, event);
}

static void wake_mimic(World *world, const Event *event)
{
    const Market *market = &world->room->market;
    const int ware = ware_at(market, event->from);
    const int kind = world->rules->gear.mimic.kind;
    if (ware == NO_WARE || world->enemy_count == room_enemy_limit(world->room)) {
        return;
    }
    world->hoard.meal = ware;
    world->hoard.wares[ware] = WARE_EATEN;
    world->enemies_left++;
    world->enemies[world->enemy_count++] = (Enemy){.kind = kind,
                                                   .state = ENEMY_READY,
                                                   .health = world->rules->enemy_kinds[kind].health,
                                                   .at = market->keeper,
                                                   .facing = {0, 1},
                                                   .alert_tick = event->tick};
}

static void escape(World *world, Enemy *enemy)
{
    world->enemies_left -= enemy_is_alive(enemy);
    enemy->state = ENEMY_DEAD;
    enemy->windup = (Windup){0};
    enemy->death = (Blow){.weapon = ESCAPE_WEAPON};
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
        enemy->health = int_min(enemy->health + event->value, profile->health + enemy->growth);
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
        add_to_purse(&world->hoard, event->value);
        break;
    case EVENT_GOLD_STOLEN:
        world->enemies[event->by.index].theft_tick = event->tick;
        add_to_purse(&world->hoard, -event->value);
        break;
    case EVENT_GOLD_SPENT:
        add_to_purse(&world->hoard, -event->value);
        break;
    case EVENT_RECEIVED:
        receive(world, event);
        break;
    case EVENT_SWAPPED:
        wield(world, event);
        break;
    case EVENT_REVIVED:
        world->heroes[seat].life = LIFE_ALIVE;
        world->heroes[seat].death = (Blow){0};
        break;
    case EVENT_DAZED:
        world->hoard.outfits[seat].daze_tick =
            event->tick + world->rules->weapons[event->weapon].stun_ticks;
        break;
    default:
        break;
    }
}

void puppet_gear_act(World *world, const Event *event)
{
    if (event->kind == EVENT_GOLD_DROPPED) {
        drop_pile(&world->hoard, event);
    } else if (event->kind == EVENT_GOLD_TAKEN) {
        take_from_piles(&world->hoard, event->from, event->value);
    } else if (event->kind == EVENT_MIMIC_WOKE) {
        wake_mimic(world, event);
    }
    if (event->who.kind == ACTOR_HERO) {
        act_on_hero(world, (HeroClass)event->who.index, event);
    } else if (event->who.kind == ACTOR_ENEMY) {
        act_on_enemy(world, &world->enemies[event->who.index], event);
    }
}
