#include "bot/dodge.h"

#include "bot/safety.h"
#include "bot/threat.h"

#define ELBOW_ROOM 3.0
#define SWERVE_COST 0.1

typedef struct {
    Vec2 step;
    double danger;
} Escape;

static Vec2 step_number(const BotContext *ctx, int direction)
{
    return vec2_scale(ctx->bots->compass[direction], ctx->stride);
}

static bool keeps_clear_of_archers(const BotContext *ctx, Vec2 step)
{
    return safety_bars_step(ctx, vec2_along(ctx->hero->at, step, 4)) == 0;
}

/* It stops adding up at `enough`. */
static double danger_of(const BotContext *ctx, const Threats *threats, Vec2 step, double enough)
{
    double danger = floor_danger(ctx, step, threats->wait_ticks);
    if (threats->count == 0 || danger >= enough) {
        return danger;
    }
    Trajectory trajectory = trajectory_of(ctx, step);
    trajectory.wait_ticks = int_max(trajectory.wait_ticks, threats->wait_ticks);
    for (int i = 0; i < threats->count && danger < enough; i++) {
        danger += threat_danger(ctx, &threats->items[i], &trajectory);
    }
    return danger;
}

static Escape best_escape(const BotContext *ctx, const Threats *threats, Vec2 wanted)
{
    Escape best = {wanted, danger_of(ctx, threats, wanted, INFINITY)};
    double least = best.danger;
    for (int i = 0; i <= COMPASS_POINTS && least > 0; i++) {
        const Vec2 step = i < COMPASS_POINTS ? step_number(ctx, i) : vec2(0, 0);
        /* Before a hazard, it is better to wait than to sidle along its edge. */
        const bool waits = threats->count == 0 && i == COMPASS_POINTS;
        const double swerve = waits ? 0 : vec2_distance(step, wanted) / ctx->stride;
        const double danger = danger_of(ctx, threats, step, least - SWERVE_COST * swerve);
        if (danger < least - SWERVE_COST * swerve && keeps_clear_of_archers(ctx, step)) {
            best = (Escape){step, danger};
            least = danger + SWERVE_COST * swerve;
        }
    }
    return best;
}

static bool should_parry(const BotContext *ctx, const Threats *threats, Vec2 step)
{
    const Rules *rules = ctx->world->rules;
    if (!rules->heroes[ctx->seat].parries || button_in(ctx->hero->held, BUTTON_GUARD)) {
        return false;
    }
    const Trajectory trajectory = trajectory_of(ctx, step);
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->items[i];
        if (weapon_is_melee(threat->weapon) && threat->ticks <= rules->guard_ticks / 2 &&
            threat_danger(ctx, threat, &trajectory) >= 1) {
            return true;
        }
    }
    return false;
}

Intent dodge_adjust(const BotContext *ctx, Intent intent)
{
    Threats threats;
    threats_gather(ctx, &threats);
    const Escape escape = best_escape(ctx, &threats, intent.step);
    intent.step = escape.step;
    if (escape.danger > 0 && should_parry(ctx, &threats, escape.step)) {
        intent.buttons = button_bit(BUTTON_GUARD);
    }
    return intent;
}

bool dodge_can_stand(const BotContext *ctx, int ticks, Actor except)
{
    Threats threats;
    threats_gather(ctx, &threats);
    int kept = 0;
    for (int i = 0; i < threats.count; i++) {
        const Threat *threat = &threats.items[i];
        if (!actor_same(threat->source, except) || threat->ticks == 0) {
            threats.items[kept++] = *threat;
        }
    }
    threats.count = kept;
    threats.wait_ticks = ticks;
    return best_escape(ctx, &threats, vec2(0, 0)).danger == 0;
}

static double distance_to_chasers(const World *world, Vec2 point)
{
    double nearest = ELBOW_ROOM;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_active(enemy) && enemy_closes_in(world, enemy)) {
            nearest = real_min(nearest, vec2_distance(enemy->at, point));
        }
    }
    return nearest;
}

Vec2 dodge_give_ground(const BotContext *ctx)
{
    double most = distance_to_chasers(ctx->world, ctx->hero->at);
    Vec2 best = vec2(0, 0);
    for (int i = 0; i < COMPASS_POINTS && most < ELBOW_ROOM; i++) {
        const Vec2 step = step_number(ctx, i);
        const Trajectory trajectory = trajectory_of(ctx, step);
        const double room = distance_to_chasers(ctx->world, trajectory_at(&trajectory, 6));
        if (room > most && keeps_clear_of_archers(ctx, step)) {
            most = room;
            best = step;
        }
    }
    return best;
}

Vec2 dodge_take_cover(const BotContext *ctx)
{
    if (safety_bars_step(ctx, ctx->hero->at) == 0) {
        return vec2(0, 0);
    }
    for (int ticks = 4; ticks <= 16; ticks *= 2) {
        for (int i = 0; i < COMPASS_POINTS; i += 2) {
            const Trajectory trajectory = trajectory_of(ctx, step_number(ctx, i));
            if (safety_bars_step(ctx, trajectory_at(&trajectory, ticks)) == 0) {
                return trajectory.step;
            }
        }
    }
    return vec2(0, 0);
}
