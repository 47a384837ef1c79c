/* What can be bought, found and carried. An item is a name, a price and a few effects; an effect is
 * a trigger, a condition and an action, so any of them combine. Plain data with no pointers. */
#ifndef SIM_ITEM_H
#define SIM_ITEM_H

#include <stdint.h>

#include "sim/actor.h"

enum {
    NAME_SIZE = 32,
    ITEM_CAPACITY = 64,
    ITEM_TITLE_SIZE = 48,
    ITEM_TEXT_SIZE = 128,
    ITEM_EFFECT_CAPACITY = 4,
    NO_ITEM = 0, /* so that a zeroed Loadout is an empty one */
    FIRST_ITEM = 1,
    PRICE_LIMIT = 9999, /* also of one coin, and of what an effect costs or pays */
    GOLD_LIMIT = 9999999,
    WEAPON_SLOTS = 2,
    CHARM_SLOTS = 3,
};

#define ANY_HERO HERO_COUNT

typedef enum {
    ITEM_MELEE,
    ITEM_RANGED,
    ITEM_CHARM,
    ITEM_SHIELD, /* this and the next two are the consumables */
    ITEM_SKILL,
    ITEM_HEALING,
    ITEM_PASS, /* the party's, and taken by touch */
    ITEM_KIND_COUNT,
} ItemKind;

static inline bool item_kind_is_weapon(ItemKind kind)
{
    return kind == ITEM_MELEE || kind == ITEM_RANGED;
}

static inline bool item_kind_is_consumable(ItemKind kind)
{
    return kind == ITEM_SHIELD || kind == ITEM_SKILL || kind == ITEM_HEALING;
}

/* What happens to an item's holder to set an effect off. */
typedef enum {
    TRIGGER_NONE, /* it is a bonus, which holds as long as its condition does */
    TRIGGER_USE,
    TRIGGER_KILL,
    TRIGGER_CRIT,
    TRIGGER_PICKUP,
    TRIGGER_SHIELD_BROKE,
    TRIGGER_DEATH_BLOW,
    TRIGGER_CLEARED,
    TRIGGER_COUNT,
} Trigger;

/* Beside each, what its threshold is. */
typedef enum {
    CONDITION_ALWAYS,
    CONDITION_RICH,         /* the least gold in the purse */
    CONDITION_POOR,         /* the gold that the purse is short of */
    CONDITION_AFTER_PICKUP, /* ticks */
    CONDITION_AFTER_KILL,   /* ticks */
    CONDITION_STREAK,       /* every so many kills of one streak */
    CONDITION_AMBUSH,       /* none: the victim has reaction time left */
    CONDITION_COUNT,
} Condition;

/* Beside each, what its amount is. Bonuses of one kind add up. */
typedef enum {
    BONUS_CRIT,     /* none */
    BONUS_SPEED,    /* percent */
    BONUS_HASTE,    /* percent off cooldowns */
    BONUS_PICKUP,   /* percent further that coins are picked up from */
    BONUS_BOUNTY,   /* gold more that each victim drops */
    BONUS_DISCOUNT, /* percent off shop items */
    EFFECT_PAY,     /* gold; the first that needs a trigger */
    EFFECT_SHIELD,  /* none */
    EFFECT_HIDE,    /* ticks */
    EFFECT_ATTACK,  /* none: it looses the effect's weapon */
    EFFECT_REVIVE,  /* ticks in which nothing hurts the friend */
    EFFECT_SPARE,   /* likewise, for the holder */
    EFFECT_KIND_COUNT,
} EffectKind;

typedef struct {
    EffectKind does;
    Trigger on;
    Condition condition;
    int threshold;
    int amount;
    int per_gold; /* if any, it gives 1 for each so much gold in the purse, up to its amount */
    int cost;     /* gold, each time */
    int limit;    /* times in a room; 0 for no limit */
    int weapon;
} Effect;

typedef struct {
    char name[NAME_SIZE];
    char title[ITEM_TITLE_SIZE];
    char text[ITEM_TEXT_SIZE]; /* one line */
    ItemKind kind;
    int price;                /* 0 for what shops do not stock: passes and the class weapons */
    HeroClass hero;           /* whom it goes to whoever pays, or ANY_HERO; a weapon has one */
    int weapon, heavy_weapon; /* a weapon's; the second may be NO_WEAPON */
    int effect_count;
    Effect effects[ITEM_EFFECT_CAPACITY]; /* a weapon's count only while it is in hand */
} Item;

/* One hero's items. Each place holds an index into GearRules.items, or NO_ITEM. */
typedef struct {
    int weapons[WEAPON_SLOTS]; /* with none in the first place, the class weapon is there */
    int charms[CHARM_SLOTS];   /* oldest first */
    int consumable;
} Loadout;

/* A set of items, a bit for each. */
typedef uint64_t ItemSet;

static inline ItemSet item_bit(int item)
{
    return (ItemSet)1 << item;
}

/* All that a party takes from room to room. Zero is how a run begins. */
typedef struct {
    int gold;
    ItemSet passes;
    Loadout loadouts[HERO_COUNT]; /* the first weapon is the one in hand */
} Inventory;

#endif
