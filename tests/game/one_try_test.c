/* Neither a kill nor a second copy of the game gives an expedition a second try or spoils its
 * files.
 */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/playthrough.h"

static Expedition *another_copy(const Trek *trek)
{
    const ExpeditionDef def = {trek->book, SOURCE_DIR, trek->folder.text, "Guest"};
    return expedition_create(&def, NULL, &(Error){""});
}

static Journey saved(const Trek *trek)
{
    Journey journey;
    assert_true(
        bookmark_load(trek_bookmark(trek).text, &trek->book->rules, &journey, NULL, &(Error){""}));
    return journey;
}

/* The King's room needs no generating. */
static void given_the_king(Wayfarer *party)
{
    Journey journey = journey_begin(party->expedition->almanac, VENTURE_CASTLE, 5, 0);
    journey.depth = CASTLE_ROOMS;
    journey.here.stage = STAGE_KING;
    expedition_begin(party->expedition, &journey);
    wayfarer_enter(party);
}

/* `guest` may be NULL. */
static void step(const Wayfarer *party, HeroSet bots, Expedition *guest)
{
    TickInput input = {0};
    match_step(party->match, &input, bots);
    if (guest != NULL) {
        expedition_note(guest, party->match, &input);
    }
}

static void when_a_fight_begins(const Wayfarer *party, Expedition *guest)
{
    party->match->memory.go_tick = 1;
    while (!party->expedition->is_in_a_fight && party->match->world->tick < 60 * TICKS_PER_SECOND) {
        step(party, ALL_HEROES, guest);
    }
}

static void a_kill_on_the_first_tick_of_a_fight_leaves_a_marked_save(void **state)
{
    Trek *trek = *state;
    const pid_t child = fork();
    if (child == 0) {
        Wayfarer party = {.expedition = another_copy(trek)};
        given_the_king(&party);
        when_a_fight_begins(&party, NULL);
        raise(party.expedition->standing.fallen == 0 ? SIGKILL : SIGTERM);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_true(expedition_resume(trek->expedition, trek_bookmark(trek).text, &(Error){""}));
    assert_true(trek->expedition->journey.assisted);
}

static void an_assist_is_on_the_disk_as_soon_as_it_is_taken(void **state)
{
    Trek *trek = *state;
    given_the_king(&trek->party);
    step(&trek->party, 0, NULL);
    assert_false(saved(trek).assisted);
    expedition_remark(trek->expedition, REMARK_ASSISTED);
    assert_true(saved(trek).assisted);
}

static void a_slower_speed_is_on_the_disk_by_the_next_tick(void **state)
{
    Trek *trek = *state;
    given_the_king(&trek->party);
    step(&trek->party, 0, NULL);
    trek->expedition->journey.assisted = true;
    step(&trek->party, 0, NULL);
    assert_true(saved(trek).assisted);
}

static void a_run_that_one_copy_is_in_cannot_be_resumed_by_another(void **state)
{
    Trek *trek = *state;
    given_the_king(&trek->party);
    step(&trek->party, 0, NULL);
    Error err;
    Expedition *other = another_copy(trek);
    assert_false(expedition_resume(other, trek_bookmark(trek).text, &err));
    assert_contains(err.text, "another copy");
    expedition_put_aside(trek->expedition);
    assert_true(expedition_resume(other, trek_bookmark(trek).text, &err));
    expedition_destroy(other);
}

static void two_copies_that_set_out_alike_in_one_second_are_in_two_runs(void **state)
{
    Trek *trek = *state;
    Wayfarer other = {.expedition = another_copy(trek)};
    given_the_king(&trek->party);
    given_the_king(&other);
    assert_false(journey_same_run(&trek->expedition->journey, &other.expedition->journey));
    wayfarer_free(&other);
    expedition_destroy(other.expedition);
}

static void a_host_and_a_guest_keep_one_sound_replay_and_one_record(void **state)
{
    Trek *trek = *state;
    Expedition *guest = another_copy(trek);
    given_the_king(&trek->party);
    for (int tick = 0; tick < 200; tick++) {
        step(&trek->party, 0, guest);
    }
    expedition_give_up(trek->expedition);
    step(&trek->party, 0, guest);
    expedition_remark(guest, REMARK_ASSISTED);
    assert_string_equal(trek_bookmark(trek).text, "");
    expedition_give_up(guest);
    assert_true(trek->expedition->rank == 0 && guest->rank == 0);

    assert_string_equal(guest->replay_path.text, trek->expedition->replay_path.text);
    cJSON *said = trek_verify(guest->replay_path.text);
    assert_int_equal(cJSON_GetObjectItem(said, "run_ticks")->valueint, 200);
    cJSON_Delete(said);
    expedition_destroy(guest);
}

static void a_guest_who_takes_over_a_fight_takes_the_files_and_the_mark(void **state)
{
    Trek *trek = *state;
    Expedition *guest = another_copy(trek);
    given_the_king(&trek->party);
    when_a_fight_begins(&trek->party, guest);
    expedition_put_aside(trek->expedition);

    Match *again = wayfarer_match(guest, trek->party.set);
    match_step(again, &(TickInput){0}, 0);
    assert_true(guest->journey.assisted && saved(trek).assisted);
    expedition_put_aside(guest);
    cJSON *said = trek_verify(trek->expedition->replay_path.text);
    assert_int_equal(cJSON_GetObjectItem(said, "restarts")->valueint, 1);
    cJSON_Delete(said);
    match_destroy(again);
    expedition_destroy(guest);
}

static void a_save_that_has_come_further_outlasts_a_visit_to_an_earlier_room(void **state)
{
    Trek *trek = *state;
    given_the_king(&trek->party);
    Journey further = trek->expedition->journey;
    further.step += 2;
    expedition_begin(trek->expedition, &further);
    expedition_put_aside(trek->expedition);
    step(&trek->party, 0, NULL);
    assert_int_equal(trek->expedition->journey.step, further.step - 2);
    expedition_put_aside(trek->expedition);
    assert_int_equal(saved(trek).step, further.step);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_TREK(a_kill_on_the_first_tick_of_a_fight_leaves_a_marked_save),
        ON_A_TREK(an_assist_is_on_the_disk_as_soon_as_it_is_taken),
        ON_A_TREK(a_slower_speed_is_on_the_disk_by_the_next_tick),
        ON_A_TREK(a_run_that_one_copy_is_in_cannot_be_resumed_by_another),
        ON_A_TREK(two_copies_that_set_out_alike_in_one_second_are_in_two_runs),
        ON_A_TREK(a_host_and_a_guest_keep_one_sound_replay_and_one_record),
        ON_A_TREK(a_guest_who_takes_over_a_fight_takes_the_files_and_the_mark),
        ON_A_TREK(a_save_that_has_come_further_outlasts_a_visit_to_an_earlier_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
