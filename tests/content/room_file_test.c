#include "content/room_file.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "support/scene.h"

/* Written with ' for ", to spare the backslashes. */
static const char ROOM[] =
    "{'format': 1, 'name': 'Cell',\n"
    " 'tiles': ['########', '#..#...#', '#..D.~.E', '#..#...#', '########'],\n"
    " 'starts': {'mage': [1.5, 1.5], 'hunter': [1.5, 2.5], 'warrior': [2.5, 2.5],\n"
    "            'rogue': [1.5, 3.5]},\n"
    " 'enemies': [{'kind': 'archer', 'at': [6.5, 2.5]}],\n"
    " 'props': [{'kind': 'table', 'at': [4.5, 1.5]}]}\n";

typedef struct {
    Error err;
    Warnings warnings;
} Result;

/* Parses ROOM, with `old` replaced by `new`, into the scene. */
static Result parse_with(Scene *scene, const char *old, const char *new)
{
    const char *at = strstr(ROOM, old);
    assert_non_null(at);
    const size_t size = sizeof ROOM + strlen(new);
    char *text = NEW(char, size);
    text_format(text, size, "%.*s%s%s", (int)(at - ROOM), ROOM, new, at + strlen(old));
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    Source source = source_from("cell.json", text, strlen(text));
    Result result = {.err = {""}};
    room_destroy(scene->room);
    scene->room = room_parse(&source, scene->rules, &result.warnings, &result.err);
    source_free(&source);
    free(text);
    return result;
}

static void a_room_is_read_as_written_with_guard_as_the_default_alert(void **state)
{
    Scene *scene = *state;
    assert_int_equal(parse_with(scene, "", "").warnings.count, 0);
    const Room *room = scene->room;
    assert_string_equal(room->name, "Cell");
    assert_int_equal(room->width, 8);
    assert_int_equal(room_tile(room, (Cell){3, 2}), TILE_DOOR);
    assert_int_equal(room_tile(room, (Cell){5, 2}), TILE_MOAT);
    assert_int_equal(room_tile(room, (Cell){7, 2}), TILE_EXIT);
    assert_near(room->starts[HERO_ROGUE].y, 3.5, 0);
    assert_int_equal(room->enemies[0].alert, ALERT_GUARD);
    assert_int_equal(room->prop_count, 1);
}

static void a_room_as_people_save_it_reads_like_a_clean_one(void **state)
{
    static const char *const CHANGES[][2] = {
        {"{", "\xef\xbb\xbf{"},
        {"\n", "\r\n"},
        {"archer", "ARCHER"},
        {"'mage'", "'Mage'"},
        {"'kind'", "'Kind'"},
        {"D.~.E", "d.~.e"},
        {"'########']", "'########', '##']"},
        {"'format': 1", "'format': 1.0"},
        {"[{'kind': 'table', 'at': [4.5, 1.5]}]", "null"},
    };
    Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        const Result result = parse_with(scene, CHANGES[i][0], CHANGES[i][1]);
        assert_string_equal(result.err.text, "");
        assert_int_equal(result.warnings.count, 0);
        assert_string_equal(scene->rules->enemy_kinds[scene->room->enemies[0].kind].name, "archer");
        assert_int_equal(room_tile(scene->room, (Cell){3, 2}), TILE_DOOR);
    }
}

static void a_room_saved_as_ansi_opens_and_says_where_it_is_not_utf8(void **state)
{
    Scene *scene = *state;
    const Result result = parse_with(scene, "'Cell',\n", "'Cell',\n 'hint': '城 Ch\xe2teau \xe9',");
    assert_string_equal(scene->room->hint, "城 Ch?teau ?");
    assert_int_equal(result.warnings.count, 1);
    assert_string_equal(result.warnings.items[0].text,
                        "cell.json: line 2, column 15: not UTF-8: save the file again, with UTF-8 "
                        "as its encoding");
    assert_int_equal(parse_with(scene, "Cell", "Château").warnings.count, 0);
}

