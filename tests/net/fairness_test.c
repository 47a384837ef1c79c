/* Lag never decides a fight. */
#include "base/memory.h"
#include "base/text.h"
#include "net/test_party.h"

#define HUNTER actor_hero(HERO_HUNTER)
#define ANYBODY ((Actor){0})

enum { SEEDS = 40 };

static World *offline(const Gathering *gathering)
{
    World *world = world_create(&(WorldDef){.rules = &gathering->book->rules,
                                            .room = gathering->set->rooms[0],
                                            .party = gathering->script.party});
    while (world->outcome == OUTCOME_RUNNING && world->tick < 1000) {
        script_step(&gathering->script, world);
    }
    return world;
}

static void when_the_script_is_played_out(Gathering *gathering)
{
    when_the_set_starts(gathering, gathering->script.party);
    for (int i = 0; i < gathering->count; i++) {
        WITHIN(gathering, 20, world_of(&gathering->machines[i])->outcome != OUTCOME_RUNNING);
    }
    when_seconds_pass(gathering, 1);
}

/* The host only watches, and stays in the attempt when it is over. */
static void given_guests(Gathering *gathering, HeroSet seats)
{
    MachineDef host = arrival(gathering, "Ann", NO_HERO);
    host.session.application.players = 0;
    host.game.one_attempt = true;
    when_arriving(gathering, host);
    FOR_EACH_HERO (seat) {
        if (hero_in(seats, seat)) {
            when_arriving(gathering, arrival(gathering, HERO_NAMES[seat], seat));
        }
    }
}

static void a_guests_kill_shows_on_the_same_tick_as_offline(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 250, 0.05);
    given_guests(gathering, hero_bit(HERO_ROGUE));
    given_room_file(gathering, "corner.json");
    given_script(gathering, "corner.sneak.script.json");
    World *alone = offline(gathering);
    const int tick = alone->enemies[0].death.stamp.tick;
    world_destroy(alone);

    const Machine *guest = &gathering->machines[1];
    when_the_set_starts(gathering, gathering->script.party);
    WITHIN(gathering, 20, world_of(guest)->enemies_left == 0);
    assert_int_equal(world_of(guest)->tick, tick);
    when_seconds_pass(gathering, 2);
    assert_int_equal(world_of(guest)->outcome, OUTCOME_CLEARED);
    assert_agreement(gathering);
}

static void a_guest_who_peeks_dies_on_the_same_tick_as_offline_and_the_archer_lives(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 250, 0.05);
    given_guests(gathering, hero_bit(HERO_HUNTER));
    given_room_file(gathering, "corner.json");
    given_script(gathering, "corner.peek.script.json");
    when_the_script_is_played_out(gathering);

    World *alone = offline(gathering);
    const World *host = world_of(&gathering->machines[0]);
    assert_int_equal(host->outcome, OUTCOME_WIPED);
    assert_int_equal(host->enemies_left, 1);
    assert_int_equal(world_end_tick(host), world_end_tick(alone));
    assert_int_equal(event_seen(&gathering->machines[1], EVENT_STRUCK, HUNTER)->tick,
                     world_end_tick(alone));
    assert_agreement(gathering);
    world_destroy(alone);
}

static void a_shot_drawn_by_one_guest_lets_another_kill_the_archer(void **state)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        gathering_tear_down(state);
        gathering_on_a_lan(state);
        Gathering *gathering = *state;
        gathering->lag.seed = seed;
        given_lag(gathering, 250, 0.05);
        given_guests(gathering, hero_bit(HERO_HUNTER) | hero_bit(HERO_WARRIOR));
        given_room_file(gathering, "door.json");
        given_script(gathering, "door.bait.script.json");
        when_the_script_is_played_out(gathering);
        const World *host = world_of(&gathering->machines[0]);
        assert_int_equal(host->outcome, OUTCOME_CLEARED);
        assert_int_equal(world_heroes_with(host, LIFE_ALIVE), gathering->script.party);
        assert_agreement(gathering);
    }
}

