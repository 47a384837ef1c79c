/* The tunable half of the rules, as read from assets/data. Plain data with no pointers. Lengths
 * are in tiles and speeds in tiles a second; weapons and kinds are named by their index here. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "base/vec2.h"
#include "sim/item.h"

/* Rises whenever a change to the code alters what some input leads to. */
enum { SIMULATION_VERSION = 2 };
/* Versions from this one on share their inputs, hashes and records: they differ only in rare
 * worlds, which a replay's hashes give away, or where a rule asks for World.simulation. It rises
 * too when any other change reaches ordinary play. */
enum { OLDEST_COMPATIBLE_SIMULATION = 1 };

static inline bool simulation_is_compatible(int version)
{
    return version >= OLDEST_COMPATIBLE_SIMULATION && version <= SIMULATION_VERSION;
}

enum {
    WEAPON_LIST_LIMIT = 64, /* in each of the two files that have some */
    WEAPON_CAPACITY = 2 * WEAPON_LIST_LIMIT,
    KIND_CAPACITY = 32, /* likewise */
    ENEMY_KIND_CAPACITY = 2 * KIND_CAPACITY,
    ENEMY_WEAPON_CAPACITY = 4,
    NO_WEAPON = -1,
    ESCAPE_WEAPON = 0, /* that an escape names; any but a hazard's would do */
    NO_KIND = -1,
    PHASE_CAPACITY = 16, /* of all bosses together */
    POOL_CAPACITY = 6,
    HINT_SIZE = 160,
    ENGAGED_CAPACITY = 8,
    PIECES_PER_PROP = 4, /* at most */
};

typedef enum {
    ALERT_READY,
    ALERT_GUARD,
    ALERT_UNAWARE,
    ALERT_ASLEEP,
    ALERT_NEVER,
    ALERT_LEVEL_COUNT,
} AlertLevel;

typedef enum {
    DELIVERY_SWEEP,   /* hits at once, within its reach and arc */
    DELIVERY_SHOT,    /* a point that flies until its reach runs out */
    DELIVERY_INSTANT, /* hits the chosen target at once; an enemy that has one is an archer */
    DELIVERY_COUNT,
} Delivery;

typedef struct {
    char name[NAME_SIZE];
    char sound[NAME_SIZE]; /* for the presentation; no rule reads it */
    Delivery delivery;
    unsigned factions; /* what it hits: a bit for each ActorKind */
    int damage;
    int windup_ticks;
    int cooldown_ticks; /* from the end of the wind-up */
    int root_ticks;     /* its user cannot move */
    double reach;       /* from the attacker's centre to the target's edge */
    double arc_degrees; /* to either side */
    double speed;
    double girth;          /* a shot hits an enemy that it passes within this of */
    double range;          /* an enemy uses it on a hero whose edge is this near */
    int shots;             /* loosed at once, in a fan */
    double spread_degrees; /* from each of them to the next */
    double homing_degrees; /* that a shot turns towards its target in a second */
    double charge_speed;   /* if any, its user runs at its target while winding up, and blows up */
    double push;           /* the speed that it gives a prop of mass 1 */
    double noise;          /* alerts enemies this near, through walls too */
    int burst;             /* the sweep set off where a shot ends, or NO_WEAPON */
    int follow_up;         /* what an enemy winds up next, with the same aim, or NO_WEAPON */
    int counter;           /* what the Mimic answers a blow on its guard with, or NO_WEAPON */
    int guard_ticks;       /* the last of the wind-up, in which that guard is up */
    int stun_ticks;        /* of a victim who lives, or of one whose blow the guard turns */
    double pull_speed;     /* at which it drags a hero to where it came from */
    int gold_cost;         /* of each attack */
    int steals;            /* gold from the purse, when it hits a hero */
    int heals;             /* its user, unless any wound interrupts the wind-up */
    bool carries_on;       /* after a hit; otherwise it has one victim */
    bool ignores_walls;
    bool needs_vision;
    bool repeats; /* while the button is held */
    bool heavy;   /* always interrupts */
    bool blast;   /* passes props, topples pillars and cannot be parried */
} Weapon;

