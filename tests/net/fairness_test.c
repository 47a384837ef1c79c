/* What players see of a fight, and of each other, through lag and loss. */
#include "base/memory.h"
#include "base/text.h"
#include "net/test_party.h"

#define HUNTER actor_hero(HERO_HUNTER)
#define ANYBODY ((Actor){0})

enum { SEEDS = 40 };

static World *offline(const TestParty *test_party)
{
    World *world = world_create(&(WorldDef){.rules = &test_party->book->rules,
                                            .room = test_party->set->rooms[0],
                                            .party = test_party->script.party});
    while (world->outcome == OUTCOME_RUNNING && world->tick < 1000) {
        script_step(&test_party->script, world);
    }
    return world;
}

static void when_the_script_is_played_out(TestParty *test_party)
{
    when_the_set_starts(test_party, test_party->script.party);
    for (int i = 0; i < test_party->count; i++) {
        WITHIN(test_party, 20, world_of(&test_party->machines[i])->outcome != OUTCOME_RUNNING);
    }
    when_seconds_pass(test_party, 1);
}

/* The host only watches, and stays in the attempt when it is over. */
static void given_guests(TestParty *test_party, HeroSet seats)
{
    MachineDef host = arrival(test_party, "Ann", NO_HERO);
    host.session.request.players = 0;
    host.game.one_attempt = true;
    when_arriving(test_party, host);
    FOR_EACH_HERO (seat) {
        if (hero_in(seats, seat)) {
            when_arriving(test_party, arrival(test_party, HERO_NAMES[seat], seat));
        }
    }
}

static void a_guests_kill_shows_on_the_same_tick_as_offline(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.05);
    given_guests(test_party, hero_bit(HERO_ROGUE));
    given_room_file(test_party, "corner.json");
    given_script(test_party, "corner.sneak.script.json");
    World *alone = offline(test_party);
    const int tick = alone->enemies[0].death.tick;
    world_destroy(alone);

    const Machine *guest = &test_party->machines[1];
    when_the_set_starts(test_party, test_party->script.party);
    WITHIN(test_party, 20, world_of(guest)->enemies_left == 0);
    assert_int_equal(world_of(guest)->tick, tick);
    when_seconds_pass(test_party, 2);
    assert_int_equal(world_of(guest)->outcome, OUTCOME_CLEARED);
    assert_agreement(test_party);
}

static void a_guest_who_peeks_dies_on_the_same_tick_as_offline_and_the_archer_lives(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.05);
    given_guests(test_party, hero_bit(HERO_HUNTER));
    given_room_file(test_party, "corner.json");
    given_script(test_party, "corner.peek.script.json");
    when_the_script_is_played_out(test_party);

    World *alone = offline(test_party);
    const World *host = world_of(&test_party->machines[0]);
    assert_int_equal(host->outcome, OUTCOME_WIPED);
    assert_int_equal(host->enemies_left, 1);
    assert_int_equal(world_end_tick(host), world_end_tick(alone));
    assert_int_equal(event_seen(&test_party->machines[1], EVENT_STRUCK, HUNTER)->tick,
                     world_end_tick(alone));
    assert_agreement(test_party);
    world_destroy(alone);
}

static void a_shot_drawn_by_one_guest_lets_another_kill_the_archer(void **state)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        test_party_tear_down(state);
        test_party_on_a_lan(state);
        TestParty *test_party = *state;
        test_party->lag.seed = seed;
        given_lag(test_party, 250, 0.05);
        given_guests(test_party, hero_bit(HERO_HUNTER) | hero_bit(HERO_WARRIOR));
        given_room_file(test_party, "door.json");
        given_script(test_party, "door.bait.script.json");
        when_the_script_is_played_out(test_party);
        const World *host = world_of(&test_party->machines[0]);
        assert_int_equal(host->outcome, OUTCOME_CLEARED);
        assert_int_equal(world_heroes_with(host, LIFE_ALIVE), test_party->script.party);
        assert_agreement(test_party);
    }
}

