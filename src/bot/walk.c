#include "bot/walk.h"

#include <string.h>

#include "bot/aim.h"
#include "sim/level/vision.h"

enum { TRAIL_TICKS = 40, PURSUIT_TRAIL_TICKS = 10 };

static EnemySet watching_enemies(const World *world, bool archers_only)
{
    EnemySet set = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_watching(enemy) && (!archers_only || enemy_bow_slot(world, enemy) >= 0)) {
            set |= enemy_bit(i);
        }
    }
    return set;
}

static FloodDef terms_of(const BotContext *ctx, Vec2 from, Gait gait)
{
    return (FloodDef){
        .walker = shape_circle(from, ctx->radius),
        .solid = TILES_BARRED | (gait == GAIT_SNEAK ? TILE_BIT(TILE_DOOR) : 0),
        .shunned = gait == GAIT_SNEAK ? watching_enemies(ctx->world, false) : 0,
        .avoided = gait == GAIT_WARY ? watching_enemies(ctx->world, true) : 0,
    };
}

/* Before GO the noise would give the party away, so only the hidden walk that way, and they go
 * round. */
static bool may_break(const BotContext *ctx, Gait gait)
{
    return gait != GAIT_SNEAK && (ctx->state->start_tick != 0 || !ctx->hero->hidden);
}

void walk_flood(const BotContext *ctx, Vec2 from, Gait gait)
{
    FloodDef terms = terms_of(ctx, from, gait);
    for (int i = 0; i < ctx->world->prop_count && may_break(ctx, gait); i++) {
        const Prop *prop = &ctx->world->props[i];
        terms.breakable |= aim_can_break(ctx, prop) ? 1U << prop->kind : 0;
    }
    flood_start(ctx->bots->flood, ctx->world, &terms);
}

/* Enemies that stand still are as solid as props. */
static bool passes_enemies(const BotContext *ctx, Vec2 from, Vec2 to)
{
    const Vec2 line = vec2_sub(to, from);
    const double length_squared = vec2_dot(line, line);
    for (int i = 0; i < ctx->world->enemy_count; i++) {
        const Enemy *enemy = &ctx->world->enemies[i];
        const double along = vec2_dot(vec2_sub(enemy->at, from), line);
        if (along > 0 && along < length_squared && enemy_is_alive(enemy) &&
            vec2_is_zero(enemy->velocity) &&
            vec2_within(vec2_along(from, line, along / length_squared), enemy->at,
                        0.9 * (ctx->radius + enemy_profile(ctx->world, enemy)->radius))) {
            return false;
        }
    }
    return true;
}

