/* One test for each weapon that shops sell. */
#include "support/loot.h"

static HeroClass given_wielder(Scene *scene, const char *weapon, int gold)
{
    const HeroClass hero = scene->rules->gear.items[the_item(scene, weapon)].hero;
    given_hall(scene, hero_bit(hero), gold);
    given_item(scene, hero, weapon);
    return hero;
}

static void given_dummy(Scene *scene, double east, double south)
{
    given_target_of_kind(scene, "dummy", off_spot(east, south));
}

static void given_knight(Scene *scene, double east, double south)
{
    given_target_of_kind(scene, "knight", off_spot(east, south));
}

static void when_striking_east(Scene *scene, HeroClass hero)
{
    when_striking(scene, hero, BUTTON_ATTACK, off_spot(9, 0));
}

/* `fates` has an x for each enemy that is dead, and a dot for each that lives. */
static void then_the_fallen_are(Scene *scene, const char *fates)
{
    char found[8] = "";
    for (int i = 0; i < the_world(scene)->enemy_count; i++) {
        found[i] = is_alive(scene, actor_enemy(i)) ? '.' : 'x';
    }
    assert_string_equal(found, fates);
}

static void the_ember_fan_sprays_wide_but_not_far(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "ember_fan", 0);
    given_dummy(scene, 5, -2);
    given_dummy(scene, 5, 2);
    given_dummy(scene, 9, 0);
    when_striking_east(scene, hero);
    then_the_fallen_are(scene, "xx.");
}

static void the_comet_staff_blasts_wider_and_harder_than_a_fireball(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "comet_staff", 0);
    given_knight(scene, 6, 0);
    given_dummy(scene, 6, 3);
    given_dummy(scene, 6, -4);
    when_striking_east(scene, hero);
    then_the_fallen_are(scene, ".x.");
    assert_int_equal(the_enemy(scene, 0)->health, 2);
}

static void the_storm_rod_runs_through_a_line_and_stuns_the_survivor(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "storm_rod", 0);
    given_dummy(scene, 3, 0);
    given_knight(scene, 6, 0);
    given_dummy(scene, 12, 0);
    when_attacking(scene, hero, off_spot(9, 0));
    when_ticks_pass(scene, 55);
    then_the_fallen_are(scene, "x.x");
    assert_true(enemy_is_staggered(the_world(scene), the_enemy(scene, 1)));
}

static void each_victim_of_the_midas_wand_drops_four_more(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "midas_wand", 0);
    given_dummy(scene, 6, 0);
    given_dummy(scene, 6, 1);
    when_striking_east(scene, hero);
    assert_int_equal(gold_on_the_floor(the_world(scene)), 8);
}

static void the_coin_gun_fires_the_purse_and_then_gives_way_to_the_bow(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "coin_gun", 3);
    given_knight(scene, 6, 0);
    given_knight(scene, 9, 0);
    for (int shot = 0; shot < 5; shot++) {
        when_striking_east(scene, hero);
    }
    then_the_fallen_are(scene, "x.");
    assert_int_equal(the_enemy(scene, 1)->health, 4 - 1);
    assert_int_equal(the_world(scene)->loot.gold, 0);
    assert_int_equal(gear_wielded(the_world(scene), hero), the_item(scene, "bow"));
}

static void a_class_weapon_that_costs_more_than_the_purse_holds_only_empties_it(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "bow", 3);
    scene->rules->weapons[scene->rules->heroes[hero].weapon].gold_cost = 5;
    when_striking_east(scene, hero);
    assert_int_equal(the_purse(scene), 0);
    assert_int_equal(the_world(scene)->loot.spent, 3);
}

static void the_trident_bow_takes_three_at_once(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "trident_bow", 0);
    for (int i = -1; i <= 1; i++) {
        given_dummy(scene, 8, 1.25 * i);
    }
    when_striking_east(scene, hero);
    then_the_fallen_are(scene, "xxx");
}

static void the_arbalest_goes_through_everyone(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "arbalest", 0);
    given_knight(scene, 3, 0);
    given_dummy(scene, 6, 0);
    given_dummy(scene, 9, 0);
    when_striking_east(scene, hero);
    then_the_fallen_are(scene, ".xx");
    assert_int_equal(the_enemy(scene, 0)->health, 2);
}

static void the_pick_mines_its_victims_and_crits_only_while_rich(void **state)
{
    Scene *scene = *state;
    for (int rich = 0; rich < 2; rich++) {
        const HeroClass hero = given_wielder(scene, "pick", 149 + rich);
        given_knight(scene, 1.7, 0);
        when_attacking(scene, hero, off_spot(9, 0));
        then_the_fallen_are(scene, rich ? "x" : ".");
        assert_int_equal(times_seen(scene, EVENT_CRIT), rich);
        assert_int_equal(gold_on_the_floor(the_world(scene)), rich ? 12 + 3 : 0);
    }
}

static void the_halberd_thrusts_far_and_its_heavy_blow_sweeps_all_round(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "halberd", 0);
    given_dummy(scene, 2.7, 0);
    given_dummy(scene, 1, 1);
    given_dummy(scene, -2.5, 0);
    when_striking_east(scene, hero);
    then_the_fallen_are(scene, "x..");
    when_striking(scene, hero, BUTTON_HEAVY, off_spot(9, 0));
    then_the_fallen_are(scene, "xxx");
}

