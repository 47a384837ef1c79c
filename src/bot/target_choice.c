#include "bot/target_choice.h"

#include "bot/aim.h"
#include "bot/cue.h"
#include "bot/safety.h"
#include "bot/strike.h"
#include "bot/walk.h"
#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"
#include "sim/level/actor_grid.h"
#include "sim/level/bell.h"
#include "sim/loot/gear.h"

/* A target's cost is in ticks: about how long it takes to kill, less what that is worth. */
enum {
    COST_OUT_OF_SIGHT = 40,
    COST_TAKEN = 130,
    COST_MARKED = 200,
    COST_BARRED = 400,
    WORTH_KEEPING = 20,
    WORTH_EACH_IN_BURST = 50,
    WORTH_ARCHER = 150,
    WORTH_LOADED = 60,
    WORTH_RESCUE = 90,
    WORTH_SELF_DEFENCE = 170,
    WORTH_RINGER = 250,
    WORTH_ARROW = 300,
    WORTH_OWN_MARK = 300,
};

enum { LOADED_TICKS = 10, FLOOD_LIMIT = 400 };

#define MENACE_RANGE 3.5

static bool is_ordered(const BotContext *ctx, HeroClass seat, int enemy)
{
    return orders_find_target(&ctx->plan->orders[seat], actor_enemy(enemy)) >= 0;
}

Actor choice_claimant(const BotContext *ctx, int enemy)
{
    FOR_EACH_HERO (seat) {
        if (ctx->world->heroes[seat].life == LIFE_ALIVE && !context_is_bot(ctx, seat) &&
            (hero_in(ctx->world->pings.enemies[enemy], seat) || is_ordered(ctx, seat, enemy))) {
            return actor_hero(seat);
        }
    }
    return (Actor){0};
}

static bool is_marked_by_a_player(const BotContext *ctx, int enemy)
{
    return choice_claimant(ctx, enemy).kind != ACTOR_NONE;
}

/* The hidden pick first, as nobody else can get to a loaded archer; a burst picks last. */
static bool has_first_pick(const BotContext *ctx, HeroClass rival)
{
    const Rules *rules = ctx->world->rules;
    return ctx->hero->hidden ||
           (weapon_is_ranged(ctx->weapon) &&
            rules->weapons[gear_weapon(ctx->world, rival)].burst != NO_WEAPON &&
            !cues_have_begun(ctx->memory, ctx->world));
}

/* A shield that goes for an archer is bait, and wants company. */
static bool is_taken_by_a_bot(const BotContext *ctx, int enemy)
{
    const bool is_archer = enemy_bow_slot(ctx->world, &ctx->world->enemies[enemy]) >= 0;
    FOR_EACH_HERO (seat) {
        const bool picked = actor_same(ctx->memory->states[seat].target, actor_enemy(enemy));
        const Hero *hero = &ctx->world->heroes[seat];
        if (seat != ctx->seat && hero->life == LIFE_ALIVE && context_is_bot(ctx, seat) &&
            !(hero->shielded && is_archer) &&
            ((picked && !has_first_pick(ctx, seat)) || is_ordered(ctx, seat, enemy))) {
            return true;
        }
    }
    return false;
}

bool choice_is_to_bait(const BotContext *ctx, int enemy)
{
    const World *world = ctx->world;
    if (!ctx->hero->shielded || enemy_bow_slot(world, &world->enemies[enemy]) < 0 ||
        safety_arrow_ticks(ctx, enemy) > LOADED_TICKS) {
        return false;
    }
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].hidden &&
            (hero_in(world->pings.enemies[enemy], seat) ||
             actor_same(ctx->memory->states[seat].target, actor_enemy(enemy)) ||
             is_ordered(ctx, seat, enemy))) {
            return false;
        }
    }
    return true;
}

