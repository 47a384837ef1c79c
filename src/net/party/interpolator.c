#include "net/party/interpolator.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "net/party/pose_sender.h"

enum {
    SAMPLE_CAPACITY = 8,
    USUAL_GAP_TICKS = 5,
    LONGEST_GAP_TICKS = 12,
    MARGIN_TICKS = 2,
    HOPELESS_TICKS = 45, /* so far behind that a jump looks better than a race */
};
static const double SLOWEST = 0.8, FASTEST = 1.4, CATCH_UP = 0.08, LEARNING = 0.1;

typedef struct {
    int tick;
    Pose pose;
} Sample;

struct PoseBuffer {
    Sample samples[SAMPLE_CAPACITY]; /* oldest first */
    int count;
    double wait_ticks; /* usually, from a pose being true until the one after it is here */
    double cursor;     /* the tick being shown */
    int plays;
    int still_plays; /* how many in a row gave the pose in `shown` */
    Pose shown;
};

static bool pose_same(const Pose *a, const Pose *b)
{
    return vec2_within(a->at, b->at, 0) && vec2_within(a->facing, b->facing, 0) &&
           a->look == b->look;
}

void interp_free(Interpolator *interp)
{
    free(interp->buffers);
    *interp = (Interpolator){0};
}

static PoseBuffer *buffer_of(Interpolator *interp, Actor who)
{
    int16_t *place = &interp->places[pose_number(who)];
    if (*place == 0) {
        APPEND(interp->buffers, interp->count, interp->capacity) = (PoseBuffer){0};
        *place = (int16_t)interp->count;
    }
    return &interp->buffers[*place - 1];
}

static void push(PoseBuffer *buffer, Sample sample)
{
    if (buffer->count == SAMPLE_CAPACITY) {
        memmove(buffer->samples, buffer->samples + 1, (size_t)--buffer->count * sizeof(Sample));
    }
    buffer->samples[buffer->count++] = sample;
}

static bool is_at_rest(const PoseBuffer *buffer)
{
    const Sample *last = &buffer->samples[buffer->count - 1];
    return buffer->count > 1 && vec2_within(last[0].pose.at, last[-1].pose.at, 0);
}

void interp_add(Interpolator *interp, const Pose *pose, int tick, int now_tick)
{
    PoseBuffer *buffer = buffer_of(interp, pose->who);
    if (buffer->count == 0) {
        buffer->wait_ticks = now_tick - tick + USUAL_GAP_TICKS;
        push(buffer, (Sample){tick, *pose});
        return;
    }
    const Sample last = buffer->samples[buffer->count - 1];
    if (tick <= last.tick) {
        return;
    }
    int gap = tick - last.tick;
    if (gap > USUAL_GAP_TICKS && is_at_rest(buffer)) {
        /* Little is said of a body at rest. It set off just now, and did not creep all along. */
        gap = USUAL_GAP_TICKS;
        push(buffer, (Sample){tick - gap, last.pose});
    }
    const int waited = now_tick - tick + int_min(gap, LONGEST_GAP_TICKS);
    buffer->wait_ticks += (waited - buffer->wait_ticks) * LEARNING;
    push(buffer, (Sample){tick, *pose});
}

void interp_forget(Interpolator *interp, Actor who)
{
    const int place = interp->places[pose_number(who)];
    if (place != 0) {
        interp->buffers[place - 1] = (PoseBuffer){0};
    }
}

/* The first pose is already a step from where the room put the actor. */
static void lead_in(PoseBuffer *buffer, const World *world)
{
    Sample start = buffer->samples[0];
    start.tick -= USUAL_GAP_TICKS;
    start.pose.at = world_shape_of(world, start.pose.who).centre;
    if (buffer->count == 1 && vec2_within(start.pose.at, buffer->samples[0].pose.at, 1)) {
        push(buffer, buffer->samples[0]);
        buffer->samples[0] = start;
    }
    buffer->cursor = buffer->samples[0].tick;
}

/* Time in which the body stood still can be skipped unseen. */
static void skip_stillness(PoseBuffer *buffer, double target)
{
    for (int i = 1; i < buffer->count; i++) {
        const Sample *from = &buffer->samples[i - 1];
        if (buffer->cursor >= from[0].tick && pose_same(&from[0].pose, &from[1].pose)) {
            buffer->cursor = real_max(buffer->cursor, real_min(from[1].tick, target));
        }
    }
}

static void advance(PoseBuffer *buffer, int tick)
{
    const double target = tick - buffer->wait_ticks - MARGIN_TICKS;
    skip_stillness(buffer, target - 1);
    const double behind = target - 1 - buffer->cursor;
    buffer->cursor +=
        behind > HOPELESS_TICKS ? behind : real_clamp(1 + behind * CATCH_UP, SLOWEST, FASTEST);
    buffer->cursor = real_clamp(buffer->cursor, buffer->samples[0].tick,
                                buffer->samples[buffer->count - 1].tick);
}

static Pose pose_at_cursor(const PoseBuffer *buffer)
{
    const Sample *from = &buffer->samples[buffer->count - 1];
    if (buffer->cursor >= from->tick) {
        return from->pose;
    }
    while (from->tick > buffer->cursor) {
        from--;
    }
    const double fraction = (buffer->cursor - from[0].tick) / (from[1].tick - from[0].tick);
    /* The look comes from the later pose: a hero who is hidden no more has already struck. */
    return (Pose){from->pose.who, vec2_lerp(from[0].pose.at, from[1].pose.at, fraction),
                  vec2_lerp(from[0].pose.facing, from[1].pose.facing, fraction), from[1].pose.look};
}

int interp_sample(Interpolator *interp, const World *world, Pose *poses)
{
    int count = 0;
    for (int i = 0; i < interp->count; i++) {
        PoseBuffer *buffer = &interp->buffers[i];
        if (buffer->count == 0 || !world_has(world, buffer->samples[0].pose.who)) {
            continue;
        }
        if (buffer->plays++ == 0) {
            lead_in(buffer, world);
        }
        advance(buffer, world->tick + 1);
        /* Rounded, so that a replay can store it exactly in the wire's few bytes. */
        const Pose pose = pose_rounded(pose_at_cursor(buffer));
        buffer->still_plays = pose_same(&pose, &buffer->shown) ? buffer->still_plays + 1 : 0;
        buffer->shown = pose;
        /* The first repeat tells the world that the body has stopped. A later one now and then
         * settles a look that a claim has changed meanwhile. */
        if (buffer->still_plays <= 1 || buffer->still_plays % TICKS_PER_SECOND == 0) {
            poses[count++] = pose;
        }
    }
    return count;
}
