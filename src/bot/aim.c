#include "bot/aim.h"

#include "sim/actors/boss.h"
#include "sim/actors/boss_moves.h"
#include "sim/level/vision.h"

enum { LEAD_ROUNDS = 3, WARD_MARGIN_DEGREES = 12 };

/* A clean shot has a wedge of this slope, about 3 degrees, clear for its first few tiles. */
#define WEDGE_SLOPE 0.055
#define WEDGE_LENGTH 4.0
#define CHASER_REACH 1.4
#define FORECAST_RANGE 40.0
#define BURST_MARGIN 0.1
#define BOSS_RANGE 4.5

int aim_flight_ticks(const Weapon *weapon, double distance)
{
    return weapon->delivery == DELIVERY_SHOT
               ? (int)(real_max(distance, 0) * TICKS_PER_SECOND / weapon->speed)
               : 0;
}

Vec2 aim_position_after(const World *world, const Enemy *enemy, double ticks)
{
    double leeway = INFINITY;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero_is_exposed(hero) && vec2_dot(vec2_sub(hero->at, enemy->at), enemy->velocity) > 0) {
            leeway = real_clamp(vec2_distance(enemy->at, hero->at) - CHASER_REACH, 0, leeway);
        }
    }
    return vec2_add(enemy->at, vec2_clamp(vec2_scale(enemy->velocity, ticks), leeway));
}

Vec2 aim_meeting_point(const World *world, const Enemy *enemy, Vec2 from, double speed)
{
    Vec2 point = enemy->at;
    for (int round = 0; round < LEAD_ROUNDS && !vec2_is_zero(enemy->velocity); round++) {
        point =
            aim_position_after(world, enemy, vec2_distance(from, point) * TICKS_PER_SECOND / speed);
    }
    return point;
}

Vec2 aim_point(const BotContext *ctx, Vec2 from, Actor target)
{
    if (target.kind != ACTOR_ENEMY || ctx->weapon->delivery != DELIVERY_SHOT) {
        return actor_at(ctx->world, target);
    }
    return aim_meeting_point(ctx->world, &ctx->world->enemies[target.index], from,
                             ctx->weapon->speed);
}

/* How far a ray goes before it meets the circle, or INFINITY. */
static double distance_to_circle(Vec2 from, Vec2 direction, Vec2 centre, double radius)
{
    const Vec2 offset = vec2_sub(centre, from);
    const double along = vec2_dot(offset, direction);
    const double aside = vec2_cross(offset, direction);
    if (along <= 0 || fabs(aside) >= radius) {
        return INFINITY;
    }
    return real_max(along - sqrt(radius * radius - aside * aside), 0);
}

/* The first enemy that a shot would meet within `*distance`, which it then lowers; or -1. */
static int first_in_line(const World *world, const Attack *shot, double *distance)
{
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    int first = -1;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!enemy_is_alive(enemy)) {
            continue;
        }
        const double met = distance_to_circle(
            shot->at, shot->direction, aim_meeting_point(world, enemy, shot->at, weapon->speed),
            enemy_profile(world, enemy)->radius + weapon->girth);
        if (met < *distance) {
            *distance = met;
            first = i;
        }
    }
    return first;
}

/* False if it is going to hit nothing but a wall. */
static bool forecast_shot(const World *world, const Attack *shot, Impact *impact)
{
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    const Actor owner = shot->id.owner;
    double distance = real_min(weapon->reach, FORECAST_RANGE);
    const int enemy = first_in_line(world, shot, &distance);
    const Obstacle obstacle =
        vision_obstacle(world, shot->at, vec2_along(shot->at, shot->direction, distance));
    if (obstacle.found ? obstacle.prop.kind == ACTOR_NONE : enemy < 0) {
        return false;
    }
    distance *= obstacle.fraction;
    *impact = (Impact){
        .owners = owner.kind == ACTOR_HERO ? hero_bit((HeroClass)owner.index) : ALL_HEROES,
        .weapon = weapon,
        .victim = obstacle.found ? obstacle.prop : actor_enemy(enemy),
        .at = vec2_along(shot->at, shot->direction, distance),
        .ticks = aim_flight_ticks(weapon, distance),
    };
    impact->chain = keg_chain_of_attack(world, weapon, shot->at, impact->victim);
    return true;
}