static void two_who_kill_one_enemy_agree_that_the_earlier_did(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 250, 0.05);
    given_guests(gathering, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
    given_room_text(gathering,
                    "{\"format\": 1, \"name\": \"Race\", \"tiles\": [\"#######\", \"#.....E\", "
                    "\"#######\"], \"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [1.5, 1.5], "
                    "\"warrior\": [1.5, 1.5], \"rogue\": [1.5, 1.5]}, \"enemies\": "
                    "[{\"kind\": \"archer\", \"at\": [4.5, 1.5], \"alert\": \"never\"}]}");
    FOR_EACH_HERO (seat) {
        Command *command = &gathering->machines[1 + seat % 2].commands[seat];
        command_set_aim(command, vec2(4.5, 1.5));
        command->buttons = button_bit(BUTTON_ATTACK);
    }
    when_the_set_starts(gathering, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
    when_seconds_pass(gathering, 3);
    const Event *as_the_mage_saw_it = event_seen(&gathering->machines[1], EVENT_DIED, ANYBODY);
    assert_true(actor_same(as_the_mage_saw_it->by, actor_hero(HERO_MAGE)));
    assert_true(
        actor_same(world_of(&gathering->machines[1])->enemies[0].death.attack.owner, HUNTER));
    assert_agreement(gathering);
}

static void a_wipe_restarts_everyone_with_their_pings_and_nothing_else_of_the_last_try(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 250, 0.05);
    GIVEN_PARTY(gathering, HERO_MAGE, HERO_HUNTER);
    given_room_file(gathering, "door.json");
    when_the_set_starts(gathering, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
    Machine *host = &gathering->machines[0];
    Machine *guest = &gathering->machines[1];
    command_set_aim(&guest->commands[HERO_HUNTER], vec2(9.5, 2.5));
    when_pressing(gathering, guest, HERO_HUNTER, BUTTON_PING);
    command_set_move(&guest->commands[HERO_HUNTER], vec2(1, 0));
    command_set_move(&host->commands[HERO_MAGE], vec2(1, 0.4));
    WITHIN(gathering, 5, match_of(host)->run.restarts == 1);

    /* The guest has yet to hear of the restart, so this vote belongs to the old attempt. */
    host->commands[HERO_MAGE] = guest->commands[HERO_HUNTER] = (Command){0};
    when_pressing(gathering, guest, HERO_HUNTER, BUTTON_RESET);
    assert_int_equal(world_of(guest)->votes, hero_bit(HERO_HUNTER));
    when_seconds_pass(gathering, 2);
    for (const Machine *machine = host; machine <= guest; machine++) {
        assert_non_null(event_seen(machine, EVENT_WIPED, ANYBODY));
        assert_int_equal(match_of(machine)->run.restarts, 1);
        assert_int_equal(world_of(machine)->votes, 0);
        assert_int_equal(world_of(machine)->breach_tick, 0);
        assert_int_equal(world_of(machine)->marks.enemies[0], hero_bit(HERO_HUNTER));
    }
}

static void go_falls_on_one_instant_whatever_the_clocks_and_delays(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 150, 0.05);
    gathering->lag.jitter_seconds = 0.02;
    GIVEN_PARTY(gathering, FOUR);
    given_room_file(gathering, "yard.json");
    when_the_set_starts(gathering, ALL_HEROES);
    FOR_EACH_HERO (seat) {
        const double called_at = gathering->now;
        when_pressing(gathering, &gathering->machines[seat], seat, BUTTON_COUNTDOWN);
        when_seconds_pass(gathering, 4);
        for (int i = 0; i < PARTY_SIZE; i++) {
            assert_true(gathering->machines[i].go_at > called_at);
            assert_near(gathering->machines[i].go_at, gathering->machines[0].go_at,
                        1.0 / TICKS_PER_SECOND);
        }
    }
}

static void a_lost_claim_is_made_good_long_before_a_round_trip_has_passed(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 250, 0.1);
    GIVEN_PARTY(gathering, HERO_MAGE, HERO_HUNTER);
    given_room_file(gathering, "yard.json");
    when_the_set_starts(gathering, ALL_HEROES);
    when_seconds_pass(gathering, 1);
    const World *host = world_of(&gathering->machines[0]);
    command_set_aim(&gathering->machines[1].commands[HERO_HUNTER], vec2(9.5, 2.5));
    for (int round = 1; round <= 100; round++) {
        when_pressing(gathering, &gathering->machines[1], HERO_HUNTER, BUTTON_PING);
        WITHIN(gathering, 0.2, (host->marks.enemies[0] != 0) == round % 2);
        when_seconds_pass(gathering, 0.5);
    }
}

