#include "sim/actors/boss.h"

#include <limits.h>

#include "sim/actors/alert.h"
#include "sim/actors/boss_moves.h"
#include "sim/actors/retinue.h"
#include "sim/combat/damage.h"
#include "sim/combat/stagger.h"
#include "sim/loot/hooks.h"
#include "sim/signals.h"
#include "sim/tick.h"

int boss_phase_count(const Room *room, const EnemyProfile *profile)
{
    int count = profile->least_phases;
    for (int i = 0; i < room->enemy_count && count < profile->phase_count; i++) {
        count = int_max(count, room->enemies[i].phase);
    }
    return int_min(count, profile->phase_count);
}

const BossPhase *boss_phase(const World *world, const Enemy *enemy)
{
    if (!enemy_is_boss(world, enemy) || !enemy_is_alive(enemy)) {
        return NULL;
    }
    return &world->rules->phases[enemy_profile(world, enemy)->first_phase + enemy->boss.phase];
}

const Enemy *boss_find(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (boss_phase(world, &world->enemies[i]) != NULL) {
            return &world->enemies[i];
        }
    }
    return NULL;
}

bool boss_is_guarded(const World *world, const Enemy *boss)
{
    return retinue_stands(world, boss->boss.phase);
}

int boss_rested_ticks(const World *world)
{
    const Enemy *boss = boss_find(world);
    if (boss == NULL || world->tick >= boss->boss.phase_tick || !boss_is_guarded(world, boss)) {
        return 0;
    }
    return world->tick + 1 - (boss->boss.phase_tick - world->rules->rest_ticks);
}

void boss_end_rest(World *world)
{
    const Enemy *found = boss_find(world);
    if (found == NULL) {
        return;
    }
    const int index = (int)(found - world->enemies);
    Enemy *boss = &world->enemies[index];
    /* A count that was called to time the last phase's blows must not cut the rest short. */
    if (world->tick == world->go_tick &&
        boss_rested_ticks(world) > signal_count_ticks(world->rules)) {
        boss->boss.phase_tick = boss->steady_tick = world->tick;
    }
    if (world->tick >= boss->boss.phase_tick) {
        retinue_wake(world, index);
    }
}

const Ward *boss_ward(const World *world, const Enemy *boss, HeroClass hero)
{
    const BossPhase *phase = boss_phase(world, boss);
    for (int i = 0; i < phase->ward_count; i++) {
        if (phase->wards[i].hero == hero) {
            return &phase->wards[i];
        }
    }
    return NULL;
}

static bool is_lost(const World *world, HeroClass hero)
{
    return world->heroes[hero].life == LIFE_ABSENT || world->heroes[hero].life == LIFE_DEAD;
}

/* A party that carries gear cannot call a reset, so its survivors must be able to win. */
static bool is_forfeit(const World *world, HeroClass hero)
{
    return loot_is_in_play(world) && is_lost(world, hero);
}

int boss_ward_down_ticks(const World *world, const Enemy *boss, HeroClass hero)
{
    if (is_forfeit(world, hero)) {
        return boss_phase(world, boss)->down_ticks;
    }
    const int tick = boss->boss.ward_ticks[hero];
    return tick == 0 ? 0 : int_max(tick + boss_phase(world, boss)->down_ticks - world->tick, 0);
}

/* The first that is up, or else the last. */
static const Ward *next_ward(const World *world, const Enemy *boss)
{
    const BossPhase *phase = boss_phase(world, boss);
    int next = 0;
    while (next < phase->ward_count - 1 &&
           boss_ward_down_ticks(world, boss, phase->wards[next].hero) > 0) {
        next++;
    }
    return &phase->wards[next];
}

bool boss_ward_is_open(const World *world, const Enemy *boss, HeroClass hero)
{
    const Ward *ward = boss_ward(world, boss, hero);
    return ward != NULL && world->tick >= boss->boss.phase_tick && !boss_is_guarded(world, boss) &&
           (!boss_phase(world, boss)->ordered || ward <= next_ward(world, boss));
}

static bool has_lost_its_bait(const World *world, const BossPhase *phase)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(phase->hunts, seat) && is_forfeit(world, seat)) {
            return true;
        }
    }
    return false;
}

bool boss_ward_allows(const World *world, const Enemy *boss, const Ward *ward, Vec2 from)
{
    const Vec2 dir = vec2_towards(boss->at, from);
    const double squareness[SIDE_COUNT] = {
        [SIDE_ANY] = 1,
        [SIDE_FRONT] = vec2_dot(boss->facing, dir),
        [SIDE_FLANK] = fabs(vec2_cross(boss->facing, dir)),
        [SIDE_BACK] = -vec2_dot(boss->facing, dir),
    };
    const WardSide side = has_lost_its_bait(world, boss_phase(world, boss)) ? SIDE_ANY : ward->side;
    return squareness[side] >= vec2_from_degrees(BOSS_SIDE_DEGREES).x &&
           vec2_distance(boss->at, from) >= ward->distance;
}

