/* Several worlds that hear of each other late. */
#include "base/random.h"
#include "support/scene.h"

enum { DELAY = 15 }; /* from guest to guest at a 250 ms round trip */

static void a_guest_sees_its_own_kill_in_that_very_tick(void **state)
{
    Scene *scene = *state;
    given_room(scene, "####\n"
                      "#RA#\n"
                      "####\n");
    given_guest(scene, hero_bit(HERO_ROGUE), DELAY);
    when_attacking(scene, HERO_ROGUE, the_enemy(scene, 0)->at);
    assert_int_equal(scene->peers[1].world->enemies_left, 0);
    assert_true(is_alive(scene, actor_enemy(0)));
    when_ticks_pass(scene, 4 * DELAY);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
    assert_int_equal(world_end_tick(the_world(scene)), 1);
    then_all_peers_agree(scene);
}

static void a_struck_guest_knows_at_once_and_walks_on_into_its_ghost(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#H....A#\n"
                      "########\n");
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    const Hero *hunter = &scene->peers[1].world->heroes[HERO_HUNTER];
    assert_true(hero_is_struck(hunter));
    assert_non_null(peer_event(&scene->peers[1], EVENT_STRUCK, HUNTER));
    for (int tick = 1; tick < 2 * DELAY; tick++) {
        when_walking(scene, HERO_HUNTER, EAST, 1);
        assert_near(hunter->at.x, 1.5 + 0.1 * tick, 1e-9);
        assert_int_equal(scene->peers[1].world->enemies_left, 1);
    }
    assert_int_equal(hunter->life, LIFE_DEAD);
    assert_false(event_is_death_blow(peer_event(&scene->peers[1], EVENT_DIED, HUNTER)));
    assert_true(event_is_death_blow(peer_event(&scene->peers[0], EVENT_DIED, HUNTER)));
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 1);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_WIPED);
    then_all_peers_agree(scene);
}

static void one_archer_looses_one_arrow_at_the_nearer_hero(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#MH...A#\n"
                      "########\n");
    given_guest(scene, hero_bit(HERO_MAGE), DELAY);
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_ticks_pass(scene, 39);
    const Event *rescue = peer_event(&scene->peers[1], EVENT_RESCUED, MAGE);
    assert_non_null(rescue);
    assert_int_equal(rescue->value, RESCUE_ATTACKER_BUSY);
    when_ticks_pass(scene, 100);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 1);
    assert_int_equal(tick_of(scene, EVENT_DIED, MAGE), 41);
    then_all_peers_agree(scene);
}

static void nobody_dies_or_loses_a_shield_to_an_enemy_that_was_already_dead(void **state)
{
    Scene *scene = *state;
    for (HeroClass hero = HERO_HUNTER; hero <= HERO_WARRIOR; hero++) {
        given_room(scene, hero == HERO_HUNTER ? "########\n#HD..RA#\n########\n"
                                              : "########\n#WD..RA#\n########\n");
        given_guest(scene, hero_bit(hero), DELAY);
        when_attacking(scene, HERO_ROGUE, the_enemy(scene, 0)->at);
        when_walking(scene, hero, EAST, 3 * DELAY);
        const Event *rescue = peer_event(&scene->peers[1], EVENT_RESCUED, actor_hero(hero));
        assert_non_null(rescue);
        assert_int_equal(rescue->value, RESCUE_ATTACKER_DEAD);
        assert_true(is_alive(scene, actor_hero(hero)));
        assert_int_equal(the_hero(scene, hero)->shielded, hero == HERO_WARRIOR);
        then_all_peers_agree(scene);
    }
}

static void an_arrow_flies_through_a_door_that_a_friend_has_already_opened(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#HWD..A#\n"
                      "########\n");
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    given_guest(scene, hero_bit(HERO_WARRIOR), DELAY);
    when_walking(scene, HERO_WARRIOR, EAST, 3);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 8 * DELAY);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
    assert_int_equal(world_heroes_with(the_world(scene), LIFE_ALIVE), scene->party);
    then_all_peers_agree(scene);
}

static void nothing_hurts_a_guest_between_the_last_kill_and_the_outcome(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n"
                      "#xW.#\n"
                      "#####\n");
    scene->room->tiles[room_index(scene->room, (Cell){3, 1})] = TILE_FIRE;
    given_guest(scene, hero_bit(HERO_WARRIOR), DELAY);
    when_attacking(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
    when_walking(scene, HERO_WARRIOR, EAST, 5 * DELAY);
    assert_true(the_hero(scene, HERO_WARRIOR)->shielded);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
}

static void the_earlier_of_two_claims_on_one_kill_wins_everywhere(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n"
                      "#WxR#\n"
                      "#####\n");
    given_guest(scene, hero_bit(HERO_ROGUE), DELAY);
    when_attacking(scene, HERO_ROGUE, the_enemy(scene, 0)->at);
    when_attacking(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 4 * DELAY);
    assert_true(actor_same(the_enemy(scene, 0)->death.attack.owner, ROGUE));
    then_all_peers_agree(scene);
}