void aim_forecast(BotContext *ctx)
{
    const World *world = ctx->world;
    ctx->impact_count = 0;
    for (int i = 0; i < world->shot_count && ctx->impact_count < IMPACT_CAPACITY; i++) {
        if (world->shots[i].id.owner.kind != ACTOR_ENEMY) {
            ctx->impact_count +=
                forecast_shot(world, &world->shots[i], &ctx->impacts[ctx->impact_count]);
        }
    }
    for (int i = 0; i < world->prop_count && ctx->impact_count < IMPACT_CAPACITY; i++) {
        const Prop *keg = &world->props[i];
        if (keg->state == PROP_LIT) {
            ctx->impacts[ctx->impact_count++] =
                (Impact){ALL_HEROES,
                         &world->rules->weapons[prop_profile(world, keg)->weapon],
                         actor_prop(i),
                         keg->at,
                         keg->due_tick - ctx->tick,
                         keg_chain(world, i)};
        }
    }
}

static bool impact_kills(const World *world, const Impact *impact, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const Shape body = shape_circle(aim_position_after(world, enemy, impact->ticks),
                                    enemy_profile(world, enemy)->radius);
    if (keg_chain_reaches(world, &impact->chain, &body)) {
        return true;
    }
    if (impact->weapon->burst == NO_WEAPON) {
        return actor_same(impact->victim, actor_enemy(index)) &&
               impact->weapon->damage >= enemy->health;
    }
    const Weapon *burst = &world->rules->weapons[impact->weapon->burst];
    const Vec2 eye = world->heroes[world_nearest_hero(world, impact->at, impact->owners)].at;
    return burst->damage >= enemy->health &&
           vec2_within(body.centre, impact->at, burst->reach + body.radius) &&
           (!burst->needs_vision || vision_is_clear(world, eye, body.centre));
}

int aim_doom_ticks(const BotContext *ctx, int enemy, HeroSet owners)
{
    int ticks = NEVER_TICKS;
    for (int i = 0; i < ctx->impact_count; i++) {
        const Impact *impact = &ctx->impacts[i];
        if ((owners & impact->owners) != 0 &&
            !enemy_is_boss(ctx->world, &ctx->world->enemies[enemy]) &&
            impact_kills(ctx->world, impact, enemy)) {
            ticks = int_min(ticks, impact->ticks);
        }
    }
    return ticks;
}

bool weapon_breaks(const Weapon *weapon, const PropProfile *prop)
{
    return (prop->material == MATERIAL_WOOD || prop->material == MATERIAL_ICE) &&
           (prop->stops_shots || !weapon_is_ranged(weapon));
}

bool weapon_affects(const Weapon *weapon, const PropProfile *prop)
{
    return weapon_breaks(weapon, prop) || prop->lever || prop->material == MATERIAL_POWDER ||
           (prop->height > 0 && weapon->burst != NO_WEAPON);
}

/* A boss is hit only from the side, and the distance, that the hero's ward asks. */
static bool suits_ward(const BotContext *ctx, Vec2 from, Actor target, double margin_degrees)
{
    const World *world = ctx->world;
    if (target.kind != ACTOR_ENEMY || boss_phase(world, &world->enemies[target.index]) == NULL) {
        return true;
    }
    const Enemy *boss = &world->enemies[target.index];
    const Ward *ward = boss_ward(world, boss, ctx->seat);
    const Vec2 dir = vec2_sub(from, boss->at);
    const Vec2 turned = vec2_from_degrees(margin_degrees);
    return ward != NULL &&
           boss_ward_allows(world, boss, ward, vec2_add(boss->at, vec2_rotate(dir, turned))) &&
           boss_ward_allows(world, boss, ward,
                            vec2_add(boss->at, vec2_rotate(dir, vec2(turned.x, -turned.y))));
}

static bool line_is_open(const World *world, Vec2 from, Vec2 to, Actor target)
{
    const Obstacle obstacle = vision_obstacle(world, from, to);
    return !obstacle.found || actor_same(obstacle.prop, target);
}

