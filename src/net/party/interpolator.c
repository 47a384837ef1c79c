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

struct Glide {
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

void glides_free(Glides *glides)
{
    free(glides->glides);
    *glides = (Glides){0};
}

static Glide *glide_of(Glides *glides, Actor who)
{
    int16_t *place = &glides->places[pose_number(who)];
    if (*place == 0) {
        glides->glides =
            memory_reserve(glides->glides, &glides->capacity, glides->count + 1, sizeof(Glide));
        glides->glides[glides->count++] = (Glide){0};
        *place = (int16_t)glides->count;
    }
    return &glides->glides[*place - 1];
}

static void push(Glide *glide, Sample sample)
{
    if (glide->count == SAMPLE_CAPACITY) {
        memmove(glide->samples, glide->samples + 1, (size_t)--glide->count * sizeof(Sample));
    }
    glide->samples[glide->count++] = sample;
}

static bool is_at_rest(const Glide *glide)
{
    const Sample *last = &glide->samples[glide->count - 1];
    return glide->count > 1 && vec2_within(last[0].pose.at, last[-1].pose.at, 0);
}

void glides_hear(Glides *glides, const Pose *pose, int tick, int now_tick)
{
    Glide *glide = glide_of(glides, pose->who);
    if (glide->count == 0) {
        glide->wait_ticks = now_tick - tick + USUAL_GAP_TICKS;
        push(glide, (Sample){tick, *pose});
        return;
    }
    const Sample last = glide->samples[glide->count - 1];
    if (tick <= last.tick) {
        return;
    }
    int gap = tick - last.tick;
    if (gap > USUAL_GAP_TICKS && is_at_rest(glide)) {
        /* Little is said of a body at rest. It set off just now, and did not creep all along. */
        gap = USUAL_GAP_TICKS;
        push(glide, (Sample){tick - gap, last.pose});
    }
    const int waited = now_tick - tick + int_min(gap, LONGEST_GAP_TICKS);
    glide->wait_ticks += (waited - glide->wait_ticks) * LEARNING;
    push(glide, (Sample){tick, *pose});
}

void glides_forget(Glides *glides, Actor who)
{
    const int place = glides->places[pose_number(who)];
    if (place != 0) {
        glides->glides[place - 1] = (Glide){0};
    }
}

/* The first pose is already a step from where the room put the actor. */
static void lead_in(Glide *glide, const World *world)
{
    Sample start = glide->samples[0];
    start.tick -= USUAL_GAP_TICKS;
    start.pose.at = world_shape_of(world, start.pose.who).centre;
    if (glide->count == 1 && vec2_within(start.pose.at, glide->samples[0].pose.at, 1)) {
        push(glide, glide->samples[0]);
        glide->samples[0] = start;
    }
    glide->cursor = glide->samples[0].tick;
}

/* Time in which the body stood still can be skipped unseen. */
static void skip_stillness(Glide *glide, double target)
{
    for (int i = 1; i < glide->count; i++) {
        const Sample *from = &glide->samples[i - 1];
        if (glide->cursor >= from[0].tick && pose_same(&from[0].pose, &from[1].pose)) {
            glide->cursor = real_max(glide->cursor, real_min(from[1].tick, target));
        }
    }
}

static void advance(Glide *glide, int tick)
{
    const double target = tick - glide->wait_ticks - MARGIN_TICKS;
    skip_stillness(glide, target - 1);
    const double behind = target - 1 - glide->cursor;
    glide->cursor +=
        behind > HOPELESS_TICKS ? behind : real_clamp(1 + behind * CATCH_UP, SLOWEST, FASTEST);
    glide->cursor =
        real_clamp(glide->cursor, glide->samples[0].tick, glide->samples[glide->count - 1].tick);
}

static Pose pose_at_cursor(const Glide *glide)
{
    const Sample *from = &glide->samples[glide->count - 1];
    if (glide->cursor >= from->tick) {
        return from->pose;
    }
    while (from->tick > glide->cursor) {
        from--;
    }
    const double fraction = (glide->cursor - from[0].tick) / (from[1].tick - from[0].tick);
    /* The look comes from the later pose: a hero who is hidden no more has already struck. */
    return (Pose){from->pose.who, vec2_lerp(from[0].pose.at, from[1].pose.at, fraction),
                  vec2_lerp(from[0].pose.facing, from[1].pose.facing, fraction), from[1].pose.look};
}

int glides_play(Glides *glides, const World *world, Pose *poses)
{
    int count = 0;
    for (int i = 0; i < glides->count; i++) {
        Glide *glide = &glides->glides[i];
        if (glide->count == 0 || !world_has(world, glide->samples[0].pose.who)) {
            continue;
        }
        if (glide->plays++ == 0) {
            lead_in(glide, world);
        }
        advance(glide, world->tick + 1);
        /* Rounded, so that a replay can store it exactly in the wire's few bytes. */
        const Pose pose = pose_rounded(pose_at_cursor(glide));
        glide->still_plays = pose_same(&pose, &glide->shown) ? glide->still_plays + 1 : 0;
        glide->shown = pose;
        /* The first repeat tells the world that the body has stopped. A later one now and then
         * settles a look that a claim has changed meanwhile. */
        if (glide->still_plays <= 1 || glide->still_plays % TICKS_PER_SECOND == 0) {
            poses[count++] = pose;
        }
    }
    return count;
}
