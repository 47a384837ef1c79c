/* What `verify` makes of honest expeditions, and of doctored ones. */
#include <unistd.h>

#include "base/text.h"
#include "base/wall_clock.h"
#include "game/modes/expedition_mode.h"
#include "game/playthrough.h"
#include "game/verify/verification.h"
#include "net/test_party.h"

#define OLD_RUN SOURCE_DIR "/tests/replay/kept/0.2.0-expedition.replay"

enum { SEED = 5 };

/* Returns the edition. `fault` is part of the reason why it is irregular, or NULL if it is not. */
static Phrase assert_verification(const char *replay, const char *fault, bool stock)
{
    cJSON *said = playthrough_verify(replay);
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

static void when_looking_in(Playthrough *playthrough)
{
    autopilot_enter(&playthrough->party);
    match_step(playthrough->party.match, &(TickInput){0}, 0);
}

static Phrase then_it_ends_as(Playthrough *playthrough, const char *fault, bool stock)
{
    expedition_put_aside(playthrough->expedition);
    return assert_verification(playthrough->expedition->replay_path.text, fault, stock);
}

static void given_the_first_gate_taken(Playthrough *playthrough)
{
    playthrough_begin(playthrough, EXPEDITION_CASTLE, SEED);
    autopilot_enter(&playthrough->party);
    autopilot_leave_by_gate(&playthrough->party, 0);
}

/* As a player might put in a save, in place of the room that the seed made. */
static void given_a_dummy_in_the_next_room(Playthrough *playthrough)
{
    Source *held = &playthrough->expedition->cache.held.rooms[0].source;
    source_free(held);
    assert_true(
        source_load(held, SOURCE_DIR "/tests/replay/stroll.json", ROOM_SIZE_LIMIT, &(Error){""}));
}

static void a_run_that_is_killed_after_a_clear_and_resumed_is_regular_and_stock(void **state)
{
    Playthrough *playthrough = *state;
    given_the_first_gate_taken(playthrough);
    when_looking_in(playthrough);
    playthrough_relaunch(playthrough);
    assert_true(expedition_resume(playthrough->expedition, playthrough_save_file(playthrough).text,
                                  &(Error){""}));
    autopilot_enter(&playthrough->party);
    autopilot_breach(&playthrough->party);
    const Path path = playthrough_save_file(playthrough);
    Source save;
    assert_true(source_load(&save, path.text, ROOM_SIZE_LIMIT, &(Error){""}));
    autopilot_leave_by_exit(&playthrough->party);

    playthrough_relaunch(playthrough);
    assert_true(file_write(path.text, save.text, save.size, &(Error){""}));
    assert_true(expedition_resume(playthrough->expedition, path.text, &(Error){""}));
    when_looking_in(playthrough);
    assert_int_equal(playthrough->expedition->run.step, 2);
    then_it_ends_as(playthrough, NULL, true);
    source_free(&save);
}

static void stock_runs_share_an_edition_and_one_by_tuned_rules_has_another(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_DAILY, 20270131);
    when_looking_in(playthrough);
    const Phrase stock = then_it_ends_as(playthrough, NULL, true);
    playthrough_begin(playthrough, EXPEDITION_CASTLE, SEED);
    when_looking_in(playthrough);
    assert_string_equal(then_it_ends_as(playthrough, NULL, true).text, stock.text);

    for (int file = 0; file < RULES_FILE_COUNT; file++) {
        Source *source = &playthrough->book->sources[file];
        const Source shipped = *source;
        cJSON *json = cJSON_Parse(shipped.text);
        cJSON_AddNumberToObject(json, "tuned", 1);
        char *text = cJSON_Print(json);
        *source = (Source){shipped.name, text, .size = strlen(text)};
        playthrough_begin(playthrough, EXPEDITION_CASTLE, SEED + 1 + file);
        when_looking_in(playthrough);
        assert_string_not_equal(then_it_ends_as(playthrough, NULL, false).text, stock.text);
        *source = shipped;
        cJSON_free(text);
        cJSON_Delete(json);
    }
}