static void rival_countdowns_end_in_one_go_on_one_tick(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n"
                      "#MH#a#\n"
                      "######\n");
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_pressing(scene, HERO_HUNTER, BUTTON_COUNTDOWN);
    when_pressing(scene, HERO_MAGE, BUTTON_COUNTDOWN);
    when_ticks_pass(scene, 300);
    assert_int_equal(times_seen(scene, EVENT_COUNTED), 3);
    assert_int_equal(tick_of(scene, EVENT_GO, ANYBODY),
                     peer_event(&scene->peers[1], EVENT_GO, ANYBODY)->tick);
}

/* The enemy runs from the Hunter's aim at a Rogue whom the Hunter has yet to hear of. */
static void given_a_shot_that_truly_misses(Scene *scene, const char *kind)
{
    given_room(scene, "##########\n"
                      "#H.......#\n"
                      "######.#.#\n"
                      "######.#.#\n"
                      "######R#.#\n"
                      "##########\n");
    given_enemy(scene, kind, vec2(6.5, 1.5), ALERT_READY);
    scene->rules->enemy_kinds[scene->room->enemies[0].kind].speed = 9;
    scene->rules->heroes[HERO_HUNTER].stealth = true;
    given_unkillable(scene, HERO_ROGUE);
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_attacking(scene, HERO_ROGUE, vec2(6.5, 9));
    when_ticks_pass(scene, 2);
    when_attacking(scene, HERO_HUNTER, vec2(6.5, 1.5));
    when_ticks_pass(scene, 3 * DELAY);
    then_all_peers_agree(scene);
}

static void what_a_player_saw_an_arrow_kill_or_wound_stays_so(void **state)
{
    Scene *scene = *state;
    given_a_shot_that_truly_misses(scene, "swordsman");
    assert_false(is_alive(scene, actor_enemy(0)));
    assert_true(the_enemy(scene, 0)->death.at.y > 2);
    given_a_shot_that_truly_misses(scene, "knight");
    assert_int_equal(the_enemy(scene, 0)->claimed_ticks[HERO_HUNTER], 4);
    assert_int_equal(the_enemy(scene, 0)->health,
                     enemy_profile(the_world(scene), the_enemy(scene, 0))->health - 1);
}

static void a_hit_that_is_true_and_claimed_too_counts_once(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n#H....N#\n########\n");
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 3 * DELAY);
    assert_int_equal(times_seen(scene, EVENT_WOUNDED), 1);
    assert_int_equal(the_enemy(scene, 0)->health,
                     enemy_profile(the_world(scene), the_enemy(scene, 0))->health - 1);
}

/* The Warrior's orders are to open the door on GO and draw the arrow. The Hunter shoots through. */
static void given_a_plan_to_draw_the_arrow(Scene *scene, bool warrior_goes)
{
    given_room(scene, "########\n"
                      "#HWD.A.#\n"
                      "########\n");
    scene->humans = scene->party;
    scene->bots = bots_create(scene->rules, scene->room);
    orders_add_point(&scene->plan.orders[HERO_WARRIOR], vec2(2.5, 1.5));
    orders_add_point(&scene->plan.orders[HERO_WARRIOR], vec2(3.5, 1.5));
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_pressing(scene, HERO_HUNTER, BUTTON_COUNTDOWN);
    when_ticks_pass(scene, scene->peers[1].world->go_tick - 2);
    when_walking(scene, HERO_WARRIOR, warrior_goes ? EAST : STILL, 3);
    assert_non_null(peer_event(&scene->peers[1], EVENT_ATTACKED, WARRIOR));
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 4 * DELAY);
}

static void a_friend_is_shown_to_go_on_time_but_no_ready_archer_dies_of_that_guess(void **state)
{
    Scene *scene = *state;
    given_a_plan_to_draw_the_arrow(scene, true);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
    assert_null(peer_event(&scene->peers[1], EVENT_STRUCK, HUNTER));
    given_a_plan_to_draw_the_arrow(scene, false);
    assert_true(is_alive(scene, actor_enemy(0)));
    assert_null(peer_event(&scene->peers[1], EVENT_DIED, actor_enemy(0)));
}

static void a_friend_who_runs_up_to_a_door_is_not_shown_to_open_it(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n"
                      "#HW...D.A#\n"
                      "##########\n");
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_walking(scene, HERO_WARRIOR, EAST, 30);
    when_ticks_pass(scene, 4 * DELAY);
    assert_null(peer_event(&scene->peers[1], EVENT_DOOR_OPENED, ANYBODY));
    assert_near(scene->peers[1].world->heroes[HERO_WARRIOR].at.x, 5.5, 1e-6);
}