/* A straight line must not give up the cover that a trail went round for. */
static bool keeps_cover(const BotContext *ctx, const FloodDef *terms, Vec2 to)
{
    const Survey *survey = ctx->bots->survey;
    const Vec2 from = terms->walker.centre;
    const EnemySet unavoidable =
        survey_at(survey, from)->seen_open | survey_at(survey, to)->seen_open;
    const int samples =
        (terms->shunned | terms->avoided) != 0 ? (int)(2 * vec2_distance(from, to)) : 0;
    for (int i = 1; i < samples; i++) {
        const SurveyCell *cell = survey_at(survey, vec2_lerp(from, to, (double)i / samples));
        if ((terms->shunned != 0 && cell->near_sight) ||
            (cell->seen_open & terms->avoided & ~unavoidable) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_straight(const BotContext *ctx, Vec2 from, Vec2 to, Gait gait)
{
    const FloodDef terms = terms_of(ctx, from, gait);
    const Grid spikes = world_grid(ctx->world, TILE_BIT(TILE_SPIKES));
    return vision_is_walkable(ctx->world, &terms.walker, to, terms.solid) &&
           !grid_stops_ray(&spikes, from, to, &(double){1}) && passes_enemies(ctx, from, to) &&
           keeps_cover(ctx, &terms, to);
}

/* Where a straight walk to the goal would end. A bow has no such place. */
static bool straight_end(const BotContext *ctx, Vec2 from, Goal goal, Vec2 *end)
{
    if (goal.target.kind == ACTOR_NONE) {
        *end = goal.at;
        return true;
    }
    const double short_of = real_min(ctx->weapon->reach + 0.2, vec2_distance(from, goal.at));
    *end = vec2_along(goal.at, vec2_towards(goal.at, from), short_of);
    return !weapon_is_ranged(ctx->weapon) && aim_is_clean(ctx, *end, goal.target);
}

static bool is_goal(const BotContext *ctx, Cell cell, Goal goal)
{
    if (goal.target.kind != ACTOR_NONE) {
        return world_tile(ctx->world, cell) != TILE_SPIKES &&
               aim_is_clean(ctx, cell_centre(cell), goal.target);
    }
    return vec2_within(cell_nearest(cell, goal.at), goal.at, 0);
}

/* A trail to a shot leads past a shut door, but the shot can often be had from the doorway. */
static double spare_length(const BotContext *ctx, const Cell *cells, int count, Goal goal)
{
    if (goal.target.kind == ACTOR_NONE || !weapon_is_ranged(ctx->weapon) || count < 3 ||
        world_tile(ctx->world, cells[count - 2]) != TILE_DOOR) {
        return 0;
    }
    const Vec2 end = cell_centre(cells[count - 1]);
    const Vec2 back = vec2_towards(end, cell_centre(cells[count - 2]));
    const World *view = survey_with_open_doors(ctx->bots->survey, ctx->world);
    int fifths = 0;
    while (fifths < 10 &&
           !vision_obstacle(view, vec2_along(end, back, (fifths + 1) / 5.0), goal.at).found) {
        fifths++;
    }
    return fifths / 5.0;
}

/* The breakable prop that is all that may stand between a shot from the tile and its target. */
static Actor cover_against(const BotContext *ctx, Cell cell, Goal goal)
{
    const World *world = ctx->world;
    if (goal.target.kind == ACTOR_NONE || !weapon_is_ranged(ctx->weapon) ||
        vision_wall(world, cell_centre(cell), goal.at).found) {
        return (Actor){0};
    }
    const Actor prop = vision_obstacle(world, cell_centre(cell), goal.at).prop;
    return prop.kind == ACTOR_PROP && aim_can_break(ctx, &world->props[prop.index]) ? prop
                                                                                    : (Actor){0};
}

/* The nearest tile that is the goal; failing that, one from which cover can be shot away; failing
 * that, the nearest to the goal. */
static Cell find_end(const BotContext *ctx, Vec2 from, Trail *trail)
{
    const Goal goal = trail->goal;
    Cell best = cell_at(room_confine(ctx->world->room, from, 0.5));
    Actor cover = {0};
    walk_flood(ctx, from, trail->gait);
    for (Cell cell; flood_next(ctx->bots->flood, &cell);) {
        if (is_goal(ctx, cell, goal)) {
            trail->arrives = true;
            return cell;
        }
        if (cover.kind != ACTOR_NONE) {
            continue;
        }
        cover = ctx->world->prop_count > 0 ? cover_against(ctx, cell, goal) : cover;
        if (cover.kind != ACTOR_NONE ||
            vec2_distance(cell_centre(cell), goal.at) < vec2_distance(cell_centre(best), goal.at)) {
            best = cell;
        }
    }
    trail->arrives = cover.kind != ACTOR_NONE;
    trail->cover = cover;
    return best;
}

Trail walk_find_trail(const BotContext *ctx, Vec2 from, Goal goal, Gait gait)
{
    Trail trail = {.goal = goal, .gait = gait, .stale_tick = ctx->tick + TRAIL_TICKS};
    if (straight_end(ctx, from, goal, &trail.end) && is_straight(ctx, from, trail.end, gait)) {
        trail.arrives = true;
        return trail;
    }
    const Cell best = find_end(ctx, from, &trail);
    int count = 0;
    const Cell *cells = flood_trace(ctx->bots->flood, best, &count);
    for (int i = count - 1; i > 0; i--) {
        const Actor cover = flood_cover_at(ctx->bots->flood, cells[i]);
        trail.cover = cover.kind != ACTOR_NONE ? cover : trail.cover;
    }
    trail.count = int_min(count, TRAIL_CAPACITY);
    trail.beyond = count - trail.count;
    trail.spare = spare_length(ctx, cells, count, goal);
    memcpy(trail.cells, cells, (size_t)trail.count * sizeof(Cell));
    const bool exact = trail.arrives && goal.target.kind == ACTOR_NONE;
    trail.end = exact ? goal.at : cell_centre(best);
    /* The last tile holds the end, so there is no need to visit its centre. */
    trail.count -= trail.beyond == 0;
    return trail;
}

static Vec2 corner_of(const Trail *trail, int place)
{
    return place < trail->count ? cell_centre(trail->cells[place]) : trail->end;
}

Vec2 walk_next_corner(const BotContext *ctx, Trail *trail, Vec2 from)
{
    const int last = trail->beyond > 0 ? trail->count - 1 : trail->count;
    while (trail->next < last &&
           (vec2_within(from, corner_of(trail, trail->next), 2 * ctx->stride) ||
            is_straight(ctx, from, corner_of(trail, trail->next + 1), trail->gait))) {
        trail->next++;
    }
    return corner_of(trail, trail->next);
}

static bool still_serves(const BotContext *ctx, const Trail *trail, Goal goal, Gait gait)
{
    if (ctx->tick >= trail->stale_tick || trail->gait != gait ||
        !actor_same(trail->goal.target, goal.target)) {
        return false;
    }
    const bool is_fresh = ctx->tick < trail->stale_tick - TRAIL_TICKS + PURSUIT_TRAIL_TICKS;
    const bool is_still = vec2_within(trail->goal.at, goal.at, 0) &&
                          (goal.target.kind != ACTOR_ENEMY ||
                           !enemy_is_boss(ctx->world, &ctx->world->enemies[goal.target.index]));
    return is_still || (goal.target.kind != ACTOR_NONE && is_fresh && trail->count > 0);
}

Intent walk_towards(BotContext *ctx, Goal goal, Gait gait)
{
    Trail *trail = &ctx->state->trail;
    const Vec2 at = ctx->hero->at;
    if (!still_serves(ctx, trail, goal, gait)) {
        *trail = walk_find_trail(ctx, at, goal, gait);
    }
    Vec2 end;
    if (goal.target.kind != ACTOR_NONE && trail->count > 0 && straight_end(ctx, at, goal, &end) &&
        is_straight(ctx, at, end, gait)) {
        *trail = walk_find_trail(ctx, at, goal, gait);
    }
    const Vec2 corner = walk_next_corner(ctx, trail, at);
    return (Intent){.step = vec2_clamp(vec2_sub(corner, at), ctx->stride),
                    .aim = vec2_within(corner, at, 2 * ctx->stride) ? vec2(0, 0) : corner};
}

double walk_trail_length(const Trail *trail, Vec2 from)
{
    Vec2 at = from;
    double distance = trail->beyond;
    for (int i = trail->next; i < trail->count + (trail->beyond == 0); i++) {
        distance += vec2_distance(at, corner_of(trail, i));
        at = corner_of(trail, i);
    }
    return distance;
}
