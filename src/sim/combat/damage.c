#include "sim/combat/damage.h"

#include "sim/actors/alert.h"
#include "sim/actors/boss.h"
#include "sim/combat/attack.h"
#include "sim/combat/stagger.h"
#include "sim/level/prop.h"
#include "sim/loot/hooks.h"
#include "sim/outcome.h"
#include "sim/tick.h"

enum { REELING_TICKS = TICKS_PER_SECOND };

/* A prediction only strikes the hero, and shows a friend's death only once it is sure. */
static void kill_hero(World *world, HeroClass seat, const HitInfo *hit)
{
    Hero *hero = &world->heroes[seat];
    const Authority *authority = &world->authority;
    hero->life = authority->predicts ? LIFE_ALIVE : LIFE_DEAD;
    hero->death = *hit;
    if (!authority->predicts) {
        hero->windup = (Windup){0};
        hero->hidden = false;
        hero->shielded = false;
        world_emit_hit(world, EVENT_DIED, actor_hero(seat), hit);
    } else if (!hero_in(authority->remote, seat)) {
        world_emit_hit(world, EVENT_STRUCK, actor_hero(seat), hit);
    }
}

static void break_shield(World *world, HeroClass seat, const HitInfo *hit)
{
    Hero *hero = &world->heroes[seat];
    hero->shielded = false;
    hero->shield_hit = *hit;
    hero->safe_tick = world->tick + world->rules->shield_safe_ticks;
    world_emit_hit(world, EVENT_SHIELD_BROKE, actor_hero(seat), hit);
    loot_on_shield_broke(world, seat);
}

static void damage_hero(World *world, HeroClass seat, const HitInfo *hit)
{
    Hero *hero = &world->heroes[seat];
    if (world->tick <= hero->safe_tick || outcome_is_won(world)) {
        return;
    }
    loot_on_hero_struck(world, seat, hit);
    if (world->rules->weapons[hit->weapon].damage == 0) {
        return;
    }
    if (hero->shielded) {
        break_shield(world, seat, hit);
    } else if (loot_may_spare(world, seat)) {
        hero->life = LIFE_DYING;
        hero->death = *hit;
    } else {
        kill_hero(world, seat, hit);
    }
}

static void claim_if_predicted(World *world, ClaimKind kind, int enemy, const HitInfo *hit)
{
    if (world->authority.predicts) {
        claim_list_add(
            &world->claims,
            &(Claim){
                kind, {hit->tick, hit->seat}, enemy, hit->attack, hit->weapon, .at = hit->from});
    }
}

static void kill_enemy(World *world, int index, const HitInfo *hit)
{
    Enemy *enemy = &world->enemies[index];
    const Actor victim = actor_enemy(index);
    enemy->state = ENEMY_DEAD;
    enemy->velocity = vec2(0, 0);
    enemy->windup = (Windup){0};
    enemy->engaged = false;
    enemy->death = *hit;
    world->enemies_left--;
    const bool has_escaped = enemy_has_escaped(world, enemy);
    if (has_escaped) {
        world_emit(world,
                   (Event){EVENT_ESCAPED, .who = victim, .value = enemy->gold, .at = enemy->at});
    } else {
        world_emit_hit(world, EVENT_DIED, victim, hit);
    }
    loot_on_enemy_killed(world, index);
    if (actor_same(hit->attack.owner, victim)) {
        attack_explode(world, hit->attack, hit->weapon, hit->from);
    }
    if (world->enemies_left == 0) {
        outcome_end_threats(world);
    }
    if (!has_escaped) {
        alert_sound_alarm(world, index);
    }
}

/* The corner rule must not rest on a guess that an archer was kept from answering. */
static bool may_kill(const World *world, const Enemy *enemy, const HitInfo *hit)
{
    return world_speaks_for(world, hit->seat) &&
           !(enemy->is_disarmed_by_guess && enemy_bow_slot(world, enemy) >= 0 &&
             !weapon_is_melee(&world->rules->weapons[hit->weapon]));
}

void damage_slay(World *world, int index, const HitInfo *hit)
{
    Enemy *enemy = &world->enemies[index];
    if (enemy_is_alive(enemy) && may_kill(world, enemy, hit)) {
        claim_if_predicted(world, CLAIM_KILL, index, hit);
        kill_enemy(world, index, hit);
    } else if (enemy_is_alive(enemy)) {
        enemy->is_disarmed_by_guess = true;
        stagger(world, index, REELING_TICKS);
        alert_sound_alarm(world, index);
    }
}

