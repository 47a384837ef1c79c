/* Deaths by hazards and props. */
#include "records/recap/causes.h"
#include "sim/loot/gear.h"

/* Whoever began the chain of kegs and pillars that ended in this one. */
static Actor instigator(const World *world, Actor prop)
{
    for (int links = 0; links < world->prop_count && prop.kind == ACTOR_PROP &&
                        world->props[prop.index].hit.tick != 0;
         links++) {
        prop = world->props[prop.index].hit.attack.owner;
    }
    return prop;
}

static Finding fire(const Death *death)
{
    const char *victim = death->victim.text;
    const HitInfo *shield = &death->hero->shield_hit;
    if (death_followed_shield(death) && shield->weapon == death->hit.weapon) {
        return (Finding){CAUSE_FIRE,
                         .head = phrase("%s was in the fire %s after it took the shield", victim,
                                        phrase_since(death, shield->tick).text)};
    }
    return (Finding){CAUSE_FIRE,
                     .head = phrase("%s walked into fire, which kills at a touch", victim)};
}

static Finding spikes(const Death *death)
{
    const Rules *rules = death->world->rules;
    const char *victim = death->victim.text;
    const int age = death->tick - death->evidence->spikes_rose_tick;
    const int left = rules->spike_up_ticks - age;
    Phrase head = phrase("the spikes rose under %s; they stay down for only %s", victim,
                         phrase_of_seconds(rules->spike_down_ticks).text);
    if (age > 0) {
        head = phrase("%s was on the spikes %s %s", victim,
                      phrase_of_seconds(int_max(int_min(age, left), 1)).text,
                      age < left ? "after they rose" : "before they sank");
    }
    return (Finding){CAUSE_SPIKES, .head = head};
}

static Finding hazard(const Death *death)
{
    const bool is_fire = death->hit.weapon == death->world->rules->fire_weapon;
    Finding finding = is_fire ? fire(death) : spikes(death);
    if (gear_of(death->world, death->seat)->pull_tick > death->tick) {
        finding.head = phrase("a hook dragged %s %s", death->victim.text,
                              is_fire ? "into the fire" : "onto the spikes");
    }
    return finding;
}

Finding finding_of_room(const Death *death)
{
    const World *world = death->world;
    const Actor owner = death->hit.attack.owner;
    const char *victim = death->victim.text;
    if (weapon_is_hazard(world->rules, death->hit.weapon)) {
        return hazard(death);
    }
    const Prop *prop = owner.kind == ACTOR_PROP ? &world->props[owner.index] : NULL;
    const Material material = prop != NULL ? prop_profile(world, prop)->material : MATERIAL_COUNT;
    const Phrase by = phrase_of_actor(world, instigator(world, owner));
    if (material == MATERIAL_POWDER) {
        return (Finding){CAUSE_BLAST, .head = phrase("%s was %s of %s that %s set off", victim,
                                                     phrase_of_escape(death).text,
                                                     death->a_killer.text, by.text)};
    }
    if (material == MATERIAL_STONE) {
        return (Finding){CAUSE_PILLAR,
                         phrase("%s fell on %s %s after %s toppled it", death->a_killer.text,
                                victim, phrase_since(death, prop->hit.tick).text, by.text),
                         .ending = phrase("; it falls away from the blast")};
    }
    /* Only changed rules let a cannon or a hero's weapon hit heroes. */
    return (Finding){CAUSE_SHOT, .head = phrase("%s was in the way of %s's attack", victim,
                                                death->a_killer.text)};
}