static void another_guests_walk_is_smooth_through_lag_jitter_and_loss(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 250, 0.05);
    GIVEN_PARTY(gathering, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(gathering, "yard.json");
    when_the_set_starts(gathering, ALL_HEROES);
    when_seconds_pass(gathering, 2);
    const Hero *seen = &world_of(&gathering->machines[2])->heroes[HERO_HUNTER];
    const double stride = 0.5 * gathering->book->rules.heroes[HERO_HUNTER].speed / TICKS_PER_SECOND;
    int uneven = 0;
    for (int frame = 0; frame < 1200; frame++) {
        const Vec2 round_a_circle = vec2_from_degrees(90 + 4.0 * frame);
        command_set_move(&gathering->machines[1].commands[HERO_HUNTER],
                         vec2_scale(round_a_circle, 0.5));
        when_a_frame_passes(gathering);
        const double pace = vec2_length(seen->velocity) / stride;
        assert_true(pace < 1.7);
        uneven += frame > TICKS_PER_SECOND && fabs(pace - 1) > 0.35;
    }
    assert_in_range(uneven, 0, 1200 / 20);
}

static void anyone_may_pause_and_resume_but_not_during_a_breach(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 100, 0.05);
    GIVEN_PARTY(gathering, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(gathering, "yard.json");
    when_the_set_starts(gathering, ALL_HEROES);
    Machine *ben = &gathering->machines[1];
    const Machine *cat = &gathering->machines[2];
    when_seconds_pass(gathering, 1);
    party_pause(party_of(ben), true);
    when_seconds_pass(gathering, 1);
    const int tick = world_of(cat)->tick;
    when_seconds_pass(gathering, 20);
    assert_int_equal(party_paused_by(party_of(cat)), 1);
    assert_int_equal(world_of(cat)->tick, tick);

    party_pause(party_of(cat), false);
    when_seconds_pass(gathering, 2);
    assert_in_range(world_of(cat)->tick - tick, TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
    when_pressing(gathering, ben, HERO_HUNTER, BUTTON_ATTACK);
    when_seconds_pass(gathering, 0.5);
    party_pause(party_of(cat), true);
    when_seconds_pass(gathering, 1);
    assert_int_equal(party_paused_by(party_of(cat)), NO_MEMBER);
}

static void peers_who_edit_one_bots_orders_on_every_frame_end_with_the_same_ones(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 250, 0.05);
    GIVEN_PARTY(gathering, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(gathering, "yard.json");
    when_the_set_starts(gathering, ALL_HEROES);
    Orders *orders[3];
    for (int frame = 0; frame < 10 * TICKS_PER_SECOND; frame++) {
        for (int i = 0; i < 3; i++) {
            orders[i] = &match_plan(match_of(&gathering->machines[i]))->orders[HERO_ROGUE];
            orders[i]->delay_ticks = 3 * frame + i;
        }
        when_a_frame_passes(gathering);
    }
    when_seconds_pass(gathering, 3);
    assert_false(chat_shows(&gathering->machines[0], "Ben has left."));
    assert_true(orders[0]->delay_ticks > 0);
    assert_true(orders_same(orders[0], orders[1]) && orders_same(orders[0], orders[2]));
}

static void guests_play_by_the_hosts_rule_data_and_rooms_of_any_size(void **state)
{
    Gathering *gathering = *state;
    given_lag(gathering, 100, 0.05);
    GIVEN_PARTY(gathering, FOUR);
    given_room_file(gathering, "yard.json");
    char *padded = NEW(char, ROOM_SIZE_LIMIT + 1);
    memset(padded, ' ', ROOM_SIZE_LIMIT);
    memcpy(padded, gathering->set->sources[0].text, gathering->set->sources[0].size);
    given_room_text(gathering, padded);
    free(padded);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        char *speed = strstr(gathering->book->sources[i].text, "\"speed\": 6");
        if (speed != NULL) {
            speed[strlen("\"speed\": ")] = '7';
        }
    }
    when_the_set_starts(gathering, ALL_HEROES);
    const Machine *guest = &gathering->machines[3];
    WITHIN(gathering, 60, all_together(gathering, ONLINE_PLAYING));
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
