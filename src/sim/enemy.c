#include "sim/enemy.h"

#include "sim/alert.h"
#include "sim/attack.h"
#include "sim/step.h"
#include "sim/vision.h"

static HeroSet local_targets(const World *world)
{
    HeroSet targets = 0;
    FOR_EACH_HERO (seat) {
        if (world_plays(world, seat) && hero_is_exposed(&world->heroes[seat])) {
            targets |= hero_bit(seat);
        }
    }
    return targets;
}

static HeroSet in_sight(const World *world, int index, HeroSet among)
{
    const Shape eye = world_shape_of(world, actor_enemy(index));
    HeroSet seen = 0;
    FOR_EACH_HERO (seat) {
        if (hero_in(among, seat)) {
            const Shape hero = world_shape_of(world, actor_hero(seat));
            seen |= vision_sees(world, &eye, &hero) ? hero_bit(seat) : 0;
        }
    }
    return seen;
}

static HeroSet in_reach(const World *world, int index, const Weapon *weapon, HeroSet among)
{
    const Vec2 at = world->enemies[index].at;
    HeroSet near = 0;
    FOR_EACH_HERO (seat) {
        const Vec2 target = world->heroes[seat].at;
        if (hero_in(among, seat) &&
            vec2_within(at, target, weapon->reach + world->rules->heroes[seat].radius) &&
            !vision_obstacle(world, at, target).found) {
            near |= hero_bit(seat);
        }
    }
    return near;
}

void enemies_look(World *world)
{
    const HeroSet targets = local_targets(world);
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        if (enemy->state == ENEMY_DEAD || enemy->alert == ALERT_NEVER ||
            (enemy->state != ENEMY_IDLE && enemy_bow_slot(world, enemy) < 0)) {
            continue;
        }
        const HeroSet sighted = in_sight(world, i, targets & ~enemy->seen);
        if (sighted != 0) {
            const HeroClass nearest = world_nearest_hero(world, enemy->at, sighted);
            enemy->seen |= sighted;
            alert_raise(world, i, actor_hero(nearest), nearest);
        }
    }
}

static void begin_attack(World *world, int index, int slot, HeroClass target)
{
    const Enemy *enemy = &world->enemies[index];
    claim_make(world, (Claim){CLAIM_ATTACK, world_stamp(world, target), actor_hero(target),
                              actor_enemy(index), enemy_profile(world, enemy)->weapons[slot],
                              .from = enemy->at, .at = world->heroes[target].at});
}

/* Whom the enemy could attack with this weapon. An archer prefers those it sees, but going back
 * behind cover saves nobody. */
static HeroSet detect(const World *world, int index, const Weapon *weapon, HeroSet targets)
{
    if (weapon->delivery != DELIVERY_INSTANT) {
        return in_reach(world, index, weapon, targets);
    }
    const HeroSet remembered = world->enemies[index].seen & targets;
    const HeroSet visible = in_sight(world, index, remembered);
    return visible != 0 ? visible : remembered;
}

static bool can_act(const World *world, const Enemy *enemy)
{
    return enemy->state != ENEMY_DEAD && enemy_reaction_left(world, enemy) == 0 &&
           !enemy_is_stunned(world, enemy) && !enemy_is_winding_up(enemy);
}

static void choose_attack(World *world, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const EnemyProfile *profile = enemy_profile(world, enemy);
    const HeroSet targets = local_targets(world);
    for (int slot = 0; slot < profile->weapon_count; slot++) {
        if (world->tick < enemy->uses[slot].ready_tick) {
            continue;
        }
        const Weapon *weapon = &world->rules->weapons[profile->weapons[slot]];
        const HeroSet detected = detect(world, index, weapon, targets);
        if (detected != 0) {
            begin_attack(world, index, slot, world_nearest_hero(world, enemy->at, detected));
            return;
        }
    }
}

void enemies_attack(World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        if (enemy_is_winding_up(enemy) && world->tick >= enemy->windup.release_tick) {
            attack_end_windup(world, i);
        } else if (enemy->state != ENEMY_IDLE && can_act(world, enemy)) {
            enemy->state = enemy->state == ENEMY_ALERTED ? ENEMY_READY : enemy->state;
            choose_attack(world, i);
        }
    }
}

bool enemy_answer_shot(World *world, int index, HeroClass shooter)
{
    const Enemy *enemy = &world->enemies[index];
    const int slot = enemy_bow_slot(world, enemy);
    if (slot < 0 || !can_act(world, enemy) || world->tick < enemy->uses[slot].ready_tick) {
        return false;
    }
    alert_raise(world, index, actor_hero(shooter), shooter);
    begin_attack(world, index, slot, shooter);
    return true;
}