const char *boss_hint(const World *world)
{
    const Enemy *boss = boss_find(world);
    if (boss == NULL) {
        return "";
    }
    const BossPhase *phase = boss_phase(world, boss);
    for (int i = 0; i < phase->ward_count; i++) {
        if (!loot_is_in_play(world) && is_lost(world, phase->wards[i].hero)) {
            return enemy_profile(world, boss)->lost_hint;
        }
    }
    const char *step = boss_rested_ticks(world) > 0   ? phase->rest_hint
                       : boss_is_guarded(world, boss) ? enemy_profile(world, boss)->retinue_hint
                       : phase->ordered               ? next_ward(world, boss)->hint
                                                      : "";
    return step[0] != '\0' ? step : phase->hint;
}

int boss_next_move(const World *world, const Enemy *boss, double distance)
{
    const MovePool *pool = &boss_phase(world, boss)->pools[moves_range(world->rules, distance)];
    return moves_draw(world, boss, &pool, 1);
}

bool boss_shrugs_off(const World *world, const Enemy *enemy, const Attack *attack)
{
    if (boss_phase(world, enemy) == NULL) {
        return retinue_is_stone(world, (int)(enemy - world->enemies));
    }
    const Weapon *weapon = &world->rules->weapons[attack->weapon];
    const HeroClass hero = seat_behind(attack->id.owner);
    if (hero == SEAT_HOST || weapon->damage == 0 || !boss_ward_is_open(world, enemy, hero)) {
        return true;
    }
    const Ward *ward = boss_ward(world, enemy, hero);
    return (ward->heavy && !weapon->heavy) || !boss_ward_allows(world, enemy, ward, attack->origin);
}

static bool were_all_down_at_once(const World *world, const Enemy *boss, const BossPhase *phase)
{
    int first = INT_MAX;
    int last = 0;
    for (int i = 0; i < phase->ward_count; i++) {
        if (is_forfeit(world, phase->wards[i].hero)) {
            continue;
        }
        first = int_min(first, boss->boss.ward_ticks[phase->wards[i].hero]);
        last = int_max(last, boss->boss.ward_ticks[phase->wards[i].hero]);
    }
    return first != 0 && last - first < phase->down_ticks;
}

/* No calm comes in such a fight, so each phase gives shields back instead. */
static void return_shields(World *world)
{
    FOR_EACH_HERO (seat) {
        Hero *hero = &world->heroes[seat];
        if (hero->life == LIFE_ALIVE && world->rules->heroes[seat].shield && !hero->shielded) {
            hero->shielded = true;
            world_emit(world,
                       (Event){EVENT_SHIELD_RETURNED, .who = actor_hero(seat), .at = hero->at});
        }
    }
}

static void begin_next_phase(World *world, int index)
{
    Enemy *boss = &world->enemies[index];
    const int phase = boss->boss.phase + 1;
    const int pause_ticks =
        retinue_stands(world, phase) ? world->rules->rest_ticks : world->rules->phase_pause_ticks;
    boss->boss = (Boss){.phase = phase, .phase_tick = world->tick + pause_ticks};
    world_emit(world, (Event){EVENT_PHASE_PASSED, .who = actor_enemy(index), .value = phase,
                              .at = boss->at});
    stagger(world, index, pause_ticks);
    for (int i = 0; i < world->shot_count; i++) {
        Attack *shot = &world->shots[i];
        shot->spent = shot->spent || actor_same(shot->id.owner, actor_enemy(index));
    }
    return_shields(world);
}

static void pass_phase(World *world, int index, const HitInfo *hit)
{
    const Enemy *boss = &world->enemies[index];
    if (boss->boss.phase + 1 < boss_phase_count(world->room, enemy_profile(world, boss))) {
        begin_next_phase(world, index);
        return;
    }
    /* It took every hero, so the kill is no one hero's to claim. */
    damage_slay(world, index,
                &(HitInfo){world->tick,
                           SEAT_HOST,
                           {hit->attack.owner, world->tick},
                           hit->weapon,
                           hit->from,
                           hit->at});
}

void boss_take_hit(World *world, int index, const HitInfo *hit)
{
    Enemy *boss = &world->enemies[index];
    const bool breaks = boss_ward_down_ticks(world, boss, hit->seat) == 0;
    /* Only as it breaks, or hammering on one ward would keep the boss from ever moving. */
    if (breaks) {
        stagger_from_hit(world, index, hit);
    }
    alert_raise(world, index, hit->attack.owner);
    if (breaks) {
        world_emit(world, (Event){EVENT_WARD_BROKE, .who = actor_enemy(index), hit->attack.owner,
                                  hit->weapon, .value = boss->boss.phase, .at = boss->at,
                                  .from = hit->from});
    }
    boss->boss.ward_ticks[hit->seat] = world->tick;
    if (were_all_down_at_once(world, boss, boss_phase(world, boss))) {
        pass_phase(world, index, hit);
    }
}
