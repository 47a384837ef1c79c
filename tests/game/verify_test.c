/* What `verify` makes of honest expeditions, and of doctored ones. */
#include "base/text.h"
#include "base/wall_clock.h"
#include "game/modes/expedition_mode.h"
#include "game/playthrough.h"
#include "net/test_party.h"

enum { SEED = 5 };

/* Returns the edition. `fault` is part of the reason why it is irregular, or NULL if it is not. */
static Phrase assert_verdict(const char *replay, const char *fault, bool stock)
{
    cJSON *said = trek_verify(replay);
    const char *reason = cJSON_GetStringValue(cJSON_GetObjectItem(said, "fault"));
    if (fault != NULL) {
        assert_contains(reason != NULL ? reason : "", fault);
    } else {
        assert_string_equal(reason != NULL ? reason : "", "");
    }
    assert_string_equal(cJSON_GetObjectItem(said, "status")->valuestring,
                        fault != NULL ? "irregular" : "unfinished");
    assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(said, "stock")), stock);
    const Phrase edition = phrase("%s", cJSON_GetObjectItem(said, "edition")->valuestring);
    cJSON_Delete(said);
    return edition;
}

static void when_looking_in(Trek *trek)
{
    wayfarer_enter(&trek->party);
    match_step(trek->party.match, &(TickInput){0}, 0);
}

static Phrase then_it_ends_as(Trek *trek, const char *fault, bool stock)
{
    expedition_put_aside(trek->expedition);
    return assert_verdict(trek->expedition->replay_path.text, fault, stock);
}

static void given_the_first_gate_taken(Trek *trek)
{
    trek_begin(trek, VENTURE_CASTLE, SEED);
    wayfarer_enter(&trek->party);
    wayfarer_leave_by_gate(&trek->party, 0);
}

/* As a player might put in a save, in place of the room that the seed made. */
static void given_a_dummy_in_the_next_room(Trek *trek)
{
    Source *held = &trek->expedition->guide.held.rooms[0].source;
    source_free(held);
    assert_true(
        source_load(held, SOURCE_DIR "/tests/replay/stroll.json", ROOM_SIZE_LIMIT, &(Error){""}));
}

static void a_run_that_is_killed_after_a_clear_and_resumed_is_regular_and_stock(void **state)
{
    Trek *trek = *state;
    given_the_first_gate_taken(trek);
    when_looking_in(trek);
    trek_relaunch(trek);
    assert_true(expedition_resume(trek->expedition, trek_bookmark(trek).text, &(Error){""}));
    wayfarer_enter(&trek->party);
    wayfarer_breach(&trek->party);
    const Path path = trek_bookmark(trek);
    Source save;
    assert_true(source_load(&save, path.text, ROOM_SIZE_LIMIT, &(Error){""}));
    wayfarer_leave_by_exit(&trek->party);

    trek_relaunch(trek);
    assert_true(file_write(path.text, save.text, save.size, &(Error){""}));
    assert_true(expedition_resume(trek->expedition, path.text, &(Error){""}));
    when_looking_in(trek);
    assert_int_equal(trek->expedition->journey.step, 2);
    then_it_ends_as(trek, NULL, true);
    source_free(&save);
}

static void stock_runs_share_an_edition_and_one_by_tuned_rules_has_another(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_DAILY, 20270131);
    when_looking_in(trek);
    const Phrase stock = then_it_ends_as(trek, NULL, true);
    trek_begin(trek, VENTURE_CASTLE, SEED);
    when_looking_in(trek);
    assert_string_equal(then_it_ends_as(trek, NULL, true).text, stock.text);

    for (int file = 0; file < RULES_FILE_COUNT; file++) {
        Source *source = &trek->book->sources[file];
        const Source shipped = *source;
        cJSON *json = cJSON_Parse(shipped.text);
        cJSON_AddNumberToObject(json, "tuned", 1);
        char *text = cJSON_Print(json);
        *source = (Source){shipped.name, text, .size = strlen(text)};
        trek_begin(trek, VENTURE_CASTLE, SEED + 1 + file);
        when_looking_in(trek);
        assert_string_not_equal(then_it_ends_as(trek, NULL, false).text, stock.text);
        *source = shipped;
        cJSON_free(text);
        cJSON_Delete(json);
    }
}

static void a_run_starts_at_the_first_landing_with_the_usual_purse_and_no_gear(void **state)
{
    Trek *trek = *state;
    const Almanac *almanac = trek->expedition->almanac;
    Journey starts[6];
    for (int i = 0; i < COUNT_OF(starts); i++) {
        starts[i] = journey_begin(almanac, VENTURE_CASTLE, SEED + i, 1800000000);
    }
    starts[0].baggage.gold++;
    starts[1].baggage.passes = item_bit(almanac->passes[FLOOR_RED]);
    starts[2].depth = CASTLE_ROOMS;
    starts[3].kings = 1;
    starts[5].baggage.kits[HERO_MAGE].weapons[1] = almanac->rules->gear.class_weapons[HERO_MAGE];
    starts[4].depth = CASTLE_ROOMS;
    starts[4].here.stage = STAGE_KING;
    for (int i = 0; i < COUNT_OF(starts); i++) {
        expedition_begin(trek->expedition, &starts[i]);
        when_looking_in(trek);
        then_it_ends_as(trek, "room 1: no expedition starts", false);
    }
}

