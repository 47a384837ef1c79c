#include "bot/strike.h"

#include "bot/aim.h"
#include "bot/dodge.h"
#include "bot/people/hands.h"
#include "bot/safety.h"
#include "bot/target_choice.h"
#include "bot/walk.h"
#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"
#include "sim/level/cannon.h"
#include "sim/level/vision.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"
#include "sim/loot/offer.h"

enum {
    GUARD_MARGIN_TICKS = 8,
    SPARE_WINDUP_TICKS = 10, /* of the Mimic's, after which it can still be escaped */
};

#define SURE_RANGE 6.0

static bool prop_is_settled(const BotContext *ctx, int index, HeroSet shooters)
{
    const Prop *prop = &ctx->world->props[index];
    const PropProfile *profile = prop_profile(ctx->world, prop);
    if (profile->balls > 0) {
        return prop->balls == 0 || ctx->hero->cannon == index;
    }
    for (int i = 0; i < ctx->impact_count; i++) {
        const Impact *impact = &ctx->impacts[i];
        if ((impact->owners & shooters) != 0 && actor_same(impact->victim, actor_prop(index)) &&
            (prop->health <= 1 || profile->material != MATERIAL_WOOD)) {
            return true;
        }
    }
    return prop->state != PROP_WHOLE || !aim_can_affect(ctx, prop);
}

bool strike_is_settled(const BotContext *ctx, Actor target, HeroSet shooters)
{
    if (!world_has(ctx->world, target)) {
        return true;
    }
    if (target.kind == ACTOR_PROP) {
        return prop_is_settled(ctx, target.index, shooters);
    }
    return !enemy_is_alive(&ctx->world->enemies[target.index]) ||
           aim_doom_ticks(ctx, target.index, shooters) != NEVER_TICKS;
}

/* No blow stops the Mimic, so one that roots must be over before its next move can land. */
static bool leaves_time_to_escape(const BotContext *ctx, const Weapon *weapon, Actor target)
{
    if (target.kind != ACTOR_ENEMY || weapon->root_ticks == 0) {
        return true;
    }
    const Enemy *enemy = &ctx->world->enemies[target.index];
    const int next_move_tick = int_max(enemy->uses[0].ready_tick, enemy->steady_tick);
    return !enemy_is_mimic(ctx->world, enemy) || enemy->target == NO_TARGET ||
           ctx->tick + weapon->root_ticks <= next_move_tick + SPARE_WINDUP_TICKS;
}

static bool wants_heavy_blow(const BotContext *ctx, Actor target)
{
    const World *world = ctx->world;
    if (target.kind != ACTOR_ENEMY || gear_heavy_weapon(world, ctx->seat) == NO_WEAPON) {
        return false;
    }
    const Enemy *enemy = &world->enemies[target.index];
    if (enemy_is_boss(world, enemy)) {
        const Ward *ward = boss_ward(world, enemy, ctx->seat);
        return ward != NULL && ward->heavy;
    }
    const Weapon *heavy = &world->rules->weapons[gear_heavy_weapon(world, ctx->seat)];
    if (gear_bonus(world, ctx->seat, BONUS_CRIT, enemy) > 0 ||
        !leaves_time_to_escape(ctx, heavy, target)) {
        return false;
    }
    /* Two light blows are as quick as a heavy one, unless each roots. */
    return enemy->health > ctx->weapon->damage * (ctx->weapon->root_ticks > 0 ? 1 : 2);
}

/* Whether the blow would put a stop to whatever the target is winding up. */
static bool forestalls(const BotContext *ctx, const Weapon *weapon, Actor target)
{
    if (target.kind != ACTOR_ENEMY) {
        return false;
    }
    const Enemy *enemy = &ctx->world->enemies[target.index];
    const bool stops =
        enemy_is_boss(ctx->world, enemy)
            ? weapon->heavy && boss_ward_down_ticks(ctx->world, enemy, ctx->seat) == 0
            : (weapon->heavy && !enemy_is_mimic(ctx->world, enemy)) ||
                  weapon->damage >= enemy->health;
    return stops && ctx->tick + weapon->windup_ticks <= enemy->windup.release_tick;
}