static void two_who_kill_one_enemy_agree_that_the_earlier_did(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.05);
    given_guests(test_party, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
    given_room_text(test_party,
                    "{\"format\": 1, \"name\": \"Race\", \"tiles\": [\"#######\", \"#.....E\", "
                    "\"#######\"], \"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [1.5, 1.5], "
                    "\"warrior\": [1.5, 1.5], \"rogue\": [1.5, 1.5]}, \"enemies\": "
                    "[{\"kind\": \"archer\", \"at\": [4.5, 1.5], \"alert\": \"never\"}]}");
    FOR_EACH_HERO (seat) {
        Command *command = &test_party->machines[1 + seat % 2].commands[seat];
        command_set_aim(command, vec2(4.5, 1.5));
        command->buttons = button_bit(BUTTON_ATTACK);
    }
    when_the_set_starts(test_party, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
    when_seconds_pass(test_party, 3);
    const Event *as_the_mage_saw_it = event_seen(&test_party->machines[1], EVENT_DIED, ANYBODY);
    assert_true(actor_same(as_the_mage_saw_it->by, actor_hero(HERO_MAGE)));
    assert_true(
        actor_same(world_of(&test_party->machines[1])->enemies[0].death.attack.owner, HUNTER));
    assert_agreement(test_party);
}

static void a_wipe_restarts_everyone_with_their_pings_and_nothing_else_of_the_last_try(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "door.json");
    when_the_set_starts(test_party, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
    Machine *host = &test_party->machines[0];
    Machine *guest = &test_party->machines[1];
    command_set_aim(&guest->commands[HERO_HUNTER], vec2(9.5, 2.5));
    when_pressing(test_party, guest, HERO_HUNTER, BUTTON_PING);
    command_set_move(&guest->commands[HERO_HUNTER], vec2(1, 0));
    command_set_move(&host->commands[HERO_MAGE], vec2(1, 0.4));
    WITHIN(test_party, 5, match_of(host)->run.restarts == 1);

    /* The guest has yet to hear of the restart, so this vote belongs to the old attempt. */
    host->commands[HERO_MAGE] = guest->commands[HERO_HUNTER] = (Command){0};
    when_pressing(test_party, guest, HERO_HUNTER, BUTTON_RESET);
    assert_int_equal(world_of(guest)->votes, hero_bit(HERO_HUNTER));
    when_seconds_pass(test_party, 2);
    for (const Machine *machine = host; machine <= guest; machine++) {
        assert_non_null(event_seen(machine, EVENT_WIPED, ANYBODY));
        assert_int_equal(match_of(machine)->run.restarts, 1);
        assert_int_equal(world_of(machine)->votes, 0);
        assert_int_equal(world_of(machine)->breach_tick, 0);
        assert_int_equal(world_of(machine)->pings.enemies[0], hero_bit(HERO_HUNTER));
    }
}

static void go_falls_on_one_instant_whatever_the_clocks_and_delays(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 150, 0.05);
    test_party->lag.jitter_seconds = 0.02;
    GIVEN_PARTY(test_party, FOUR);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    FOR_EACH_HERO (seat) {
        const double called_at = test_party->now;
        when_pressing(test_party, &test_party->machines[seat], seat, BUTTON_COUNTDOWN);
        when_seconds_pass(test_party, 4);
        for (int i = 0; i < PARTY_SIZE; i++) {
            assert_true(test_party->machines[i].go_at > called_at);
            assert_near(test_party->machines[i].go_at, test_party->machines[0].go_at,
                        1.0 / TICKS_PER_SECOND);
        }
    }
}

static void a_lost_claim_is_made_good_long_before_a_round_trip_has_passed(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.1);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_seconds_pass(test_party, 1);
    const World *host = world_of(&test_party->machines[0]);
    command_set_aim(&test_party->machines[1].commands[HERO_HUNTER], vec2(9.5, 2.5));
    for (int round = 1; round <= 100; round++) {
        when_pressing(test_party, &test_party->machines[1], HERO_HUNTER, BUTTON_PING);
        WITHIN(test_party, 0.2, (host->pings.enemies[0] != 0) == round % 2);
        when_seconds_pass(test_party, 0.5);
    }
}

static void another_guests_walk_is_smooth_through_lag_jitter_and_loss(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_seconds_pass(test_party, 2);
    const Hero *seen = &world_of(&test_party->machines[2])->heroes[HERO_HUNTER];
    const double stride =
        0.5 * test_party->book->rules.heroes[HERO_HUNTER].speed / TICKS_PER_SECOND;
    int uneven = 0;
    for (int frame = 0; frame < 1200; frame++) {
        const Vec2 round_a_circle = vec2_from_degrees(90 + 4.0 * frame);
        command_set_move(&test_party->machines[1].commands[HERO_HUNTER],
                         vec2_scale(round_a_circle, 0.5));
        when_a_frame_passes(test_party);
        const double pace = vec2_length(seen->velocity) / stride;
        assert_true(pace < 1.7);
        uneven += frame > TICKS_PER_SECOND && fabs(pace - 1) > 0.35;
    }
    assert_in_range(uneven, 0, 1200 / 20);
}

