#include "audio/limiter.h"

#include "base/random.h"
#include "support/check.h"

enum { COUNT = 8 * LIMITER_BLOCK_FRAMES };

static void fill(AudioFrame *frames, float left, float right)
{
    for (int i = 0; i < COUNT; i++) {
        frames[i] = (AudioFrame){left, right};
    }
}

static void nothing_passes_the_ceiling(void **state)
{
    Random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        Limiter limiter = {0};
        for (int buffer = 0; buffer < 8; buffer++) {
            AudioFrame frames[COUNT];
            fill(frames, 0.8F, -0.5F);
            frames[random_int(&random, 0, COUNT - 1)].left = 1.2F;
            const float spike = (float)random_real(&random, -32, 32);
            frames[random_int(&random, 0, COUNT - 1)].right = spike;
            limiter_apply(&limiter, frames, COUNT);
            for (int i = 0; i < COUNT; i++) {
                assert_near(frames[i].left, 0, LIMITER_CEILING + 1e-4);
                assert_near(frames[i].right, 0, LIMITER_CEILING + 1e-4);
            }
        }
    }
}

static void a_loud_mix_is_turned_down_as_a_whole_and_recovers(void **state)
{
    Limiter limiter = {0};
    AudioFrame frames[COUNT];
    fill(frames, 4, 1);
    limiter_apply(&limiter, frames, COUNT);
    assert_near(frames[COUNT - 1].left, LIMITER_CEILING, 1e-4);
    assert_near(frames[COUNT - 1].right, LIMITER_CEILING / 4, 1e-4);

    for (int done = 0; done < AUDIO_RATE_HZ / 2; done += COUNT) {
        fill(frames, 0.5F, -0.25F);
        limiter_apply(&limiter, frames, COUNT);
    }
    assert_near(frames[0].left, 0.5, 0);
    assert_near(frames[0].right, -0.25, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_passes_the_ceiling),
        cmocka_unit_test(a_loud_mix_is_turned_down_as_a_whole_and_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