static bool is_a_statue(const BotContext *ctx, Actor target)
{
    return target.kind == ACTOR_ENEMY && retinue_is_stone(ctx->world, target.index);
}

/* A ward is struck when it is open, and again only when it is about to return. */
static bool is_wasted_on_a_boss(const BotContext *ctx, const Weapon *weapon, Actor target)
{
    const World *world = ctx->world;
    if (target.kind != ACTOR_ENEMY || !enemy_is_boss(world, &world->enemies[target.index])) {
        return false;
    }
    const Enemy *boss = &world->enemies[target.index];
    const int lead_ticks = weapon->windup_ticks + TICKS_PER_SECOND / 2 +
                           aim_flight_ticks(weapon, vec2_distance(ctx->hero->at, boss->at));
    return !boss_ward_is_open(world, boss, ctx->seat) ||
           (weapon->root_ticks > 0 && boss_ward_down_ticks(world, boss, ctx->seat) > lead_ticks);
}

/* From the moment that the guard begins to rise, whenever the blow would land before it drops. */
static bool would_be_parried(const BotContext *ctx, const Weapon *weapon, Actor target)
{
    if (target.kind != ACTOR_ENEMY) {
        return false;
    }
    const Enemy *enemy = &ctx->world->enemies[target.index];
    const int tick = ctx->tick + weapon->windup_ticks +
                     aim_flight_ticks(weapon, vec2_distance(ctx->hero->at, enemy->at));
    return mimic_guards_at(ctx->world, enemy, tick - GUARD_MARGIN_TICKS) ||
           mimic_guards_at(ctx->world, enemy, tick + GUARD_MARGIN_TICKS);
}

/* The first whom the attack would blow up, or nobody. */
static Actor hero_in_blast(const BotContext *ctx, Actor target)
{
    const Chain chain = keg_chain_of_attack(ctx->world, ctx->weapon, ctx->hero->at, target);
    FOR_EACH_HERO (seat) {
        const Hero *hero = &ctx->world->heroes[seat];
        const Shape body = shape_circle(hero->at, ctx->radius + BLAST_CLEARANCE);
        const bool shrugs_it_off = hero->shielded && seat == ctx->seat && target.kind == ACTOR_PROP;
        if (hero->life == LIFE_ALIVE && !shrugs_it_off &&
            powder_endangers(ctx->world, &ctx->bots->kegs, &chain, &body)) {
            return actor_hero(seat);
        }
    }
    return (Actor){0};
}

static bool would_blow_up_a_hero(const BotContext *ctx, Actor target)
{
    return hero_in_blast(ctx, target).kind != ACTOR_NONE;
}

/* For a hero who has its target in reach, and holds its blow. */
static void report_holding(const BotContext *ctx, Actor target)
{
    if (context_reload_ticks(ctx) > 0 || button_in(ctx->hero->held, BUTTON_ATTACK) ||
        ctx->state->hands.sought.open_tick == ctx->tick) {
        return;
    }
    const Actor friend = hero_in_blast(ctx, target);
    if (friend.kind != ACTOR_NONE && !actor_same(friend, actor_hero(ctx->seat))) {
        context_report(ctx, ACTIVITY_WAITING_FOR_HERO, friend);
    } else {
        context_report(ctx, ACTIVITY_NO_SAFE_SHOT, (Actor){0});
    }
}

/* An attack on a target that is in reach, or no buttons if this is not the moment. The hero stands
 * for the one tick, so that the attack starts from where it was judged. */
