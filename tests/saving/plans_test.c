/* Which room a stored plan belongs to. Each look at a plan is a launch of its own. */
#include <inttypes.h>
#include <stdio.h>

#include "app/rig.h"
#include "base/hash.h"
#include "base/text.h"
#include "game/room_plans.h"
#include "saving/saver.h"

#define DUMMY(x) "{\"kind\": \"dummy\", \"at\": [" #x ", 1.5]}"
#define NARROW "\"########\", \"#......E\", \"#......#\", \"########\""
#define WIDE "\"#########\", \"#.......E\", \"#.......#\", \"#########\""

enum { NONE = 0 };

static Rulebook *book;
static Campaign campaign;
static Toasts toasts;
static Profile profile;

static int load_content(void **state)
{
    book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &(Error){""});
    return !campaign_load(&campaign, SOURCE_DIR "/rooms", &book->rules, &(Error){""});
}

static int free_content(void **state)
{
    profile_close(&profile);
    campaign_free(&campaign);
    rulebook_destroy(book);
    return 0;
}

static void relaunch(void)
{
    profile_close(&profile);
    toasts.count = 0;
    profile_open(&profile, &toasts);
    profile.campaign = &campaign;
}

static Path given_room(const char *folder, const char *file, const char *tiles, const char *enemies)
{
    relaunch();
    char text[1024];
    text_format(text, sizeof text,
                "{\"format\": 1, \"name\": \"New Room 1\", \"enemies\": [%s], \"tiles\": [%s],"
                "\"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [1.5, 2.5],"
                "\"warrior\": [2.5, 1.5], \"rogue\": [2.5, 2.5]}}",
                enemies, tiles);
    const Path path = path_join(profile_path(&profile, folder).text, file);
    assert_true(folder_make(profile_path(&profile, folder).text, &(Error){""}));
    assert_true(file_write(path.text, text, strlen(text), &(Error){""}));
    return path;
}

static RoomSet *open_set(const char *path)
{
    RoomSet *set = room_set_load(path, &book->rules, NULL, &(Error){""});
    assert_non_null(set);
    return set;
}

/* Takes the set. */
static RoomSet *as_a_host_sends(RoomSet *set)
{
    RoomSet *sent = room_set_create(set->id);
    const Source *own = &set->sources[0];
    Source source = source_from(path_name(own->name), own->text, own->size);
    assert_true(room_set_add(sent, &source, &book->rules, NULL, &(Error){""}));
    source_free(&source);
    room_set_destroy(set);
    return sent;
}

/* A plan is told from others by its mark. Its target is the room's first enemy. */
static Plan marked(int mark)
{
    Plan plan = {.orders[HERO_ROGUE].delay_ticks = mark};
    orders_toggle_target(&plan.orders[HERO_ROGUE], actor_enemy(0));
    return plan;
}

/* These two take the set. */

static void when_planning(RoomSet *set, int mark)
{
    relaunch();
    const Plan plan = marked(mark);
    assert_true(profile_save_plan(&profile, set, 0, &plan));
    room_set_destroy(set);
}

static Orders orders_in(RoomSet *set)
{
    relaunch();
    const Plan plan = profile_load_plan(&profile, set, 0);
    assert_int_equal(toasts.count, 0);
    room_set_destroy(set);
    return plan.orders[HERO_ROGUE];
}

static int mark_at(Path path)
{
    return orders_in(open_set(path.text)).delay_ticks;
}

static void two_rooms_with_one_name_each_have_their_own_plan(void **state)
{
    const Path mine = given_room("rooms", "new-room-1.json", NARROW, DUMMY(4.5));
    const Path theirs = given_room("downloads", "new-room-1.json", NARROW, DUMMY(5.5));
    when_planning(open_set(mine.text), 1);
    assert_int_equal(mark_at(theirs), NONE);
    when_planning(open_set(theirs.text), 2);
    assert_int_equal(mark_at(mine), 1);
    assert_int_equal(mark_at(theirs), 2);
}

