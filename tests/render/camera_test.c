#include "support/check.h"

#include "base/maths.h"
#include "base/random.h"
#include "render/camera.h"

static const Rect FRAMES[] = {{0, 0, 1280, 720},  {0, 60, 1280, 590}, {0, 0, 1920, 1080},
                              {0, 0, 3840, 2160}, {0, 0, 3440, 1440}, {13, 7, 601, 803}};

static Vec2 random_point(Random *random, Vec2 size)
{
    const double x = random_real(random, 0, size.x);
    return vec2(x, random_real(random, 0, size.y));
}

static void a_pixel_survives_the_trip_to_the_room_and_back(void **state)
{
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        const Rect frame = FRAMES[i % COUNT_OF(FRAMES)];
        const Vec2 size = vec2_add(random_point(&random, vec2(253, 253)), vec2(3, 3));
        const Camera camera =
            camera_frame(frame, size, rect_around(random_point(&random, size), 0, 0));
        const Vec2 pixel = random_point(&random, vec2(frame.w, frame.h));
        assert_near(vec2_distance(camera_to_pixel(&camera, camera_to_room(&camera, pixel)), pixel),
                    0, 1e-6);
    }
}

static void an_ordinary_room_is_shown_whole_and_fills_the_frame(void **state)
{
    const Vec2 size = {26, 14};
    for (int i = 0; i < 5; i++) {
        const Camera camera = camera_frame(FRAMES[i], size, (Rect){1, 1, 0, 0});
        assert_true(rect_holds(FRAMES[i], camera_to_pixel(&camera, vec2(0, -0.5))));
        assert_true(rect_holds(FRAMES[i], camera_to_pixel(&camera, size)));
        assert_true(fmax(size.x / FRAMES[i].w, size.y / FRAMES[i].h) * camera.tile > 0.9);
    }
}

static void in_a_huge_room_two_players_stay_in_the_frame(void **state)
{
    Random random = {2};
    for (int i = 0; i < 1000; i++) {
        const Rect frame = FRAMES[i % COUNT_OF(FRAMES)];
        const Vec2 first = random_point(&random, vec2(230, 230));
        const Vec2 gap = random_point(&random, vec2(25, 25));
        const Camera camera =
            camera_frame(frame, vec2(256, 256), (Rect){first.x, first.y, gap.x, gap.y});
        assert_true(rect_holds(frame, camera_to_pixel(&camera, first)));
        assert_true(rect_holds(frame, camera_to_pixel(&camera, vec2_add(first, gap))));
    }
}

static void a_frame_of_no_size_still_converts(void **state)
{
    const Camera camera = camera_frame((Rect){0}, vec2(26, 14), (Rect){0});
    assert_true(isfinite(camera_to_room(&camera, vec2(5, 5)).x));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_survives_the_trip_to_the_room_and_back),
        cmocka_unit_test(an_ordinary_room_is_shown_whole_and_fills_the_frame),
        cmocka_unit_test(in_a_huge_room_two_players_stay_in_the_frame),
        cmocka_unit_test(a_frame_of_no_size_still_converts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
