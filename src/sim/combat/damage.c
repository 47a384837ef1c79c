#include "sim/combat/damage.h"

#include "sim/actors/alert.h"
#include "sim/actors/boss.h"
#include "sim/combat/attack.h"
#include "sim/combat/stagger.h"
#include "sim/level/prop.h"
#include "sim/loot/hooks.h"
#include "sim/outcome.h"
#include "sim/tick.h"

Claim claim_of(ClaimKind kind, const HitInfo *hit, Actor victim)
{
    const int age = int_clamp(hit->stamp.tick - hit->attack.tick, 0, CLAIM_VALUE_LIMIT);
    return (Claim){kind,        hit->stamp, victim,           hit->attack.owner,
                   hit->weapon, age,        .from = hit->from};
}

HitInfo hit_info_of(const World *world, const Claim *claim)
{
    return (HitInfo){claim->stamp,
                     {claim->by, claim->stamp.tick - claim->value},
                     claim->weapon,
                     claim->from,
                     world_shape_of(world, claim->who).centre};
}

static void damage_hero(World *world, HeroClass seat, const HitInfo *hit)
{
    Hero *hero = &world->heroes[seat];
    if (world->tick <= hero->safe_tick || outcome_is_won(world)) {
        return;
    }
    loot_afflicts(world, actor_hero(seat), hit);
    if (world->rules->weapons[hit->weapon].damage == 0) {
        return;
    }
    const Claim claim = claim_of(hero->shielded ? CLAIM_SHIELD : CLAIM_KILL, hit, actor_hero(seat));
    const bool must_wait = world->authority.grace_ticks > 0;
    if (hero->shielded || !(must_wait || loot_may_spare(world, seat))) {
        claim_make(world, claim);
        return;
    }
    hero->life = LIFE_DYING;
    hero->death = *hit;
    if (must_wait) {
        world_emit_claim(world, EVENT_STRUCK, &claim, hero->at);
    }
}

static void damage_enemy(World *world, int index, const HitInfo *hit)
{
    const int damage = world->rules->weapons[hit->weapon].damage;
    loot_on_enemy_struck(world, index, hit);
    if (damage >= world->enemies[index].health) {
        claim_make(world, claim_of(CLAIM_KILL, hit, actor_enemy(index)));
        alert_sound_alarm(world, index, hit->stamp.seat);
        return;
    }
    if (damage > 0) {
        claim_make(world, claim_of(CLAIM_WOUND, hit, actor_enemy(index)));
    }
    if (loot_afflicts(world, actor_enemy(index), hit) || stagger_from_hit(world, index, hit) ||
        damage > 0) {
        alert_raise(world, index, hit->attack.owner, hit->stamp.seat);
    }
}

bool damage_is_parried(const World *world, const Attack *attack, Actor target)
{
    return target.kind == ACTOR_HERO && attack->id.owner.kind == ACTOR_ENEMY &&
           weapon_is_melee(&world->rules->weapons[attack->weapon]) &&
           hero_is_guarding(world, &world->heroes[target.index]);
}

void damage_deal(World *world, const Attack *attack, Actor target, HeroClass seat)
{
    HitInfo hit = {world_stamp(world, seat), attack->id, attack->weapon, attack->origin,
                   world_shape_of(world, target).centre};
    if (damage_is_parried(world, attack, target)) {
        claim_make(world, (Claim){CLAIM_PARRY, hit.stamp, .who = attack->id.owner});
    } else if (target.kind == ACTOR_HERO) {
        damage_hero(world, seat, &hit);
    } else if (target.kind == ACTOR_PROP) {
        /* A burst pushes from where it is, and not from where its shot set out. */
        const bool swept = world->rules->weapons[attack->weapon].delivery == DELIVERY_SWEEP;
        hit.from = swept ? attack->at : attack->origin;
        prop_take_hit(world, target.index, &hit);
    } else if (enemy_is_boss(world, &world->enemies[target.index])) {
        boss_take_hit(world, target.index, &hit);
    } else {
        damage_enemy(world, target.index, &hit);
    }
}

void damage_let_escape(World *world, int enemy)
{
    claim_make(world, (Claim){CLAIM_KILL, world_stamp(world, SEAT_HOST), actor_enemy(enemy),
                              .weapon = ESCAPE_WEAPON, .from = world->enemies[enemy].at});
}

void damage_settle(World *world)
{
    FOR_EACH_HERO (seat) {
        Hero *hero = &world->heroes[seat];
        if (!world_plays(world, seat) || hero->life != LIFE_DYING) {
            continue;
        }
        if (hero->death.stamp.tick == 0) {
            /* Taken over from a peer that left before it could say what struck. */
            hero->life = LIFE_ALIVE;
        } else if (world->tick >= hero->death.stamp.tick + world->authority.grace_ticks &&
                   !loot_spares(world, seat)) {
            claim_make(world, claim_of(CLAIM_KILL, &hero->death, actor_hero(seat)));
        }
    }
}

static bool is_void(AttackId attack, HeroClass seat, Actor attacker, Stamp since)
{
    const bool theirs = attacker.kind == ACTOR_NONE ? attack.owner.kind != ACTOR_HERO
                                                    : actor_same(attack.owner, attacker);
    return theirs && stamp_before(since, (Stamp){attack.tick, seat});
}

