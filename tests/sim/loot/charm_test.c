/* One test for each charm and consumable. */
#include "sim/loot/offer.h"
#include "support/loot.h"

static void given_bearer(Scene *scene, HeroClass hero, const char *item, int gold)
{
    given_hall(scene, hero_bit(hero), gold);
    given_item(scene, hero, item);
}

static void given_row_of(Scene *scene, const char *kind, int count)
{
    for (int i = 0; i < count; i++) {
        given_target_of_kind(scene, kind, off_spot(4 + i, 0));
    }
}

static void when_shooting(Scene *scene, int arrows)
{
    for (int i = 0; i < arrows; i++) {
        when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(9, 0));
    }
}

static int ticks_to_reload(Scene *scene)
{
    when_attacking(scene, HERO_HUNTER, off_spot(-5, 0));
    return the_hero(scene, HERO_HUNTER)->ready_tick - the_world(scene)->tick;
}

static double tiles_in_a_second(Scene *scene)
{
    const double start = the_hero(scene, HERO_HUNTER)->at.x;
    when_walking(scene, HERO_HUNTER, EAST, TICKS_PER_SECOND);
    return the_hero(scene, HERO_HUNTER)->at.x - start;
}

static void the_gilded_aegis_restores_a_shield_twice_while_there_is_gold(void **state)
{
    static const int GOLD[] = {19, 39, 100};
    Scene *scene = *state;
    for (int restored = 0; restored < COUNT_OF(GOLD); restored++) {
        given_bearer(scene, HERO_WARRIOR, "gilded_aegis", GOLD[restored]);
        given_enemy(scene, "archer", off_spot(6, 0), ALERT_READY);
        when_waiting_for(scene, EVENT_DIED);
        assert_int_equal(times_seen(scene, EVENT_SHIELD_BROKE), 1 + restored);
        assert_int_equal(the_purse(scene), GOLD[restored] - 20 * restored);
    }
}

static void the_ferrymans_obol_buys_off_one_death_for_a_host_or_a_guest(void **state)
{
    Scene *scene = *state;
    for (int i = 0; i < 4; i++) {
        const int can_pay = i % 2;
        given_bearer(scene, HERO_HUNTER, "ferrymans_obol", can_pay ? 200 : 59);
        given_enemy(scene, "archer", off_spot(6, 0), ALERT_READY);
        if (i >= 2) {
            given_guest(scene, hero_bit(HERO_HUNTER), 8);
        }
        when_waiting_for(scene, EVENT_DIED);
        assert_int_equal(times_seen(scene, EVENT_SPARED), can_pay);
        assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER) > TICKS_PER_SECOND, can_pay);
        assert_int_equal(the_purse(scene), can_pay ? 140 : 59);
    }
}

static void quicksilver_turns_gold_into_speed_up_to_a_fifth(void **state)
{
    static const double CASES[][2] = {{0, 6}, {100, 6.6}, {5000, 7.2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        given_bearer(*state, HERO_HUNTER, "quicksilver", (int)CASES[i][0]);
        assert_near(tiles_in_a_second(*state), CASES[i][1], 1e-6);
    }
}

static void the_tally_stick_pays_for_a_streak_and_not_for_slow_kills(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_HUNTER, "tally_stick", 0);
    given_row_of(scene, "dummy", 6);
    when_shooting(scene, 5);
    assert_int_equal(the_purse(scene), 20);
    when_ticks_pass(scene, 3 * TICKS_PER_SECOND);
    when_shooting(scene, 1);
    assert_int_equal(the_world(scene)->enemies_left, 0);
    assert_int_equal(the_purse(scene), 20);
}

static void the_lodestone_gathers_from_afar_but_not_through_walls(void **state)
{
    Scene *scene = *state;
    given_room(scene, "###########\n"
                      "#.#H.....x#\n"
                      "###########\n");
    given_party(scene, 0);
    given_item(scene, HERO_HUNTER, "lodestone");
    given_coin(scene, vec2(1.5, 1.5), 1);
    given_coin(scene, vec2(7.9, 1.5), 10);
    given_coin(scene, vec2(8.1, 1.5), 100);
    when_ticks_pass(scene, 1);
    assert_int_equal(the_purse(scene), 10);
}

static void the_tithe_ring_adds_to_a_bounty_and_two_add_twice(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_HUNTER, "tithe_ring", 0);
    given_item(scene, HERO_HUNTER, "tithe_ring");
    given_row_of(scene, "swordsman", 1);
    when_shooting(scene, 1);
    assert_int_equal(gold_on_the_floor(the_world(scene)), 4 + 3 + 3);
}

static void the_merchants_seal_lowers_prices_whoever_buys(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_HUNTER, "merchants_seal", 80);
    scene->party |= hero_bit(HERO_MAGE);
    given_shop_item(scene, "hourglass", HALL_SPOT, 100);
    when_pressing(scene, HERO_MAGE, BUTTON_ATTACK);
    assert_int_equal(the_loadout(scene, HERO_MAGE)->charms[0], the_item(scene, "hourglass"));
    assert_int_equal(the_purse(scene), 0);
}

