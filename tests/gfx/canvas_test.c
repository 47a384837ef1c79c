#include "gfx/sheet.h"

#include "base/maths.h"
#include "base/random.h"

static int set_up(void **state)
{
    *state = sheet_create(128, 128);
    return 0;
}

static int tear_down(void **state)
{
    canvas_destroy(*state);
    return 0;
}

static void a_pie_covers_its_area_at_any_angle(void **state)
{
    Random random = {1};
    for (int i = 0; i < 50; i++) {
        Arc arc = {.centre = {64.3, 63.6}};
        arc.radius = random_real(&random, 10, 60);
        arc.start = random_real(&random, -7, 7);
        arc.sweep = random_real(&random, -2 * PI, 2 * PI);
        sheet_wipe(*state);
        canvas_pie(*state, arc, COLOUR_WHITE);
        assert_near(sheet_ink(*state), arc.radius * arc.radius * fabs(arc.sweep) / 2,
                    arc.radius / 2);
    }
}

static void a_see_through_plate_paints_no_pixel_twice(void **state)
{
    sheet_wipe(*state);
    canvas_round_rect(*state, (Rect){10, 10, 100, 61}, 20, colour_fade(COLOUR_WHITE, 0.5));
    assert_near(sheet_ink(*state), (100 * 61 - (4 - PI) * 20 * 20) / 2, 20);
}

static void a_sprite_puts_its_origin_where_it_is_drawn(void **state)
{
    sheet_wipe(*state);
    canvas_sprite(*state, (SpriteDraw){.name = "dot", .at = {90, 30}, .height = 24});
    assert_true(colour_to_sdl(sheet_pixel(*state, 90, 30)).g > 250);
    assert_int_equal(sheet_pixel(*state, 90, 44), BLACK);
}

static void a_missing_sprite_and_empty_text_draw_nothing(void **state)
{
    sheet_wipe(*state);
    canvas_sprite(*state, (SpriteDraw){.name = "unicorn", .at = {64, 64}, .height = 64});
    canvas_text(*state, "", vec2(64, 64), (TextStyle){.size = 30, .edge = EDGE_OUTLINE});
    assert_false(canvas_has_sprite(*state, "unicorn"));
    assert_near(sheet_ink(*state), 0, 0);
}

static void all_digits_are_as_wide_so_that_a_clock_stands_still(void **state)
{
    for (Font font = FONT_REGULAR; font < FONT_COUNT; font++) {
        const TextStyle style = {.font = font, .size = 40};
        assert_near(canvas_text_size(*state, "111111", style).x,
                    canvas_text_size(*state, "000000", style).x, 1);
    }
}

static void text_wraps_within_its_width(void **state)
{
    const char *words = "Four friends stand outside a castle room, déjà prêts.";
    const Vec2 line = canvas_text_size(*state, words, (TextStyle){.size = 20});
    const Vec2 block = canvas_text_size(*state, words, (TextStyle){.size = 20, .wrap_width = 200});
    assert_true(line.x > 400 && block.x <= 200 && block.y > 2.5 * line.y);
}

static void draw_a_bit_of_everything(Canvas *canvas, int round)
{
    sheet_wipe(canvas);
    canvas_sprite(
        canvas,
        (SpriteDraw){
            "glow", {64, 64}, .height = 120 + round, .additive = true, .tint = COLOUR_EMBER});
    canvas_sprite(canvas, (SpriteDraw){"logo", {40, 40}, .height = 60, .flip_x = true});
    canvas_panel(canvas, (Rect){10, 80, 100, 30}, 8, (Stroke){2, COLOUR_GOLD});
    canvas_text(canvas, "Go", vec2(20, 95), (TextStyle){.size = 10 + round % 20});
    canvas_disc(canvas, vec2(100, 30), 15, COLOUR_ICE);
}

static int greatest_difference(const Canvas *a, const Canvas *b)
{
    int greatest = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        const SDL_Color first = colour_to_sdl(sheet_pixel(a, i % a->width, i / a->width));
        const SDL_Color second = colour_to_sdl(sheet_pixel(b, i % a->width, i / a->width));
        greatest = int_max(greatest, int_max(abs(first.r - second.r), abs(first.b - second.b)));
    }
    return greatest;
}

static void an_atlas_changes_no_picture_even_when_it_fills_up_and_starts_again(void **state)
{
    Canvas *packed = sheet_create(128, 128);
    packed->blits = false;
    packed->atlas = atlas_create(packed->renderer, packed->height);
    for (int round = 0; packed->atlas.edition < 3; round++) {
        draw_a_bit_of_everything(*state, round);
        draw_a_bit_of_everything(packed, round);
        assert_in_range(greatest_difference(*state, packed), 0, 3);
    }
    canvas_destroy(packed);
}