static int worth_of_burst(const BotContext *ctx, int enemy)
{
    const World *world = ctx->world;
    const double reach = world->rules->weapons[ctx->weapon->burst].reach;
    int worth = 0;
    Nearby near;
    enemies_near(&near, world, world->enemies[enemy].at, reach + 0.3);
    for (int k = 0; k < near.count; k++) {
        const int i = near.indexes[k];
        if (i != enemy && enemy_is_alive(&world->enemies[i]) &&
            vec2_within(world->enemies[i].at, world->enemies[enemy].at, reach + 0.3)) {
            worth += WORTH_EACH_IN_BURST;
        }
    }
    return worth;
}

static int worth_of_archer(const BotContext *ctx, int enemy)
{
    const int arrow_ticks = safety_arrow_ticks(ctx, enemy);
    const HeroSet marked = ctx->world->enemies[enemy].seen;
    if (marked != 0 && safety_cover_ticks(ctx, enemy) >= arrow_ticks &&
        (hero_in(marked, ctx->seat) || safety_own_kill_ticks(ctx, enemy) < arrow_ticks)) {
        return WORTH_ARROW + WORTH_ARCHER - int_min(arrow_ticks, WORTH_ARCHER);
    }
    if (choice_is_to_bait(ctx, enemy)) {
        return WORTH_ARCHER + COST_TAKEN;
    }
    if (ctx->hero->hidden) {
        return 2 * WORTH_ARCHER + 2 * (WORTH_ARCHER - int_min(arrow_ticks, WORTH_ARCHER));
    }
    if (!weapon_is_ranged(ctx->weapon)) {
        return 0;
    }
    if (ctx->weapon->burst == NO_WEAPON) {
        return WORTH_ARCHER + (arrow_ticks <= LOADED_TICKS ? WORTH_LOADED : 0);
    }
    /* A burst is better spent on a crowd, unless nobody else can see to an urgent archer. */
    const bool is_left_over = arrow_ticks < TICKS_PER_SECOND && !is_taken_by_a_bot(ctx, enemy);
    return is_left_over ? WORTH_ARCHER + arrow_ticks : 0;
}

static bool is_charging(const World *world, const Enemy *enemy)
{
    return enemy_is_winding_up(enemy) &&
           world->rules->weapons[enemy->windup.weapon].charge_speed > 0;
}

static int worth_of_menace(const BotContext *ctx, const Enemy *enemy)
{
    if (enemy_is_boss(ctx->world, enemy)) {
        return 0;
    }
    if (enemy_is_fleeing(enemy)) {
        return weapon_is_ranged(ctx->weapon) ? WORTH_RESCUE : 0;
    }
    if (is_charging(ctx->world, enemy) && weapon_is_ranged(ctx->weapon)) {
        return WORTH_ARROW;
    }
    if (!enemy_is_roused(enemy) || enemy_reaction_left(ctx->world, enemy) > TICKS_PER_SECOND / 3) {
        return 0;
    }
    int worth = 0;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &ctx->world->heroes[seat];
        if (hero_is_exposed(hero) && vec2_within(hero->at, enemy->at, MENACE_RANGE)) {
            worth = int_max(worth, seat == ctx->seat ? WORTH_SELF_DEFENCE : WORTH_RESCUE);
        }
    }
    return worth;
}

/* By the flood that cheapest_enemy has started. It is not spread to a target that costs too much
 * by any way. */
static int with_cost_of_walk(const BotContext *ctx, Vec2 point, int cost, int cost_to_beat)
{
    const Cell cell = cell_at(room_confine(ctx->world->room, point, 0.5));
    const double guess = 2 * vec2_distance(ctx->hero->at, point);
    double distance = real_min(flood_least_distance(ctx->bots->flood, cell), guess);
    if (cost + (int)(distance / ctx->stride) < cost_to_beat) {
        distance = flood_distance(ctx->bots->flood, cell, FLOOD_LIMIT);
    }
    return cost + (int)((isinf(distance) ? guess : distance) / ctx->stride);
}

/* Looking is slow in a crowd, so it is left out for a target that already costs too much. */
static int with_cost_of_sight(const BotContext *ctx, Actor target, int cost, int cost_to_beat)
{
    const bool is_hidden = cost < cost_to_beat && !aim_reaches(ctx, ctx->hero->at, target);
    return cost + (is_hidden ? COST_OUT_OF_SIGHT : 0);
}

