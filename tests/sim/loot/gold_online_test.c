/* Gold among peers who hear of each other late: none is ever duplicated or lost. */
#include "base/random.h"
#include "sim/snapshot.h"
#include "support/loot.h"

enum { LONGEST_DELAY = 12, MELEES = 36, MELEE_TICKS = 700 };

static const HeroSet PAIR = 1U << HERO_HUNTER | 1U << HERO_MAGE;

/* The Hunter is a guest, and the Mage the host's or a second guest. */
static void given_rivals(Scene *scene, int gold, int delay)
{
    given_hall(scene, PAIR, gold);
    given_guest(scene, hero_bit(HERO_HUNTER), delay);
    if (delay % 2 == 0) {
        given_guest(scene, hero_bit(HERO_MAGE), delay);
    }
}

/* The Mage presses `lag` ticks after the Hunter. */
static void when_both_press(Scene *scene, Button button, int lag)
{
    for (int tick = -2 * LONGEST_DELAY; tick <= 2 * LONGEST_DELAY; tick++) {
        scene->commands[HERO_HUNTER].buttons = tick == 0 ? button_bit(button) : 0;
        scene->commands[HERO_MAGE].buttons = tick == lag ? button_bit(button) : 0;
        when_ticks_pass(scene, 1);
    }
}

static void then_the_books_balance(Scene *scene)
{
    when_ticks_pass(scene, 4 * scene->delay_ticks);
    for (int i = 0; i < scene->peer_count; i++) {
        then_gold_is_conserved(scene->peers[i].world);
    }
    then_all_peers_agree(scene);
}

static int charms_held(Scene *scene)
{
    return (the_loadout(scene, HERO_HUNTER)->charms[0] != NO_ITEM) +
           (the_loadout(scene, HERO_MAGE)->charms[0] != NO_ITEM);
}

static void two_who_buy_the_last_item_get_one_and_pay_once(void **state)
{
    Scene *scene = *state;
    for (int delay = 1; delay <= LONGEST_DELAY; delay++) {
        for (int lag = -2 * delay; lag <= 2 * delay; lag++) {
            given_rivals(scene, 200, delay);
            given_shop_item(scene, "hourglass", HALL_SPOT, 60);
            when_both_press(scene, BUTTON_ATTACK, lag);
            then_the_books_balance(scene);
            assert_int_equal(the_purse(scene), 140);
            assert_int_equal(charms_held(scene), 1);
        }
    }
}

static void two_who_spend_the_last_gold_on_two_shop_items_get_one(void **state)
{
    Scene *scene = *state;
    for (int delay = 1; delay <= LONGEST_DELAY; delay++) {
        given_rivals(scene, 100, delay);
        scene->room->starts[HERO_MAGE] = off_spot(4, 0);
        given_shop_item(scene, "hourglass", HALL_SPOT, 60);
        given_shop_item(scene, "lodestone", off_spot(4, 0), 60);
        when_both_press(scene, BUTTON_ATTACK, 0);
        then_the_books_balance(scene);
        assert_int_equal(the_purse(scene), 40);
        assert_int_equal(charms_held(scene), 1);
    }
}

static void two_who_buy_from_a_mimic_at_once_feed_it_once(void **state)
{
    Scene *scene = *state;
    given_rivals(scene, 200, 6);
    scene->room->starts[HERO_MAGE] = off_spot(4, 0);
    given_keeper(scene, off_spot(12, 0), true);
    given_shop_item(scene, "hourglass", HALL_SPOT, 60);
    given_shop_item(scene, "lodestone", off_spot(4, 0), 60);
    when_both_press(scene, BUTTON_ATTACK, 0);
    then_the_books_balance(scene);
    assert_int_equal(the_purse(scene), 140);
    assert_int_equal(the_world(scene)->enemy_count, 1);
    assert_int_equal(charms_held(scene), 0);
}

static void two_who_reach_one_coin_add_it_once(void **state)
{
    Scene *scene = *state;
    for (int delay = 1; delay <= LONGEST_DELAY; delay++) {
        for (int lead = -delay; lead <= delay; lead++) {
            given_rivals(scene, 0, delay);
            scene->room->starts[HERO_MAGE] = off_spot(6 + 0.1 * lead, 0);
            given_coin(scene, off_spot(3, 0), 7);
            when_moving(scene, HERO_MAGE, WEST);
            when_walking(scene, HERO_HUNTER, EAST, 45);
            then_the_books_balance(scene);
            assert_int_equal(the_purse(scene), 7);
        }
    }
}