static void a_run_starts_at_the_first_landing_with_the_usual_purse_and_no_gear(void **state)
{
    Playthrough *playthrough = *state;
    const ExpeditionTables *tables = playthrough->expedition->tables;
    ExpeditionRun starts[6];
    for (int i = 0; i < COUNT_OF(starts); i++) {
        starts[i] = expedition_run_begin(tables, EXPEDITION_CASTLE, SEED + i, 1800000000);
    }
    starts[0].inventory.gold++;
    starts[1].inventory.passes = item_bit(tables->passes[FLOOR_RED]);
    starts[2].depth = CASTLE_ROOMS;
    starts[3].kings = 1;
    starts[5].inventory.loadouts[HERO_MAGE].weapons[1] =
        tables->rules->gear.class_weapons[HERO_MAGE];
    starts[4].depth = CASTLE_ROOMS;
    starts[4].here.stage = STAGE_KING;
    for (int i = 0; i < COUNT_OF(starts); i++) {
        expedition_begin(playthrough->expedition, &starts[i]);
        when_looking_in(playthrough);
        then_it_ends_as(playthrough, "room 1: no expedition starts", false);
    }
}

static void a_room_that_the_seed_does_not_make_is_irregular(void **state)
{
    Playthrough *playthrough = *state;
    given_the_first_gate_taken(playthrough);
    given_a_dummy_in_the_next_room(playthrough);
    when_looking_in(playthrough);
    then_it_ends_as(playthrough, "room 2: the seed makes another room", false);
}

static void a_gate_leads_only_to_its_own_room(void **state)
{
    Playthrough *playthrough = *state;
    given_the_first_gate_taken(playthrough);
    const ExpeditionTables *tables = playthrough->expedition->tables;
    const ExpeditionRun start = expedition_run_begin(tables, EXPEDITION_CASTLE, SEED, 0);
    playthrough->expedition->run.here = expedition_run_dests(&start, tables).items[1];
    given_a_dummy_in_the_next_room(playthrough);
    when_looking_in(playthrough);
    then_it_ends_as(playthrough, "room 2: the way that was taken leads elsewhere", false);
}

static void no_step_leads_from_the_first_landing_to_the_king(void **state)
{
    Playthrough *playthrough = *state;
    given_the_first_gate_taken(playthrough);
    playthrough->expedition->run.here = (Destination){STAGE_KING, .reward = REWARD_NONE};
    playthrough->expedition->run.depth = CASTLE_ROOMS;
    when_looking_in(playthrough);
    then_it_ends_as(playthrough, "room 2: it does not follow", false);
}

static void a_run_of_an_earlier_release_is_regular(void **state)
{
    cJSON *said = playthrough_verify(OLD_RUN);
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(said, "fault")));
    cJSON_Delete(said);
}

/* An installation in which every generated room has another name. */
static void given_other_tables(const char *folder)
{
    const Path data = path_join(folder, "assets/data");
    Listing files = folder_list_ending(SOURCE_DIR "/assets/data", ".json");
    assert_true(folder_make(path_join(folder, "assets").text, IGNORE_ERROR) &&
                folder_make(data.text, IGNORE_ERROR));
    assert_int_equal(symlink(SOURCE_DIR "/rooms", path_join(folder, "rooms").text), 0);
    for (int i = 0; i < files.count; i++) {
        Source source;
        assert_true(source_load(&source, files.paths[i].text, RULES_SIZE_LIMIT, IGNORE_ERROR));
        cJSON *json = cJSON_Parse(source.text);
        if (cJSON_HasObjectItem(json, "epithets")) {
            cJSON_ReplaceItemInObject(json, "epithets", cJSON_Parse("[\"Other\"]"));
        }
        assert_true(
            json_save(json, path_join(data.text, path_name(source.name)).text, IGNORE_ERROR));
        source_free(&source);
    }
    listing_free(&files);
}

static void by_other_tables_it_is_unchecked_and_not_stock_but_still_regular(void **state)
{
    const char *folder = ((Playthrough *)*state)->folder.text;
    given_other_tables(folder);
    Replay *replay = replay_load(OLD_RUN, IGNORE_ERROR);
    Verification *result = verify_replay(replay, IGNORE_ERROR);
    assert_true(verification_compare(result, folder, 1, IGNORE_ERROR));
    assert_string_equal(result->expedition.fault.text, "");
    assert_true(result->expedition.is_unchecked && !result->expedition.stock);
    verification_destroy(result);
    replay_destroy(replay);
}

