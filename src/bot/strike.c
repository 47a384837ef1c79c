#include "bot/strike.h"

#include "bot/aim.h"
#include "bot/dodge.h"
#include "bot/safety.h"
#include "bot/target_choice.h"
#include "bot/walk.h"
#include "sim/actors/boss.h"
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
#define TOUCH_RANGE 1.6

static bool prop_is_settled(const Turn *turn, int index, HeroSet shooters)
{
    const Prop *prop = &turn->world->props[index];
    const PropProfile *profile = prop_profile(turn->world, prop);
    if (profile->balls > 0) {
        return prop->balls == 0 || turn->hero->cannon == index;
    }
    for (int i = 0; i < turn->impact_count; i++) {
        const Impact *impact = &turn->impacts[i];
        if ((impact->owners & shooters) != 0 && actor_same(impact->victim, actor_prop(index)) &&
            (prop->health <= 1 || profile->material != MATERIAL_WOOD)) {
            return true;
        }
    }
    return prop->state != PROP_WHOLE || !aim_can_affect(turn, prop);
}

bool strike_is_settled(const Turn *turn, Actor target, HeroSet shooters)
{
    if (!world_has(turn->world, target)) {
        return true;
    }
    if (target.kind == ACTOR_PROP) {
        return prop_is_settled(turn, target.index, shooters);
    }
    return !enemy_is_alive(&turn->world->enemies[target.index]) ||
           aim_doom_ticks(turn, target.index, shooters) != NEVER_TICKS;
}

/* No blow stops the Mimic, so one that roots must be over before its next move can land. */
static bool leaves_time_to_escape(const Turn *turn, const Weapon *weapon, Actor target)
{
    if (target.kind != ACTOR_ENEMY || weapon->root_ticks == 0) {
        return true;
    }
    const Enemy *enemy = &turn->world->enemies[target.index];
    const int next_move_tick = int_max(enemy->uses[0].ready_tick, enemy->steady_tick);
    return !enemy_is_mimic(turn->world, enemy) || enemy->quarry == NO_QUARRY ||
           turn->tick + weapon->root_ticks <= next_move_tick + SPARE_WINDUP_TICKS;
}

static bool wants_heavy_blow(const Turn *turn, Actor target)
{
    const World *world = turn->world;
    if (target.kind != ACTOR_ENEMY || gear_heavy_weapon(world, turn->seat) == NO_WEAPON) {
        return false;
    }
    const Enemy *enemy = &world->enemies[target.index];
    if (enemy_is_boss(world, enemy)) {
        const Ward *ward = boss_ward(world, enemy, turn->seat);
        return ward != NULL && ward->heavy;
    }
    const Weapon *heavy = &world->rules->weapons[gear_heavy_weapon(world, turn->seat)];
    if (gear_bonus(world, turn->seat, BONUS_CRIT, enemy) > 0 ||
        !leaves_time_to_escape(turn, heavy, target)) {
        return false;
    }
    /* Two light blows are as quick as a heavy one, unless each roots. */
    return enemy->health > turn->weapon->damage * (turn->weapon->root_ticks > 0 ? 1 : 2);
}

/* Whether the blow would put a stop to whatever the target is winding up. */
static bool forestalls(const Turn *turn, const Weapon *weapon, Actor target)
{
    if (target.kind != ACTOR_ENEMY) {
        return false;
    }
    const Enemy *enemy = &turn->world->enemies[target.index];
    const bool stops =
        enemy_is_boss(turn->world, enemy)
            ? weapon->heavy && boss_ward_down_ticks(turn->world, enemy, turn->seat) == 0
            : (weapon->heavy && !enemy_is_mimic(turn->world, enemy)) ||
                  weapon->damage >= enemy->health;
    return stops && turn->tick + weapon->windup_ticks <= enemy->windup.release_tick;
}

/* A ward is struck when it is open, and again only when it is about to return. */
static bool is_wasted_on_a_boss(const Turn *turn, const Weapon *weapon, Actor target)
{
    const World *world = turn->world;
    if (target.kind != ACTOR_ENEMY || !enemy_is_boss(world, &world->enemies[target.index])) {
        return false;
    }
    const Enemy *boss = &world->enemies[target.index];
    const int lead_ticks = weapon->windup_ticks + TICKS_PER_SECOND / 2 +
                           aim_flight_ticks(weapon, vec2_distance(turn->hero->at, boss->at));
    return !boss_ward_is_open(world, boss, turn->seat) ||
           (weapon->root_ticks > 0 && boss_ward_down_ticks(world, boss, turn->seat) > lead_ticks);
}