/* A hidden hero can stand in a shut door, which opens as it strikes. */
static const World *view_from(const BotContext *ctx, Vec2 from)
{
    return ctx->hero->hidden && world_tile(ctx->world, cell_at(from)) == TILE_DOOR
               ? survey_with_open_doors(ctx->bots->survey, ctx->world)
               : ctx->world;
}

/* A burst on ice goes through it, to whoever its owner can see close behind. */
static bool bursts_through(const BotContext *ctx, Vec2 from, Vec2 to, Actor target)
{
    const World *world = ctx->world;
    if (ctx->weapon->burst == NO_WEAPON || target.kind != ACTOR_ENEMY) {
        return false;
    }
    const Obstacle obstacle = vision_obstacle(world, from, to);
    const Shape body = world_shape_of(world, target);
    const double reach = world->rules->weapons[ctx->weapon->burst].reach + body.radius;
    return obstacle.prop.kind == ACTOR_PROP &&
           !prop_is_keg(world, &world->props[obstacle.prop.index]) &&
           vec2_within(vec2_lerp(from, to, obstacle.fraction), body.centre, reach - BURST_MARGIN) &&
           vision_is_clear(world, from, body.centre);
}

static bool gets_through(const BotContext *ctx, Vec2 from, Vec2 to, Actor target)
{
    return line_is_open(view_from(ctx, from), from, to, target) ||
           bursts_through(ctx, from, to, target);
}

bool aim_reaches(const BotContext *ctx, Vec2 from, Actor target)
{
    const Shape shape = world_shape_of(ctx->world, target);
    const double depth = shape.radius + real_min(shape.half.x, shape.half.y);
    return vec2_within(from, shape.centre, ctx->weapon->reach + depth - 0.01) &&
           suits_ward(ctx, from, target, 0) &&
           gets_through(ctx, from, aim_point(ctx, from, target), target);
}

/* An enemy in the way takes the shot, which is as good if the burst still gets the target. */
static bool is_screened(const BotContext *ctx, Vec2 from, Vec2 point, Actor target)
{
    const Rules *rules = ctx->world->rules;
    const Attack shot = {.weapon = (int)(ctx->weapon - rules->weapons),
                         .at = from,
                         .direction = vec2_towards(from, point)};
    const double slack =
        ctx->weapon->burst != NO_WEAPON ? rules->weapons[ctx->weapon->burst].reach : 0;
    double distance = vec2_distance(from, point) - slack;
    const int first = first_in_line(ctx->world, &shot, &distance);
    return first >= 0 && !actor_same(actor_enemy(first), target);
}

/* To a keg that the attack would set off, or to a boss that could be shot from further away. */
static bool is_too_close(const BotContext *ctx, Vec2 from, Actor target)
{
    const World *world = ctx->world;
    const bool ranged = weapon_is_ranged(ctx->weapon);
    if (ranged && target.kind == ACTOR_ENEMY &&
        enemy_draws_moves(world, &world->enemies[target.index]) &&
        vec2_within(from, actor_at(world, target), BOSS_RANGE)) {
        return true;
    }
    const Chain chain = keg_chain_of_attack(world, ctx->weapon, from, target);
    const Shape body = shape_circle(from, ctx->radius + 2 * BLAST_CLEARANCE);
    return (ranged || target.kind != ACTOR_PROP) &&
           powder_endangers(world, &ctx->bots->kegs, &chain, &body);
}

bool aim_is_clean(const BotContext *ctx, Vec2 from, Actor target)
{
    if (!aim_reaches(ctx, from, target) || !suits_ward(ctx, from, target, WARD_MARGIN_DEGREES) ||
        is_too_close(ctx, from, target)) {
        return false;
    }
    if (!weapon_is_ranged(ctx->weapon)) {
        return true;
    }
    const Vec2 point = aim_point(ctx, from, target);
    const Vec2 ahead = vec2_clamp(vec2_scale(vec2_sub(point, from), 0.7), WEDGE_LENGTH);
    const Vec2 aside = vec2_scale(vec2_perpendicular(ahead), WEDGE_SLOPE);
    return gets_through(ctx, from, vec2_add(from, vec2_add(ahead, aside)), target) &&
           gets_through(ctx, from, vec2_add(from, vec2_sub(ahead, aside)), target) &&
           !is_screened(ctx, from, point, target);
}