static void load_no_plans(void *self, Match *match)
{
}

static void save_no_plans(void *self, const Match *match)
{
}

/* The generator works by the wall clock, and the test party does not. */
static void when_the_room_is_made(TestParty *test_party, const Expedition *leader)
{
    while (leader->phase == EXPEDITION_BETWEEN) {
        wall_sleep(0.01);
        when_seconds_pass(test_party, 0.01);
    }
    when_seconds_pass(test_party, 2);
}

static void steer_to_the_first_gate(Machine *machine, HeroClass seat)
{
    const World *world = world_of(machine);
    const Vec2 dir = vec2_sub(world->room->gates[0].at, world->heroes[seat].at);
    const Vec2 stick = vec2_scale(vec2_unit(dir), vec2_length(dir) > 0.2 ? STICK_STEPS : 0);
    machine->commands[seat] = (Command){.move_x = (int)stick.x, .move_y = (int)stick.y};
}

static void online_the_replays_of_host_and_guest_are_regular_and_stock(void **state)
{
    TestParty *test_party = *state;
    static const Campaign no_rooms;
    Playthrough *playthroughs[2];
    GameOwner owners[COUNT_OF(playthroughs)];
    given_lag(test_party, 150, 0.02);
    for (int i = 0; i < COUNT_OF(playthroughs); i++) {
        playthrough_set_up((void **)&playthroughs[i]);
        owners[i] = (GameOwner){i == 0 ? "Ann" : "Ben",
                                playthroughs[i]->folder.text,
                                SOURCE_DIR,
                                playthroughs[i]->book,
                                &no_rooms,
                                .load_plans = load_no_plans,
                                save_no_plans};
        MachineDef def = arrival(test_party, owners[i].name, (HeroClass)i);
        def.game.owner = &owners[i];
        when_arriving(test_party, def);
    }
    WITHIN(test_party, 5, all_together(test_party, ONLINE_LOBBY));
    Machine *machines = test_party->machines;
    assert_true(
        game_set_out(machines[0].game, &(ExpeditionChoice){EXPEDITION_CASTLE, .seed = SEED}));
    const Expedition *leader = machines[0].game->expedition;
    when_the_room_is_made(test_party, leader);
    WITHIN(test_party, 60,
           (steer_to_the_first_gate(&machines[0], 0), steer_to_the_first_gate(&machines[1], 1),
            leader->run.step == 1));
    machines[0].commands[0] = machines[1].commands[1] = (Command){0};
    when_the_room_is_made(test_party, leader);

    Phrase editions[COUNT_OF(playthroughs)];
    for (int i = 0; i < COUNT_OF(playthroughs); i++) {
        const Expedition *expedition = machines[i].game->expedition;
        const Path replay = expedition->replay_path;
        assert_int_equal(expedition->run.step, 1);
        when_quitting(&machines[i]);
        editions[i] = assert_verification(replay.text, NULL, true);
        playthrough_tear_down((void **)&playthroughs[i]);
    }
    assert_string_equal(editions[0].text, editions[1].text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PLAYTHROUGH(a_run_that_is_killed_after_a_clear_and_resumed_is_regular_and_stock),
        ON_A_PLAYTHROUGH(stock_runs_share_an_edition_and_one_by_tuned_rules_has_another),
        ON_A_PLAYTHROUGH(a_run_starts_at_the_first_landing_with_the_usual_purse_and_no_gear),
        ON_A_PLAYTHROUGH(a_room_that_the_seed_does_not_make_is_irregular),
        ON_A_PLAYTHROUGH(a_gate_leads_only_to_its_own_room),
        ON_A_PLAYTHROUGH(no_step_leads_from_the_first_landing_to_the_king),
        cmocka_unit_test(a_run_of_an_earlier_release_is_regular),
        ON_A_PLAYTHROUGH(by_other_tables_it_is_unchecked_and_not_stock_but_still_regular),
        ON_A_LAN(online_the_replays_of_host_and_guest_are_regular_and_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