static int cost_of(const BotContext *ctx, int index, int cost_to_beat)
{
    const World *world = ctx->world;
    const Enemy *enemy = &world->enemies[index];
    const Actor target = actor_enemy(index);
    const double distance = vec2_distance(ctx->hero->at, enemy->at);
    const bool marked = !enemy_is_boss(world, enemy) && is_marked_by_a_player(ctx, index);
    const bool ranged = weapon_is_ranged(ctx->weapon);
    const bool baits = choice_is_to_bait(ctx, index);
    const bool in_range = ranged || survey_at(ctx->bots->survey, enemy->at)->reachable;
    if (((marked && !enemy_is_roused(enemy)) || !in_range) && !baits) {
        return NEVER_TICKS;
    }
    int cost = marked && !baits ? COST_MARKED : 0;
    cost += enemy_is_boss(world, enemy) || is_taken_by_a_bot(ctx, index) ? COST_TAKEN : 0;
    cost += enemy_is_boss(world, enemy) && boss_is_guarded(world, enemy) ? COST_BARRED : 0;
    cost += (ctx->state->barred & enemy_bit(index)) != 0 ? COST_BARRED : 0;
    cost -= actor_same(ctx->state->target, target) ? WORTH_KEEPING : 0;
    cost -= hero_in(world->pings.enemies[index], ctx->seat) ? WORTH_OWN_MARK : 0;
    cost -= bell_of(world, index) != NULL ? WORTH_RINGER : 0;
    cost -= ctx->weapon->burst != NO_WEAPON ? worth_of_burst(ctx, index) : 0;
    cost -= enemy_bow_slot(world, enemy) >= 0 ? worth_of_archer(ctx, index)
                                              : worth_of_menace(ctx, enemy);
    if (ranged) {
        cost += aim_flight_ticks(ctx->weapon, distance);
        return with_cost_of_sight(ctx, target, cost, cost_to_beat);
    }
    return baits ? cost + (int)distance : with_cost_of_walk(ctx, enemy->at, cost, cost_to_beat);
}

/* 0 if the blast would reach a hero, or an enemy that is a player's to take. */
static int worth_of_keg(const BotContext *ctx, int keg)
{
    const World *world = ctx->world;
    const Chain chain = keg_chain(world, keg);
    FOR_EACH_HERO (seat) {
        const Shape body = shape_circle(world->heroes[seat].at, ctx->radius + BLAST_CLEARANCE);
        if (world->heroes[seat].life == LIFE_ALIVE &&
            powder_endangers(world, &ctx->bots->kegs, &chain, &body)) {
            return 0;
        }
    }
    int worth = 0;
    Nearby near;
    enemies_near(&near, world, chain.centre, chain.radius);
    for (int k = 0; k < near.count; k++) {
        const int i = near.indexes[k];
        const Enemy *enemy = &world->enemies[i];
        const Shape body = world_shape_of(world, actor_enemy(i));
        if (!enemy_is_alive(enemy) || enemy_is_boss(world, enemy) ||
            !keg_chain_reaches(world, &chain, &body)) {
            continue;
        }
        if (!enemy_is_roused(enemy) && is_marked_by_a_player(ctx, i)) {
            return 0;
        }
        worth += WORTH_EACH_IN_BURST * enemy->health +
                 (enemy_bow_slot(world, enemy) >= 0 ? worth_of_archer(ctx, i) : 0);
    }
    return worth;
}