static void two_who_kill_one_enemy_earn_one_bounty(void **state)
{
    Scene *scene = *state;
    given_rivals(scene, 0, LONGEST_DELAY);
    given_item(scene, HERO_MAGE, "storm_rod");
    given_target_of_kind(scene, "archer", off_spot(3, 0));
    when_both_press(scene, BUTTON_ATTACK, 0);
    then_the_books_balance(scene);
    assert_int_equal(gold_on_the_floor(the_world(scene)), 6);
}

static void gold_for_one_death_buys_off_one_of_two(void **state)
{
    Scene *scene = *state;
    for (int delay = 1; delay <= LONGEST_DELAY; delay++) {
        given_rivals(scene, 100, delay);
        given_item(scene, HERO_HUNTER, "ferrymans_obol");
        given_item(scene, HERO_MAGE, "ferrymans_obol");
        given_enemy(scene, "sapper", off_spot(2, 0), ALERT_READY);
        given_target_of_kind(scene, "dummy", off_spot(12, 0));
        when_ticks_pass(scene, 2 * TICKS_PER_SECOND);
        then_the_books_balance(scene);
        assert_int_equal(the_purse(scene), 40);
        assert_int_equal(hero_set_size(world_heroes_with(the_world(scene), LIFE_ALIVE)), 1);
        assert_int_equal(hero_set_size(world_heroes_with(the_world(scene), LIFE_DEAD)), 1);
    }
}

static void a_guests_kill_beats_an_escape_that_came_after_it(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_HUNTER), 30);
    given_guest(scene, hero_bit(HERO_HUNTER), LONGEST_DELAY);
    given_enemy(scene, "pickpocket", off_spot(3, 0), ALERT_READY);
    scene->rules->enemy_kinds[scene->room->enemies[0].kind].flight = (Flight){0.1, 60};
    when_waiting_for(scene, EVENT_GOLD_STOLEN);
    when_ticks_pass(scene, 52);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    then_the_books_balance(scene);
    assert_int_equal(times_seen(scene, EVENT_ESCAPED), 1); /* as the host was shown */
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 30 + 10);
}

static Vec2 anywhere(Random *random)
{
    const double east = random_real(random, -4, 8);
    return off_spot(east, random_real(random, -4, 4));
}

static const Item *any_item(const Scene *scene, Random *random)
{
    const GearRules *gear = &scene->rules->gear;
    return &gear->items[random_int(random, FIRST_ITEM, gear->item_count - 1)];
}

/* Either the Bank's enemies, or a shop that may be false. */
static void given_a_random_melee(Scene *scene, Random *random, bool online)
{
    static const char *const KINDS[] = {"pickpocket", "gorger", "gilded_kamikaze", "knight"};
    given_hall(scene, ALL_HEROES, random_int(random, 0, 150));
    given_item(scene, HERO_HUNTER, "coin_gun");
    for (int i = 0; i < 24; i++) {
        const Item *item = any_item(scene, random);
        const HeroClass hero = item->hero != ANY_HERO ? item->hero : (HeroClass)(i % HERO_COUNT);
        if (item->kind != ITEM_PASS) {
            given_item(scene, hero, item->name);
        }
        given_coin(scene, anywhere(random), 1 + i % 5);
    }
    const bool is_shop = random_chance(random, 0.4);
    given_keeper(scene, off_spot(10, 0), is_shop && random_chance(random, 0.5));
    for (int i = 0; i < (is_shop ? SHOP_ITEM_CAPACITY : 2); i++) {
        const Item *item = any_item(scene, random);
        given_shop_item(scene, item->name, anywhere(random), item->price / 3);
    }
    for (int i = 0; i < (is_shop ? 0 : 7); i++) {
        given_enemy(scene, KINDS[i % COUNT_OF(KINDS)], off_spot(10 + i, i - 3), ALERT_GUARD);
    }
    if (!is_shop) {
        scene->rules->enemy_kinds[scene->room->enemies[0].kind].flight = (Flight){0.1, 60};
    }
    const int delay = random_int(random, 1, LONGEST_DELAY);
    for (HeroClass seat = HERO_HUNTER; seat < HERO_COUNT && online; seat++) {
        given_guest(scene, hero_bit(seat), delay);
    }
}

static void when_all_flail(Scene *scene, Random *random)
{
    const World *world = the_world(scene);
    FOR_EACH_HERO (seat) {
        if (random_chance(random, 0.15)) {
            const int enemy = random_int(random, -1, world->enemy_count - 1);
            when_moving(scene, seat, vec2_sub(anywhere(random), world->heroes[seat].at));
            when_aiming(scene, seat, enemy >= 0 ? world->enemies[enemy].at : HALL_SPOT);
            scene->commands[seat].buttons = (Buttons)random_int(random, 0, (1 << BUTTON_COUNT) - 1);
        }
    }
    when_ticks_pass(scene, 1);
}

