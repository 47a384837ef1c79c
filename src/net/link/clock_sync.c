#include "net/link/clock_sync.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

enum { SAMPLES_TO_SET = 12 };
static const double EASING = 0.02;       /* seconds a second: too little to feel */
static const double JUMP_SECONDS = 0.25; /* an error too large to ease away */

static int by_round_trip(const void *a, const void *b)
{
    const double first = ((const ClockSample *)a)->round_trip;
    const double second = ((const ClockSample *)b)->round_trip;
    return (first > second) - (first < second);
}

static double offset_now(const ClockSync *clock, double now)
{
    const double reach = (now - clock->offset_at) * EASING;
    return real_clamp(clock->best_offset, clock->offset - reach, clock->offset + reach);
}

/* An answer is wrong by half of what one direction was slower than the other, so the quickest
 * answers are the truest. */
static void estimate(ClockSync *clock)
{
    ClockSample sorted[CLOCK_SAMPLES];
    const int count = int_min(clock->count, CLOCK_SAMPLES);
    memcpy(sorted, clock->samples, sizeof sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, by_round_trip);

    const int trusted = (count + 1) / 2;
    double sum = 0;
    for (int i = 0; i < trusted; i++) {
        sum += sorted[i].offset;
    }
    clock->best_offset = sum / trusted;
    clock->round_trip = sorted[count / 2].round_trip;
    clock->slow_round_trip = sorted[count * 7 / 8].round_trip;
}

void clock_add_sample(ClockSync *clock, ClockAnswer answer, double now)
{
    const double there = answer.heard_at - answer.asked_at;
    const double back = now - answer.answered_at;
    clock->offset = offset_now(clock, now);
    clock->offset_at = now;
    clock->samples[clock->count++ % CLOCK_SAMPLES] = (ClockSample){
        .round_trip = real_clamp(there + back, 0, 9.999), .offset = (there - back) / 2};
    estimate(clock);
    if (clock->count <= SAMPLES_TO_SET || fabs(clock->best_offset - clock->offset) > JUMP_SECONDS) {
        clock->offset = clock->best_offset;
    }
}

bool clock_is_set(const ClockSync *clock)
{
    return clock->count >= SAMPLES_TO_SET;
}

double clock_question_seconds(const ClockSync *clock)
{
    if (!clock_is_set(clock)) {
        return 0.03;
    }
    return clock->count < CLOCK_SAMPLES ? 0.2 : 1;
}

double clock_remote_time(const ClockSync *clock, double now)
{
    return now + offset_now(clock, now);
}
