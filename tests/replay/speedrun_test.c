/* Clocks, records, splits files and LiveSplit, in a set of two rooms that one blow clears. */
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"
#include "base/wall_clock.h"
#include "game/race_ghost.h"
#include "game/speedrun.h"
#include "records/splits_file.h"
#include "replay/rehearsal.h"
#include "support/speedrun.h"

typedef struct {
    Speedrun *run;
    Match *match;
    HeroSet humans;
} Runner;

static Course course;

static SpeedrunDef given_course(Rehearsal *rehearsal)
{
    rehearsal_add_room(rehearsal, "tests/replay/stroll.json");
    rehearsal_add_room(rehearsal, "tests/replay/stroll.json");
    course_of_set(&course, rehearsal->set);
    return (SpeedrunDef){rehearsal->book, &course, category_of(&course, rehearsal->book),
                         .folder = rehearsal->folder.text, .player = "Zoë"};
}

static Runner start(const SpeedrunDef *def)
{
    return (Runner){speedrun_create(def),
                    match_create(&(MatchDef){def->book, &course.sets[0], .party = ALL_HEROES}),
                    hero_bit(HERO_WARRIOR)};
}

static void stop(Runner *runner)
{
    speedrun_destroy(runner->run);
    match_destroy(runner->match);
}

static void hold(Runner *runner, Command command, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        TickInput input = {.commands[HERO_WARRIOR] = command, .humans = runner->humans};
        match_step(runner->match, &input, 0);
        speedrun_note(runner->run, runner->match, &input);
        Match *match = runner->match;
        const Run next = run_after(&match->run, match->world, match->def.set->count);
        if (run_attempt_is_over(match->world) && !next.finished) {
            match_begin(match, &next);
        }
    }
}

static void strike_on_tick(Runner *runner, int tick)
{
    hold(runner, (Command){0}, tick - 1);
    hold(runner, (Command){.buttons = button_bit(BUTTON_ATTACK)}, 1);
}

/* Returns how long it took. */
static int walk_out(Runner *runner)
{
    int ticks = 0;
    for (; runner->match->world->tick > 0; ticks++) {
        hold(runner, (Command){.move_x = STICK_STEPS}, 1);
    }
    return ticks;
}

static int play(const SpeedrunDef *def, int first_ticks, int second_ticks)
{
    Runner runner = start(def);
    strike_on_tick(&runner, first_ticks);
    const int walk = walk_out(&runner);
    strike_on_tick(&runner, second_ticks);
    stop(&runner);
    return walk;
}

static Record record_in(const SpeedrunDef *def)
{
    Record record;
    Error err;
    assert_true(
        record_find(&record, &def->category, 2, path_join(def->folder, RECORDS_FOLDER).text, &err));
    return record;
}

static int verified_best(const SpeedrunDef *def)
{
    const Path folder = path_join(def->folder, RECORDS_FOLDER);
    Replay *replay =
        replay_load(category_path(&def->category, folder.text, REPLAY_ENDING).text, &(Error){""});
    Verification *result = verification_on(replay);
    const int ticks = result->watch.finished ? result->watch.ticks : 0;
    verification_destroy(result);
    replay_destroy(replay);
    return ticks;
}

static void a_record_keeps_the_best_run_and_each_best_segment(void **state)
{
    const SpeedrunDef def = given_course(*state);
    const int walk = play(&def, 50, 20);
    play(&def, 10, 90);
    const Record record = record_in(&def);
    assert_int_equal(record.attempts, 2);
    assert_int_equal(record.splits[0], 50);
    assert_int_equal(record_best_ticks(&record), 70 + walk);
    assert_int_equal(record_sum_of_best(&record), 30 + walk);
    assert_int_equal(verified_best(&def), 70 + walk);
}

static void a_restart_stays_on_the_clock_and_takes_back_the_splits(void **state)
{
    const SpeedrunDef def = given_course(*state);
    Runner runner = start(&def);
    strike_on_tick(&runner, 10);
    const int walk = walk_out(&runner);
    hold(&runner, (Command){.buttons = button_bit(BUTTON_RESET)}, 1);
    hold(&runner, (Command){0}, 4);
    assert_int_equal(runner.run->watch.split_count, 0);
    strike_on_tick(&runner, 6);
    walk_out(&runner);
    strike_on_tick(&runner, 10);
    assert_int_equal(runner.run->watch.ticks, match_run_ticks(runner.match));
    stop(&runner);
    assert_int_equal(verified_best(&def), 31 + 2 * walk);
}

static void records_never_mix_across_parties_assists_or_rules(void **state)
{
    Rehearsal *rehearsal = *state;
    const SpeedrunDef def = given_course(rehearsal);
    play(&def, 10, 10);
    SpeedrunDef others[] = {def, def, def, def, def};
    others[0].category.crew = CREW_TWO;
    others[1].category.game_speed = 70;
    others[2].category.room_checkpoints = true;
    others[3].category.edition = course_edition(&course, def.book, SIMULATION_VERSION + 1);
    *strchr(rehearsal->book->sources[2].text, '6') = '7';
    others[4].category = category_of(&course, def.book);
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(record_in(&others[i]).attempts, 0);
    }
}

