#include "gfx/sheet.h"

#include "content/room_file.h"
#include "content/rules_file.h"
#include "content/script.h"
#include "render/fx/effects.h"
#include "render/fx/toss.h"
#include "render/level/doors.h"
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

/* As if the last step had told of it, and of nothing else. */
static void tell(Show *show, Event event)
{
    World *world = show->world;
    event.tick = ++world->tick;
    world->events.count = 0;
    event_list_add(&world->events, &event);
    view_tick(show->view, world);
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
    tell(show, (Event){EVENT_DIED, .who = actor_hero(HERO_MAGE), .at = {4.5, 7.5}});
    draw(show, (ViewDef){.no_shake = true, .no_flashes = true});
    assert_int_equal(sheet_pixel(show->canvas, 0, 0), unlit);
    draw(show, (ViewDef){.no_shake = true});
    assert_int_not_equal(sheet_pixel(show->canvas, 0, 0), unlit);
}

static uint64_t picture(Show *show, ViewDef def)
{
    draw(show, def);
    return sheet_hash(show->canvas);
}

static void note_origin(void *origin, const Painter *painter)
{
    *(Vec2 *)origin = painter->camera.origin;
}

static bool is_shaken(Show *show, ViewDef def)
{
    Vec2 origin = {0};
    def.marks = (RoomMarks){note_origin, &origin};
    draw(show, def);
    return !vec2_within(origin, view_painter(show->view)->camera.origin, 0);
}

static void every_heavy_blow_shakes_and_flashes_unless_that_is_switched_off(void **state)
{
    Show *show = *state;
    const Actor king = actor_enemy(7);
    const Actor hunter = actor_hero(HERO_HUNTER);
    const Vec2 at = {9.5, 4.5};
    const Event blows[] = {
        {EVENT_DOOR_OPENED, .by = hunter, .at = {5.5, 3.5}},
        {EVENT_DIED, .who = actor_enemy(0), hunter, .at = at},
        {EVENT_DIED, .who = hunter, king, .at = at},
        {EVENT_WARD_BROKE, .who = king, hunter, .at = at},
        {EVENT_PHASE_PASSED, .who = king, .at = at},
        {EVENT_DIED, .who = king, hunter, .at = at},
    };
    const ViewDef calm = {.no_shake = true, .no_flashes = true};
    draw(show, calm);
    const Vec2 far = view_to_pixel(show->view, vec2(24.5, 5.5));
    const Colour unlit = sheet_pixel(show->canvas, (int)far.x, (int)far.y);
    for (int i = 0; i < COUNT_OF(blows); i++) {
        view_enter(show->view, show->world);
        tell(show, blows[i]);
        assert_true(is_shaken(show, (ViewDef){0}));
        assert_false(is_shaken(show, calm));
        assert_int_equal(sheet_pixel(show->canvas, (int)far.x, (int)far.y), unlit);
        const uint64_t tamed = sheet_hash(show->canvas);
        assert_int_not_equal(picture(show, (ViewDef){.no_shake = true}), tamed);
    }
}

static void no_light_is_drawn_without_flashes(void **state)
{
    Show *show = *state;
    const ParticleKind kinds[] = {PARTICLE_LIGHT, PARTICLE_IMPACT, PARTICLE_GLOW};
    draw(show, (ViewDef){0});
    for (int i = 0; i < 2 * COUNT_OF(kinds); i++) {
        const Scene scene = {*view_painter(show->view), .flashes = i % 2 == 0};
        Particles particles = {0};
        particles_add(&particles, (Particle){kinds[i / 2], "impact", .ticks = 9, .at = {9, 5},
                                             .size = 1, .colour = COLOUR_WHITE});
        sheet_wipe(show->canvas);
        particles_draw(&particles, &scene);
        assert_int_equal(sheet_ink(show->canvas) > 0, scene.flashes);
    }
}

static void a_door_bursts_away_from_a_hero_and_opens_quietly_to_the_stealthy(void **state)
{
    Show *show = *state;
    Event event = {EVENT_DOOR_OPENED, .by = actor_hero(HERO_HUNTER), .at = {5.5, 3.5}};
    assert_false(door_opening(show->world, &event).is_gentle);
    assert_near(door_opening(show->world, &event).dir.x, 1, 0);
    show->world->heroes[HERO_HUNTER].at.x = 6.4;
    assert_near(door_opening(show->world, &event).dir.x, -1, 0);
    const Actor quiet[] = {actor_hero(HERO_ROGUE), actor_enemy(0)};
    for (int i = 0; i < COUNT_OF(quiet); i++) {
        event.by = quiet[i];
        view_enter(show->view, show->world);
        tell(show, event);
        assert_true(door_opening(show->world, &event).is_gentle);
        assert_int_equal(picture(show, (ViewDef){0}),
                         picture(show, (ViewDef){.no_shake = true, .no_flashes = true}));
    }
}

