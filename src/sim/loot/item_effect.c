#include "sim/loot/item_effect.h"

#include "sim/actors/alert.h"
#include "sim/actors/hero.h"
#include "sim/combat/attack.h"
#include "sim/loot/coin.h"
#include "sim/loot/gear.h"
#include "sim/outcome.h"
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

static bool set_off_item(World *world, HeroClass seat, int index, Trigger trigger,
                         const Enemy *victim)
{
    const Item *item = item_of(world, index);
    const Vec2 at = world->heroes[seat].at;
    bool worked = false;
    for (int slot = 0; slot < item->effect_count; slot++) {
        const Effect *effect = &item->effects[slot];
        int value = effect->on == trigger ? gear_effect_amount(world, seat, effect, victim) : 0;
        if (value == 0 || !is_ready(world, seat, index, effect)) {
            continue;
        }
        if (effect->does == EFFECT_REVIVE) {
            value = (int)world_nearest_hero(world, at, world_heroes_with(world, LIFE_DEAD));
        }
        claim_make(world,
                   (Claim){CLAIM_EFFECT, world_stamp(world, SEAT_HOST), .by = actor_hero(seat),
                           .value = value, .at = at, .entry = index, .slot = slot});
        worked = true;
    }
    return worked;
}

bool item_effects_fire(World *world, Actor holder, Trigger trigger, const Enemy *victim)
{
    if (holder.kind != ACTOR_HERO || !world_owns_loot(world)) {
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

static void tell(World *world, EventKind kind, const Claim *claim, int value)
{
    world_emit(world, (Event){kind, claim->stamp.tick, claim->by, .value = value,
                              .at = world->heroes[claim->by.index].at});
}

static void raise_shield(World *world, const Claim *claim)
{
    Hero *hero = &world->heroes[claim->by.index];
    if (hero->life != LIFE_DEAD) {
        hero->shielded = true;
        tell(world, EVENT_SHIELD_RETURNED, claim, 0);
    }
}

static void hide(World *world, const Claim *claim)
{
    Hero *hero = &world->heroes[claim->by.index];
    if (hero->life != LIFE_DEAD && world->tick < claim->stamp.tick + claim->value) {
        hero->hidden = true;
        world->loot.gear[claim->by.index].cloak_tick = claim->stamp.tick + claim->value;
        tell(world, EVENT_HID, claim, 0);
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

static void loose(World *world, const Claim *claim, int weapon)
{
    const HeroClass seat = (HeroClass)claim->by.index;
    const Hero *hero = &world->heroes[seat];
    outcome_note_breach(world, claim->stamp.tick);
    hero_break_cover(world, seat);
    attack_release(world, &(Claim){CLAIM_ATTACK, (Stamp){claim->stamp.tick, seat}, .by = claim->by,
                                   .weapon = weapon, .from = hero->at,
                                   .at = vec2_add(hero->at, hero->facing)});
}

static void revive(World *world, const Claim *claim, int safe_ticks)
{
    const Actor friend = {ACTOR_HERO, claim->value};
    if (!world_has(world, friend)) {
        return;
    }
    Hero *hero = &world->heroes[friend.index];
    hero->life = LIFE_ALIVE;
    hero->at = room_confine(world->room, claim->at, 0);
    hero->death = (HitInfo){0};
    hero->shielded = world->rules->heroes[friend.index].shield;
    hero->safe_tick = claim->stamp.tick + safe_ticks;
    world->loot.gear[friend.index].revived_tick = claim->stamp.tick;
    world_emit(world, (Event){EVENT_REVIVED, claim->stamp.tick, friend, claim->by, .at = hero->at});
}

/* Its shots vanish as if it had died, or one would go on to kill the archer who answered it. */
static void spare(World *world, const Claim *claim)
{
    Hero *hero = &world->heroes[claim->by.index];
    world->loot.gear[claim->by.index].buyoff_pending = false;
    if (hero->life == LIFE_DYING) {
        hero->life = LIFE_ALIVE;
        hero->death = (HitInfo){0};
    }
    hero->safe_tick = claim->stamp.tick + claim->value;
    for (int i = 0; i < world->shot_count; i++) {
        Attack *shot = &world->shots[i];
        shot->spent = shot->spent || actor_same(shot->id.owner, claim->by);
    }
    tell(world, EVENT_SPARED, claim, 0);
}

static void carry_out(World *world, const Claim *claim, const Effect *effect)
{
    switch (effect->does) {
    case EFFECT_PAY:
        purse_earn(world, claim, (HeroClass)claim->by.index, claim->value);
        break;
    case EFFECT_SHIELD:
        raise_shield(world, claim);
        break;
    case EFFECT_HIDE:
        hide(world, claim);
        break;
    case EFFECT_ATTACK:
        loose(world, claim, effect->weapon);
        break;
    case EFFECT_REVIVE:
        revive(world, claim, effect->amount);
        break;
    case EFFECT_SPARE:
        spare(world, claim);
        break;
    default:
        break;
    }
}

void item_effect_apply(World *world, const Claim *claim)
{
    if (claim->entry >= world->rules->gear.item_count ||
        claim->slot >= item_of(world, claim->entry)->effect_count) {
        return;
    }
    const Effect *effect = &item_of(world, claim->entry)->effects[claim->slot];
    HeroGear *gear = &world->loot.gear[claim->by.index];
    gear->times[claim->entry] = (uint8_t)int_min(gear->times[claim->entry] + 1, UINT8_MAX);
    if (gear->loadout.consumable == claim->entry) {
        gear->loadout.consumable = NO_ITEM;
    }
    tell(world, EVENT_ITEM_WORKED, claim, claim->entry);
    purse_spend(world, claim, (HeroClass)claim->by.index, effect->cost);
    carry_out(world, claim, effect);
}