static void each_fault_names_the_file_the_place_and_the_cause(void **state)
{
    static const char *const FAULTS[][3] = {
        {"'starts':", "'starts'", "cell.json: line 3, column 11: not valid JSON"},
        {"]}]}\n", "]}],\r\n}",
         "line 6, column 48: not valid JSON: a comma before the closing brace"},
        {"]}]}\n", "]},]}",
         "line 6, column 47: not valid JSON: a comma before the closing bracket"},
        {"'Cell',", "'é,]\\',}', 'x': [1, ],", "line 1, column 41: not valid JSON: a comma before"},
        {"'Cell',", "'Cell' 'x': [1, ],", "line 1, column 30: not valid JSON (it"},
        {"{", "\xef\xbb\xbf{,}", "line 1, column 2: not valid JSON: a comma"},
        {"{", "\xff\xfe{", "line 1, column 1: not UTF-8: save the file again"},
        {"D.~.E", "D.\xb0.E", "unknown tile \"?\" in column 5"},
        {"'format': 1", "'layers': [], 'tilewidth': 32", "cell.json: an ordinary Tiled map"},
        {"{", "<?xml?>\n<map version='1.8' tilewidth='32'>", "To make a room, choose Your rooms"},
        {"]}]}\n", "]}]", "the file ends too soon"},
        {"]}]}\n", "]}]} x", "line 6, column 50: not valid JSON"},
        {"'format': 1", "'format': 2", "cell.json: format: 2 is newer"},
        {"'format': 1,", "", "format: missing"},
        {"archer", "dragon", "enemies[0].kind: unknown enemy kind \"dragon\"; expected one of: "},
        {"table", "%s%n", "props[0].kind: unknown prop kind \"%s%n\""},
        {"[6.5, 2.5]", "[6.5, 2.5], 'alert': 'keen'", "enemies[0].alert: unknown alert level"},
        {"[6.5, 2.5]", "[3.5, 1.5]", "enemies[0].at: the archer at [3.5, 1.5] is inside a wall"},
        {"[6.5, 2.5]", "[-4, 99]", "is outside the room"},
        {"[6.5, 2.5]", "[1e999, 2]", "enemies[0].at[0]: inf is outside the limits"},
        {"[6.5, 2.5]", "['6.5', 2]", "enemies[0].at[0]: expected a number"},
        {"[6.5, 2.5]", "[6,5, 2,5]", "enemies[0].at: expected two numbers"},
        {"'mage': [1.5, 1.5], ", "", "starts.mage: missing"},
        {"'rogue'", "'MAGE'", "starts.MAGE: given twice"},
        {"'#..#...#', '#..D", "'#..#...', '#..D",
         "tiles[1]: the outer wall is open at column 6, row 1"},
        {"'table'", "'lever', 'opens': [3.5, 2.5]",
         "props[0].opens: [3.5, 2.5] is in a door; expected a point in a portcullis"},
        {"'table'", "'keg', 'opens': [3.5, 2.5]", "only a lever opens anything, and this is a keg"},
        {"[6.5, 2.5]", "[6.5, 2.5], 'round': [[4.5, 2.5]]",
         "enemies[0].round: the way from [6.5, 2.5] to [4.5, 2.5] leaves the floor"},
        {"[6.5, 2.5]", "[6.5, 2.5], 'round': [[3.5, 2.5]]",
         "round[0]: the stop at [3.5, 2.5] is in a door"},
        {"[6.5, 2.5]", "[6.5, 2.5], 'rings': [4.5, 1.5]", "rings: there is no bell at [4.5, 1.5]"},
        {"[6.5, 2.5]", "[6.5, 2.5], 'phase': 1", "phase: only one who guards a boss"},
        {"[6.5, 2.5]", "[6.5, 2.5], 'phase': 6}, {'kind': 'king', 'at': [6.5, 1.5]",
         "limits of 1 to 5"},
        {"[6.5, 2.5]",
         "[6.5, 2.5], 'phase': 2, 'alert': 'never'}, {'kind': 'king', 'at': [6.5, 1.5]",
         "cannot wake"},
        {"D.~.", "D.~*", "the archer at [6.5, 2.5] is in a fire"},
        {"D.~", "D.é", "tiles[2]: unknown tile \"é\" in column 5"},
        {"[{'kind': 'archer', 'at': [6.5, 2.5]}]", "7", "enemies: expected a list"},
    };
    Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const Result result = parse_with(scene, FAULTS[i][0], FAULTS[i][1]);
        assert_contains(result.err.text, FAULTS[i][2]);
        assert_null(scene->room);
    }
}

static void rounds_and_bells_that_cannot_work_are_warned_of(void **state)
{
    static const char *const DOUBTS[][3] = {
        {"'table'", "'bell'", "props[0]: nobody rings this bell"},
        {"[6.5, 2.5]", "[6.5, 2.5], 'pace': 2", "pace: this does nothing without"},
        {"[6.5, 2.5]", "[6.5, 1.5], 'round': [[4.5, 1.5]]", "a prop or a corner is in the way"},
        {"}],\n 'props': [{'kind': 'table'", ", 'rings': [4.5, 1.5]}], 'props': [{'kind': 'bell'",
         "rings: the archer never runs"},
    };
    for (int i = 0; i < COUNT_OF(DOUBTS); i++) {
        assert_contains(parse_with(*state, DOUBTS[i][0], DOUBTS[i][1]).warnings.items[0].text,
                        DOUBTS[i][2]);
    }
}