static uint64_t picture_of_wreckage(Show *show, const Effects *effects)
{
    const Scene scene = {*view_painter(show->view), show->world, .theme = &THEMES[0]};
    sheet_wipe(show->canvas);
    wreckage_draw(&scene, &effects->dents, WRECKAGE_FLOOR);
    doors_draw(&scene, &effects->openings, WRECKAGE_FLOOR);
    return sheet_hash(show->canvas);
}

/* From the start, with each step's events told so many times. Ends as a pillar lands. */
static void wreck_the_room(Show *show, Effects *effects, int tellings)
{
    draw(show, (ViewDef){0});
    world_destroy(show->world);
    show->world = new_world(show);
    effects_enter(effects, show->world);
    while (show->world->props[2].state != PROP_FALLEN) {
        assert_true(show->world->tick < 1000);
        script_step(&show->script, show->world);
        for (int i = 0; i < tellings; i++) {
            effects_start(effects, show->world);
        }
    }
}

static void wreckage_flies_and_then_lies_for_good(void **state)
{
    Show *show = *state;
    Effects effects = {0};
    wreck_the_room(show, &effects, 1);
    const uint64_t flying = picture_of_wreckage(show, &effects);
    show->world->tick += 2 * TICKS_PER_SECOND;
    const uint64_t lying = picture_of_wreckage(show, &effects);
    assert_int_not_equal(flying, lying);
    show->world->tick += 3600 * TICKS_PER_SECOND;
    assert_int_equal(picture_of_wreckage(show, &effects), lying);
}

static void a_rewind_or_a_retelling_leaves_no_trace_in_the_wreckage(void **state)
{
    Show *show = *state;
    Effects effects = {0};
    wreck_the_room(show, &effects, 1);
    const uint64_t once = picture_of_wreckage(show, &effects);
    effects_enter(&effects, show->world);
    assert_int_equal(picture_of_wreckage(show, &effects), once);
    wreck_the_room(show, &effects, 2);
    assert_int_equal(picture_of_wreckage(show, &effects), once);

    /* A correction takes it all back, and tells of nothing. */
    world_destroy(show->world);
    show->world = new_world(show);
    assert_int_equal(picture_of_wreckage(show, &effects), picture_of_wreckage(show, &(Effects){0}));
}

static void what_is_thrown_bounces_lower_each_time_and_stays_out_of_walls(void **state)
{
    const Show *show = *state;
    const Toss toss = {{15.5, 4.5}, {1, 0}, .reach = 3, .height = 2, .ticks = 60, .margin = 0.25};
    double peaks[4] = {0};
    for (int age = 0; age <= 61; age++) {
        const TossPose pose = toss_pose(show->room, &toss, age);
        assert_true(pose.at.x <= 16.75 + 1e-9);
        assert_int_equal(pose.is_still, age > 60);
        peaks[pose.landings] = real_max(peaks[pose.landings], pose.height);
    }
    assert_near(peaks[0], 2, 0.01);
    assert_true(peaks[0] > peaks[1] && peaks[1] > peaks[2] && peaks[2] > 0);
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
        SHOWN(every_heavy_blow_shakes_and_flashes_unless_that_is_switched_off),
        SHOWN(no_light_is_drawn_without_flashes),
        SHOWN(a_door_bursts_away_from_a_hero_and_opens_quietly_to_the_stealthy),
        SHOWN(wreckage_flies_and_then_lies_for_good),
        SHOWN(a_rewind_or_a_retelling_leaves_no_trace_in_the_wreckage),
        SHOWN(what_is_thrown_bounces_lower_each_time_and_stays_out_of_walls),
        SHOWN(the_view_fills_its_frame_and_nothing_else),
        SHOWN(the_picture_comes_back_the_same_after_its_textures_are_lost),
        SHOWN(a_picture_made_unseen_bit_by_bit_is_the_same_and_needs_nothing_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
