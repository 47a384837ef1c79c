#include "support/loot.h"

Vec2 off_spot(double east, double south)
{
    return vec2_add(HALL_SPOT, vec2(east, south));
}

void given_party(Scene *scene, int gold)
{
    scene->room->has_inventory = true;
    scene->room->inventory.gold = gold;
    scene->room->bounty_percent = 100;
}

void given_hall(Scene *scene, HeroSet heroes, int gold)
{
    enum { WIDTH = 28, HEIGHT = 13 };
    char drawing[HEIGHT * (WIDTH + 1) + 1] = "";
    for (int i = 0; i < HEIGHT * (WIDTH + 1); i++) {
        const Cell cell = {i % (WIDTH + 1), i / (WIDTH + 1)};
        const bool is_wall = cell.row % (HEIGHT - 1) == 0 || cell.column % (WIDTH - 1) == 0;
        drawing[i] = (char)(cell.column == WIDTH ? '\n' : is_wall ? '#' : '.');
    }
    given_room(scene, drawing);
    given_party(scene, gold);
    scene->party = heroes;
    scene->room->gates[scene->room->gate_count++] = (Gate){{1.5, 1.5}, .shut = true};
    FOR_EACH_HERO (seat) {
        scene->room->starts[seat] = HALL_SPOT;
    }
}

int the_item(const Scene *scene, const char *name)
{
    const int item = item_find(scene->rules, name);
    assert_int_not_equal(item, NO_ITEM);
    return item;
}

void given_item(Scene *scene, HeroClass hero, const char *name)
{
    Loadout *loadout = &scene->room->inventory.loadouts[hero];
    const int item = the_item(scene, name);
    const ItemKind kind = scene->rules->gear.items[item].kind;
    if (item_kind_is_weapon(kind)) {
        loadout->weapons[1] = loadout->weapons[0];
        loadout->weapons[0] = item;
    } else if (kind == ITEM_CHARM) {
        loadout->charms[(loadout->charms[0] != NO_ITEM) + (loadout->charms[1] != NO_ITEM)] = item;
    } else {
        loadout->consumable = item;
    }
}

void given_shop_item(Scene *scene, const char *name, Vec2 at, int price)
{
    Shop *shop = &scene->room->shop;
    shop->items[shop->item_count++] = (ShopItem){the_item(scene, name), at, price};
}

void given_coin(Scene *scene, Vec2 at, int gold)
{
    scene->room->coins[scene->room->coin_count++] = (CoinSpawn){at, gold};
}

void given_target_of_kind(Scene *scene, const char *kind, Vec2 at)
{
    given_enemy(scene, kind, at, ALERT_NEVER);
}

void given_keeper(Scene *scene, Vec2 at, bool is_mimic)
{
    scene->room->shop.has_keeper = true;
    scene->room->shop.keeper = at;
    scene->room->shop.is_mimic = is_mimic;
}

void when_striking(Scene *scene, HeroClass hero, Button button, Vec2 point)
{
    when_aiming(scene, hero, point);
    when_pressing(scene, hero, button);
    when_ticks_pass(scene, int_max(the_hero(scene, hero)->ready_tick - the_world(scene)->tick, 1));
}

const Loadout *the_loadout(Scene *scene, HeroClass hero)
{
    return &gear_of(the_world(scene), hero)->loadout;
}

int the_purse(Scene *scene)
{
    return purse_gold(the_world(scene));
}

int gold_on_the_floor(const World *world)
{
    int gold = 0;
    for (int i = 0; i < world->loot.coin_count; i++) {
        gold += world->loot.coins[i].gold;
    }
    return gold;
}

void then_gold_is_conserved(const World *world)
{
    int held = world->loot.gold + gold_on_the_floor(world);
    for (int i = 0; i < world->enemy_count; i++) {
        held += world->enemies[i].gold;
    }
    assert_int_equal(held + world->loot.spent, world->room->inventory.gold + world->loot.minted);
}

void then_loot_agrees(const World *host, const World *guest)
{
    assert_int_equal(guest->loot.gold, host->loot.gold);
    assert_int_equal(guest->loot.spent, host->loot.spent);
    assert_int_equal(guest->loot.minted, host->loot.minted);
    assert_int_equal(guest->loot.passes, host->loot.passes);
    assert_memory_equal(guest->loot.shop_items, host->loot.shop_items,
                        sizeof host->loot.shop_items);
    assert_int_equal(guest->loot.coin_count, host->loot.coin_count);
    for (int i = 0; i < host->loot.coin_count; i++) {
        assert_int_equal(guest->loot.coins[i].gold, host->loot.coins[i].gold);
    }
    FOR_EACH_HERO (seat) {
        assert_memory_equal(&gear_of(guest, seat)->loadout, &gear_of(host, seat)->loadout,
                            sizeof(Loadout));
        assert_int_equal(gear_of(guest, seat)->hand, gear_of(host, seat)->hand);
    }
    assert_int_equal(world_heroes_with(guest, LIFE_DEAD), world_heroes_with(host, LIFE_DEAD));
    assert_int_equal(guest->enemy_count, host->enemy_count);
    for (int i = 0; i < host->enemy_count; i++) {
        assert_int_equal(guest->enemies[i].gold, host->enemies[i].gold);
        assert_int_equal(guest->enemies[i].growth, host->enemies[i].growth);
        assert_int_equal(guest->enemies[i].death.tick, host->enemies[i].death.tick);
    }
}