static int cost_of_prop(const BotContext *ctx, int index, int cost_to_beat)
{
    const Prop *prop = &ctx->world->props[index];
    const Actor target = actor_prop(index);
    const bool ranged = weapon_is_ranged(ctx->weapon);
    const bool is_lever = prop_profile(ctx->world, prop)->lever;
    if (!(is_lever ? ctx->state->shut_out : ranged && prop_is_keg(ctx->world, prop)) ||
        strike_is_settled(ctx, target, ALL_HEROES)) {
        return NEVER_TICKS;
    }
    const int worth = is_lever ? 1 : worth_of_keg(ctx, index);
    const double distance = vec2_distance(ctx->hero->at, prop->at);
    int cost = ranged ? aim_flight_ticks(ctx->weapon, distance) : (int)(distance / ctx->stride);
    cost += (ctx->state->barred & choice_bit(target)) != 0 ? COST_BARRED : 0;
    cost -= actor_same(ctx->state->target, target) ? WORTH_KEEPING : 0;
    FOR_EACH_HERO (seat) {
        const bool picked = seat != ctx->seat && context_is_bot(ctx, seat) &&
                            actor_same(ctx->memory->states[seat].target, target);
        cost += picked ? COST_TAKEN : 0;
    }
    cost += WORTH_EACH_IN_BURST - worth;
    return worth > 0 ? with_cost_of_sight(ctx, target, cost, cost_to_beat) : NEVER_TICKS;
}

static bool is_anyone_roused(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_roused(&world->enemies[i])) {
            return true;
        }
    }
    return false;
}

static bool is_worth_an_attack(const BotContext *ctx, int enemy)
{
    return enemy_is_alive(&ctx->world->enemies[enemy]) &&
           !retinue_is_for_later(ctx->world, enemy) &&
           aim_doom_ticks(ctx, enemy, ALL_HEROES) == NEVER_TICKS;
}

/* Sets `*least` to its cost, or to NEVER_TICKS if there is nobody. */
static Actor cheapest_enemy(const BotContext *ctx, bool roused_only, int *least)
{
    const Enemy *enemies = ctx->world->enemies;
    int open[ENEMY_CAPACITY];
    int count = 0;
    int nearest = -1;
    double range = INFINITY;
    for (int i = 0; i < ctx->world->enemy_count; i++) {
        if ((!roused_only || enemy_is_roused(&enemies[i])) && is_worth_an_attack(ctx, i)) {
            const double distance = vec2_distance(ctx->hero->at, enemies[i].at);
            nearest = distance < range ? i : nearest;
            range = real_min(range, distance);
            open[count++] = i;
        }
    }
    *least = NEVER_TICKS;
    /* The nearest sets a cost that spares flooding the room for the rest. */
    if (count > 0 && !weapon_is_ranged(ctx->weapon)) {
        walk_flood(ctx, ctx->hero->at, GAIT_DIRECT);
        *least = int_min(cost_of(ctx, nearest, NEVER_TICKS) + 1, NEVER_TICKS);
    }
    Actor best = {0};
    for (int i = 0; i < count; i++) {
        const int cost = cost_of(ctx, open[i], *least);
        if (cost < *least) {
            best = actor_enemy(open[i]);
            *least = cost;
        }
    }
    return best;
}

Actor choice_target(const BotContext *ctx)
{
    const bool only_follows =
        ctx->state->start_tick != 0 &&
        cues_awaited_leader(ctx->memory, ctx->world, ctx->plan).kind != ACTOR_NONE;
    if (only_follows && !is_anyone_roused(ctx->world)) {
        return (Actor){0};
    }
    int best_cost;
    Actor best = cheapest_enemy(ctx, only_follows, &best_cost);
    for (int i = 0; i < ctx->world->prop_count; i++) {
        const int cost = cost_of_prop(ctx, i, best_cost);
        if (cost < best_cost) {
            best = actor_prop(i);
            best_cost = cost;
        }
    }
    return best;
}

Actor choice_at_hand(const BotContext *ctx, double range)
{
    Actor nearest = {0};
    for (int i = 0; i < ctx->world->enemy_count; i++) {
        const Enemy *enemy = &ctx->world->enemies[i];
        const double distance = vec2_distance(ctx->hero->at, enemy->at) -
                                (is_charging(ctx->world, enemy) ? MENACE_RANGE : 0);
        if (enemy_is_roused(enemy) && distance <= range && !enemy_is_boss(ctx->world, enemy) &&
            is_worth_an_attack(ctx, i) && aim_is_clean(ctx, ctx->hero->at, actor_enemy(i))) {
            nearest = actor_enemy(i);
            range = distance;
        }
    }
    return nearest;
}
