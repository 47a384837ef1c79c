#include "gfx/sheet.h"

#include "generator/candidate.h"
#include "generator/shipped.h"
#include "records/campaign.h"
#include "render/level/scenery.h"
#include "support/room.h"

#define KING_ROOM SOURCE_DIR "/rooms/campaign/10-throne/3-king.json"

static Room *load(void **state, const char *path)
{
    const Shipped *shipped = *state;
    Room *room = room_load(path, shipped->rules, NULL, IGNORE_ERROR);
    assert_non_null(room);
    return room;
}

static Landmarks landmarks_of(const Room *room)
{
    Decor decor = decor_plan(room);
    const Landmarks landmarks = decor.landmarks;
    decor_free(&decor);
    return landmarks;
}

static void assert_out_of_the_way(const Room *room, const Landmarks *landmarks)
{
    assert_true(landmarks->count > 0);
    for (int i = 0; i < landmarks->count; i++) {
        const Landmark *landmark = &landmarks->items[i];
        for (int tile = 0; tile < room->width * room->height; tile++) {
            if (rect_holds(landmark->tiles, cell_centre(room_cell(room, tile)))) {
                assert_int_equal(room->tiles[tile],
                                 landmark->kind->mount == MOUNT_FLOOR ? TILE_FLOOR : TILE_WALL);
            }
        }
    }
}

static void every_shipped_room_has_the_landmark_of_its_title(void **state)
{
    const Shipped *shipped = *state;
    Campaign campaign;
    assert_true(campaign_load(&campaign, SOURCE_DIR "/rooms", shipped->rules, IGNORE_ERROR));
    for (int place = 0; place < campaign.count; place++) {
        const RoomSet *set = campaign.sets[place];
        for (int i = 0; i < set->count; i++) {
            const Room *room = set->rooms[i];
            const Landmarks landmarks = landmarks_of(room);
            assert_out_of_the_way(room, &landmarks);
            if (!landmark_kind_suits(landmarks.items[0].kind, room->name)) {
                fail_msg("%s has no landmark of its own", room->name);
            }
            if (place >= campaign.count - campaign.master_count) {
                assert_non_null(strstr(set->id, theme_of_room(room)->name));
            }
        }
    }
    campaign_free(&campaign);
}

static void generated_rooms_have_landmarks(void **state)
{
    const Shipped *shipped = *state;
    Random random = {1};
    for (int i = 0; i < 3 * shipped->tables->count; i++) {
        const Encounter *encounter = &shipped->tables->items[i % shipped->tables->count];
        const CandidateDef def = {shipped->rules, shipped->tables, encounter,
                                  .tier = encounters_tier(shipped->tables, encounter, 1 + i)};
        Draft draft;
        assert_true(candidate_draw(&draft, &def, &random));
        Source source = candidate_write(&draft, &def, &random);
        Room *room = room_parse(&source, shipped->rules, NULL, IGNORE_ERROR);
        assert_non_null(room);
        const Landmarks landmarks = landmarks_of(room);
        assert_out_of_the_way(room, &landmarks);
        room_destroy(room);
        source_free(&source);
    }
}

static void a_title_asks_by_its_last_whole_words_in_any_case(void **state)
{
    const LandmarkKind *ovens = landmark_kind_named("ovens");
    assert_true(landmark_kind_suits(ovens, "ovens"));
    assert_true(landmark_kind_suits(ovens, "Ann's OVENS"));
    assert_false(landmark_kind_suits(ovens, "The Covens"));
    assert_false(landmark_kind_suits(ovens, "Ovens at Dawn"));
    assert_false(landmark_kind_suits(ovens, ""));
}

static void any_other_title_gets_a_landmark_of_each_theme(void **state)
{
    Room *room = load(state, KING_ROOM);
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        text_copy(room->theme, sizeof room->theme, theme->name);
        text_format(room->name, sizeof room->name, "../%s%%s", theme->name);
        const LandmarkKind *chosen = landmarks_of(room).items[0].kind;
        int matches = 0;
        for (int i = 0; i < THEME_LANDMARKS; i++) {
            matches += chosen == landmark_kind_named(theme->landmarks[i]);
        }
        assert_int_equal(matches, 1);
    }
    room_destroy(room);
}

static void the_throne_is_at_the_wall_behind_the_king(void **state)
{
    static const char *const PATHS[] = {KING_ROOM, SOURCE_DIR "/rooms/expedition/king.json"};
    const Shipped *shipped = *state;
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Room *room = load(state, PATHS[i]);
        const Landmark throne = landmarks_of(room).items[0];
        assert_string_equal(throne.kind->name, "throne");
        const EnemySpawn *king = room->enemies;
        while (strcmp(shipped->rules->enemy_kinds[king->kind].name, "king") != 0) {
            king++;
        }
        assert_near(landmark_anchor(&throne).x, king->at.x, 1);
        room_destroy(room);
    }
}

typedef struct {
    double inside, outside; /* the mean brightness of the floor, and of all round the room */
} Brightness;

static Brightness measure(const Canvas *canvas, const Room *room, const Camera *camera)
{
    double sums[TILE_COUNT] = {0};
    int counts[TILE_COUNT] = {0};
    for (int y = 0; y < canvas->height; y += 3) {
        for (int x = 0; x < canvas->width; x += 3) {
            const Colour pixel = sheet_pixel(canvas, x, y);
            const Tile tile = room_tile(room, cell_at(camera_to_room(camera, vec2(x, y))));
            assert_true(pixel != BLACK);
            sums[tile] +=
                0.3 * (pixel >> 24) + 0.6 * (pixel >> 16 & 255) + 0.1 * (pixel >> 8 & 255);
            counts[tile]++;
        }
    }
    return (Brightness){sums[TILE_FLOOR] / counts[TILE_FLOOR],
                        sums[TILE_NOTHING] / counts[TILE_NOTHING]};
}

static void the_outside_fills_a_tall_or_wide_frame_at_under_half_the_floors_light(void **state)
{
    Room *room = load(state, SOURCE_DIR "/rooms/training/1-first-steps.json");
    Canvas *canvases[] = {sheet_create(420, 90), sheet_create(130, 300)};
    for (int i = 0; i < THEME_COUNT; i++) {
        Canvas *canvas = canvases[i % 2];
        text_copy(room->theme, sizeof room->theme, THEMES[i].name);
        Scenery scenery = scenery_plan(room);
        const Camera camera = {canvas_bounds(canvas), i % 2 == 0 ? vec2(150, 9) : vec2(5, 110), 8};
        sheet_wipe(canvas);
        scenery_draw(&scenery, &(Painter){canvas, camera, 0});
        const Brightness seen = measure(canvas, room, &camera);
        assert_true(seen.outside > 15 && seen.outside < seen.inside / 2);
        scenery_free(&scenery);
    }
    canvas_destroy(canvases[0]);
    canvas_destroy(canvases[1]);
    room_destroy(room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_room_has_the_landmark_of_its_title),
        cmocka_unit_test(generated_rooms_have_landmarks),
        cmocka_unit_test(a_title_asks_by_its_last_whole_words_in_any_case),
        cmocka_unit_test(any_other_title_gets_a_landmark_of_each_theme),
        cmocka_unit_test(the_throne_is_at_the_wall_behind_the_king),
        cmocka_unit_test(the_outside_fills_a_tall_or_wide_frame_at_under_half_the_floors_light),
    };
    return cmocka_run_group_tests(tests, shipped_load, shipped_free);
}
