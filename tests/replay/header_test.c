/* A replay is told by its rooms, whatever its header says. */
#include "base/memory.h"
#include "game/verify/synopsis.h"
#include "replay/rehearsal.h"

static Campaign campaign;

static int set_up(void **state)
{
    rehearsal_set_up(state);
    Rehearsal *rehearsal = *state;
    return !campaign_load(&campaign, SOURCE_DIR "/rooms", &rehearsal->book->rules, &rehearsal->err);
}

static int tear_down(void **state)
{
    campaign_free(&campaign);
    return rehearsal_tear_down(state);
}

/* The Warrior strikes once in that room of the first set. */
static Replay *labelled_as_the_castle(const Rulebook *book, const Course *course, int room)
{
    const ReplayHeader header = {.title = "Full castle", .scope = "castle"};
    Recorder *recorder =
        recorder_create(&(RecorderDef){NULL, header, book, course->sets, course->set_count});
    World *world =
        world_create(&(WorldDef){&book->rules, course_room(course, room), .party = ALL_HEROES});
    recorder_begin(recorder, (Opening){.room = room, .party = ALL_HEROES}, world);
    const TickInput input = {.commands[HERO_WARRIOR].buttons = button_bit(BUTTON_ATTACK)};
    world_step(world, &input);
    recorder_step(recorder, &input, world);
    assert_true(recorder_finish(recorder, &(Error){""}));
    Replay *replay = replay_from(recorder);
    world_destroy(world);
    recorder_destroy(recorder);
    return replay;
}

static void assert_told(const Rulebook *book, const Course *course, const char *scope,
                        const char *title, bool stock)
{
    Replay *replay = labelled_as_the_castle(book, course, 0);
    Verification *result = verification_on(replay);
    assert_true(verification_compare(result, SOURCE_DIR, 1, &(Error){""}));
    cJSON *json = verification_to_json(result);
    const cJSON *run = cJSON_GetObjectItem(json, "run");
    assert_string_equal(cJSON_GetObjectItem(run, "scope")->valuestring, scope);
    assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(run, "stock")), stock);
    assert_string_equal(cJSON_GetObjectItem(run, "party")->valuestring, "script");
    const Synopsis synopsis = synopsis_of(replay, &campaign, book);
    assert_string_equal(synopsis.title.text, title);
    assert_int_equal(synopsis.is_custom, !stock);
    cJSON_Delete(json);
    verification_destroy(result);
    replay_destroy(replay);
}

static void the_scope_and_the_title_are_those_of_the_rooms(void **state)
{
    const Rulebook *book = ((Rehearsal *)*state)->book;
    const RoomSet *first = campaign.sets[campaign.first_set];
    Course *course = NEW(Course, 1);
    course_of_room(course, first, 1);
    assert_told(book, course, "room", first->rooms[1]->name, true);
    course_of_set(course, first);
    assert_told(book, course, "set", first->name, true);
    course_add_set(course, campaign.sets[campaign.count - 1]);
    assert_told(book, course, "sets", "2 sets", false);
    course_of_castle(course, &campaign);
    assert_told(book, course, "castle", "Full castle", true);
    course->sets[1].sources[0] = first->sources[0];
    assert_told(book, course, "castle", "Full castle", false);
    free(course);
}

static SynopsisEnding ending_after_a_blow(const Rehearsal *rehearsal, const Course *course,
                                          int room)
{
    Replay *replay = labelled_as_the_castle(rehearsal->book, course, room);
    const SynopsisEnding ending = synopsis_of(replay, &campaign, rehearsal->book).ending;
    replay_destroy(replay);
    return ending;
}

static void only_a_run_through_every_room_is_listed_as_finished(void **state)
{
    Rehearsal *rehearsal = *state;
    rehearsal_add_room(rehearsal, "tests/replay/stroll.json");
    rehearsal_add_room(rehearsal, "tests/replay/stroll.json");
    Course *course = NEW(Course, 1);
    course_of_room(course, rehearsal->set, 0);
    assert_int_equal(ending_after_a_blow(rehearsal, course, 0), SYNOPSIS_FINISHED);
    course_of_set(course, rehearsal->set);
    assert_int_equal(ending_after_a_blow(rehearsal, course, 0), SYNOPSIS_UNFINISHED);
    assert_int_equal(ending_after_a_blow(rehearsal, course, 1), SYNOPSIS_PARTIAL);
    free(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scope_and_the_title_are_those_of_the_rooms),
        cmocka_unit_test(only_a_run_through_every_room_is_listed_as_finished),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
