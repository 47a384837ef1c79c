#include "sim/level/prop.h"

#include "sim/actors/alert.h"
#include "sim/combat/attack.h"
#include "sim/combat/damage.h"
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

static void claim_break(World *world, Claim claim)
{
    const Prop *prop = &world->props[claim.who.index];
    const Shape earshot = shape_circle(prop->at, prop_profile(world, prop)->noise);
    claim.kind = CLAIM_BREAK;
    claim.at = prop->at;
    claim_make(world, claim);
    alert_by_noise(world, &earshot, claim.who, claim.stamp.seat);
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
        claim_make(world, claim_of(CLAIM_PULL, hit, actor_prop(index)));
    } else if (profile->height > 0 && weapon->blast) {
        pillar_topple(world, index, hit);
    } else if (profile->material == MATERIAL_POWDER ||
               (is_breakable(profile) && weapon->damage >= prop->health)) {
        claim_break(world, claim_of(CLAIM_BREAK, hit, actor_prop(index)));
    } else if (is_breakable(profile) && weapon->damage > 0) {
        claim_make(world, claim_of(CLAIM_DENT, hit, actor_prop(index)));
    }
}

void prop_apply_dent(World *world, const Claim *claim)
{
    Prop *prop = &world->props[claim->who.index];
    const Weapon *weapon = &world->rules->weapons[claim->weapon];
    if (prop->state != PROP_WHOLE || !is_breakable(prop_profile(world, prop))) {
        return;
    }
    prop->health = int_max(prop->health - weapon->damage, 0);
    world_emit_claim(world, EVENT_DENTED, claim, prop->at);
    prop_throw(world, claim->who.index, claim->from, weapon->push);
}

static void tell(World *world, EventKind kind, int index)
{
    const Prop *prop = &world->props[index];
    world_emit(world,
               (Event){kind, .who = actor_prop(index), .by = prop->hit.attack.owner,
                       .tick = kind == EVENT_PROP_BROKE ? prop->due_tick : prop->hit.stamp.tick,
                       .weapon = prop->hit.weapon, .at = prop->at, .from = prop->hit.from});
}

void prop_apply_break(World *world, const Claim *claim)
{
    const int index = claim->who.index;
    Prop *prop = &world->props[index];
    const PropProfile *profile = prop_profile(world, prop);
    const bool was_whole = prop->state == PROP_WHOLE;
    if (!is_breakable(profile) || !(was_whole || stamp_before(claim->stamp, prop->hit.stamp))) {
        return;
    }
    const bool has_fuse = profile->material == MATERIAL_POWDER;
    prop->at = room_confine(world->room, claim->at, 0);
    prop->drift = (Drift){0};
    prop->hit = hit_info_of(world, claim);
    prop->due_tick =
        claim->stamp.tick + (has_fuse ? world->rules->weapons[profile->weapon].windup_ticks : 0);
    if (was_whole) {
        prop->state = has_fuse ? PROP_LIT : PROP_BROKEN;
        tell(world, has_fuse ? EVENT_LIT : EVENT_PROP_BROKE, index);
        prop_scatter(world, index);
    }
}

static void blow_up(World *world, int index)
{
    Prop *keg = &world->props[index];
    keg->state = PROP_BROKEN;
    tell(world, EVENT_PROP_BROKE, index);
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