static void in_any_melee_all_peers_agree_on_every_coin(void **state)
{
    static const EventKind WANTED[] = {EVENT_GOLD_STOLEN, EVENT_GREW,        EVENT_ESCAPED,
                                       EVENT_RECEIVED,    EVENT_DISCARDED,   EVENT_SPARED,
                                       EVENT_REVIVED,     EVENT_GOLD_EARNED, EVENT_MIMIC_WOKE};
    Scene *scene = *state;
    Random random = {9};
    int seen[COUNT_OF(WANTED)] = {0};
    for (int melee = 0; melee < MELEES; melee++) {
        given_a_random_melee(scene, &random, true);
        for (int tick = 0; tick < MELEE_TICKS; tick++) {
            when_all_flail(scene, &random);
            for (int i = 0; i < scene->peer_count; i++) {
                then_gold_is_conserved(scene->peers[i].world);
            }
        }
        then_all_peers_agree(scene);
        for (int i = 0; i < COUNT_OF(WANTED); i++) {
            seen[i] += times_seen(scene, WANTED[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(WANTED); i++) {
        if (seen[i] == 0) {
            fail_msg("no melee had event %d", WANTED[i]);
        }
    }
}

static Claim nonsense(Random *random, int tick)
{
    Claim claim = {(ClaimKind)random_int(random, 0, CLAIM_KIND_COUNT - 1), .ticks = 1};
    claim.stamp = (Stamp){tick, (HeroClass)random_int(random, 0, SEAT_HOST)};
    claim.enemy = random_int(random, 0, 8);
    claim.attack.owner.kind = (ActorKind)random_int(random, ACTOR_NONE, ACTOR_ENEMY);
    claim.attack.owner.index = random_int(random, 0, HERO_COUNT);
    claim.attack.tick = tick - random_int(random, 0, 2);
    claim.weapon = random_int(random, 0, WEAPON_CAPACITY - 1);
    claim.at = anywhere(random);
    return claim_rounded(claim);
}

static void even_claims_that_make_no_sense_leave_the_books_balanced(void **state)
{
    Scene *scene = *state;
    Random random = {11};
    for (int melee = 0; melee < MELEES; melee++) {
        given_a_random_melee(scene, &random, false);
        World *world = the_world(scene);
        for (int tick = 1; tick < MELEE_TICKS / 2; tick++) {
            const Claim claim = nonsense(&random, tick);
            world_step(world, &(TickInput){.claims = &claim, .claim_count = 1});
            then_gold_is_conserved(world);
        }
        assert_true(world->enemy_count <= room_enemy_limit(scene->room));
    }
}

static void a_snapshot_rewinds_gold_gear_and_a_mimic(void **state)
{
    Scene *scene = *state;
    Random random = {10};
    Snapshot snapshot = {0};
    for (int melee = 0; melee < MELEES / 2; melee++) {
        given_a_random_melee(scene, &random, false);
        snapshot_take(&snapshot, the_world(scene));
        uint64_t hashes[2];
        for (int pass = 0; pass < 2; pass++) {
            Random hands = {(uint64_t)melee};
            snapshot_restore(&snapshot, the_world(scene));
            memset(scene->commands, 0, sizeof scene->commands);
            for (int tick = 0; tick < MELEE_TICKS; tick++) {
                when_all_flail(scene, &hands);
                assert_true(the_world(scene)->loot.gold >= 0);
            }
            hashes[pass] = world_hash(the_world(scene));
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
    snapshot_free(&snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(two_who_buy_the_last_item_get_one_and_pay_once),
        SCENARIO(two_who_spend_the_last_gold_on_two_shop_items_get_one),
        SCENARIO(two_who_buy_from_a_mimic_at_once_feed_it_once),
        SCENARIO(two_who_reach_one_coin_add_it_once),
        SCENARIO(two_who_kill_one_enemy_earn_one_bounty),
        SCENARIO(gold_for_one_death_buys_off_one_of_two),
        SCENARIO(a_guests_kill_beats_an_escape_that_came_after_it),
        SCENARIO(in_any_melee_all_peers_agree_on_every_coin),
        SCENARIO(even_claims_that_make_no_sense_leave_the_books_balanced),
        SCENARIO(a_snapshot_rewinds_gold_gear_and_a_mimic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