static void a_plan_follows_its_room_through_any_edits_renames_and_moves(void **state)
{
    Random random = {1};
    Phrase folder = phrase("rooms");
    Path path = given_room(folder.text, "a.json", NARROW, DUMMY(4.5));
    when_planning(open_set(path.text), 1);
    int target = 0;
    for (int turn = 1; turn < 30; turn++) {
        if (random_chance(&random, 0.5)) {
            target = random_chance(&random, 0.5);
            path = given_room(folder.text, path_name(path.text),
                              random_chance(&random, 0.5) ? NARROW : WIDE,
                              target == 0 ? DUMMY(4.5) : DUMMY(6.5) "," DUMMY(4.5));
        } else {
            folder = phrase("folder %d", turn % 3);
            const Path to = given_room(folder.text, phrase("%d.json", turn).text, WIDE, "");
            assert_int_equal(rename(path.text, to.text), 0);
            path = to;
        }
        const Orders orders = orders_in(open_set(path.text));
        assert_int_equal(orders.delay_ticks, turn);
        assert_true(orders.step_count == 1 && orders.steps[0].target.index == target);

        RoomSet *set = open_set(path.text);
        Plan plan = {.orders[HERO_ROGUE] = orders};
        plan.orders[HERO_ROGUE].delay_ticks++;
        assert_true(profile_save_plan(&profile, set, 0, &plan));
        room_set_destroy(set);
    }
}

static void a_copy_starts_with_the_plan_and_then_goes_its_own_way(void **state)
{
    const Path first = given_room("rooms", "a.json", NARROW, DUMMY(4.5));
    when_planning(open_set(first.text), 1);
    const Path copy = given_room("rooms", "b.json", NARROW, DUMMY(4.5));
    assert_int_equal(mark_at(copy), 1);
    when_planning(open_set(copy.text), 2);
    assert_int_equal(mark_at(first), 1);
}

static void another_room_in_the_same_file_neither_takes_nor_ends_the_plan(void **state)
{
    const Path path = given_room("rooms", "a.json", NARROW, DUMMY(4.5));
    when_planning(open_set(path.text), 1);
    assert_int_equal(mark_at(given_room("rooms", "a.json", WIDE, DUMMY(6.5))), NONE);
    when_planning(open_set(path.text), 2);
    assert_int_equal(mark_at(given_room("rooms", "a.json", NARROW, DUMMY(4.5))), 1);
}

static void a_new_room_leaves_the_plan_to_the_one_that_had_its_file(void **state)
{
    const Path path = given_room("rooms", "a.json", NARROW, DUMMY(4.5));
    when_planning(open_set(path.text), 1);
    const Path renamed = given_room("rooms", "b.json", NARROW, DUMMY(4.5));
    given_room("rooms", "a.json", NARROW, DUMMY(5.5));
    room_plans_vacate(profile.folder.text, path.text);
    assert_int_equal(mark_at(path), NONE);
    assert_int_equal(mark_at(renamed), 1);
}

static void a_room_put_before_another_in_a_set_does_not_take_its_plan(void **state)
{
    given_room("set", "1.json", NARROW, DUMMY(4.5));
    const Path set = profile_path(&profile, "set");
    when_planning(open_set(set.text), 1);
    const Path moved = given_room("set", "2.json", NARROW, DUMMY(4.5));
    given_room("set", "1.json", NARROW, DUMMY(5.5));
    assert_int_equal(mark_at(set), NONE);
    assert_int_equal(mark_at(moved), 1);
}

static void a_hosts_room_has_the_plan_of_the_same_room_and_never_of_a_namesake(void **state)
{
    const Path mine = given_room("rooms", "new-room-1.json", NARROW, DUMMY(4.5));
    const Path theirs = given_room("elsewhere", "new-room-1.json", NARROW, DUMMY(5.5));
    when_planning(open_set(mine.text), 1);
    assert_int_equal(orders_in(as_a_host_sends(open_set(theirs.text))).delay_ticks, NONE);
    when_planning(as_a_host_sends(open_set(theirs.text)), 2);
    assert_int_equal(orders_in(as_a_host_sends(open_set(theirs.text))).delay_ticks, 2);
    assert_int_equal(orders_in(as_a_host_sends(open_set(mine.text))).delay_ticks, 1);
    when_planning(as_a_host_sends(open_set(mine.text)), 3);
    assert_int_equal(mark_at(mine), 3);
}

static void a_campaign_room_has_one_plan_online_and_off_which_an_edited_copy_lacks(void **state)
{
    const char *path = SOURCE_DIR "/rooms/campaign/01-gatehouse";
    when_planning(as_a_host_sends(open_set(path)), 1);
    assert_int_equal(orders_in(open_set(path)).delay_ticks, 1);
    when_planning(open_set(path), 2);
    assert_int_equal(orders_in(as_a_host_sends(open_set(path))).delay_ticks, 2);

    RoomSet *edited = as_a_host_sends(open_set(path));
    *strchr(edited->sources[0].text, '#') = '.';
    assert_int_equal(orders_in(edited).delay_ticks, NONE);
}

