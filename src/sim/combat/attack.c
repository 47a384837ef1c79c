#include "sim/combat/attack.h"

#include "sim/actors/alert.h"
#include "sim/combat/hit.h"
#include "sim/loot/hooks.h"
#include "sim/outcome.h"
#include "sim/tick.h"

bool attack_covers(const World *world, const Attack *attack, Actor target)
{
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    const Shape shape = world_shape_of(world, target);
    return vec2_within(attack->at, shape.centre, weapon->reach + shape_bound(&shape)) &&
           shape_gap(&shape, attack->at).distance <= weapon->reach &&
           vec2_dot(attack->direction, vec2_towards(attack->at, shape.centre)) >=
               vec2_from_degrees(weapon->arc_degrees).x - 1e-9;
}

void attack_sweep(World *world, const Attack *attack)
{
    const bool hits_all = world->rules->weapons[attack->weapon].carries_on;
    Actor nearest = {0};
    double nearest_distance = INFINITY;
    for (Actor target = {0}; hit_next_candidate(world, attack, &target);) {
        if (!attack_covers(world, attack, target)) {
            continue;
        }
        const double distance = vec2_distance(attack->at, world_shape_of(world, target).centre);
        const bool yields =
            target.kind == ACTOR_PROP && nearest.kind != ACTOR_PROP && nearest.kind != ACTOR_NONE;
        if (hits_all || hit_test(world, attack, target) != HIT_LANDS) {
            hit_try(world, attack, target);
        } else if (distance < nearest_distance && !yields) {
            nearest = target;
            nearest_distance = distance;
        }
    }
    if (nearest.kind != ACTOR_NONE) {
        hit_try(world, attack, nearest);
    }
}

void attack_make_noise(World *world, const Attack *attack)
{
    if (world_lets_act(world, seat_behind(attack->id.owner))) {
        const Shape earshot = shape_circle(attack->at, world->rules->weapons[attack->weapon].noise);
        alert_by_noise(world, &earshot, attack->id.owner);
    }
}

void attack_explode(World *world, AttackId id, int weapon, Vec2 at)
{
    Attack blast = {id, weapon, at, at, .direction = {1, 0}};
    world_emit(world, (Event){EVENT_BURST, .by = id.owner, .weapon = weapon, .at = at});
    attack_sweep(world, &blast);
    attack_make_noise(world, &blast);
}

static void launch_fan(World *world, Attack shot)
{
    const Weapon *weapon = &world->rules->weapons[shot.weapon];
    const Vec2 middle = shot.direction;
    for (int i = 0; i < weapon->shots; i++) {
        const double degrees = (i - (weapon->shots - 1) / 2.0) * weapon->spread_degrees;
        shot.direction = degrees == 0 ? middle : vec2_rotate(middle, vec2_from_degrees(degrees));
        world_add_shot(world, shot);
    }
}

static void tell(World *world, EventKind kind, const AttackDef *def)
{
    world_emit(world, (Event){kind, def->id.tick, def->target, def->id.owner, def->weapon,
                              .at = def->aim, .from = def->from});
}

void attack_release(World *world, const AttackDef *def)
{
    const Attack attack = {
        .id = def->id,
        .weapon = def->weapon,
        .origin = def->from,
        .at = def->from,
        .direction = vec2_towards(def->from, def->aim),
        .target = def->target,
    };
    outcome_note_breach(world);
    tell(world, EVENT_ATTACKED, def);
    const Delivery delivery = world->rules->weapons[def->weapon].delivery;
    if (delivery == DELIVERY_SHOT) {
        launch_fan(world, attack);
    } else if (delivery == DELIVERY_SWEEP) {
        attack_sweep(world, &attack);
    } else if (def->target.kind != ACTOR_NONE) {
        hit_try(world, &attack, def->target);
    }
    attack_make_noise(world, &attack);
}

static Windup *windup_of(World *world, Actor attacker)
{
    return attacker.kind == ACTOR_HERO ? &world->heroes[attacker.index].windup
                                       : &world->enemies[attacker.index].windup;
}

void attack_begin(World *world, const AttackDef *def)
{
    const int ticks = world->rules->weapons[def->weapon].windup_ticks;
    if (ticks == 0) {
        attack_release(world, def);
        return;
    }
    const Actor owner = def->id.owner;
    const Actor hero = owner.kind == ACTOR_HERO ? owner : def->target;
    outcome_note_breach(world);
    *windup_of(world, owner) =
        (Windup){def->weapon, def->id.tick + ticks, (HeroClass)hero.index, def->aim};
    tell(world, EVENT_WOUND_UP, def);
}

static void follow_through(World *world, AttackDef def)
{
    const Enemy *enemy = &world->enemies[def.id.owner.index];
    if (!enemy_is_alive(enemy) || enemy_is_staggered(world, enemy)) {
        return;
    }
    loot_on_enemy_release(world, def.id.owner.index, def.weapon);
    def.weapon = world->rules->weapons[def.weapon].follow_up;
    if (def.weapon != NO_WEAPON) {
        attack_begin(world, &def);
    }
}

void attack_end_windup(World *world, Actor attacker)
{
    Windup *windup = windup_of(world, attacker);
    AttackDef def = {{attacker, windup->release_tick},
                     windup->weapon,
                     world_shape_of(world, attacker).centre,
                     .aim = windup->aim};
    if (attacker.kind == ACTOR_HERO) {
        def.aim = vec2_add(def.from, world->heroes[attacker.index].facing);
    } else {
        def.target = actor_hero(windup->target);
    }
    *windup = (Windup){0};
    attack_release(world, &def);
    if (attacker.kind == ACTOR_ENEMY) {
        follow_through(world, def);
    }
}