static Intent attack(const BotContext *ctx, Actor target)
{
    const Rules *rules = ctx->world->rules;
    const bool heavy = wants_heavy_blow(ctx, target);
    const Weapon *weapon =
        heavy ? &rules->weapons[gear_heavy_weapon(ctx->world, ctx->seat)] : ctx->weapon;
    const Button button = heavy ? BUTTON_HEAVY : BUTTON_ATTACK;
    const bool is_the_moment =
        context_reload_ticks(ctx) == 0 &&
        (weapon->repeats || !button_in(ctx->hero->held, button)) &&
        (heavy || (ctx->hero->cannon == NO_PROP &&
                   offer_shop_item_at(ctx->world, ctx->seat) == NO_SHOP_ITEM)) &&
        !would_be_parried(ctx, weapon, target) && leaves_time_to_escape(ctx, weapon, target) &&
        !is_a_statue(ctx, target) && !is_wasted_on_a_boss(ctx, weapon, target) &&
        !would_blow_up_a_hero(ctx, target) &&
        (weapon->root_ticks == 0 ||
         dodge_can_stand(ctx, weapon->root_ticks + 1,
                         forestalls(ctx, weapon, target) ? target : (Actor){0})) &&
        hands_take_chance(ctx, target);
    return (Intent){.aim = aim_point(ctx, ctx->hero->at, target),
                    .buttons = is_the_moment ? button_bit(button) : 0};
}

/* False if the hero is at no cannon, or that has no line to the target. */
static bool serve_cannon(const BotContext *ctx, Actor target, Intent *intent)
{
    if (ctx->hero->cannon == NO_PROP) {
        return false;
    }
    const Prop *cannon = &ctx->world->props[ctx->hero->cannon];
    BotContext gunner = *ctx;
    gunner.weapon = &ctx->world->rules->weapons[prop_profile(ctx->world, cannon)->weapon];
    if (!aim_reaches(&gunner, cannon->at, target)) {
        return false;
    }
    const bool fires = cannon_is_loaded(ctx->world, cannon) && context_reload_ticks(ctx) == 0 &&
                       !would_blow_up_a_hero(&gunner, target) && hands_take_chance(&gunner, target);
    *intent = (Intent){.aim = aim_point(&gunner, cannon->at, target),
                       .buttons = fires ? button_bit(BUTTON_ATTACK) : 0};
    return true;
}

Intent strike_or_defend(const BotContext *ctx, Intent intent, double range)
{
    if (intent.buttons != 0 || ctx->hero->hidden || context_reload_ticks(ctx) > 0) {
        return intent;
    }
    const Actor enemy = choice_at_hand(ctx, range);
    Intent defence = {0};
    if (enemy.kind != ACTOR_NONE && !serve_cannon(ctx, enemy, &defence) &&
        safety_bars_attack(ctx, enemy) == 0) {
        defence = attack(ctx, enemy);
    }
    return defence.buttons != 0 ? defence : intent;
}

/* The trail's step, or an attack on the cover that the trail leads through. */
static Intent walk_or_break(BotContext *ctx, Goal goal, Gait gait)
{
    const Intent intent = walk_towards(ctx, goal, gait);
    const Actor cover = ctx->state->trail.cover;
    if (cover.kind == ACTOR_NONE) {
        return intent;
    }
    if (!prop_stands(&ctx->world->props[cover.index])) {
        ctx->state->trail.stale_tick = 0;
        return intent;
    }
    const bool at_hand = aim_reaches(ctx, ctx->hero->at, cover) &&
                         (vec2_is_zero(intent.step) ||
                          vec2_within(ctx->hero->at, actor_at(ctx->world, cover), SURE_RANGE));
    if (!at_hand) {
        return intent;
    }
    return strike_is_settled(ctx, cover, hero_bit(ctx->seat)) ? (Intent){0} : attack(ctx, cover);
}

Intent strike_advance(BotContext *ctx, Vec2 point)
{
    return walk_or_break(ctx, (Goal){.at = point}, GAIT_DIRECT);
}

/* A cannon is worked from beside it, and so is a lever by one who means to stay hidden. */
static bool is_to_be_touched(const BotContext *ctx, Actor target)
{
    if (target.kind != ACTOR_PROP) {
        return false;
    }
    const PropProfile *profile = prop_profile(ctx->world, &ctx->world->props[target.index]);
    return profile->balls > 0 || (profile->lever && ctx->hero->hidden);
}