/* From the moment that the guard begins to rise, whenever the blow would land before it drops. */
static bool would_be_parried(const Turn *turn, const Weapon *weapon, Actor target)
{
    if (target.kind != ACTOR_ENEMY) {
        return false;
    }
    const Enemy *enemy = &turn->world->enemies[target.index];
    const int tick = turn->tick + weapon->windup_ticks +
                     aim_flight_ticks(weapon, vec2_distance(turn->hero->at, enemy->at));
    return mimic_guards_at(turn->world, enemy, tick - GUARD_MARGIN_TICKS) ||
           mimic_guards_at(turn->world, enemy, tick + GUARD_MARGIN_TICKS);
}

static bool would_blow_up_a_hero(const Turn *turn, Actor target)
{
    const Chain chain = powder_chain_of_attack(turn->world, turn->weapon, turn->hero->at, target);
    FOR_EACH_HERO (seat) {
        const Hero *hero = &turn->world->heroes[seat];
        const Shape body = shape_circle(hero->at, turn->radius + BLAST_CLEARANCE);
        const bool shrugs_it_off =
            hero->shielded && seat == turn->seat && target.kind == ACTOR_PROP;
        if (hero->life == LIFE_ALIVE && !shrugs_it_off &&
            powder_endangers(turn->world, &turn->bots->kegs, &chain, &body)) {
            return true;
        }
    }
    return false;
}

/* An attack on a target that is in reach, or no buttons if this is not the moment. The hero stands
 * for the one tick, so that the attack starts from where it was judged. */
static Intent attack(const Turn *turn, Actor target)
{
    const Rules *rules = turn->world->rules;
    const bool heavy = wants_heavy_blow(turn, target);
    const Weapon *weapon =
        heavy ? &rules->weapons[gear_heavy_weapon(turn->world, turn->seat)] : turn->weapon;
    const Button button = heavy ? BUTTON_HEAVY : BUTTON_ATTACK;
    const bool is_the_moment =
        turn_reload_ticks(turn) == 0 && (weapon->repeats || !button_in(turn->hero->held, button)) &&
        (heavy ||
         (turn->hero->cannon == NO_PROP && offer_ware_at(turn->world, turn->seat) == NO_WARE)) &&
        !would_be_parried(turn, weapon, target) && leaves_time_to_escape(turn, weapon, target) &&
        !is_wasted_on_a_boss(turn, weapon, target) && !would_blow_up_a_hero(turn, target) &&
        (weapon->root_ticks == 0 ||
         footwork_can_stand(turn, weapon->root_ticks + 1,
                            forestalls(turn, weapon, target) ? target : (Actor){0}));
    return (Intent){.aim = aim_point(turn, turn->hero->at, target),
                    .buttons = is_the_moment ? button_bit(button) : 0};
}

/* False if the hero is at no cannon, or that has no line to the target. */
static bool serve_cannon(const Turn *turn, Actor target, Intent *intent)
{
    if (turn->hero->cannon == NO_PROP) {
        return false;
    }
    const Prop *cannon = &turn->world->props[turn->hero->cannon];
    Turn gunner = *turn;
    gunner.weapon = &turn->world->rules->weapons[prop_profile(turn->world, cannon)->weapon];
    if (!aim_reaches(&gunner, cannon->at, target)) {
        return false;
    }
    const bool fires = cannon_is_loaded(turn->world, cannon) && turn_reload_ticks(turn) == 0 &&
                       !would_blow_up_a_hero(&gunner, target);
    *intent = (Intent){.aim = aim_point(&gunner, cannon->at, target),
                       .buttons = fires ? button_bit(BUTTON_ATTACK) : 0};
    return true;
}

Intent strike_or_defend(const Turn *turn, Intent intent, double range)
{
    if (intent.buttons != 0 || turn->hero->hidden || turn_reload_ticks(turn) > 0) {
        return intent;
    }
    const Actor enemy = choice_at_hand(turn, range);
    Intent defence = {0};
    if (enemy.kind != ACTOR_NONE && !serve_cannon(turn, enemy, &defence) &&
        caution_bars_attack(turn, enemy) == 0) {
        defence = attack(turn, enemy);
    }
    return defence.buttons != 0 ? defence : intent;
}

/* The trail's step, or an attack on the cover that the trail leads through. */
static Intent walk_or_break(Turn *turn, Goal goal, Gait gait)
{
    const Intent intent = walk_towards(turn, goal, gait);
    const Actor cover = turn->mind->trail.cover;
    if (cover.kind == ACTOR_NONE) {
        return intent;
    }
    if (!prop_stands(&turn->world->props[cover.index])) {
        turn->mind->trail.stale_tick = 0;
        return intent;
    }
    const bool at_hand = aim_reaches(turn, turn->hero->at, cover) &&
                         (vec2_is_zero(intent.step) ||
                          vec2_within(turn->hero->at, actor_at(turn->world, cover), SURE_RANGE));
    if (!at_hand) {
        return intent;
    }
    return strike_is_settled(turn, cover, hero_bit(turn->seat)) ? (Intent){0} : attack(turn, cover);
}