static void a_room_that_the_seed_does_not_make_is_irregular(void **state)
{
    Trek *trek = *state;
    given_the_first_gate_taken(trek);
    given_a_dummy_in_the_next_room(trek);
    when_looking_in(trek);
    then_it_ends_as(trek, "room 2: the seed makes another room", false);
}

static void a_gate_leads_only_to_its_own_room(void **state)
{
    Trek *trek = *state;
    given_the_first_gate_taken(trek);
    const Almanac *almanac = trek->expedition->almanac;
    const Journey start = journey_begin(almanac, VENTURE_CASTLE, SEED, 0);
    trek->expedition->journey.here = journey_ways(&start, almanac).items[1];
    given_a_dummy_in_the_next_room(trek);
    when_looking_in(trek);
    then_it_ends_as(trek, "room 2: the way that was taken leads elsewhere", false);
}

static void no_step_leads_from_the_first_landing_to_the_king(void **state)
{
    Trek *trek = *state;
    given_the_first_gate_taken(trek);
    trek->expedition->journey.here = (Way){STAGE_KING, .reward = REWARD_NONE};
    trek->expedition->journey.depth = CASTLE_ROOMS;
    when_looking_in(trek);
    then_it_ends_as(trek, "room 2: it does not follow", false);
}

static void a_run_of_an_earlier_release_is_still_made_by_its_seed(void **state)
{
    cJSON *said = trek_verify(SOURCE_DIR "/tests/replay/kept/0.2.0-expedition.replay");
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(said, "fault")));
    cJSON_Delete(said);
}

static void load_no_plans(void *self, Match *match)
{
}

static void save_no_plans(void *self, const Match *match)
{
}

/* The generator works by the wall clock, and the gathering does not. */
static void when_the_room_is_made(Gathering *gathering, const Expedition *leader)
{
    while (leader->phase == EXPEDITION_BETWEEN) {
        wall_sleep(0.01);
        when_seconds_pass(gathering, 0.01);
    }
    when_seconds_pass(gathering, 2);
}

static void steer_to_the_first_gate(Machine *machine, HeroClass seat)
{
    const World *world = world_of(machine);
    const Vec2 way = vec2_sub(world->room->gates[0].at, world->heroes[seat].at);
    const Vec2 stick = vec2_scale(vec2_unit(way), vec2_length(way) > 0.2 ? STICK_STEPS : 0);
    machine->commands[seat] = (Command){.move_x = (int)stick.x, .move_y = (int)stick.y};
}

static void online_the_replays_of_host_and_guest_are_regular_and_stock(void **state)
{
    Gathering *gathering = *state;
    static const Campaign no_rooms;
    Trek *treks[2];
    GameOwner owners[COUNT_OF(treks)];
    given_lag(gathering, 150, 0.02);
    for (int i = 0; i < COUNT_OF(treks); i++) {
        trek_set_up((void **)&treks[i]);
        owners[i] = (GameOwner){i == 0 ? "Ann" : "Ben",
                                treks[i]->folder.text,
                                SOURCE_DIR,
                                treks[i]->book,
                                &no_rooms,
                                .load_plans = load_no_plans,
                                save_no_plans};
        MachineDef def = arrival(gathering, owners[i].name, (HeroClass)i);
        def.game.owner = &owners[i];
        when_arriving(gathering, def);
    }
    WITHIN(gathering, 5, all_together(gathering, ONLINE_LOBBY));
    Machine *machines = gathering->machines;
    assert_true(game_set_out(machines[0].game, &(ExpeditionChoice){VENTURE_CASTLE, .seed = SEED}));
    const Expedition *leader = machines[0].game->expedition;
    when_the_room_is_made(gathering, leader);
    WITHIN(gathering, 60,
           (steer_to_the_first_gate(&machines[0], 0), steer_to_the_first_gate(&machines[1], 1),
            leader->journey.step == 1));
    machines[0].commands[0] = machines[1].commands[1] = (Command){0};
    when_the_room_is_made(gathering, leader);

    Phrase editions[COUNT_OF(treks)];
    for (int i = 0; i < COUNT_OF(treks); i++) {
        const Expedition *expedition = machines[i].game->expedition;
        const Path replay = expedition->replay_path;
        assert_int_equal(expedition->journey.step, 1);
        when_quitting(&machines[i]);
        editions[i] = assert_verdict(replay.text, NULL, true);
        trek_tear_down((void **)&treks[i]);
    }
    assert_string_equal(editions[0].text, editions[1].text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_TREK(a_run_that_is_killed_after_a_clear_and_resumed_is_regular_and_stock),
        ON_A_TREK(stock_runs_share_an_edition_and_one_by_tuned_rules_has_another),
        ON_A_TREK(a_run_starts_at_the_first_landing_with_the_usual_purse_and_no_gear),
        ON_A_TREK(a_room_that_the_seed_does_not_make_is_irregular),
        ON_A_TREK(a_gate_leads_only_to_its_own_room),
        ON_A_TREK(no_step_leads_from_the_first_landing_to_the_king),
        cmocka_unit_test(a_run_of_an_earlier_release_is_still_made_by_its_seed),
        ON_A_LAN(online_the_replays_of_host_and_guest_are_regular_and_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