static void given_plan_of_format_1(const char *set_id, int mark)
{
    Hash hash = hash_start();
    hash_bytes(&hash, set_id, strlen(set_id) + 1);
    hash_bytes(&hash, "New Room 1", strlen("New Room 1"));
    const Plan plan = marked(mark);
    const Phrase name = phrase(PLANS_FOLDER "/%016" PRIx64 ".plan", hash.value);
    assert_true(folder_make(profile_path(&profile, PLANS_FOLDER).text, &(Error){""}));
    assert_true(plan_save(&plan, profile_path(&profile, name.text).text, &(Error){""}));
}

static void a_plan_of_format_1_goes_to_the_players_own_room_before_any_other(void **state)
{
    const Path mine = given_room("rooms", "new-room-1.json", NARROW, DUMMY(4.5));
    const Path theirs = given_room("downloads", "new-room-1.json", NARROW, DUMMY(5.5));
    const Path dropped = given_room("downloads", "other.json", NARROW, DUMMY(6.5));
    given_plan_of_format_1("new-room-1.json", 1);
    given_plan_of_format_1("other.json", 2);
    assert_int_equal(mark_at(theirs), NONE);
    assert_int_equal(orders_in(as_a_host_sends(open_set(theirs.text))).delay_ticks, NONE);
    assert_int_equal(mark_at(mine), 1);
    assert_int_equal(mark_at(mine), 1);
    assert_int_equal(mark_at(dropped), 2);
}

static void an_unchanged_plan_never_replaces_another_copys_newer_one(void **state)
{
    const Path path = given_room("rooms", "a.json", NARROW, DUMMY(4.5));
    when_planning(open_set(path.text), 1);
    RoomSet *set = open_set(path.text);
    Profile idle;
    profile_open(&idle, &toasts);
    const Plan old = profile_load_plan(&idle, set, 0);
    when_planning(open_set(path.text), 2);
    assert_true(profile_save_plan(&idle, set, 0, &old));
    assert_int_equal(mark_at(path), 2);

    RoomSet *edited = open_set(given_room("rooms", "a.json", WIDE, DUMMY(4.5)).text);
    assert_true(profile_save_plan(&idle, edited, 0, &old));
    assert_true(profile_save_plan(&idle, edited, 0, &old));
    assert_int_equal(mark_at(path), 2);
    profile_close(&idle);
    room_set_destroy(edited);
    room_set_destroy(set);
}

static void a_damaged_plan_is_set_aside_when_loading_and_an_unchanged_one_is_not_read(void **state)
{
    RoomSet *set = open_set(given_room("rooms", "a.json", NARROW, DUMMY(4.5)).text);
    const Plan plan = marked(1);
    assert_true(profile_save_plan(&profile, set, 0, &plan));
    Listing files;
    assert_true(folder_list(profile_path(&profile, PLANS_FOLDER).text, &files, &(Error){""}));
    assert_true(file_write(files.paths[0].text, "{\"format\": 2}", 13, &(Error){""}));
    assert_true(profile_save_plan(&profile, set, 0, &plan));
    assert_int_equal(toasts.count, 0);
    assert_int_equal(profile_load_plan(&profile, set, 0).orders[HERO_ROGUE].delay_ticks, NONE);
    assert_contains(toasts.items[0].text, "It is kept as");
    listing_free(&files);
    room_set_destroy(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(two_rooms_with_one_name_each_have_their_own_plan),
        AT_HOME(a_plan_follows_its_room_through_any_edits_renames_and_moves),
        AT_HOME(a_copy_starts_with_the_plan_and_then_goes_its_own_way),
        AT_HOME(another_room_in_the_same_file_neither_takes_nor_ends_the_plan),
        AT_HOME(a_new_room_leaves_the_plan_to_the_one_that_had_its_file),
        AT_HOME(a_room_put_before_another_in_a_set_does_not_take_its_plan),
        AT_HOME(a_hosts_room_has_the_plan_of_the_same_room_and_never_of_a_namesake),
        AT_HOME(a_campaign_room_has_one_plan_online_and_off_which_an_edited_copy_lacks),
        AT_HOME(a_plan_of_format_1_goes_to_the_players_own_room_before_any_other),
        AT_HOME(an_unchanged_plan_never_replaces_another_copys_newer_one),
        AT_HOME(a_damaged_plan_is_set_aside_when_loading_and_an_unchanged_one_is_not_read),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