static void anyone_may_pause_and_resume_but_not_during_a_breach(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    Machine *ben = &test_party->machines[1];
    const Machine *cat = &test_party->machines[2];
    when_seconds_pass(test_party, 1);
    party_pause(party_of(ben), true);
    when_seconds_pass(test_party, 1);
    const int tick = world_of(cat)->tick;
    when_seconds_pass(test_party, 20);
    assert_int_equal(party_paused_by(party_of(cat)), 1);
    assert_int_equal(world_of(cat)->tick, tick);

    party_pause(party_of(cat), false);
    when_seconds_pass(test_party, 2);
    assert_in_range(world_of(cat)->tick - tick, TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
    when_pressing(test_party, ben, HERO_HUNTER, BUTTON_ATTACK);
    when_seconds_pass(test_party, 0.5);
    party_pause(party_of(cat), true);
    when_seconds_pass(test_party, 1);
    assert_int_equal(party_paused_by(party_of(cat)), NO_MEMBER);
}

static void peers_who_edit_one_bots_orders_on_every_frame_end_with_the_same_ones(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    Orders *orders[3];
    for (int frame = 0; frame < 10 * TICKS_PER_SECOND; frame++) {
        for (int i = 0; i < 3; i++) {
            orders[i] = &match_plan(match_of(&test_party->machines[i]))->orders[HERO_ROGUE];
            orders[i]->delay_ticks = 3 * frame + i;
        }
        when_a_frame_passes(test_party);
    }
    when_seconds_pass(test_party, 3);
    assert_false(chat_shows(&test_party->machines[0], "Ben has left."));
    assert_true(orders[0]->delay_ticks > 0);
    assert_true(orders_same(orders[0], orders[1]) && orders_same(orders[0], orders[2]));
}

static void guests_play_by_the_hosts_rule_data_and_rooms_of_any_size(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, FOUR);
    given_room_file(test_party, "yard.json");
    char *padded = NEW(char, ROOM_SIZE_LIMIT + 1);
    memset(padded, ' ', ROOM_SIZE_LIMIT);
    memcpy(padded, test_party->set->sources[0].text, test_party->set->sources[0].size);
    given_room_text(test_party, padded);
    free(padded);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        char *speed = strstr(test_party->book->sources[i].text, "\"speed\": 6");
        if (speed != NULL) {
            speed[strlen("\"speed\": ")] = '7';
        }
    }
    when_the_set_starts(test_party, ALL_HEROES);
    const Machine *guest = &test_party->machines[3];
    WITHIN(test_party, 60, all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(match_of(guest)->def.set->sources[1].size, ROOM_SIZE_LIMIT);
    assert_near(world_of(guest)->rules->heroes[HERO_MAGE].speed, 7, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN_AND_AT_A_RELAY(a_guests_kill_shows_on_the_same_tick_as_offline),
        ON_A_LAN_AND_AT_A_RELAY(
            a_guest_who_peeks_dies_on_the_same_tick_as_offline_and_the_archer_lives),
        ON_A_LAN(a_shot_drawn_by_one_guest_lets_another_kill_the_archer),
        ON_A_LAN(two_who_kill_one_enemy_agree_that_the_earlier_did),
        ON_A_LAN(a_wipe_restarts_everyone_with_their_pings_and_nothing_else_of_the_last_try),
        ON_A_LAN_AND_AT_A_RELAY(go_falls_on_one_instant_whatever_the_clocks_and_delays),
        ON_A_LAN(a_lost_claim_is_made_good_long_before_a_round_trip_has_passed),
        ON_A_LAN(another_guests_walk_is_smooth_through_lag_jitter_and_loss),
        ON_A_LAN(anyone_may_pause_and_resume_but_not_during_a_breach),
        ON_A_LAN(peers_who_edit_one_bots_orders_on_every_frame_end_with_the_same_ones),
        ON_A_LAN_AND_AT_A_RELAY(guests_play_by_the_hosts_rule_data_and_rooms_of_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
