#include "sim/loot/item_effect.h"

#include "sim/actors/alert.h"
#include "sim/actors/hero.h"
#include "sim/combat/attack.h"
#include "sim/loot/coin.h"
#include "sim/loot/gear.h"
#include "sim/tick.h"

/* Nothing is paid or used up for what would change nothing. */
static bool is_of_use(const World *world, HeroClass seat, EffectKind action)
{
    const Hero *hero = &world->heroes[seat];
    const bool can_fight = hero->life == LIFE_ALIVE && world->outcome == OUTCOME_RUNNING;
    switch (action) {
    case EFFECT_SHIELD:
        return can_fight && !hero->shielded;
    case EFFECT_HIDE:
        return can_fight && !hero->hidden && world->enemies_left > 0;
    case EFFECT_ATTACK:
        return can_fight && world->enemies_left > 0;
    case EFFECT_REVIVE:
        return hero->life == LIFE_ALIVE && world_heroes_with(world, LIFE_DEAD) != 0;
    default:
        return hero->life == LIFE_ALIVE || hero->life == LIFE_DYING;
    }
}

static bool is_ready(const World *world, HeroClass seat, int item, const Effect *effect)
{
    return effect->cost <= purse_gold(world) && is_of_use(world, seat, effect->does) &&
           (effect->limit == 0 || gear_of(world, seat)->times[item] < effect->limit);
}

bool loot_may_spare(const World *world, HeroClass seat)
{
    int items[GEAR_ACTIVE_CAPACITY];
    const int count = gear_active_items(world, seat, items);
    for (int i = 0; i < count; i++) {
        const Item *item = item_of(world, items[i]);
        for (int slot = 0; slot < item->effect_count; slot++) {
            const Effect *effect = &item->effects[slot];
            if (effect->on == TRIGGER_DEATH_BLOW && is_ready(world, seat, items[i], effect) &&
                gear_effect_amount(world, seat, effect, NULL) > 0) {
                return true;
            }
        }
    }
    return false;
}

static void tell(World *world, EventKind kind, HeroClass seat, int value)
{
    world_emit(world, (Event){kind, .who = actor_hero(seat), .value = value,
                              .at = world->heroes[seat].at});
}

static void loose(World *world, HeroClass seat, int weapon)
{
    const Hero *hero = &world->heroes[seat];
    hero_break_cover(world, seat);
    attack_release(world, &(AttackDef){{actor_hero(seat), world->tick},
                                       weapon,
                                       hero->at,
                                       .aim = vec2_add(hero->at, hero->facing)});
}

static void revive_nearest(World *world, HeroClass seat, int safe_ticks)
{
    const Vec2 at = world->heroes[seat].at;
    const HeroClass friend = world_nearest_hero(world, at, world_heroes_with(world, LIFE_DEAD));
    Hero *hero = &world->heroes[friend];
    hero->life = LIFE_ALIVE;
    hero->at = at;
    hero->death = (HitInfo){0};
    hero->shielded = world->rules->heroes[friend].shield;
    hero->safe_tick = world->tick + safe_ticks;
    world->loot.gear[friend].revived_tick = world->tick;
    world_emit(world,
               (Event){EVENT_REVIVED, .who = actor_hero(friend), actor_hero(seat), .at = at});
}

/* Its shots vanish as if it had died, or one would go on to kill the archer who answered it. */
static void spare(World *world, HeroClass seat, int safe_ticks)
{
    Hero *hero = &world->heroes[seat];
    hero->life = LIFE_ALIVE;
    hero->death = (HitInfo){0};
    hero->safe_tick = world->tick + safe_ticks;
    for (int i = 0; i < world->shot_count; i++) {
        Attack *shot = &world->shots[i];
        shot->spent = shot->spent || actor_same(shot->id.owner, actor_hero(seat));
    }
    tell(world, EVENT_SPARED, seat, 0);
}

static void carry_out(World *world, HeroClass seat, const Effect *effect, int amount)
{
    switch (effect->does) {
    case EFFECT_PAY:
        purse_earn(world, seat, amount);
        break;
    case EFFECT_SHIELD:
        world->heroes[seat].shielded = true;
        tell(world, EVENT_SHIELD_RETURNED, seat, 0);
        break;
    case EFFECT_HIDE:
        world->heroes[seat].hidden = true;
        world->loot.gear[seat].cloak_tick = world->tick + amount;
        tell(world, EVENT_HID, seat, 0);
        break;
    case EFFECT_ATTACK:
        loose(world, seat, effect->weapon);
        break;
    case EFFECT_REVIVE:
        revive_nearest(world, seat, effect->amount);
        break;
    case EFFECT_SPARE:
        spare(world, seat, amount);
        break;
    default:
        break;
    }
}

static bool set_off_item(World *world, HeroClass seat, int index, Trigger trigger,
                         const Enemy *victim)
{
    const Item *item = item_of(world, index);
    HeroGear *gear = &world->loot.gear[seat];
    bool worked = false;
    for (int slot = 0; slot < item->effect_count; slot++) {
        const Effect *effect = &item->effects[slot];
        const int amount =
            effect->on == trigger ? gear_effect_amount(world, seat, effect, victim) : 0;
        if (amount == 0 || !is_ready(world, seat, index, effect)) {
            continue;
        }
        gear->times[index] = (uint8_t)int_min(gear->times[index] + 1, UINT8_MAX);
        if (gear->loadout.consumable == index) {
            gear->loadout.consumable = NO_ITEM;
        }
        tell(world, EVENT_ITEM_WORKED, seat, index);
        purse_spend(world, seat, effect->cost);
        carry_out(world, seat, effect, amount);
        worked = true;
    }
    return worked;
}

bool item_effects_fire(World *world, Actor holder, Trigger trigger, const Enemy *victim)
{
    if (holder.kind != ACTOR_HERO || !loot_is_open(world)) {
        return false;
    }
    const HeroClass seat = (HeroClass)holder.index;
    int items[GEAR_ACTIVE_CAPACITY];
    const int count = gear_active_items(world, seat, items);
    bool worked = false;
    /* One death is bought off only once. */
    for (int i = 0; i < count && !(worked && trigger == TRIGGER_DEATH_BLOW); i++) {
        worked = set_off_item(world, seat, items[i], trigger, victim) || worked;
    }
    return worked;
}

void loot_on_shield_broke(World *world, HeroClass seat)
{
    item_effects_fire(world, actor_hero(seat), TRIGGER_SHIELD_BROKE, NULL);
}

void loot_on_cleared(World *world)
{
    FOR_EACH_HERO (seat) {
        item_effects_fire(world, actor_hero(seat), TRIGGER_CLEARED, NULL);
    }
}

void loot_on_revealed(World *world, HeroClass seat)
{
    world->loot.gear[seat].cloak_tick = 0;
}

/* Smoke lifts. One who can hide unaided stays hidden if the room has fallen calm meanwhile. */
void loot_on_recovery(World *world, HeroClass seat)
{
    HeroGear *gear = &world->loot.gear[seat];
    if (gear->cloak_tick == 0 || world->tick < gear->cloak_tick) {
        return;
    }
    gear->cloak_tick = 0;
    if (world->heroes[seat].hidden && (!world->rules->heroes[seat].stealth || alert_is_up(world))) {
        hero_reveal(world, seat);
    }
}
