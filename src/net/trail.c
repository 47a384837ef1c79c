#include "net/trail.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "net/board.h"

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

struct Trail {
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

void trails_free(Trails *trails)
{
    free(trails->trails);
    *trails = (Trails){0};
}

static Trail *trail_of(Trails *trails, Actor who)
{
    int16_t *place = &trails->places[pose_number(who)];
    if (*place == 0) {
        trails->trails =
            memory_reserve(trails->trails, &trails->capacity, trails->count + 1, sizeof(Trail));
        trails->trails[trails->count++] = (Trail){0};
        *place = (int16_t)trails->count;
    }
    return &trails->trails[*place - 1];
}

static void push(Trail *trail, Sample sample)
{
    if (trail->count == SAMPLE_CAPACITY) {
        memmove(trail->samples, trail->samples + 1, (size_t)--trail->count * sizeof(Sample));
    }
    trail->samples[trail->count++] = sample;
}

static bool is_at_rest(const Trail *trail)
{
    const Sample *last = &trail->samples[trail->count - 1];
    return trail->count > 1 && vec2_within(last[0].pose.at, last[-1].pose.at, 0);
}

void trails_hear(Trails *trails, const Pose *pose, int tick, int now_tick)
{
    Trail *trail = trail_of(trails, pose->who);
    if (trail->count == 0) {
        trail->wait_ticks = now_tick - tick + USUAL_GAP_TICKS;
        push(trail, (Sample){tick, *pose});
        return;
    }
    const Sample last = trail->samples[trail->count - 1];
    if (tick <= last.tick) {
        return;
    }
    int gap = tick - last.tick;
    if (gap > USUAL_GAP_TICKS && is_at_rest(trail)) {
        /* Little is said of a body at rest. It set off just now, and did not creep all along. */
        gap = USUAL_GAP_TICKS;
        push(trail, (Sample){tick - gap, last.pose});
    }
    const int waited = now_tick - tick + int_min(gap, LONGEST_GAP_TICKS);
    trail->wait_ticks += (waited - trail->wait_ticks) * LEARNING;
    push(trail, (Sample){tick, *pose});
}

void trails_forget(Trails *trails, Actor who)
{
    const int place = trails->places[pose_number(who)];
    if (place != 0) {
        trails->trails[place - 1] = (Trail){0};
    }
}

/* The first pose is already a step from where the room put the actor. */
static void lead_in(Trail *trail, const World *world)
{
    Sample start = trail->samples[0];
    start.tick -= USUAL_GAP_TICKS;
    start.pose.at = world_shape_of(world, start.pose.who).centre;
    if (trail->count == 1 && vec2_within(start.pose.at, trail->samples[0].pose.at, 1)) {
        push(trail, trail->samples[0]);
        trail->samples[0] = start;
    }
    trail->cursor = trail->samples[0].tick;
}

/* Time in which the body stood still can be skipped unseen. */
static void skip_stillness(Trail *trail, double target)
{
    for (int i = 1; i < trail->count; i++) {
        const Sample *from = &trail->samples[i - 1];
        if (trail->cursor >= from[0].tick && pose_same(&from[0].pose, &from[1].pose)) {
            trail->cursor = real_max(trail->cursor, real_min(from[1].tick, target));
        }
    }
}

static void advance(Trail *trail, int tick)
{
    const double target = tick - trail->wait_ticks - MARGIN_TICKS;
    skip_stillness(trail, target - 1);
    const double behind = target - 1 - trail->cursor;
    trail->cursor +=
        behind > HOPELESS_TICKS ? behind : real_clamp(1 + behind * CATCH_UP, SLOWEST, FASTEST);
    trail->cursor =
        real_clamp(trail->cursor, trail->samples[0].tick, trail->samples[trail->count - 1].tick);
}

static Pose pose_at_cursor(const Trail *trail)
{
    const Sample *from = &trail->samples[trail->count - 1];
    if (trail->cursor >= from->tick) {
        return from->pose;
    }
    while (from->tick > trail->cursor) {
        from--;
    }
    const double fraction = (trail->cursor - from[0].tick) / (from[1].tick - from[0].tick);
    /* The look comes from the later pose: a hero who is hidden no more has already struck. */
    return (Pose){from->pose.who, vec2_lerp(from[0].pose.at, from[1].pose.at, fraction),
                  vec2_lerp(from[0].pose.facing, from[1].pose.facing, fraction), from[1].pose.look};
}

/* A replay can then store it exactly, in the wire's few bytes. */
static Pose as_if_sent(Pose pose)
{
    uint8_t bytes[POSE_WIRE_LIMIT];
    Pose rounded = {0};
    pose_wire(&(Wire){.out = bytes, .size = sizeof bytes}, &pose);
    pose_wire(&(Wire){.in = bytes, .size = sizeof bytes}, &rounded);
    return rounded;
}

int trails_play(Trails *trails, const World *world, Pose *poses)
{
    int count = 0;
    for (int i = 0; i < trails->count; i++) {
        Trail *trail = &trails->trails[i];
        if (trail->count == 0 || !world_has(world, trail->samples[0].pose.who)) {
            continue;
        }
        if (trail->plays++ == 0) {
            lead_in(trail, world);
        }
        advance(trail, world->tick + 1);
        const Pose pose = as_if_sent(pose_at_cursor(trail));
        trail->still_plays = pose_same(&pose, &trail->shown) ? trail->still_plays + 1 : 0;
        trail->shown = pose;
        /* The first repeat tells the world that the body has stopped. A later one now and then
         * settles a look that a claim has changed meanwhile. */
        if (trail->still_plays <= 1 || trail->still_plays % TICKS_PER_SECOND == 0) {
            poses[count++] = pose;
        }
    }
    return count;
}