static void tell_rescue(World *world, HeroClass seat, const HitInfo *hit, Rescue reason)
{
    world_emit(world, (Event){EVENT_RESCUED, .who = actor_hero(seat), .by = hit->attack.owner,
                              .value = (int)reason, .at = world->heroes[seat].at});
}

static void undo_hero(World *world, HeroClass seat, Actor attacker, Stamp since, Rescue reason)
{
    Hero *hero = &world->heroes[seat];
    const HitInfo death = hero->death;
    if (hero->life == LIFE_DYING && is_void(death.attack, seat, attacker, since)) {
        hero->life = LIFE_ALIVE;
        hero->death = (HitInfo){0};
        tell_rescue(world, seat, &death, reason);
    }
    if (hero->life == LIFE_DEAD || hero->shielded ||
        !is_void(hero->shield_hit.attack, seat, attacker, since)) {
        return;
    }
    tell_rescue(world, seat, &hero->shield_hit, reason);
    hero->shielded = true;
    hero->shield_hit = (HitInfo){0};
    hero->safe_tick = 0;
    if (hero->life == LIFE_DYING) {
        /* The shield was there after all, for the later blow to break. */
        hero->life = LIFE_ALIVE;
        hero->death = (HitInfo){0};
        claim_make(world, claim_of(CLAIM_SHIELD, &death, actor_hero(seat)));
    }
}

void damage_undo(World *world, Actor attacker, Stamp since, Rescue reason)
{
    /* Within the present tick, things happened in the order in which they were stepped. */
    if (since.tick == world->tick && (since.seat == SEAT_HOST || world_plays(world, since.seat))) {
        return;
    }
    for (int i = 0; i < world->shot_count; i++) {
        Attack *shot = &world->shots[i];
        shot->spent = shot->spent || is_void(shot->id, HERO_MAGE, attacker, since);
    }
    FOR_EACH_HERO (seat) {
        if (world_plays(world, seat)) {
            undo_hero(world, seat, attacker, since, reason);
        }
    }
}

static void kill_hero(World *world, const Claim *claim)
{
    Hero *hero = &world->heroes[claim->who.index];
    if (hero->life != LIFE_DEAD && !loot_undid_death(world, claim)) {
        hero->life = LIFE_DEAD;
        hero->death = hit_info_of(world, claim);
        hero->windup = (Windup){0};
        hero->hidden = false;
        hero->shielded = false;
        world_emit_claim(world, EVENT_DIED, claim, hero->at);
    }
}

static void tell_end(World *world, const Claim *claim, const Enemy *enemy)
{
    if (claim->by.kind == ACTOR_NONE && !weapon_is_hazard(world->rules, claim->weapon)) {
        world_emit(world, (Event){EVENT_ESCAPED, claim->stamp.tick, claim->who,
                                  .value = enemy->gold, .at = enemy->at});
    } else {
        world_emit_claim(world, EVENT_DIED, claim, enemy->at);
    }
}

static void kill_enemy(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    const bool is_new = enemy_is_alive(enemy);
    if (is_new) {
        enemy->state = ENEMY_DEAD;
        enemy->velocity = vec2(0, 0);
        enemy->windup = (Windup){0};
        enemy->engaged = false;
        world->enemies_left--;
        tell_end(world, claim, enemy);
    } else if (!stamp_before(claim->stamp, enemy->death.stamp)) {
        return;
    }
    enemy->death = hit_info_of(world, claim);
    damage_undo(world, claim->who, claim->stamp, RESCUE_ATTACKER_DEAD);
    loot_on_enemy_killed(world, claim, is_new);
    if (actor_same(claim->by, claim->who)) {
        attack_explode(world, enemy->death.attack, claim->weapon, claim->from);
    }
    if (world->enemies_left == 0) {
        outcome_end_threats(world);
    }
}

void damage_apply_kill(World *world, const Claim *claim)
{
    if (claim->who.kind == ACTOR_HERO) {
        kill_hero(world, claim);
    } else {
        kill_enemy(world, claim);
    }
}

void damage_apply(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    if (!enemy_is_alive(enemy)) {
        return;
    }
    enemy->health = int_max(enemy->health - world->rules->weapons[claim->weapon].damage, 0);
    world_emit_claim(world, EVENT_WOUNDED, claim, enemy->at);
    /* Wounds from two peers can add up to a kill that neither saw. The host calls it. */
    if (enemy->health == 0 && !world->authority.guest) {
        Claim kill = *claim;
        kill.kind = CLAIM_KILL;
        kill.stamp.seat = SEAT_HOST;
        claim_make(world, kill);
    }
}

void damage_apply_shield(World *world, const Claim *claim)
{
    Hero *hero = &world->heroes[claim->who.index];
    hero->shielded = false;
    hero->shield_hit = hit_info_of(world, claim);
    hero->safe_tick = claim->stamp.tick + world->rules->shield_safe_ticks;
    world_emit_claim(world, EVENT_SHIELD_BROKE, claim, hero->at);
    loot_on_shield_broke(world, (HeroClass)claim->who.index);
}
