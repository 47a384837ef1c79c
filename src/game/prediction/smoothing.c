#include "game/prediction/smoothing.h"

#include <string.h>

#define GLIDE_SHARE 0.16   /* of an offset that goes on each tick, */
#define SLOWEST_GLIDE 0.01 /* within these, in tiles */
#define QUICKEST_GLIDE 0.15
#define CATCH_UP_GLIDE 0.08 /* on top of a friend's run */
#define NEAR 1.5
#define FAR 3.0         /* tiles, from which a glide takes no longer */
#define SPARE_TICKS 3.0 /* of a friend's path that are kept in hand, on average */
#define PACE_GAIN 0.04  /* how much faster it is played for each tick more than that */
#define TURN_DEGREES 30.0

void smoothing_note(Smoothing *smoothing, const World *world)
{
    FOR_EACH_HERO_IN (seat, ~(world->authority.unheard | world->authority.guessed)) {
        HeroTrail *trail = &smoothing->heroes[seat];
        trail->places[world->tick % TRAIL_TICKS] = world->heroes[seat].at;
        trail->last_tick = int_max(trail->last_tick, world->tick);
    }
}

static void absorb(Vec2 *offset, Vec2 before, Vec2 after)
{
    *offset = vec2_add(*offset, vec2_sub(before, after));
}

void smoothing_absorb(Smoothing *smoothing, const World *before, const World *after)
{
    FOR_EACH_HERO (seat) {
        absorb(&smoothing->heroes[seat].offset, before->heroes[seat].at, after->heroes[seat].at);
    }
    for (int i = 0; i < int_min(before->enemy_count, after->enemy_count); i++) {
        absorb(&smoothing->enemy_offsets[i], before->enemies[i].at, after->enemies[i].at);
    }
    for (int i = 0; i < after->prop_count; i++) {
        absorb(&smoothing->prop_offsets[i], before->props[i].at, after->props[i].at);
    }
}

static void glide(Vec2 *offset, Vec2 *at)
{
    if (!vec2_is_zero(*offset)) {
        const double length = vec2_length(*offset);
        const double step = real_clamp(length * GLIDE_SHARE, SLOWEST_GLIDE,
                                       QUICKEST_GLIDE * real_max(length / FAR, 1));
        *offset = vec2_scale(*offset, real_max(1 - step / length, 0));
        *at = vec2_add(*at, *offset);
    }
}

static Vec2 play_back(HeroTrail *trail)
{
    if (trail->played_tick > trail->last_tick) {
        return trail->at; /* It waits where a guess left it. */
    }
    const double in_hand = trail->last_tick - trail->played_tick - 1;
    trail->played_tick =
        real_clamp(trail->played_tick + 1 + (in_hand - SPARE_TICKS) * PACE_GAIN,
                   int_max(trail->last_tick - TRAIL_TICKS + 1, 0), trail->last_tick);
    const int tick = real_floor(trail->played_tick);
    return vec2_lerp(trail->places[tick % TRAIL_TICKS], trail->places[(tick + 1) % TRAIL_TICKS],
                     trail->played_tick - tick);
}

/* Its path may be corrected too, so it goes no faster than a run and a glide. */
static void show_friend(HeroTrail *trail, World *shown, HeroClass seat)
{
    Hero *hero = &shown->heroes[seat];
    const double speed = shown->rules->heroes[seat].speed / TICKS_PER_SECOND;
    const bool is_guessed = hero_in(shown->authority.guessed, seat);
    trail->played_tick = is_guessed ? shown->tick : trail->played_tick;
    const Vec2 way = vec2_sub(is_guessed ? hero->at : play_back(trail), trail->at);
    hero->velocity = vec2_clamp(way, speed + CATCH_UP_GLIDE * real_max(vec2_length(way) / NEAR, 1));
    const Vec2 at = vec2_add(trail->at, hero->velocity);
    trail->offset = vec2_sub(at, hero->at);
    hero->at = at;
    hero->facing = vec2_turn_towards(trail->facing, hero->facing, TURN_DEGREES);
}

static void settle_at_once(Smoothing *smoothing, const World *world)
{
    memset(smoothing->enemy_offsets, 0, sizeof smoothing->enemy_offsets);
    memset(smoothing->prop_offsets, 0, sizeof smoothing->prop_offsets);
    FOR_EACH_HERO (seat) {
        HeroTrail *trail = &smoothing->heroes[seat];
        trail->played_tick = trail->last_tick;
        trail->at = world->heroes[seat].at;
        trail->facing = world->heroes[seat].facing;
        trail->offset = vec2(0, 0);
    }
}

void smoothing_apply(Smoothing *smoothing, World *shown, bool has_jumped)
{
    if (has_jumped) {
        settle_at_once(smoothing, shown);
    }
    FOR_EACH_HERO (seat) {
        HeroTrail *trail = &smoothing->heroes[seat];
        Hero *hero = &shown->heroes[seat];
        if (hero_in(shown->authority.remote, seat)) {
            show_friend(trail, shown, seat);
        } else {
            glide(&trail->offset, &hero->at);
            trail->played_tick = trail->last_tick;
        }
        trail->at = hero->at;
        trail->facing = hero->facing;
    }
    for (int i = 0; i < shown->enemy_count; i++) {
        glide(&smoothing->enemy_offsets[i], &shown->enemies[i].at);
    }
    for (int i = 0; i < shown->prop_count; i++) {
        glide(&smoothing->prop_offsets[i], &shown->props[i].at);
    }
}