static Intent touch(BotContext *ctx, Vec2 point)
{
    const Vec2 at = ctx->hero->at;
    Intent intent = walk_or_break(ctx, (Goal){.at = point}, GAIT_DIRECT);
    const Trail *trail = &ctx->state->trail;
    const bool in_reach = vec2_within(trail->end, point, TOUCH_RANGE);
    ctx->state->kill_ticks =
        in_reach ? (int)(walk_trail_length(trail, at) / ctx->stride) : NEVER_TICKS;
    if (vec2_within(at, point, TOUCH_RANGE) && !vision_wall(ctx->world, at, point).found) {
        intent = (Intent){vec2_scale(vec2_towards(at, point), ctx->stride), .aim = point};
    }
    return intent;
}

/* A burst hits only what its owner still sees when it goes off. */
static bool is_watching_own_burst(const BotContext *ctx)
{
    for (int i = 0; i < ctx->impact_count; i++) {
        const Impact *impact = &ctx->impacts[i];
        if (impact->owners == hero_bit(ctx->seat) && impact->weapon->burst != NO_WEAPON) {
            return true;
        }
    }
    return false;
}

/* What to do with the feet, once the target is in reach. */
static Vec2 shuffle(const BotContext *ctx, Vec2 there, Gait gait)
{
    const Shape body = shape_circle(ctx->hero->at, ctx->radius);
    /* At a cannon that cannot bear, the attack button is of no use. */
    if (ctx->hero->cannon != NO_PROP) {
        const Vec2 cannon = ctx->world->props[ctx->hero->cannon].at;
        return vec2_scale(vec2_towards(cannon, body.centre), ctx->stride);
    }
    /* Nor is it at a shop item, which it would buy. */
    const int shop_item = offer_shop_item_at(ctx->world, ctx->seat);
    if (shop_item != NO_SHOP_ITEM) {
        const Vec2 stall = ctx->world->room->shop.items[shop_item].at;
        return vec2_scale(vec2_towards(stall, body.centre), ctx->stride);
    }
    /* A reload is best spent on making the next shot a surer one. */
    const Vec2 direction = vec2_towards(body.centre, there);
    const bool closes_in = gait == GAIT_WARY && !vec2_within(body.centre, there, SURE_RANGE) &&
                           vision_is_walkable(ctx->world, &body, vec2_add(body.centre, direction),
                                              TILES_BARRED | TILE_BIT(TILE_SPIKES));
    return vec2_scale(direction, closes_in ? ctx->stride : 0);
}

Intent strike_pursue(BotContext *ctx, Actor target, Gait gait)
{
    BotState *state = ctx->state;
    const Vec2 at = ctx->hero->at;
    const Vec2 there = actor_at(ctx->world, target);
    const int reload = context_reload_ticks(ctx);
    Intent intent = {0};
    context_report(ctx, ACTIVITY_ATTACKING, (Actor){0});
    state->target = target;
    state->kill_ticks = reload + aim_flight_ticks(ctx->weapon, vec2_distance(at, there));
    if (is_to_be_touched(ctx, target)) {
        return touch(ctx, there);
    }
    if (serve_cannon(ctx, target, &intent)) {
        if (intent.buttons == 0 &&
            cannon_is_loaded(ctx->world, &ctx->world->props[ctx->hero->cannon])) {
            report_holding(ctx, target);
        }
        return intent;
    }
    bool in_position = aim_is_clean(ctx, at, target);
    if (in_position) {
        intent.step = shuffle(ctx, there, gait);
    } else {
        intent = walk_or_break(ctx, (Goal){target, there}, gait);
        const double distance = walk_trail_length(&state->trail, at);
        const int walk_ticks = (int)((distance - state->trail.spare) / ctx->stride);
        in_position =
            distance < hands_arrival_range(ctx, ctx->stride) && aim_reaches(ctx, at, target);
        const bool gets_there = state->trail.arrives && state->stuck_ticks <= 2 * STUCK_TICKS;
        state->kill_ticks += gets_there ? int_max(walk_ticks - reload, 0) : NEVER_TICKS;
    }
    const Intent hit = in_position ? attack(ctx, target) : intent;
    if (hit.buttons != 0) {
        return hit;
    }
    if (in_position) {
        report_holding(ctx, target);
    }
    return (Intent){is_watching_own_burst(ctx) ? vec2(0, 0) : intent.step, .aim = there};
}