static void a_portcullis_with_no_lever_bars_the_exit_but_not_a_shot(void **state)
{
    const Result result = parse_with(*state, "D.~", "p^.");
    assert_string_equal(result.err.text, "");
    for (int i = 0; i < result.warnings.count; i++) {
        assert_null(strstr(result.warnings.items[i].text, "unreachable"));
    }
    assert_contains(result.warnings.items[result.warnings.count - 1].text, "no exit");
}

static void each_limit_can_be_reached_and_not_passed(void **state)
{
    static const struct {
        const char *start, *item, *fault;
        int room_left;
    } LIMITS[] = {
        {"'enemies': [", "{'kind': 'dummy', 'at': [6.5, 1.5]},", "1001 enemies, over the limit",
         999},
        {"'props': [", "{'kind': 'table', 'at': [6.5, 1.5]},", "2001 props, over the limit", 1999},
        {"'#..#...#', '########'", ",'#'", "tiles: 257 rows, over the limit of 256", 251},
        {"'tiles': ['", "#", "tiles[0]: 257 tiles wide, over the limit of 256", 248},
    };
    enum { SIZE = 100000 };
    Scene *scene = *state;
    char *text = NEW(char, SIZE);
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        text_copy(text, SIZE, LIMITS[i].start);
        for (int count = 0; count < LIMITS[i].room_left; count++) {
            text_append(text, SIZE, LIMITS[i].item);
        }
        assert_string_equal(parse_with(scene, LIMITS[i].start, text).err.text, "");
        text_append(text, SIZE, LIMITS[i].item);
        const Result result = parse_with(scene, LIMITS[i].start, text);
        assert_contains(result.err.text, LIMITS[i].fault);
    }
    free(text);
}

static void doubtful_rooms_load_with_a_warning(void **state)
{
    static const char *const DOUBTS[][3] = {
        {"'name'", "'nmae'", "cell.json: nmae: unknown key"},
        {"'rogue': [1.5, 3.5]", "'rogue': [6.5, 3.5]", "starts.rogue: this start is in sight"},
        {"#..D.~.E", "E..#.~.#", "enemies[0]: the archer is unreachable"},
        {".~.E", ".~.#", "no exit"},
    };
    Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(DOUBTS); i++) {
        const Result result = parse_with(scene, DOUBTS[i][0], DOUBTS[i][1]);
        assert_non_null(scene->room);
        assert_int_equal(result.warnings.count, 1);
        assert_contains(result.warnings.items[0].text, DOUBTS[i][2]);
    }
}

static void any_damage_gives_a_playable_room_or_an_error(void **state)
{
    static const char LETTERS[] = "{}[],:'#.DE~ 0159-e\\\xff";
    Scene *scene = *state;
    Random random = {5};
    int playable = 0;
    for (int round = 0; round < 3000; round++) {
        char damaged[sizeof ROOM];
        memcpy(damaged, ROOM, sizeof ROOM);
        for (int count = random_int(&random, 1, 3); count > 0; count--) {
            const char letter = LETTERS[random_int(&random, 0, sizeof LETTERS - 2)];
            damaged[random_int(&random, 0, sizeof ROOM - 2)] = letter;
        }
        const Result result = parse_with(scene, ROOM, damaged);
        if (scene->room == NULL) {
            assert_contains(result.err.text, "cell.json: ");
            continue;
        }
        World *world = world_create(&(WorldDef){scene->rules, scene->room, .party = ALL_HEROES});
        world_step(world, &(TickInput){.commands[HERO_WARRIOR].move_x = STICK_STEPS});
        world_destroy(world);
        playable++;
    }
    assert_true(playable > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_room_is_read_as_written_with_guard_as_the_default_alert),
        SCENARIO(a_room_as_people_save_it_reads_like_a_clean_one),
        SCENARIO(a_room_saved_as_ansi_opens_and_says_where_it_is_not_utf8),
        SCENARIO(each_fault_names_the_file_the_place_and_the_cause),
        SCENARIO(rounds_and_bells_that_cannot_work_are_warned_of),
        SCENARIO(a_portcullis_with_no_lever_bars_the_exit_but_not_a_shot),
        SCENARIO(each_limit_can_be_reached_and_not_passed),
        SCENARIO(doubtful_rooms_load_with_a_warning),
        SCENARIO(any_damage_gives_a_playable_room_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