static void the_maul_keeps_a_knight_stunned_until_the_second_blow_kills(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "maul", 0);
    given_enemy(scene, "knight", off_spot(1.3, 0), ALERT_READY);
    when_striking_east(scene, hero);
    assert_true(enemy_is_staggered(the_world(scene), the_enemy(scene, 0)));
    when_striking_east(scene, hero);
    then_the_fallen_are(scene, "x");
    assert_true(the_hero(scene, hero)->shielded);
}

static void the_throwing_axe_flies_seven_tiles(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "throwing_axe", 0);
    given_knight(scene, 7, 0);
    given_dummy(scene, 8.5, 0);
    for (int i = 0; i < 3; i++) {
        when_striking_east(scene, hero);
    }
    then_the_fallen_are(scene, "x.");
}

static void the_cutpurse_crits_for_four_seconds_after_a_pick_up(void **state)
{
    Scene *scene = *state;
    for (int late = 0; late < 2; late++) {
        const HeroClass hero = given_wielder(scene, "cutpurse", 0);
        given_knight(scene, 1.2, 0);
        given_coin(scene, HALL_SPOT, 1);
        when_ticks_pass(scene, 4 * TICKS_PER_SECOND - 1 + late);
        when_striking_east(scene, hero);
        then_the_fallen_are(scene, late ? "." : "x");
    }
}

static void the_stiletto_crits_on_one_whose_badge_has_not_run_out(void **state)
{
    Scene *scene = *state;
    for (int ready = 0; ready < 2; ready++) {
        const HeroClass hero = given_wielder(scene, "stiletto", 0);
        given_enemy(scene, "knight", off_spot(1.7, 0), ready ? ALERT_READY : ALERT_GUARD);
        when_attacking(scene, hero, off_spot(9, 0));
        assert_int_equal(times_seen(scene, EVENT_HIT), 1);
        then_the_fallen_are(scene, ready ? "." : "x");
    }
}

static void the_sickle_reaps_all_in_front_and_still_roots(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "sickle", 0);
    given_dummy(scene, 0.6, 1);
    given_dummy(scene, 0.6, -1);
    given_dummy(scene, -1, 0);
    when_attacking(scene, hero, off_spot(9, 0));
    then_the_fallen_are(scene, "xx.");
    when_walking(scene, hero, EAST, 30);
    assert_near(the_hero(scene, hero)->at.x, HALL_SPOT.x, 0);
}

static void a_thrown_knife_kills_from_afar_but_a_ready_archer_answers_it(void **state)
{
    Scene *scene = *state;
    for (int ready = 0; ready < 2; ready++) {
        const HeroClass hero = given_wielder(scene, "throwing_knife", 0);
        given_enemy(scene, "archer", off_spot(6, 0), ready ? ALERT_READY : ALERT_GUARD);
        when_striking_east(scene, hero);
        then_the_fallen_are(scene, ready ? "." : "x");
        assert_int_equal(is_alive(scene, ROGUE), !ready);
    }
}

static void a_swap_changes_the_weapon_but_does_not_hasten_it(void **state)
{
    Scene *scene = *state;
    const HeroClass hero = given_wielder(scene, "bow", 0);
    given_item(scene, hero, "arbalest");
    when_attacking(scene, hero, off_spot(9, 0));
    when_pressing(scene, hero, BUTTON_SWAP);
    when_attacking(scene, hero, off_spot(9, 0));
    assert_int_equal(times_seen(scene, EVENT_ATTACKED), 1);
    assert_int_equal(gear_wielded(the_world(scene), hero), the_item(scene, "bow"));
    assert_int_equal(gear_carried_out(the_world(scene)).loadouts[hero].weapons[0],
                     the_item(scene, "bow"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_ember_fan_sprays_wide_but_not_far),
        SCENARIO(the_comet_staff_blasts_wider_and_harder_than_a_fireball),
        SCENARIO(the_storm_rod_runs_through_a_line_and_stuns_the_survivor),
        SCENARIO(each_victim_of_the_midas_wand_drops_four_more),
        SCENARIO(the_coin_gun_fires_the_purse_and_then_gives_way_to_the_bow),
        SCENARIO(a_class_weapon_that_costs_more_than_the_purse_holds_only_empties_it),
        SCENARIO(the_trident_bow_takes_three_at_once),
        SCENARIO(the_arbalest_goes_through_everyone),
        SCENARIO(the_pick_mines_its_victims_and_crits_only_while_rich),
        SCENARIO(the_halberd_thrusts_far_and_its_heavy_blow_sweeps_all_round),
        SCENARIO(the_maul_keeps_a_knight_stunned_until_the_second_blow_kills),
        SCENARIO(the_throwing_axe_flies_seven_tiles),
        SCENARIO(the_cutpurse_crits_for_four_seconds_after_a_pick_up),
        SCENARIO(the_stiletto_crits_on_one_whose_badge_has_not_run_out),
        SCENARIO(the_sickle_reaps_all_in_front_and_still_roots),
        SCENARIO(a_thrown_knife_kills_from_afar_but_a_ready_archer_answers_it),
        SCENARIO(a_swap_changes_the_weapon_but_does_not_hasten_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
