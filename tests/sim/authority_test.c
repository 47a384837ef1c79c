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

static void a_struck_guest_freezes_and_its_death_is_dated_from_the_strike(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#H....A#\n"
                      "########\n");
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_walking(scene, HERO_HUNTER, EAST, DELAY - 1);
    const World *guest = scene->peers[1].world;
    assert_int_equal(guest->heroes[HERO_HUNTER].life, LIFE_DYING);
    assert_near(guest->heroes[HERO_HUNTER].at.x, 1.5, 0);
    assert_near(guest->shots[0].at.x, 1.5, 0);

    when_ticks_pass(scene, 4 * DELAY);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 1);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_WIPED);
    assert_true(is_alive(scene, actor_enemy(0)));
    then_all_peers_agree(scene);
}

static void one_archer_looses_one_arrow_and_a_tie_goes_to_the_lower_seat(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#MH...A#\n"
                      "########\n");
    given_guest(scene, hero_bit(HERO_MAGE), DELAY);
    given_guest(scene, hero_bit(HERO_HUNTER), DELAY);
    when_ticks_pass(scene, 39);
    const Event *rescue = peer_event(&scene->peers[2], EVENT_RESCUED, HUNTER);
    assert_non_null(rescue);
    assert_int_equal(rescue->value, RESCUE_ATTACKER_BUSY);
    when_ticks_pass(scene, 100);
    assert_int_equal(tick_of(scene, EVENT_DIED, MAGE), 1);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), 41);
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

static void an_arrow_waits_at_a_door_that_a_friend_has_already_opened(void **state)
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
    for (uint64_t seed = 0; seed < 150; seed++) {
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
        when_ticks_pass(scene, 6 * TICKS_PER_SECOND);
        outcomes[the_world(scene)->outcome]++;
        then_all_peers_agree(scene);
    }
    assert_true(outcomes[OUTCOME_CLEARED] > 5 && outcomes[OUTCOME_WIPED] > 5);
}

static void no_bytes_that_decode_as_a_claim_or_pose_can_break_a_world(void **state)
{
    Scene *scene = *state;
    Random random = {7};
    int decoded = 0;
    for (int round = 0; round < 40000; round++) {
        if (round % 200 == 0) {
            given_room(scene, "########\n#MWD.SK#\n#Rtkpnl#\n#V^*PcA#\n########\n");
        }
        /* Mostly small numbers, or hardly any would name something in the room. */
        uint8_t bytes[CLAIM_WIRE_LIMIT] = {(uint8_t)random_int(&random, 0, 127)};
        for (size_t i = 1; i < sizeof bytes; i++) {
            const int largest = random_chance(&random, 0.1) ? 255 : 14;
            bytes[i] = (uint8_t)(random_chance(&random, 0.5) ? random_int(&random, 0, largest) : 0);
        }
        Claim claim = {0};
        Pose pose = {0};
        Wire claims = {.in = bytes, .size = sizeof bytes};
        Wire poses = {.in = bytes + 1, .size = sizeof bytes - 1};
        claim_wire(&claims, &claim);
        pose_wire(&poses, &pose);
        decoded += !claims.failed;
        const World *world = the_world(scene);
        world_step(the_world(scene),
                   &(TickInput){.authority = {hero_bit(HERO_MAGE), round / 200 % 2, 5},
                                .poses = &pose,
                                .pose_count = !poses.failed,
                                .claims = &claim,
                                .claim_count = !claims.failed});
        assert_in_range(world->enemies_left, 0, world->enemy_count);
    }
    assert_true(decoded > 10000);
}

static void a_guest_may_make_any_kind_of_claim_but_the_hosts(void **state)
{
    static const bool HOST_ONLY[CLAIM_KIND_COUNT] = {
        [CLAIM_OUTCOME] = true, [CLAIM_DEPARTURE] = true, [CLAIM_PHASE] = true,
        [CLAIM_DROP] = true,    [CLAIM_TAKE] = true,      [CLAIM_STEAL] = true,
        [CLAIM_SELL] = true,    [CLAIM_DEVOUR] = true,    [CLAIM_REFUSE] = true,
        [CLAIM_EFFECT] = true,  [CLAIM_HEAL] = true,      [CLAIM_POLL] = true,
        [CLAIM_CHOICE] = true};
    for (ClaimKind kind = 0; kind < CLAIM_KIND_COUNT; kind++) {
        const Claim claim = {kind, .stamp = {1, HERO_ROGUE}};
        assert_int_equal(claim_is_allowed(&claim, hero_bit(HERO_ROGUE), false), !HOST_ONLY[kind]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_guest_sees_its_own_kill_in_that_very_tick),
        SCENARIO(a_struck_guest_freezes_and_its_death_is_dated_from_the_strike),
        SCENARIO(one_archer_looses_one_arrow_and_a_tie_goes_to_the_lower_seat),
        SCENARIO(nobody_dies_or_loses_a_shield_to_an_enemy_that_was_already_dead),
        SCENARIO(an_arrow_waits_at_a_door_that_a_friend_has_already_opened),
        SCENARIO(nothing_hurts_a_guest_between_the_last_kill_and_the_outcome),
        SCENARIO(the_earlier_of_two_claims_on_one_kill_wins_everywhere),
        SCENARIO(rival_countdowns_end_in_one_go_on_one_tick),
        SCENARIO(four_peers_agree_after_any_brawl_at_any_delay),
        SCENARIO(no_bytes_that_decode_as_a_claim_or_pose_can_break_a_world),
        cmocka_unit_test(a_guest_may_make_any_kind_of_claim_but_the_hosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
