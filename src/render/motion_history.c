#include "render/motion_history.h"

#include <assert.h>
#include <string.h>

#include "sim/loot/gear.h"

/* A longer step than this is a correction from the network, and is not smoothed over. */
#define LONGEST_STEP 2.0

/* Each tick, the purse's figure makes up one part in so many of what it is out by. */
enum { COUNTING_TICKS = 14 };

/* In a tick: how far a body turns, and rises, and the share of a change of pace that it takes up.
 */
#define TURN_DEGREES 32
#define FASTEST_RISE 0.2
#define GAIT_CHASE 0.3
#define RUNNING_STEP 0.06 /* tiles */

static void follow(Motion *motion, Vec2 at, Vec2 facing)
{
    motion->before = vec2_within(motion->now, at, LONGEST_STEP) ? motion->now : at;
    motion->now = at;
    motion->faced = motion->facing;
    motion->facing = facing;
    motion->walked += vec2_distance(motion->before, at);
}

static void follow_body(Body *body, const Motion *motion, Vec2 facing)
{
    const Vec2 step = vec2_scale(vec2_sub(motion->now, motion->before), 1 / RUNNING_STEP);
    body->gait = vec2_lerp(body->gait, vec2_clamp(step, 1), GAIT_CHASE);
    body->headed = vec2_is_zero(body->heading) ? facing : body->heading;
    body->heading = vec2_dot(body->headed, facing) > 0.9
                        ? facing
                        : vec2_turn_towards(body->headed, facing, TURN_DEGREES);
}

/* Online a death may be learnt of late. Its fall is still shown from the start, unless it is stale
 * or was over before the history began. `death` is NULL for one who leaves no body. */
static void follow_death(Body *body, const World *world, Actor actor, const HitInfo *death)
{
    if (death != NULL && !body->is_dead) {
        const bool is_past = vec2_is_zero(body->heading) || world_finds_stale(world, death->tick);
        body->fall = fall_plan(world, actor, death);
        body->dead_ticks = is_past ? world->tick - death->tick : 0;
    } else if (death != NULL) {
        body->dead_ticks++;
    }
    body->is_dead = death != NULL;
}

static double readiness_of(const World *world, const Enemy *enemy)
{
    if (enemy->state == ENEMY_IDLE || enemy->alert == ALERT_NEVER) {
        return 0;
    }
    const int reaction = int_max(world->rules->reaction_ticks[enemy->alert], 1);
    return 1 - (double)enemy_reaction_left(world, enemy) / reaction;
}

static void follow_enemy(Body *body, const Motion *motion, const World *world, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const bool has_fallen = !enemy_is_alive(enemy) && !enemy_has_escaped(world, enemy);
    follow_death(body, world, actor_enemy(index), has_fallen ? &enemy->death : NULL);
    if (enemy_is_alive(enemy)) {
        const double most = vec2_is_zero(body->heading) ? 1 : body->risen + FASTEST_RISE;
        body->risen = real_min(readiness_of(world, enemy), most);
    }
    const bool is_down = post_is_furnished(&body->post) && body->risen < 0.35;
    follow_body(body, motion, is_down ? body->post.heading : enemy->facing);
}

void history_follow(MotionHistory *history, const World *world)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        const bool has_fallen = hero->life == LIFE_DEAD && hero->death.tick != 0;
        follow(&history->heroes[seat], hero->at, hero->facing);
        follow_death(&history->hero_bodies[seat], world, actor_hero(seat),
                     has_fallen ? &hero->death : NULL);
        follow_body(&history->hero_bodies[seat], &history->heroes[seat], hero->facing);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        follow(&history->enemies[i], world->enemies[i].at, world->enemies[i].facing);
        follow_enemy(&history->enemy_bodies[i], &history->enemies[i], world, i);
    }
    for (int i = 0; i < world->prop_count; i++) {
        follow(&history->props[i], world->props[i].at, world->props[i].facing);
    }
    const int to_come = purse_gold(world) - history->gold;
    history->gold += to_come / COUNTING_TICKS + int_clamp(to_come, -1, 1);
}

void history_start(MotionHistory *history, const World *world)
{
    const Hash room_name = hash_of_text(world->room->name);
    const bool is_first_visit = room_name.value != history->room_name.value;
    memset(history, 0, sizeof *history);
    history->room_name = room_name;
    history->is_first_visit = is_first_visit;
    history->gold = purse_gold(world);
    for (int i = 0; i < world->enemy_count; i++) {
        history->enemy_bodies[i].post = post_plan(world, i);
    }
    /* Twice, so that the tick before is the same as this one. */
    history_follow(history, world);
    history_follow(history, world);
}

void history_note(MotionHistory *history, const Event *event, int clock)
{
    Motion *const lists[ACTOR_KIND_COUNT] = {NULL, history->heroes, history->enemies,
                                             history->props};
    if (event->kind == EVENT_ATTACKED && event->by.kind != ACTOR_NONE) {
        lists[event->by.kind][event->by.index].attack_tick = clock;
        lists[event->by.kind][event->by.index].weapon = event->weapon;
    } else if (event->kind == EVENT_HIT && event->who.kind != ACTOR_NONE) {
        lists[event->who.kind][event->who.index].hurt_tick = clock;
    } else if (event->kind == EVENT_PHASE_PASSED) {
        history->enemy_bodies[event->who.index].phase_tick = clock;
    }
}

const Motion *motion_of(const MotionHistory *history, Actor actor)
{
    assert(actor.kind != ACTOR_NONE);
    const Motion *const lists[ACTOR_KIND_COUNT] = {NULL, history->heroes, history->enemies,
                                                   history->props};
    return &lists[actor.kind][actor.index];
}

const Body *body_of(const MotionHistory *history, Actor actor)
{
    assert(actor.kind == ACTOR_HERO || actor.kind == ACTOR_ENEMY);
    return &(actor.kind == ACTOR_HERO ? history->hero_bodies : history->enemy_bodies)[actor.index];
}
