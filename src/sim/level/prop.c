#include "sim/level/prop.h"

#include "sim/actors/alert.h"
#include "sim/combat/attack.h"
#include "sim/level/lever.h"
#include "sim/level/pillar.h"
#include "sim/level/prop_physics.h"
#include "sim/tick.h"

bool prop_is_at_hand(const World *world, int index, HeroClass seat, double gap)
{
    const Hero *hero = &world->heroes[seat];
    const Prop *prop = &world->props[index];
    const double reach = world->rules->heroes[seat].radius + gap;
    if (!vec2_within(hero->at, prop->at, reach + prop->bound) || hero->life != LIFE_ALIVE ||
        !prop_stands(prop)) {
        return false;
    }
    const Shape shape = world_shape_of(world, actor_prop(index));
    return shape_gap(&shape, hero->at).distance <= reach;
}

static bool is_breakable(const PropProfile *profile)
{
    return profile->material != MATERIAL_STONE && profile->material != MATERIAL_IRON;
}

static void dent(World *world, int index, const HitInfo *hit)
{
    const Weapon *weapon = &world->rules->weapons[hit->weapon];
    world->props[index].health -= weapon->damage;
    world_emit_hit(world, EVENT_DENTED, actor_prop(index), hit);
    prop_throw(world, index, hit->from, weapon->push);
}

static void tell(World *world, EventKind kind, int index, int tick)
{
    const Prop *prop = &world->props[index];
    world_emit(world, (Event){kind, tick, actor_prop(index), prop->hit.attack.owner,
                              prop->hit.weapon, .at = prop->at, .from = prop->hit.from});
}

static void break_or_light(World *world, int index, const HitInfo *hit)
{
    Prop *prop = &world->props[index];
    const PropProfile *profile = prop_profile(world, prop);
    const Shape earshot = shape_circle(prop->at, profile->noise);
    const bool has_fuse = profile->material == MATERIAL_POWDER;
    prop->state = has_fuse ? PROP_LIT : PROP_BROKEN;
    prop->drift = (Drift){0};
    prop->hit = *hit;
    prop->due_tick =
        world->tick + (has_fuse ? world->rules->weapons[profile->weapon].windup_ticks : 0);
    tell(world, has_fuse ? EVENT_LIT : EVENT_PROP_BROKE, index, world->tick);
    prop_scatter(world, index);
    alert_by_noise(world, &earshot, actor_prop(index));
}

void prop_take_hit(World *world, int index, const HitInfo *hit)
{
    const Prop *prop = &world->props[index];
    const PropProfile *profile = prop_profile(world, prop);
    const Weapon *weapon = &world->rules->weapons[hit->weapon];
    if (prop->state != PROP_WHOLE) {
        return;
    }
    if (profile->lever) {
        lever_pull(world, index, hit);
    } else if (profile->height > 0 && weapon->blast) {
        pillar_topple(world, index, hit);
    } else if (profile->material == MATERIAL_POWDER ||
               (is_breakable(profile) && weapon->damage >= prop->health)) {
        break_or_light(world, index, hit);
    } else if (is_breakable(profile) && weapon->damage > 0) {
        dent(world, index, hit);
    }
}

static void blow_up(World *world, int index)
{
    Prop *keg = &world->props[index];
    keg->state = PROP_BROKEN;
    tell(world, EVENT_PROP_BROKE, index, keg->due_tick);
    attack_explode(world, (AttackId){actor_prop(index), keg->due_tick},
                   prop_profile(world, keg)->weapon, keg->at);
}

void props_fall_due(World *world)
{
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        if (prop->state == PROP_LIT && world->tick >= prop->due_tick) {
            blow_up(world, i);
        } else if (prop->state == PROP_FALLING && world->tick >= prop->due_tick) {
            pillar_land(world, i);
        }
    }
}
