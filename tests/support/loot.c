#include "support/loot.h"

Vec2 off_spot(double east, double south)
{
    return vec2_add(HALL_SPOT, vec2(east, south));
}

void given_party(Scene *scene, int gold)
{
    scene->room->has_baggage = true;
    scene->room->baggage.gold = gold;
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
    Kit *kit = &scene->room->baggage.kits[hero];
    const int item = the_item(scene, name);
    const ItemKind kind = scene->rules->gear.items[item].kind;
    if (item_kind_is_weapon(kind)) {
        kit->weapons[1] = kit->weapons[0];
        kit->weapons[0] = item;
    } else if (kind == ITEM_CHARM) {
        kit->charms[(kit->charms[0] != NO_ITEM) + (kit->charms[1] != NO_ITEM)] = item;
    } else {
        kit->consumable = item;
    }
}

void given_ware(Scene *scene, const char *name, Vec2 at, int price)
{
    Market *market = &scene->room->market;
    market->wares[market->ware_count++] = (Ware){the_item(scene, name), at, price};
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
    scene->room->market.has_keeper = true;
    scene->room->market.keeper = at;
    scene->room->market.is_mimic = is_mimic;
}

void when_striking(Scene *scene, HeroClass hero, Button button, Vec2 point)
{
    when_aiming(scene, hero, point);
    when_pressing(scene, hero, button);
    when_ticks_pass(scene, int_max(the_hero(scene, hero)->ready_tick - the_world(scene)->tick, 1));
}

const Kit *the_kit(Scene *scene, HeroClass hero)
{
    return &outfit_of(the_world(scene), hero)->kit;
}

int the_purse(Scene *scene)
{
    return purse_gold(the_world(scene));
}

int gold_on_the_floor(const World *world)
{
    int gold = 0;
    for (int i = 0; i < world->hoard.coin_count; i++) {
        gold += world->hoard.coins[i].gold;
    }
    return gold;
}

void then_gold_is_conserved(const World *world)
{
    int held = world->hoard.balance + gold_on_the_floor(world);
    for (int i = 0; i < world->enemy_count; i++) {
        held += world->enemies[i].gold;
    }
    assert_int_equal(held + world->hoard.spent, world->room->baggage.gold + world->hoard.minted);
}

void then_hoards_agree(const World *host, const World *guest)
{
    assert_int_equal(guest->hoard.balance, host->hoard.balance);
    assert_int_equal(guest->hoard.spent, host->hoard.spent);
    assert_int_equal(guest->hoard.minted, host->hoard.minted);
    assert_int_equal(guest->hoard.passes, host->hoard.passes);
    assert_memory_equal(guest->hoard.wares, host->hoard.wares, sizeof host->hoard.wares);
    assert_int_equal(guest->hoard.coin_count, host->hoard.coin_count);
    for (int i = 0; i < host->hoard.coin_count; i++) {
        assert_int_equal(guest->hoard.coins[i].gold, host->hoard.coins[i].gold);
    }
    FOR_EACH_HERO (seat) {
        assert_memory_equal(&outfit_of(guest, seat)->kit, &outfit_of(host, seat)->kit, sizeof(Kit));
        assert_int_equal(outfit_of(guest, seat)->hand, outfit_of(host, seat)->hand);
    }
    assert_int_equal(world_heroes_with(guest, LIFE_DEAD), world_heroes_with(host, LIFE_DEAD));
    assert_int_equal(guest->enemy_count, host->enemy_count);
    for (int i = 0; i < host->enemy_count; i++) {
        assert_int_equal(guest->enemies[i].gold, host->enemies[i].gold);
        assert_int_equal(guest->enemies[i].growth, host->enemies[i].growth);
        assert_int_equal(guest->enemies[i].death.stamp.tick, host->enemies[i].death.stamp.tick);
    }
}