static void a_blow_with_no_aim_falls_where_the_hero_last_aimed(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n#x.H.x#\n#######\n");
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_ticks_pass(scene, DELAY);
    for (int tick = 0; tick < 2; tick++) {
        when_aiming(scene, HERO_HUNTER, the_enemy(scene, 1 - tick)->at);
        when_ticks_pass(scene, 1);
    }
    scene->commands[HERO_HUNTER] = (Command){0};
    when_ticks_pass(scene, 3);
    when_pressing(scene, HERO_HUNTER, BUTTON_ATTACK);
    when_ticks_pass(scene, 3 * DELAY);
    assert_true(!is_alive(scene, actor_enemy(0)) && is_alive(scene, actor_enemy(1)));
}

static void flail(Scene *scene, Random *random)
{
    FOR_EACH_HERO (hero) {
        if (random_chance(random, 0.1)) {
            when_moving(scene, hero, vec2_from_degrees(random_real(random, -100, 100)));
            when_aiming(scene, hero, scene->room->enemies[random_int(random, 0, 3)].at);
            scene->commands[hero].buttons =
                (Buttons)random_int(random, 0, (int)button_bit(BUTTON_RESET) - 1);
        }
    }
    when_ticks_pass(scene, 1);
}

static void four_peers_agree_after_any_brawl_at_any_delay(void **state)
{
    Scene *scene = *state;
    int outcomes[OUTCOME_COUNT] = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        given_room(scene, "###########\n"
                          "#M.D..z.a.#\n"
                          "#HWD......#\n"
                          "#R.D..s.z.#\n"
                          "###########\n");
        const int delay = random_int(&random, 1, 20);
        for (HeroClass hero = HERO_HUNTER; hero < HERO_COUNT; hero++) {
            given_guest(scene, hero_bit(hero), delay);
        }
        while (the_world(scene)->outcome == OUTCOME_RUNNING && the_world(scene)->tick < 600) {
            flail(scene, &random);
        }
        memset(scene->commands, 0, sizeof scene->commands);
        when_ticks_pass(scene, 3 * TICKS_PER_SECOND);
        outcomes[the_world(scene)->outcome]++;
        then_all_peers_agree(scene);
        assert_int_equal(times_seen(scene, EVENT_DIED),
                         4 - the_world(scene)->enemies_left +
                             hero_set_size(world_heroes_with(the_world(scene), LIFE_DEAD)));
    }
    assert_true(outcomes[OUTCOME_CLEARED] > 2 && outcomes[OUTCOME_WIPED] > 2);
}

static void no_bytes_that_decode_as_a_claim_can_break_a_world(void **state)
{
    Scene *scene = *state;
    Random random = {7};
    int kills = 0;
    for (int round = 0; round < 40000; round++) {
        if (round % 200 == 0) {
            given_room(scene, "########\n#MWD.SK#\n#Rtkpnl#\n#V^*PcA#\n########\n");
        }
        /* Mostly small numbers, or hardly any would name something in the room. */
        uint8_t bytes[CLAIM_WIRE_LIMIT] = {(uint8_t)random_int(&random, 0, 31)};
        for (size_t i = 1; i < sizeof bytes; i++) {
            const int largest = random_chance(&random, 0.1) ? 255 : 14;
            bytes[i] = (uint8_t)(random_chance(&random, 0.5) ? random_int(&random, 0, largest) : 0);
        }
        World *world = the_world(scene);
        const int left = world->enemies_left;
        Claim claim = {.stamp.tick = world->tick + 1};
        Wire wire = {.in = bytes, .size = sizeof bytes};
        claim_wire(&wire, &claim);
        world_step(world, &(TickInput){.authority.predicts = round / 200 % 2,
                                       .claims = &claim,
                                       .claim_count = !wire.failed});
        assert_in_range(world->enemies_left, 0, left);
        kills += left - world->enemies_left;
    }
    assert_true(kills > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_guest_sees_its_own_kill_in_that_very_tick),
        SCENARIO(a_struck_guest_knows_at_once_and_walks_on_into_its_ghost),
        SCENARIO(one_archer_looses_one_arrow_at_the_nearer_hero),
        SCENARIO(nobody_dies_or_loses_a_shield_to_an_enemy_that_was_already_dead),
        SCENARIO(an_arrow_flies_through_a_door_that_a_friend_has_already_opened),
        SCENARIO(nothing_hurts_a_guest_between_the_last_kill_and_the_outcome),
        SCENARIO(the_earlier_of_two_claims_on_one_kill_wins_everywhere),
        SCENARIO(rival_countdowns_end_in_one_go_on_one_tick),
        SCENARIO(what_a_player_saw_an_arrow_kill_or_wound_stays_so),
        SCENARIO(a_hit_that_is_true_and_claimed_too_counts_once),
        SCENARIO(a_friend_is_shown_to_go_on_time_but_no_ready_archer_dies_of_that_guess),
        SCENARIO(a_friend_who_runs_up_to_a_door_is_not_shown_to_open_it),
        SCENARIO(a_blow_with_no_aim_falls_where_the_hero_last_aimed),
        SCENARIO(four_peers_agree_after_any_brawl_at_any_delay),
        SCENARIO(no_bytes_that_decode_as_a_claim_can_break_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
