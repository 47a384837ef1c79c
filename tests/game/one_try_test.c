/* Neither a kill nor a second copy of the game gives an expedition a second try or spoils its
 * files.
 */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/playthrough.h"

static Expedition *another_copy(const Playthrough *playthrough)
{
    const ExpeditionDef def = {playthrough->book, SOURCE_DIR, playthrough->folder.text, "Guest"};
    return expedition_create(&def, NULL, &(Error){""});
}

static ExpeditionRun saved(const Playthrough *playthrough)
{
    ExpeditionRun run;
    assert_true(save_file_read(playthrough_save_file(playthrough).text, &playthrough->book->rules,
                               &run, NULL, &(Error){""}));
    return run;
}

/* The King's room needs no generating. */
static void given_the_king(Autopilot *party)
{
    ExpeditionRun run = expedition_run_begin(party->expedition->tables, EXPEDITION_CASTLE, 5, 0);
    run.depth = CASTLE_ROOMS;
    run.here.stage = STAGE_KING;
    expedition_begin(party->expedition, &run);
    autopilot_enter(party);
}

/* `guest` may be NULL. */
static void step(const Autopilot *party, HeroSet bots, Expedition *guest)
{
    TickInput input = {0};
    match_step(party->match, &input, bots);
    if (guest != NULL) {
        expedition_note(guest, party->match, &input);
    }
}

static void when_a_fight_begins(const Autopilot *party, Expedition *guest)
{
    party->match->memory.go_tick = 1;
    while (!party->expedition->is_in_a_fight && party->match->world->tick < 60 * TICKS_PER_SECOND) {
        step(party, ALL_HEROES, guest);
    }
}

static void a_kill_on_the_first_tick_of_a_fight_leaves_a_marked_save(void **state)
{
    Playthrough *playthrough = *state;
    const pid_t child = fork();
    if (child == 0) {
        Autopilot party = {.expedition = another_copy(playthrough)};
        given_the_king(&party);
        when_a_fight_begins(&party, NULL);
        raise(party.expedition->standing.fallen == 0 ? SIGKILL : SIGTERM);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_true(expedition_resume(playthrough->expedition, playthrough_save_file(playthrough).text,
                                  &(Error){""}));
    assert_true(playthrough->expedition->run.assisted);
}

static void an_assist_is_on_the_disk_as_soon_as_it_is_taken(void **state)
{
    Playthrough *playthrough = *state;
    given_the_king(&playthrough->party);
    step(&playthrough->party, 0, NULL);
    assert_false(saved(playthrough).assisted);
    expedition_flag(playthrough->expedition, REPLAY_ASSISTED);
    assert_true(saved(playthrough).assisted);
}

static void a_slower_speed_is_on_the_disk_by_the_next_tick(void **state)
{
    Playthrough *playthrough = *state;
    given_the_king(&playthrough->party);
    step(&playthrough->party, 0, NULL);
    playthrough->expedition->run.assisted = true;
    step(&playthrough->party, 0, NULL);
    assert_true(saved(playthrough).assisted);
}

static void a_run_that_one_copy_is_in_cannot_be_resumed_by_another(void **state)
{
    Playthrough *playthrough = *state;
    given_the_king(&playthrough->party);
    step(&playthrough->party, 0, NULL);
    Error err;
    Expedition *other = another_copy(playthrough);
    assert_false(expedition_resume(other, playthrough_save_file(playthrough).text, &err));
    assert_contains(err.text, "another copy");
    expedition_put_aside(playthrough->expedition);
    assert_true(expedition_resume(other, playthrough_save_file(playthrough).text, &err));
    expedition_destroy(other);
}

static void two_copies_that_set_out_alike_in_one_second_are_in_two_runs(void **state)
{
    Playthrough *playthrough = *state;
    Autopilot other = {.expedition = another_copy(playthrough)};
    given_the_king(&playthrough->party);
    given_the_king(&other);
    assert_false(expedition_run_same(&playthrough->expedition->run, &other.expedition->run));
    autopilot_free(&other);
    expedition_destroy(other.expedition);
}

static void a_host_and_a_guest_keep_one_sound_replay_and_one_record(void **state)
{
    Playthrough *playthrough = *state;
    Expedition *guest = another_copy(playthrough);
    given_the_king(&playthrough->party);
    for (int tick = 0; tick < 200; tick++) {
        step(&playthrough->party, 0, guest);
    }
    expedition_give_up(playthrough->expedition);
    step(&playthrough->party, 0, guest);
    expedition_flag(guest, REPLAY_ASSISTED);
    assert_string_equal(playthrough_save_file(playthrough).text, "");
    expedition_give_up(guest);
    assert_true(playthrough->expedition->rank == 0 && guest->rank == 0);

    assert_string_equal(guest->replay_path.text, playthrough->expedition->replay_path.text);
    cJSON *said = playthrough_verify(guest->replay_path.text);
    assert_int_equal(cJSON_GetObjectItem(said, "run_ticks")->valueint, 200);
    cJSON_Delete(said);
    expedition_destroy(guest);
}

static void a_guest_who_takes_over_a_fight_takes_the_files_and_the_mark(void **state)
{
    Playthrough *playthrough = *state;
    Expedition *guest = another_copy(playthrough);
    given_the_king(&playthrough->party);
    when_a_fight_begins(&playthrough->party, guest);
    expedition_put_aside(playthrough->expedition);

    Match *again = autopilot_match(guest, playthrough->party.set);
    match_step(again, &(TickInput){0}, 0);
    assert_true(guest->run.assisted && saved(playthrough).assisted);
    expedition_put_aside(guest);
    cJSON *said = playthrough_verify(playthrough->expedition->replay_path.text);
    assert_int_equal(cJSON_GetObjectItem(said, "restarts")->valueint, 1);
    cJSON_Delete(said);
    match_destroy(again);
    expedition_destroy(guest);
}

static void a_save_that_has_come_further_outlasts_a_visit_to_an_earlier_room(void **state)
{
    Playthrough *playthrough = *state;
    given_the_king(&playthrough->party);
    ExpeditionRun further = playthrough->expedition->run;
    further.step += 2;
    expedition_begin(playthrough->expedition, &further);
    expedition_put_aside(playthrough->expedition);
    step(&playthrough->party, 0, NULL);
    assert_int_equal(playthrough->expedition->run.step, further.step - 2);
    expedition_put_aside(playthrough->expedition);
    assert_int_equal(saved(playthrough).step, further.step);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PLAYTHROUGH(a_kill_on_the_first_tick_of_a_fight_leaves_a_marked_save),
        ON_A_PLAYTHROUGH(an_assist_is_on_the_disk_as_soon_as_it_is_taken),
        ON_A_PLAYTHROUGH(a_slower_speed_is_on_the_disk_by_the_next_tick),
        ON_A_PLAYTHROUGH(a_run_that_one_copy_is_in_cannot_be_resumed_by_another),
        ON_A_PLAYTHROUGH(two_copies_that_set_out_alike_in_one_second_are_in_two_runs),
        ON_A_PLAYTHROUGH(a_host_and_a_guest_keep_one_sound_replay_and_one_record),
        ON_A_PLAYTHROUGH(a_guest_who_takes_over_a_fight_takes_the_files_and_the_mark),
        ON_A_PLAYTHROUGH(a_save_that_has_come_further_outlasts_a_visit_to_an_earlier_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
