#include "audio/limiter.h"

#include <assert.h>
#include <math.h>

/* From silence back to full level would take 0.4 s: slow enough not to rasp on a deep boom. */
static const float RECOVERY_PER_BLOCK = LIMITER_BLOCK_FRAMES / (0.4F * AUDIO_RATE_HZ);

static float cut_needed(const AudioFrame *block)
{
    float peak = LIMITER_CEILING;
    for (int i = 0; i < LIMITER_BLOCK_FRAMES; i++) {
        peak = fmaxf(peak, fmaxf(fabsf(block[i].left), fabsf(block[i].right)));
    }
    return 1 - LIMITER_CEILING / peak;
}

/* Swaps `block` for the held one. The cut slides between two values that are both deep enough
 * for the held block, and ends on one that is deep enough for the new block too. */
static void limit_block(Limiter *limiter, AudioFrame *block)
{
    const float from = limiter->cut;
    const float needed = fmaxf(cut_needed(limiter->held), cut_needed(block));
    limiter->cut = fmaxf(needed, from - RECOVERY_PER_BLOCK);

    for (int i = 0; i < LIMITER_BLOCK_FRAMES; i++) {
        const float gain = 1 - from - (limiter->cut - from) * (float)i / LIMITER_BLOCK_FRAMES;
        const AudioFrame held = limiter->held[i];
        limiter->held[i] = block[i];
        block[i] = (AudioFrame){held.left * gain, held.right * gain};
    }
}

void limiter_apply(Limiter *limiter, AudioFrame *frames, int count)
{
    assert(count % LIMITER_BLOCK_FRAMES == 0);
    for (int i = 0; i < count; i += LIMITER_BLOCK_FRAMES) {
        limit_block(limiter, &frames[i]);
    }
}
