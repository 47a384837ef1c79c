#include "gfx/sheet.h"

#include "content/room_file.h"
#include "content/rules_file.h"
#include "content/script.h"
#include "render/view.h"
#include "support/room.h"

typedef struct {
    Rulebook *book;
    Room *room;
    Script script;
    World *world;
    View *view;
    Canvas *canvas;
} Show;

static World *new_world(const Show *show)
{
    return world_create(
        &(WorldDef){.rules = &show->book->rules, .room = show->room, .party = ALL_HEROES});
}

static int set_up(void **state)
{
    Error err;
    Show *show = test_calloc(1, sizeof(Show));
    show->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    assert_non_null(show->book);
    show->room =
        room_load(SOURCE_DIR "/tests/render/everything.json", &show->book->rules, NULL, &err);
    assert_non_null(show->room);
    assert_true(
        script_load(&show->script, SOURCE_DIR "/tests/render/everything.script.json", NULL, &err));
    show->world = new_world(show);
    show->view = view_create();
    show->canvas = sheet_create(400, 240);
    view_enter(show->view, show->world);
    *state = show;
    return 0;
}

static int tear_down(void **state)
{
    Show *show = *state;
    canvas_destroy(show->canvas);
    view_destroy(show->view);
    world_destroy(show->world);
    script_free(&show->script);
    room_destroy(show->room);
    rulebook_destroy(show->book);
    test_free(show);
    return 0;
}

static void step(Show *show)
{
    script_step(&show->script, show->world);
    view_tick(show->view, show->world);
}

static void step_until(Show *show, EventKind kind)
{
    for (bool happened = false; !happened;) {
        assert_true(show->world->tick < 1000);
        step(show);
        for (int i = 0; i < show->world->events.count; i++) {
            happened = happened || show->world->events.items[i].kind == kind;
        }
    }
}

static void draw(Show *show, ViewDef def)
{
    def.frame = def.frame.w > 0 ? def.frame : canvas_bounds(show->canvas);
    canvas_begin(show->canvas);
    view_draw(show->view, show->canvas, show->world, &def);
}

static void drawing_a_breach_leaves_the_world_alone(void **state)
{
    Show *show = *state;
    World *unseen = new_world(show);
    while (show->world->tick < script_length(&show->script) + 60) {
        step(show);
        script_step(&show->script, unseen);
        if (show->world->tick % 3 == 0) {
            draw(show, (ViewDef){.fraction = 0.3,
                                 .steered = ALL_HEROES,
                                 .show_sight = show->world->tick % 30 == 0});
        }
        assert_int_equal(world_hash(show->world), world_hash(unseen));
    }
    assert_true(unseen->debris_count > 0);
    world_destroy(unseen);
}

static void a_hero_is_drawn_between_its_last_two_places(void **state)
{
    Show *show = *state;
    const Vec2 before = show->world->heroes[HERO_MAGE].at;
    TickInput input = {0};
    command_set_move(&input.commands[HERO_MAGE], vec2(0, 1));
    world_step(show->world, &input);
    view_tick(show->view, show->world);
    draw(show, (ViewDef){.fraction = 0.25});
    const double walked = show->world->heroes[HERO_MAGE].at.y - before.y;
    assert_true(walked > 0);
    assert_near(view_place_of(show->view, actor_hero(HERO_MAGE)).y, before.y + walked / 4, 1e-9);
}

static void a_blast_shakes_the_picture_but_not_the_aim(void **state)
{
    Show *show = *state;
    step_until(show, EVENT_BURST);
    draw(show, (ViewDef){.no_shake = true});
    const uint64_t steady = sheet_hash(show->canvas);
    const Vec2 aim = view_to_room(show->view, vec2(100, 100));
    draw(show, (ViewDef){0});
    assert_int_not_equal(sheet_hash(show->canvas), steady);
    assert_near(vec2_distance(view_to_room(show->view, vec2(100, 100)), aim), 0, 0);
}

static void flashes_can_be_switched_off(void **state)
{
    Show *show = *state;
    draw(show, (ViewDef){0});
    const Colour unlit = sheet_pixel(show->canvas, 0, 0);
    step_until(show, EVENT_BURST);
    draw(show, (ViewDef){.no_shake = true, .no_flashes = true});
    assert_int_equal(sheet_pixel(show->canvas, 0, 0), unlit);
    draw(show, (ViewDef){.no_shake = true});
    assert_int_not_equal(sheet_pixel(show->canvas, 0, 0), unlit);
}

static void the_view_fills_its_frame_and_nothing_else(void **state)
{
    Show *show = *state;
    const Rect frame = {30, 40, 330, 170};
    const Colour unpainted = 0x00ff00ff;
    step_until(show, EVENT_BURST);
    canvas_rect(show->canvas, canvas_bounds(show->canvas), unpainted);
    draw(show, (ViewDef){.frame = frame, .no_flashes = true, .show_sight = true});
    for (int y = 0; y < show->canvas->height; y++) {
        for (int x = 0; x < show->canvas->width; x++) {
            assert_int_equal(sheet_pixel(show->canvas, x, y) != unpainted,
                             rect_holds(frame, vec2(x, y)));
        }
    }
}

static void the_picture_comes_back_the_same_after_its_textures_are_lost(void **state)
{
    Show *show = *state;
    step_until(show, EVENT_BURST);
    draw(show, (ViewDef){0});
    const uint64_t before = sheet_hash(show->canvas);
    canvas_forget(show->canvas);
    sheet_wipe(show->canvas);
    draw(show, (ViewDef){0});
    assert_int_equal(sheet_hash(show->canvas), before);
}

static void a_picture_made_unseen_bit_by_bit_is_the_same_and_needs_nothing_new(void **state)
{
    Show *show = *state;
    const ViewDef def = {canvas_bounds(show->canvas), .steered = ALL_HEROES};
    draw(show, def);
    const uint64_t picture = sheet_hash(show->canvas);
    canvas_forget(show->canvas);
    sheet_wipe(show->canvas);
    int frames = 0;
    do {
        assert_true(++frames < 100);
        canvas_begin_unseen(show->canvas, 2);
        view_draw(show->view, show->canvas, show->world, &def);
    } while (!canvas_end_unseen(show->canvas));
    assert_true(frames > 5);
    assert_true(sheet_ink(show->canvas) <= 1);
    const int kept = show->canvas->cache.count;
    draw(show, def);
    assert_int_equal(show->canvas->cache.count, kept);
    assert_int_equal(sheet_hash(show->canvas), picture);
}

#define SHOWN(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHOWN(drawing_a_breach_leaves_the_world_alone),
        SHOWN(a_hero_is_drawn_between_its_last_two_places),
        SHOWN(a_blast_shakes_the_picture_but_not_the_aim),
        SHOWN(flashes_can_be_switched_off),
        SHOWN(the_view_fills_its_frame_and_nothing_else),
        SHOWN(the_picture_comes_back_the_same_after_its_textures_are_lost),
        SHOWN(a_picture_made_unseen_bit_by_bit_is_the_same_and_needs_nothing_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