static void damage_enemy(World *world, int index, const HitInfo *hit)
{
    Enemy *enemy = &world->enemies[index];
    const int damage = world->rules->weapons[hit->weapon].damage;
    loot_on_enemy_struck(world, index, hit);
    /* A critical hit can set off an item that kills it first. */
    if (!enemy_is_alive(enemy)) {
        return;
    }
    if (damage >= enemy->health) {
        damage_slay(world, index, hit);
        return;
    }
    if (damage > 0) {
        enemy->health -= damage;
        world_emit_hit(world, EVENT_WOUNDED, actor_enemy(index), hit);
    }
    if (loot_stuns(world, index, hit) || stagger_from_hit(world, index, hit) || damage > 0) {
        alert_raise(world, index, hit->attack.owner);
    }
}

static void hit_enemy(World *world, int index, const HitInfo *hit)
{
    (enemy_is_boss(world, &world->enemies[index]) ? boss_take_hit : damage_enemy)(world, index,
                                                                                  hit);
}

bool damage_is_parried(const World *world, const Attack *attack, Actor target)
{
    return target.kind == ACTOR_HERO && attack->id.owner.kind == ACTOR_ENEMY &&
           weapon_is_melee(&world->rules->weapons[attack->weapon]) &&
           hero_is_guarding(world, &world->heroes[target.index]);
}

void damage_deal(World *world, const Attack *attack, Actor target, HeroClass seat)
{
    HitInfo hit = {world->tick,    seat,           attack->id,
                   attack->weapon, attack->origin, world_shape_of(world, target).centre};
    if (damage_is_parried(world, attack, target)) {
        stagger_from_parry(world, attack->id.owner.index, seat);
    } else if (target.kind == ACTOR_HERO) {
        damage_hero(world, seat, &hit);
    } else if (target.kind == ACTOR_PROP) {
        /* A burst pushes from where it is, and not from where its shot set out. */
        const bool swept = world->rules->weapons[attack->weapon].delivery == DELIVERY_SWEEP;
        hit.from = swept ? attack->at : attack->origin;
        prop_take_hit(world, target.index, &hit);
    } else if (!world_speaks_for(world, seat)) {
        const Enemy *enemy = &world->enemies[target.index];
        if (!enemy_is_boss(world, enemy) &&
            world->rules->weapons[attack->weapon].damage >= enemy->health) {
            damage_slay(world, target.index, &hit);
        }
    } else if (seat == SEAT_HOST) {
        hit_enemy(world, target.index, &hit);
    } else if (world->enemies[target.index].claimed_ticks[seat] != attack->id.tick) {
        Enemy *enemy = &world->enemies[target.index];
        const bool stands = may_kill(world, enemy, &hit);
        hit_enemy(world, target.index, &hit);
        enemy->hit_ticks[seat] = attack->id.tick;
        if (stands && enemy_is_alive(enemy)) {
            claim_if_predicted(world, CLAIM_HIT, target.index, &hit);
        }
    }
}

void damage_apply_claim(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->enemy];
    const HeroClass seat = claim->stamp.seat;
    const HitInfo hit = {world->tick, seat, claim->attack, claim->weapon, claim->at, enemy->at};
    const Attack attack = {claim->attack, claim->weapon, .origin = claim->at};
    if (claim->kind == CLAIM_KILL) {
        kill_enemy(world, claim->enemy, &hit);
    } else if (enemy->hit_ticks[seat] < attack.id.tick && !boss_shrugs_off(world, enemy, &attack)) {
        enemy->hit_ticks[seat] = enemy->claimed_ticks[seat] = attack.id.tick;
        hit_enemy(world, claim->enemy, &hit);
    }
}

void damage_let_escape(World *world, int enemy)
{
    const Vec2 at = world->enemies[enemy].at;
    damage_slay(world, enemy,
                &(HitInfo){world->tick, SEAT_HOST, {.tick = world->tick}, ESCAPE_WEAPON, at, at});
}

void damage_settle(World *world)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life == LIFE_DYING && !loot_spares(world, seat)) {
            kill_hero(world, seat, &hero->death);
        }
    }
}
