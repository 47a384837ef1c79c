#include "gfx/sheet.h"

#include "base/random.h"
#include "game/drivers/tick_timer.h"
#include "render/painter.h"
#include "render/view.h"
#include "support/scene.h"

enum { SIDE = 32, CLEAR_CONTRAST = 40 };

typedef struct {
    uint8_t levels[SIDE][SIDE];
} Greys;

static Greys greys_around(const Canvas *canvas, Vec2 middle)
{
    Greys greys;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const SDL_Color colour = colour_to_sdl(
                sheet_pixel(canvas, (int)middle.x - SIDE / 2 + x, (int)middle.y - SIDE / 2 + y));
            greys.levels[y][x] = (uint8_t)(0.3 * colour.r + 0.59 * colour.g + 0.11 * colour.b);
        }
    }
    return greys;
}

/* How many pixels are plainly lighter or darker. */
static int contrast(const Greys *a, const Greys *b)
{
    int count = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            count += abs(a->levels[y][x] - b->levels[y][x]) > CLEAR_CONTRAST;
        }
    }
    return count;
}

static void assert_all_differ(const char *prefix, Vec2 origin)
{
    Canvas *canvas = sheet_create(SIDE, SIDE);
    Greys greys[HERO_COUNT];
    FOR_EACH_HERO (seat) {
        canvas_rect(canvas, canvas_bounds(canvas), COLOUR_STONE);
        canvas_sprite(canvas, (SpriteDraw){phrase("%s%s", prefix, HERO_NAMES[seat]).text, origin,
                                           .height = SIDE});
        greys[seat] = greys_around(canvas, vec2(SIDE / 2.0, SIDE / 2.0));
        for (HeroClass other = 0; other < seat; other++) {
            assert_in_range(contrast(&greys[seat], &greys[other]), SIDE * SIDE / 20, SIDE * SIDE);
        }
    }
    canvas_destroy(canvas);
}

static void in_greys_no_two_heroes_look_alike_nor_the_emblems_on_their_pings(void **state)
{
    assert_all_differ("", vec2(SIDE / 2.0, SIDE * 0.9));
    assert_all_differ("emblem_", vec2(SIDE / 2.0, SIDE / 2.0));
}

static Greys floor_with_lever_for(Scene *scene, Vec2 portcullis, Vec2 floor)
{
    Canvas *canvas = sheet_create(480, 270);
    View *view = view_create();
    const World *world = the_world(scene);
    world->room->props[0].opens = portcullis;
    view_enter(view, world);
    view_draw(view, canvas, world, &(ViewDef){.frame = canvas_bounds(canvas)});
    const Greys greys = greys_around(canvas, view_to_pixel(view, floor));
    view_destroy(view);
    canvas_destroy(canvas);
    return greys;
}

static void in_greys_a_chain_leads_from_a_lever_to_its_own_portcullis(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#############\n"
                      "#H#.......#x#\n"
                      "#.P.......P.#\n"
                      "#############\n");
    given_prop(scene, "lever", vec2(6.5, 2.5));
    const Greys chained = floor_with_lever_for(scene, vec2(10.5, 2.5), vec2(8.5, 2.5));
    const Greys bare = floor_with_lever_for(scene, vec2(2.5, 2.5), vec2(8.5, 2.5));
    assert_in_range(contrast(&chained, &bare), SIDE, SIDE * SIDE);
}

/* At 0 frames a second, each frame takes as long as it likes. */
static void assert_even_motion(Scene *scene, double frames_a_second)
{
    const Actor movers[] = {actor_hero(HERO_HUNTER), actor_enemy(0), actor_prop(0)};
    const World *world = the_world(scene);
    Canvas *canvas = sheet_create(96, 54);
    View *view = view_create();
    TickTimer timer = {0};
    Random random = {1};
    Vec2 places[COUNT_OF(movers)];
    double speeds[COUNT_OF(movers)] = {0};
    view_enter(view, world);
    when_ticks_pass(scene, 1);
    view_tick(view, world);
    for (int frame = 0; frame < 20; frame++) {
        const double seconds =
            frames_a_second > 0 ? 1 / frames_a_second : random_real(&random, 0.001, 0.02);
        for (int ticks = tick_timer_advance(&timer, seconds, 1); ticks > 0; ticks--) {
            when_ticks_pass(scene, 1);
            view_tick(view, world);
        }
        view_draw(view, canvas, world,
                  &(ViewDef){canvas_bounds(canvas), .fraction = timer.fraction});
        for (int i = 0; i < COUNT_OF(movers); i++) {
            const Vec2 place = view_place_of(view, movers[i]);
            const double speed = frame > 0 ? vec2_distance(place, places[i]) / seconds : 0;
            if (frame > 1) {
                assert_true(speed > 1);
                assert_near(speed, speeds[i], speed / 50);
            }
            places[i] = place;
            speeds[i] = speed;
        }
    }
    view_destroy(view);
    canvas_destroy(canvas);
}

static void a_hero_an_enemy_and_a_crate_move_evenly_at_any_frame_rate(void **state)
{
    static const double RATES[] = {60, 75, 144, 0};
    Scene *scene = *state;
    given_room(scene, "##############################\n"
                      "#................Hc..........#\n"
                      "##############################\n");
    given_enemy(scene, "swordsman", vec2(1.5, 1.5), ALERT_READY);
    when_moving(scene, HERO_HUNTER, vec2(1, 0));
    when_ticks_pass(scene, 40);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        assert_even_motion(scene, RATES[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_greys_no_two_heroes_look_alike_nor_the_emblems_on_their_pings),
        SCENARIO(in_greys_a_chain_leads_from_a_lever_to_its_own_portcullis),
        SCENARIO(a_hero_an_enemy_and_a_crate_move_evenly_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
