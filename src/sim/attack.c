#include "sim/attack.h"

#include "sim/hit.h"
#include "sim/outcome.h"
#include "sim/shot.h"
#include "sim/step.h"
#include "sim/wound.h"

/* News older than this changes the state, but is no longer worth acting out. */
enum { STALE_TICKS = TICKS_PER_SECOND };

bool attack_covers(const World *world, const Attack *attack, Actor target)
{
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    const Shape shape = world_shape_of(world, target);
    return vec2_within(attack->at, shape.centre, weapon->reach + shape_bound(&shape)) &&
           shape_gap(&shape, attack->at).distance <= weapon->reach &&
           vec2_dot(attack->direction, vec2_towards(attack->at, shape.centre)) >=
               vec2_from_degrees(weapon->arc_degrees).x - 1e-9;
}

void attack_sweep(World *world, Attack *attack)
{
    const bool hits_all = world->rules->weapons[attack->weapon].carries_on;
    Actor nearest = {0};
    double nearest_distance = INFINITY;
    for (Actor target = {0}; hit_next_candidate(world, attack, &target);) {
        if (!attack_covers(world, attack, target)) {
            continue;
        }
        const double distance = vec2_distance(attack->at, world_shape_of(world, target).centre);
        if (hits_all || hit_test(world, attack, target) != HIT_LANDS) {
            hit(world, attack, target);
        } else if (distance < nearest_distance) {
            nearest = target;
            nearest_distance = distance;
        }
    }
    if (nearest.kind != ACTOR_NONE) {
        hit(world, attack, nearest);
    }
}

/* `claim` is dated to the release, after any wind-up. */
static void release(World *world, const Claim *claim)
{
    if (world->tick - claim->stamp.tick > STALE_TICKS) {
        return;
    }
    Attack attack = {
        .id = {claim->by, claim->stamp.tick},
        .weapon = claim->weapon,
        .origin = claim->from,
        .at = claim->from,
        .direction = vec2_towards(claim->from, claim->at),
    };
    world_emit_claim(world, EVENT_ATTACKED, claim, claim->at);
    const Delivery delivery = world->rules->weapons[claim->weapon].delivery;
    if (delivery == DELIVERY_SHOT) {
        shot_launch(world, &attack);
    } else if (delivery == DELIVERY_SWEEP) {
        attack_sweep(world, &attack);
    } else if (claim->who.kind != ACTOR_NONE) {
        hit(world, &attack, claim->who);
    }
}

void attack_end_windup(World *world, int enemy)
{
    const Windup windup = world->enemies[enemy].windup;
    world->enemies[enemy].windup = (Windup){0};
    release(world, &(Claim){CLAIM_ATTACK,
                            {windup.release_tick, windup.target},
                            actor_hero(windup.target),
                            actor_enemy(enemy),
                            windup.weapon,
                            .from = world->enemies[enemy].at,
                            .at = windup.aim});
}

static void hero_attacks(World *world, const Claim *claim)
{
    Hero *hero = &world->heroes[claim->by.index];
    const Weapon *weapon = &world->rules->weapons[claim->weapon];
    hero->attack_tick = claim->stamp.tick;
    hero->ready_tick = claim->stamp.tick + weapon->cooldown_ticks;
    hero->free_tick = claim->stamp.tick + weapon->root_ticks + 1;
    release(world, claim);
}

static WeaponUse *use_of(const World *world, Enemy *enemy, int weapon)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    for (int slot = 0; slot < profile->weapon_count; slot++) {
        if (profile->weapons[slot] == weapon) {
            return &enemy->uses[slot];
        }
    }
    return NULL;
}

/* One archer, one arrow: each peer's copy of an enemy may have picked its own hero, and of the
 * attacks that fall within one cooldown only the earliest happened. */
static bool wins_the_weapon(World *world, WeaponUse *use, const Claim *claim)
{
    if (claim->stamp.tick >= use->ready_tick) {
        use->last_ready_tick = use->ready_tick;
    } else if (claim->stamp.tick >= use->last_ready_tick && stamp_before(claim->stamp, use->last)) {
        wounds_undo(world, claim->by, claim->stamp, RESCUE_ATTACKER_BUSY);
    } else {
        return false;
    }
    const Weapon *weapon = &world->rules->weapons[claim->weapon];
    use->last = claim->stamp;
    use->ready_tick = claim->stamp.tick + weapon->windup_ticks + weapon->cooldown_ticks;
    return true;
}

static void enemy_attacks(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->by.index];
    WeaponUse *use = use_of(world, enemy, claim->weapon);
    if (use == NULL || enemy->state == ENEMY_DEAD || enemy_is_stunned(world, enemy) ||
        !wins_the_weapon(world, use, claim)) {
        return;
    }
    enemy->seen = 0;
    enemy->facing = vec2_towards(claim->from, claim->at);
    const int windup_ticks = world->rules->weapons[claim->weapon].windup_ticks;
    if (windup_ticks == 0) {
        release(world, claim);
        return;
    }
    enemy->windup =
        (Windup){claim->weapon, claim->stamp.tick + windup_ticks, claim->stamp.seat, claim->at};
    world_emit_claim(world, EVENT_WOUND_UP, claim, claim->at);
}

void attack_apply(World *world, const Claim *claim)
{
    outcome_note_breach(world, claim->stamp.tick);
    if (claim->by.kind == ACTOR_HERO) {
        hero_attacks(world, claim);
    } else {
        enemy_attacks(world, claim);
    }
}