static inline bool weapon_is_ranged(const Weapon *weapon)
{
    return weapon->delivery != DELIVERY_SWEEP;
}

static inline bool weapon_is_melee(const Weapon *weapon)
{
    return weapon->delivery == DELIVERY_SWEEP && !weapon->blast;
}

typedef struct {
    double speed, radius;
    int weapon;
    int heavy_weapon; /* or NO_WEAPON */
    bool shield, stealth, parries;
} HeroProfile;

typedef enum { RANGE_CLOSE, RANGE_MID, RANGE_LONG, RANGE_COUNT } MoveRange;

/* A boss's moves at one range. */
typedef struct {
    int weapons[POOL_CAPACITY], weights[POOL_CAPACITY];
    int count;
} MovePool;

typedef enum { SIDE_ANY, SIDE_FRONT, SIDE_FLANK, SIDE_BACK, SIDE_COUNT } WardSide;

/* A part of a boss's defence, which one class must break in one way. */
typedef struct {
    HeroClass hero;
    WardSide side;
    double distance; /* the least, from the boss's centre to where the attack began */
    bool heavy;
    char hint[HINT_SIZE]; /* may be empty */
} Ward;

/* A puzzle that is solved when all its wards are down at once. */
typedef struct {
    char hint[HINT_SIZE];
    char rest_hint[HINT_SIZE]; /* in the rest before it; may be empty */
    Ward wards[HERO_COUNT];    /* at most one for a class */
    int ward_count;
    int down_ticks; /* until a broken ward returns */
    bool ordered;   /* a ward breaks only while those before it are down */
    bool rooted;    /* the boss does not walk */
    HeroSet hunts;  /* whom it goes for while it can; otherwise the nearest */
    MovePool pools[RANGE_COUNT];
} BossPhase;

/* How a thief gets away. All zero for one who stays and fights. */
typedef struct {
    double speed;
    int escape_ticks; /* from the theft until it is gone for good */
} Flight;

/* How an enemy feeds on loose gold. All zero for one who does not. */
typedef struct {
    double range;  /* from which it goes for a coin */
    int gold;      /* for each growth, which gives it 1 health */
    int times;     /* that it can grow */
    double radius; /* that each adds */
} Appetite;

typedef struct {
    char name[NAME_SIZE];
    double speed, radius;
    double reach;          /* it walks until its target's centre is this near */
    double keeps_distance; /* and backs away from one nearer than this */
    double front_degrees;  /* it attacks only this far to either side of its facing */
    double turn_degrees;   /* in a second */
    int health;
    AlertLevel alert;                   /* where the room names none */
    int weapons[ENEMY_WEAPON_CAPACITY]; /* in the order tried */
    int weapon_count;
    bool melee;                   /* one of them is, so it waits its turn to engage */
    int first_phase, phase_count; /* a boss has some, and fights with their moves */
    int least_phases;          /* the rest are fought only where the room has a retinue for them */
    char lost_hint[HINT_SIZE]; /* for a party that lacks a class that the boss needs */
    char retinue_hint[HINT_SIZE]; /* while its retinue locks its wards; may be empty */
    int bounty;                   /* the gold that it drops */
    Flight flight;
    Appetite appetite;
} EnemyProfile;

typedef struct {
    int kind;         /* of enemy; NO_KIND without gear.json */
    int waking_ticks; /* from its meal to its first move */
    int crit_damage;  /* that a critical hit adds: its health is bulk, and not armour */
    MovePool pools[RANGE_COUNT];
    MovePool meals[ITEM_KIND_COUNT][RANGE_COUNT]; /* what each kind of item adds to those */
} MimicProfile;

/* The rules of gold and gear. They are optional: without them there are no items. */
typedef struct {
    int first_enemy_kind;            /* those from here on came with these rules */
    double pickup_range, shop_range; /* from a hero's centre */
    int settle_ticks;                /* until a dropped coin can be taken */
    int streak_ticks;                /* from one kill of a streak to the next */
    int bonus_limits[EFFECT_PAY];
    MimicProfile mimic;
    int class_weapons[HERO_COUNT]; /* the item for the weapon that each class starts with */
    int item_count;                /* they run from FIRST_ITEM to below this */
    Item items[ITEM_CAPACITY];
} GearRules;