static void spacing_and_line_ends_make_no_new_edition(void **state)
{
    const SpeedrunDef def = given_course(*state);
    const Source *plain = &course.sets[0].sources[0];
    char text[2048] = "\xef\xbb\xbf";
    for (size_t i = 0; i < plain->size; i++) {
        text_append(text, sizeof text,
                    plain->text[i] == '\n' ? " \r\n" : (char[]){plain->text[i], 0});
    }
    course.sets[0].sources[0] = (Source){plain->name, text, .size = strlen(text)};
    assert_int_equal(category_of(&course, def.book).edition, def.category.edition);
}

static void a_room_may_begin_again_where_it_is_until_somebody_goes_in(void **state)
{
    rehearsal_add_room(*state, "tests/replay/stroll.json");
    const SpeedrunDef def = given_course(*state);
    for (int breached = 0; breached <= 1; breached++) {
        Runner runner = start(&def);
        strike_on_tick(&runner, 2);
        walk_out(&runner);
        hold(&runner, (Command){0}, 1);
        if (breached) {
            strike_on_tick(&runner, 4);
        }
        match_begin(runner.match, &(Run){.room = 1});
        hold(&runner, (Command){0}, 1);
        assert_int_equal(runner.run->watch.irregular, breached);
        stop(&runner);
    }
}

static void a_skipped_room_or_a_changed_party_sets_no_record(void **state)
{
    const SpeedrunDef def = given_course(*state);
    Runner skipper = start(&def);
    hold(&skipper, (Command){0}, 1);
    match_begin(skipper.match, &(Run){.room = 1});
    strike_on_tick(&skipper, 2);
    speedrun_end(skipper.run);
    Replay *replay = replay_load(skipper.run->replay_path.text, &(Error){""});
    Verification *result = verification_on(replay);
    assert_true(result->watch.irregular);
    verification_destroy(result);
    replay_destroy(replay);
    stop(&skipper);

    Runner joined = start(&def);
    strike_on_tick(&joined, 2);
    joined.humans |= hero_bit(HERO_MAGE);
    walk_out(&joined);
    strike_on_tick(&joined, 2);
    assert_true(joined.run->watch.finished);
    stop(&joined);
    assert_int_equal(record_in(&def).finishes, 0);
}

static void a_full_disk_is_reported_and_keeps_the_older_best(void **state)
{
    const SpeedrunDef def = given_course(*state);
    const int walk = play(&def, 50, 50);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    Runner runner = start(&def);
    strike_on_tick(&runner, 2);
    walk_out(&runner);
    strike_on_tick(&runner, 2);
    speedrun_end(runner.run);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(runner.run->error.text, "cannot write");
    assert_true(runner.run->best_unsaved);
    assert_int_equal(record_in(&def).splits[1], 100 + walk);
    assert_int_equal(verified_best(&def), 100 + walk);
    stop(&runner);
    assert_int_equal(record_in(&def).splits[1], 4 + walk);
    assert_int_equal(verified_best(&def), 4 + walk);
}

static void an_unreadable_record_is_set_aside_and_reported(void **state)
{
    const SpeedrunDef def = given_course(*state);
    play(&def, 5, 5);
    const Path path =
        category_path(&def.category, path_join(def.folder, RECORDS_FOLDER).text, ".json");
    assert_true(file_write(path.text, "{", 1, &(Error){""}));
    Runner runner = start(&def);
    assert_contains(runner.run->error.text, "It is kept as");
    stop(&runner);
}

static void assert_xpath(const char *path, const char *query, const char *expected)
{
    char command[256];
    char found[256] = "";
    setenv("SPLITS", path, 1);
    text_format(command, sizeof command, "xmllint --xpath 'string(%s)' \"$SPLITS\"", query);
    FILE *pipe = popen(command, "r"); /* NOLINT(cert-env33-c) */
    assert_non_null(fgets(found, sizeof found, pipe));
    assert_int_equal(pclose(pipe), 0);
    found[strcspn(found, "\n")] = '\0';
    assert_string_equal(found, expected);
}

static void a_splits_file_is_well_formed_whatever_the_names(void **state)
{
    Rehearsal *rehearsal = *state;
    const SpeedrunDef def = given_course(rehearsal);
    const Path path = path_join(def.folder, "set.lss");
    const Record record = {def.category, 7, 1, 2, {5007, 216001}, {30, 0}, .paused = false};
    text_copy(course.name, sizeof course.name, "Q&A ]]>");
    text_copy(rehearsal->set->rooms[0]->name, ROOM_NAME_SIZE, "<Ω> & \"שער\" 城 🏰");
    text_copy(rehearsal->set->rooms[1]->name, ROOM_NAME_SIZE, "a\x01 b\xff c\xed\xa0\x80 d\xe2");
    assert_true(splits_file_save(&record, &course, path.text, &rehearsal->err));
    assert_xpath(path.text, "/Run/CategoryName", "Q&A ]]> (Solo with bots)");
    assert_xpath(path.text, "/Run/AttemptCount", "7");
    assert_xpath(path.text, "//Segment[1]/Name", "<Ω> & \"שער\" 城 🏰");
    assert_xpath(path.text, "//Segment[2]/Name", "a? b? c??? d?");
    assert_xpath(path.text, "//Segment[1]//SplitTime/GameTime", "00:01:23.4500000");
    assert_xpath(path.text, "//Segment[2]//SplitTime/GameTime", "01:00:00.0166666");
    assert_xpath(path.text, "count(//BestSegmentTime/GameTime)", "1");
}