static double mean_difference(const Canvas *a, const Canvas *b)
{
    double sum = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        sum += abs(colour_to_sdl(sheet_pixel(a, i % a->width, i / a->width)).r -
                   colour_to_sdl(sheet_pixel(b, i % a->width, i / a->width)).r);
    }
    return sum / (a->width * a->height);
}

static void any_sprite_is_blitted_as_sdl_draws_it_and_only_within_the_clip(void **state)
{
    Canvas *canvases[] = {*state, sheet_create(128, 128)};
    canvases[1]->blits = false;
    Random random = {3};
    for (int round = 0; round < 200; round++) {
        SpriteDraw draw = {round % 2 == 0 ? "keg" : "swordsman", .height = 60,
                           .flip_x = round / 2 % 2, .flip_y = round / 4 % 2,
                           .additive = round % 5 == 0};
        draw.at.x = random_real(&random, -20, 148);
        draw.at.y = random_real(&random, -20, 148);
        draw.zoom = round % 3 == 0 ? random_real(&random, 0.01, 6) : 1;
        draw.radians = round % 7 < 3 ? random_real(&random, -7, 7) : 0;
        draw.tint = round % 11 < 5 ? (Colour)random_bits(&random) : 0;
        for (int i = 0; i < COUNT_OF(canvases); i++) {
            canvas_rect(canvases[i], canvas_bounds(canvases[i]), COLOUR_SLATE);
            canvas_clip(canvases[i], (Rect){1, 1, 126, 126});
            canvas_sprite(canvases[i], draw);
            canvas_clip(canvases[i], canvas_bounds(canvases[i]));
        }
        /* SDL turns a flipped picture about a point that is a pixel out. */
        const bool is_rough = draw.radians != 0 && (draw.flip_x || draw.flip_y);
        assert_near(mean_difference(canvases[0], canvases[1]), 0, is_rough ? 10 : 1.5);
        for (int i = 0; i < 128; i++) {
            assert_int_equal(sheet_pixel(*state, i, i % 2 * 127), COLOUR_SLATE);
            assert_int_equal(sheet_pixel(*state, i % 2 * 127, i), COLOUR_SLATE);
        }
    }
    canvas_destroy(canvases[1]);
}

static void an_arc_covers_its_area_as_runs_and_as_triangles(void **state)
{
    Canvas *packed = sheet_create(128, 128);
    packed->blits = false;
    packed->atlas = atlas_create(packed->renderer, packed->height);
    Random random = {2};
    for (int i = 0; i < 40; i++) {
        Canvas *canvas = i % 2 == 0 ? *state : packed;
        Arc arc = {.centre = {64.3, 63.6}};
        arc.radius = random_real(&random, 30, 55);
        arc.start = random_real(&random, -7, 7);
        arc.sweep = random_real(&random, 1, 8) * (i % 4 < 2 ? 1 : -1);
        sheet_wipe(canvas);
        canvas_arc(canvas, arc, (Stroke){10, COLOUR_WHITE});
        const double area = arc.radius * real_min(fabs(arc.sweep), 2 * PI) * 10;
        assert_near(sheet_ink(canvas), area, area / 10);
        const Vec2 dir = vec2_from_radians(arc.start + arc.sweep / 2);
        const Vec2 middle = vec2_along(arc.centre, dir, arc.radius);
        assert_int_equal(sheet_pixel(canvas, (int)middle.x, (int)middle.y), COLOUR_WHITE);
    }
    canvas_destroy(packed);
}

static void a_preloaded_backdrop_is_the_one_that_is_then_drawn(void **state)
{
    Canvas *canvas = sheet_create(128, 128);
    preload_finish(preload_start(DATA_DIR, "title_backdrop", 128, 128), canvas);
    canvas_cover(canvas, "title_backdrop", canvas_bounds(canvas));
    canvas_cover(*state, "title_backdrop", canvas_bounds(canvas));
    assert_int_equal(canvas->cache.count, 1);
    assert_int_equal(sheet_hash(canvas), sheet_hash(*state));
    canvas_destroy(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pie_covers_its_area_at_any_angle),
        cmocka_unit_test(a_see_through_plate_paints_no_pixel_twice),
        cmocka_unit_test(a_sprite_puts_its_origin_where_it_is_drawn),
        cmocka_unit_test(a_missing_sprite_and_empty_text_draw_nothing),
        cmocka_unit_test(all_digits_are_as_wide_so_that_a_clock_stands_still),
        cmocka_unit_test(text_wraps_within_its_width),
        cmocka_unit_test(an_atlas_changes_no_picture_even_when_it_fills_up_and_starts_again),
        cmocka_unit_test(any_sprite_is_blitted_as_sdl_draws_it_and_only_within_the_clip),
        cmocka_unit_test(an_arc_covers_its_area_as_runs_and_as_triangles),
        cmocka_unit_test(a_preloaded_backdrop_is_the_one_that_is_then_drawn),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