Intent strike_advance(Turn *turn, Vec2 point)
{
    return walk_or_break(turn, (Goal){.at = point}, GAIT_DIRECT);
}

/* A cannon is worked from beside it, and so is a lever by one who means to stay hidden. */
static bool is_to_be_touched(const Turn *turn, Actor target)
{
    if (target.kind != ACTOR_PROP) {
        return false;
    }
    const PropProfile *profile = prop_profile(turn->world, &turn->world->props[target.index]);
    return profile->balls > 0 || (profile->lever && turn->hero->hidden);
}

static Intent touch(Turn *turn, Vec2 point)
{
    const Vec2 at = turn->hero->at;
    Intent intent = walk_or_break(turn, (Goal){.at = point}, GAIT_DIRECT);
    const Trail *trail = &turn->mind->trail;
    const bool in_reach = vec2_within(trail->end, point, TOUCH_RANGE);
    turn->mind->kill_ticks =
        in_reach ? (int)(walk_trail_length(trail, at) / turn->stride) : NEVER_TICKS;
    if (vec2_within(at, point, TOUCH_RANGE) && !vision_wall(turn->world, at, point).found) {
        intent = (Intent){vec2_scale(vec2_towards(at, point), turn->stride), .aim = point};
    }
    return intent;
}

/* A burst hits only what its owner still sees when it goes off. */
static bool is_watching_own_burst(const Turn *turn)
{
    for (int i = 0; i < turn->impact_count; i++) {
        const Impact *impact = &turn->impacts[i];
        if (impact->owners == hero_bit(turn->seat) && impact->weapon->burst != NO_WEAPON) {
            return true;
        }
    }
    return false;
}

/* What to do with the feet, once the target is in reach. */
static Vec2 shuffle(const Turn *turn, Vec2 there, Gait gait)
{
    const Shape body = shape_circle(turn->hero->at, turn->radius);
    /* At a cannon that cannot bear, the attack button is of no use. */
    if (turn->hero->cannon != NO_PROP) {
        const Vec2 cannon = turn->world->props[turn->hero->cannon].at;
        return vec2_scale(vec2_towards(cannon, body.centre), turn->stride);
    }
    /* Nor is it at a ware, which it would buy. */
    const int ware = offer_ware_at(turn->world, turn->seat);
    if (ware != NO_WARE) {
        const Vec2 stall = turn->world->room->market.wares[ware].at;
        return vec2_scale(vec2_towards(stall, body.centre), turn->stride);
    }
    /* A reload is best spent on making the next shot a surer one. */
    const Vec2 direction = vec2_towards(body.centre, there);
    const bool closes_in = gait == GAIT_WARY && !vec2_within(body.centre, there, SURE_RANGE) &&
                           vision_is_walkable(turn->world, &body, vec2_add(body.centre, direction),
                                              TILES_BARRED | TILE_BIT(TILE_SPIKES));
    return vec2_scale(direction, closes_in ? turn->stride : 0);
}

Intent strike_pursue(Turn *turn, Actor target, Gait gait)
{
    Mind *mind = turn->mind;
    const Vec2 at = turn->hero->at;
    const Vec2 there = actor_at(turn->world, target);
    const int reload = turn_reload_ticks(turn);
    Intent intent = {0};
    mind->target = target;
    mind->kill_ticks = reload + aim_flight_ticks(turn->weapon, vec2_distance(at, there));
    if (is_to_be_touched(turn, target)) {
        return touch(turn, there);
    }
    if (serve_cannon(turn, target, &intent)) {
        return intent;
    }
    bool in_position = aim_is_clean(turn, at, target);
    if (in_position) {
        intent.step = shuffle(turn, there, gait);
    } else {
        intent = walk_or_break(turn, (Goal){target, there}, gait);
        const double distance = walk_trail_length(&mind->trail, at);
        const int walk_ticks = (int)((distance - mind->trail.spare) / turn->stride);
        in_position = distance < turn->stride && aim_reaches(turn, at, target);
        const bool gets_there = mind->trail.arrives && mind->stuck_ticks <= 2 * STUCK_TICKS;
        mind->kill_ticks += gets_there ? int_max(walk_ticks - reload, 0) : NEVER_TICKS;
    }
    const Intent blow = in_position ? attack(turn, target) : intent;
    if (blow.buttons != 0) {
        return blow;
    }
    return (Intent){is_watching_own_burst(turn) ? vec2(0, 0) : intent.step, .aim = there};
}