static int listen_on_loopback(Endpoint *endpoint)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(IP_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 4), 0);
    getsockname(listener, (struct sockaddr *)&address, &size);
    *endpoint = address_endpoint((Address){IP_LOOPBACK, ntohs(address.sin_port)});
    return listener;
}

static void wait_for(LiveSplit *link, bool connected, double now)
{
    for (int i = 0; i < 5000 && livesplit_is_connected(link) != connected; i++) {
        livesplit_update(link, now);
        wall_sleep(0.001);
    }
    assert_int_equal(livesplit_is_connected(link), connected);
}

static void livesplit_hears_the_start_each_exact_split_and_the_reset(void **state)
{
    const SpeedrunDef def = given_course(*state);
    Endpoint server;
    const int listener = listen_on_loopback(&server);
    LiveSplit *link = livesplit_create(&server);
    Runner runner = start(&def);
    runner.run->link = link;
    strike_on_tick(&runner, 4);
    walk_out(&runner);
    hold(&runner, (Command){.buttons = button_bit(BUTTON_RESET)}, 2);
    wait_for(link, true, 0);
    stop(&runner);
    livesplit_destroy(link);

    char heard[4096] = "";
    FILE *stream = fdopen(accept(listener, NULL, NULL), "r");
    assert_true(fread(heard, 1, sizeof heard - 1, stream) > 0);
    const char *opening = "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0.0000000\r\n"
                          "setgametime 0.0500000\r\nsetgametime 0.0666666\r\nsplit\r\n";
    assert_memory_equal(heard, opening, strlen(opening));
    assert_contains(heard, "\r\nunsplit\r\n");
    assert_true(text_ends_with(heard, "\r\nreset\r\n"));
    fclose(stream);
    close(listener);
}

static void a_livesplit_that_stops_reading_or_quits_is_dropped_and_called_again(void **state)
{
    Endpoint server;
    const int listener = listen_on_loopback(&server);
    LiveSplit *link = livesplit_create(&server);
    wait_for(link, true, 0);
    const int deaf = accept(listener, NULL, NULL);
    livesplit_start(link);
    for (int frame = 0; frame < 100000 && livesplit_is_connected(link); frame++) {
        for (int i = 0; i < 100; i++) {
            livesplit_set_time(link, frame);
        }
        livesplit_update(link, -1);
    }
    assert_false(livesplit_is_connected(link));
    wait_for(link, true, 10);
    close(accept(listener, NULL, NULL));
    wait_for(link, false, 10);
    livesplit_destroy(link);
    close(deaf);
    close(listener);
}

static void the_solvers_ghost_clears_its_room_and_haunts_no_other(void **state)
{
    Rehearsal *rehearsal = *state;
    rehearsal_add_room(rehearsal, "tests/rooms/yard.json");
    rehearsal_add_room(rehearsal, "tests/replay/stroll.json");
    Plan plan = {0};
    orders_toggle_target(&plan.orders[HERO_WARRIOR], actor_enemy(0));
    Replay *ghost = race_ghost_of_plan(rehearsal->book, rehearsal->set, 1, &plan);
    assert_int_equal(race_ghost_attempt_in(ghost, rehearsal->set->rooms[1]), 0);
    assert_int_equal(race_ghost_attempt_in(ghost, rehearsal->set->rooms[0]), -1);
    replay_destroy(ghost);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REHEARSAL(a_record_keeps_the_best_run_and_each_best_segment),
        REHEARSAL(a_restart_stays_on_the_clock_and_takes_back_the_splits),
        REHEARSAL(records_never_mix_across_parties_assists_or_rules),
        REHEARSAL(spacing_and_line_ends_make_no_new_edition),
        REHEARSAL(a_room_may_begin_again_where_it_is_until_somebody_goes_in),
        REHEARSAL(a_skipped_room_or_a_changed_party_sets_no_record),
        REHEARSAL(a_full_disk_is_reported_and_keeps_the_older_best),
        REHEARSAL(an_unreadable_record_is_set_aside_and_reported),
        REHEARSAL(a_splits_file_is_well_formed_whatever_the_names),
        REHEARSAL(livesplit_hears_the_start_each_exact_split_and_the_reset),
        REHEARSAL(a_livesplit_that_stops_reading_or_quits_is_dropped_and_called_again),
        REHEARSAL(the_solvers_ghost_clears_its_room_and_haunts_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
