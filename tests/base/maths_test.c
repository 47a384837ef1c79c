#include "base/maths.h"

#include "base/random.h"
#include "support/check.h"

static void our_sine_and_cosine_agree_with_the_c_library(void **state)
{
    Random random = {2};
    for (int round = 0; round < 10000; round++) {
        const double radians = random_real(&random, -2000 * PI, 2000 * PI);
        assert_near(vec2_from_radians(radians).x, cos(radians), 1e-12);
        assert_near(vec2_from_radians(radians).y, sin(radians), 1e-12);
    }
}

static void floor_goes_down_and_round_goes_away_from_zero(void **state)
{
    assert_int_equal(real_floor(-0.25), -1);
    assert_int_equal(real_floor(-2), -2);
    assert_int_equal(real_floor(2.99), 2);
    assert_int_equal(real_round(-1.5), -2);
    assert_int_equal(real_round(1.5), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_sine_and_cosine_agree_with_the_c_library),
        cmocka_unit_test(floor_goes_down_and_round_goes_away_from_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
