/* Bots with what shops sell, and against what the Bank holds. */
#include "bot/squad.h"
#include "support/loot.h"

enum { LONG_FIGHT_TICKS = 150 * TICKS_PER_SECOND };

static const char VAULT[] = "#####################\n"
                            "#....#..............#\n"
                            "#.MH.#..............#\n"
                            "#....D..............E\n"
                            "#.WR.#..............#\n"
                            "#....#.....c........#\n"
                            "#....#..............#\n"
                            "#....#..............#\n"
                            "#####################\n";

static Scene *given_vault(Squad *squad, HeroSet party, int seed)
{
    Scene *scene = given_squad_in(squad, VAULT);
    given_party(scene, 60);
    scene->party = party;
    scene->room->seed = seed;
    squad->memory.sloppiness = sloppiness_of_reliability((uint64_t)seed);
    return scene;
}

static void when_they_fight_it_out(Squad *squad)
{
    const World *world = the_world(squad->scene);
    while (world->tick < LONG_FIGHT_TICKS && world->outcome == OUTCOME_RUNNING &&
           world->enemies_left > 0) {
        when_bots_play(squad, 1);
    }
}

static void a_lone_bot_beats_a_swordsman_and_armour_with_every_weapon(void **state)
{
    Squad *squad = *state;
    const GearRules *gear = &squad->scene->rules->gear;
    for (int i = FIRST_ITEM; i < gear->item_count; i++) {
        const Item *item = &gear->items[i];
        if (item_kind_is_weapon(item->kind)) {
            Scene *scene = given_vault(squad, hero_bit(item->hero), i);
            given_item(scene, item->hero, item->name);
            given_enemy(scene, "swordsman", vec2(17.5, 2.5), ALERT_GUARD);
            given_target_of_kind(scene, "knight", vec2(14.5, 6.5));
            when_they_breach(squad);
            assert_true(cleared_with_no_death(squad));
        }
    }
}

static void four_bots_clear_a_room_of_the_banks_enemies(void **state)
{
    static const char *const KINDS[] = {"pickpocket", "gorger", "gilded_kamikaze"};
    Squad *squad = *state;
    for (int seed = 0; seed < 10; seed++) {
        Scene *scene = given_vault(squad, ALL_HEROES, seed);
        for (int i = 0; i < 6; i++) {
            given_enemy(scene, KINDS[(i + seed) % 3],
                        vec2(10.5 + 1.6 * i, 1.5 + (3 * i + seed) % 4), ALERT_GUARD);
        }
        when_they_breach(squad);
        assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
        then_gold_is_conserved(the_world(scene));
    }
}

static void bots_beat_the_mimic_with_no_orders_whatever_it_ate(void **state)
{
    static const char *const MEALS[] = {"pick", "arbalest", "spare_shield", "smoke_bomb",
                                        "draught"};
    static const HeroSet PARTIES[] = {ALL_HEROES, 1U << HERO_MAGE | 1U << HERO_ROGUE};
    Squad *squad = *state;
    for (int seed = 0; seed < 4 * COUNT_OF(MEALS); seed++) {
        Scene *scene = given_vault(squad, PARTIES[seed % 2], seed);
        scene->room->gates[scene->room->gate_count++] = (Gate){{1.5, 1.5}, .shut = true};
        scene->room->starts[HERO_MAGE] = vec2(14.5, 3.5);
        given_keeper(scene, vec2(16.5, 3.5), true);
        given_shop_item(scene, MEALS[seed % COUNT_OF(MEALS)], vec2(14.5, 3.5), 60);
        when_pressing(scene, HERO_MAGE, BUTTON_ATTACK);
        when_they_fight_it_out(squad);
        assert_false(is_alive(scene, actor_enemy(0)));
        assert_int_equal(times_seen(scene, EVENT_RECEIVED), 1);
    }
}

static void any_survivors_can_beat_the_king(void **state)
{
    Squad *squad = *state;
    for (HeroSet living = 1; living < ALL_HEROES; living++) {
        Scene *scene = given_vault(squad, ALL_HEROES, 0);
        scene->fallen = ALL_HEROES & ~living;
        FOR_EACH_HERO (seat) {
            given_unkillable(scene, seat);
        }
        given_enemy(scene, "king", vec2(15.5, 4.5), ALERT_READY);
        squad->memory.go_tick = 1;
        when_they_fight_it_out(squad);
        assert_false(is_alive(scene, actor_enemy(0)));
    }
}

static void a_bot_steps_off_a_shop_item_to_shoot_and_buys_nothing(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_vault(squad, hero_bit(HERO_HUNTER), 0);
    scene->room->starts[HERO_HUNTER] = vec2(14.5, 2.5);
    given_shop_item(scene, "hourglass", vec2(14.5, 2.5), 10);
    given_target_of_kind(scene, "dummy", vec2(14.5, 6.5));
    squad->memory.go_tick = 1;
    when_they_fight_it_out(squad);
    assert_true(cleared_with_no_death(squad));
    assert_int_equal(the_purse(scene), 60);
}

static void a_bot_revives_a_fallen_friend(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_vault(squad, ALL_HEROES, 0);
    scene->fallen = hero_bit(HERO_ROGUE);
    given_item(scene, HERO_MAGE, "draught");
    given_enemy(scene, "swordsman", vec2(17.5, 2.5), ALERT_GUARD);
    when_bots_play(squad, 10);
    assert_true(is_alive(scene, ROGUE));
}

static void a_bot_keeps_a_shield_or_smoke_until_an_arrow_is_due(void **state)
{
    Squad *squad = *state;
    for (int smoke = 0; smoke < 2; smoke++) {
        Scene *scene = given_squad_in(squad, "#####################\n"
                                             "#M~................a#\n"
                                             "#####################\n");
        given_party(scene, 0);
        given_item(scene, HERO_MAGE, smoke ? "smoke_bomb" : "spare_shield");
        when_bots_play(squad, 78);
        assert_in_range(tick_of(scene, EVENT_ITEM_WORKED, MAGE), 48, 64);
        assert_true(is_alive(scene, MAGE));
    }
}

static void a_bot_throws_its_knives_at_a_crowd(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "#########\n"
                                         "#S.....S#\n"
                                         "#...H...#\n"
                                         "#S.....S#\n"
                                         "#########\n");
    given_party(scene, 0);
    given_item(scene, HERO_HUNTER, "knife_storm");
    when_they_fight_it_out(squad);
    assert_int_equal(times_seen(scene, EVENT_ITEM_WORKED), 1);
    assert_true(cleared_with_no_death(squad));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL(a_lone_bot_beats_a_swordsman_and_armour_with_every_weapon),
        DRILL(four_bots_clear_a_room_of_the_banks_enemies),
        DRILL(bots_beat_the_mimic_with_no_orders_whatever_it_ate),
        DRILL(any_survivors_can_beat_the_king),
        DRILL(a_bot_steps_off_a_shop_item_to_shoot_and_buys_nothing),
        DRILL(a_bot_revives_a_fallen_friend),
        DRILL(a_bot_keeps_a_shield_or_smoke_until_an_arrow_is_due),
        DRILL(a_bot_throws_its_knives_at_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