static void the_hourglass_shortens_a_cooldown_and_three_stop_at_half(void **state)
{
    static const int TICKS[] = {24, 18, 15};
    Scene *scene = *state;
    for (int more = 0; more < CHARM_SLOTS; more++) {
        given_bearer(scene, HERO_HUNTER, "hourglass", 0);
        for (int i = 0; i < more; i++) {
            given_item(scene, HERO_HUNTER, "hourglass");
        }
        assert_int_equal(ticks_to_reload(scene), TICKS[more]);
    }
}

static void the_whetstone_crits_for_three_seconds_after_a_kill(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_HUNTER, "whetstone", 0);
    given_row_of(scene, "knight", 3);
    when_shooting(scene, 4 + 1);
    assert_int_equal(the_world(scene)->enemies_left, 1);
    when_ticks_pass(scene, 3 * TICKS_PER_SECOND);
    when_shooting(scene, 1);
    assert_int_equal(the_enemy(scene, 2)->health, 3);
}

static void the_jewellers_loupe_pays_for_crits_from_any_source(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_HUNTER, "jewellers_loupe", 0);
    given_item(scene, HERO_HUNTER, "whetstone");
    given_row_of(scene, "dummy", 3);
    when_shooting(scene, 3);
    assert_int_equal(the_purse(scene), 2 * 4);
}

static void the_magpie_feather_quickens_feet_and_hands_after_a_pick_up(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_HUNTER, "magpie_feather", 0);
    given_coin(scene, HALL_SPOT, 1);
    when_ticks_pass(scene, 1);
    assert_int_equal(ticks_to_reload(scene), 21);
    assert_near(tiles_in_a_second(scene), 6.9, 1e-6);
    when_ticks_pass(scene, 2 * TICKS_PER_SECOND);
    assert_int_equal(ticks_to_reload(scene), 30);
}

static void the_shadow_cloak_hides_after_a_second_quick_kill(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_HUNTER, "shadow_cloak", 0);
    given_row_of(scene, "dummy", 3);
    when_shooting(scene, 1);
    assert_false(the_hero(scene, HERO_HUNTER)->hidden);
    when_shooting(scene, 1);
    assert_true(the_hero(scene, HERO_HUNTER)->hidden);
    when_shooting(scene, 1);
    assert_false(the_hero(scene, HERO_HUNTER)->hidden);
}

static void the_thorn_brooch_kills_whoever_broke_the_shield_from_close_by(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_WARRIOR, "thorn_brooch", 0);
    given_enemy(scene, "swordsman", off_spot(-2, 1), ALERT_READY);
    when_waiting_for(scene, EVENT_DIED);
    assert_int_equal(times_seen(scene, EVENT_SHIELD_BROKE), 1);
    assert_false(is_alive(scene, actor_enemy(0)));
}

static void the_misers_ledger_pays_capped_interest_on_a_clear(void **state)
{
    Scene *scene = *state;
    for (int gold = 120; gold < 500; gold += 300) {
        given_bearer(scene, HERO_HUNTER, "misers_ledger", gold);
        scene->room->gate_count = 0;
        given_row_of(scene, "dummy", 1);
        when_shooting(scene, 2);
        assert_int_equal(the_purse(scene), gold + (gold == 120 ? 12 : 25));
    }
}

static void the_paupers_bowl_serves_only_the_poor(void **state)
{
    Scene *scene = *state;
    for (int poor = 0; poor < 2; poor++) {
        given_bearer(scene, HERO_HUNTER, "paupers_bowl", 30 - poor);
        given_row_of(scene, "knight", 1);
        when_shooting(scene, 1);
        assert_int_equal(is_alive(scene, actor_enemy(0)), !poor);
        assert_int_equal(ticks_to_reload(scene), poor ? 26 : 30);
    }
}

static void a_spare_shield_takes_one_hit_for_anyone(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_MAGE, "spare_shield", 0);
    given_enemy(scene, "archer", off_spot(6, 0), ALERT_GUARD);
    when_pressing(scene, HERO_MAGE, BUTTON_USE);
    assert_int_equal(the_loadout(scene, HERO_MAGE)->consumable, NO_ITEM);
    when_waiting_for(scene, EVENT_DIED);
    assert_int_equal(times_seen(scene, EVENT_SHIELD_BROKE), 1);
}

static void a_consumable_that_would_do_nothing_is_kept(void **state)
{
    static const char *const NAMES[] = {"spare_shield", "draught", "smoke_bomb", "knife_storm"};
    Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        given_bearer(scene, HERO_WARRIOR, NAMES[i], 0);
        when_pressing(scene, HERO_WARRIOR, BUTTON_USE);
        assert_int_equal(the_loadout(scene, HERO_WARRIOR)->consumable, the_item(scene, NAMES[i]));
        assert_int_equal(peer_event(scene->peers, EVENT_REFUSED, WARRIOR)->value, REFUSAL_USELESS);
    }
}