typedef enum {
    MATERIAL_WOOD,   /* splits into pieces, which fly with its weapon */
    MATERIAL_ICE,    /* shatters */
    MATERIAL_POWDER, /* any hit sets off its weapon, after that weapon's wind-up */
    MATERIAL_STONE,  /* a blast topples it; it lands with its weapon after the wind-up */
    MATERIAL_IRON,   /* nothing harms it */
    MATERIAL_COUNT,
} Material;

/* Every prop stops feet until it is broken. */
typedef struct {
    char name[NAME_SIZE];
    Material material;
    Vec2 size; /* of its box; zero for a round prop */
    double radius;
    bool stops_sight, stops_shots;
    int health;
    double mass;    /* 0 if nothing moves it */
    double noise;   /* of its breaking */
    int weapon;     /* or NO_WEAPON */
    int pieces;     /* of wood */
    double height;  /* of stone: how far it reaches when it falls; 0 if it never does */
    int balls;      /* a cannon has some, and fires its weapon */
    int ring_ticks; /* a bell has some: its ringer takes that long to ring it */
    bool lever;     /* a touch or a hit raises its portcullis */
} PropProfile;

typedef struct {
    int reaction_ticks[ALERT_NEVER];
    int calm_ticks;        /* with no living enemy alerted, until a shield or stealth returns */
    int shield_safe_ticks; /* nothing hurts for this long after a shield breaks */
    int stun_ticks;
    int stun_immune_ticks; /* from waking */
    int count_beat_ticks;  /* from each of 3, 2 and 1 to the next */
    int reset_percent;     /* of the human players */
    double ping_radius;    /* a ping this near an enemy's centre claims it */

    int engaged_limit;        /* melee enemies on one hero */
    double engage_range;      /* they take their places from this far */
    double wait_range;        /* and the rest stand off at this */
    int interrupt_percent;    /* of a wind-up, in which a light blow interrupts it */
    int interrupt_ticks;      /* that an enemy is then staggered for */
    int guard_ticks;          /* in which a blow is parried */
    int guard_cooldown_ticks; /* from one guard to the next */
    int parried_ticks;        /* that a parried enemy is staggered for */
    double shove_speed;       /* of a prop of mass 1 or less */
    double floor_friction;    /* the speed that a sliding thing loses in a second */
    int fire_weapon, spike_weapon;
    int spike_down_ticks, spike_up_ticks;
    double boss_ranges[RANGE_LONG]; /* where close and mid range end */
    int phase_pause_ticks;          /* between a boss's phases */
    int rest_ticks;                 /* instead, at most, before a phase that has a retinue */

    /* The corner rule stands on these two. No file can switch them off; a test does, to show
     * that each is needed. */
    bool shots_betray, shots_vanish;

    HeroProfile heroes[HERO_COUNT];
    int weapon_count, enemy_kind_count, prop_kind_count, phase_count;
    Weapon weapons[WEAPON_CAPACITY];
    EnemyProfile enemy_kinds[ENEMY_KIND_CAPACITY];
    PropProfile prop_kinds[KIND_CAPACITY];
    BossPhase phases[PHASE_CAPACITY];
    GearRules gear;
} Rules;

static inline bool weapon_is_hazard(const Rules *rules, int weapon)
{
    return weapon == rules->fire_weapon || weapon == rules->spike_weapon;
}

/* As written in files. */
extern const char *const HERO_NAMES[HERO_COUNT];
extern const char *const ALERT_NAMES[ALERT_LEVEL_COUNT];
extern const char *const MATERIAL_NAMES[MATERIAL_COUNT];
extern const char *const RANGE_NAMES[RANGE_COUNT];
extern const char *const ITEM_KIND_NAMES[ITEM_KIND_COUNT];
extern const char *const EFFECT_NAMES[EFFECT_KIND_COUNT];

#endif