static void a_smoke_bomb_hides_for_five_seconds_but_the_alert_does_not_fade(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_MAGE, "smoke_bomb", 0);
    given_enemy(scene, "archer", off_spot(6, 0), ALERT_GUARD);
    when_ticks_pass(scene, 9);
    when_pressing(scene, HERO_MAGE, BUTTON_USE);
    when_waiting_for(scene, EVENT_DIED);
    assert_int_equal(tick_of(scene, EVENT_DIED, MAGE), 10 + 5 * TICKS_PER_SECOND + 1);
}

static void flash_powder_stuns_those_near_for_three_seconds(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_MAGE, "flash_powder", 0);
    given_enemy(scene, "swordsman", off_spot(-4, 0), ALERT_READY);
    given_target_of_kind(scene, "swordsman", off_spot(6, 0));
    when_pressing(scene, HERO_MAGE, BUTTON_USE);
    when_ticks_pass(scene, 3 * TICKS_PER_SECOND - 1);
    assert_near(the_enemy(scene, 0)->at.x, HALL_SPOT.x - 4, 0.1);
    assert_int_equal(times_seen(scene, EVENT_DAZED), 1);
    when_waiting_for(scene, EVENT_DIED);
    assert_false(is_alive(scene, MAGE));
}

static void a_knife_storm_kills_all_round_and_reveals_the_rogue(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_ROGUE, "knife_storm", 0);
    for (int i = 0; i < 7; i++) {
        given_target_of_kind(scene, "dummy", vec2_along(HALL_SPOT, vec2_from_degrees(i * 51), 3));
    }
    when_pressing(scene, HERO_ROGUE, BUTTON_USE);
    when_ticks_pass(scene, 30);
    assert_int_equal(the_world(scene)->enemies_left, 0);
    assert_false(the_hero(scene, HERO_ROGUE)->hidden);
}

static void a_draught_brings_the_nearest_ghost_back_on_every_peer(void **state)
{
    Scene *scene = *state;
    given_bearer(scene, HERO_MAGE, "draught", 0);
    scene->party = ALL_HEROES;
    scene->fallen = hero_bit(HERO_HUNTER) | hero_bit(HERO_WARRIOR);
    scene->room->starts[HERO_HUNTER] = off_spot(9, 0);
    scene->room->starts[HERO_WARRIOR] = off_spot(5, 0);
    given_guest(scene, hero_bit(HERO_MAGE), 6);
    given_guest(scene, hero_bit(HERO_WARRIOR), 6);
    when_pressing(scene, HERO_MAGE, BUTTON_USE);
    when_ticks_pass(scene, 30);
    then_all_peers_agree(scene);
    assert_int_equal(world_heroes_with(the_world(scene), LIFE_DEAD), hero_bit(HERO_HUNTER));
    assert_near(vec2_distance(the_hero(scene, HERO_WARRIOR)->at, HALL_SPOT), 0, 0.01);
    assert_true(the_hero(scene, HERO_WARRIOR)->shielded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_gilded_aegis_restores_a_shield_twice_while_there_is_gold),
        SCENARIO(the_ferrymans_obol_buys_off_one_death_for_a_host_or_a_guest),
        SCENARIO(quicksilver_turns_gold_into_speed_up_to_a_fifth),
        SCENARIO(the_tally_stick_pays_for_a_streak_and_not_for_slow_kills),
        SCENARIO(the_lodestone_gathers_from_afar_but_not_through_walls),
        SCENARIO(the_tithe_ring_adds_to_a_bounty_and_two_add_twice),
        SCENARIO(the_merchants_seal_lowers_prices_whoever_buys),
        SCENARIO(the_hourglass_shortens_a_cooldown_and_three_stop_at_half),
        SCENARIO(the_whetstone_crits_for_three_seconds_after_a_kill),
        SCENARIO(the_jewellers_loupe_pays_for_crits_from_any_source),
        SCENARIO(the_magpie_feather_quickens_feet_and_hands_after_a_pick_up),
        SCENARIO(the_shadow_cloak_hides_after_a_second_quick_kill),
        SCENARIO(the_thorn_brooch_kills_whoever_broke_the_shield_from_close_by),
        SCENARIO(the_misers_ledger_pays_capped_interest_on_a_clear),
        SCENARIO(the_paupers_bowl_serves_only_the_poor),
        SCENARIO(a_spare_shield_takes_one_hit_for_anyone),
        SCENARIO(a_consumable_that_would_do_nothing_is_kept),
        SCENARIO(a_smoke_bomb_hides_for_five_seconds_but_the_alert_does_not_fade),
        SCENARIO(flash_powder_stuns_those_near_for_three_seconds),
        SCENARIO(a_knife_storm_kills_all_round_and_reveals_the_rogue),
        SCENARIO(a_draught_brings_the_nearest_ghost_back_on_every_peer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
