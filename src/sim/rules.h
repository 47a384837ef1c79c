/* The tunable half of the rules, as read from assets/data. Plain data with no pointers. Lengths
 * are in tiles and speeds in tiles a second; weapons and kinds are named by their index here. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "base/vec2.h"
#include "sim/actor.h"

/* Rises whenever a change to the code alters what some input leads to. */
enum { SIMULATION_VERSION = 1 };

enum {
    NAME_SIZE = 32,
    WEAPON_CAPACITY = 64,
    KIND_CAPACITY = 32,
    ENEMY_WEAPON_CAPACITY = 4,
    NO_WEAPON = -1,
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
    int burst;       /* the sweep set off where a shot ends, or NO_WEAPON */
    bool carries_on; /* after a hit; otherwise it has one victim */
    bool ignores_walls;
    bool needs_vision;
    bool repeats; /* while the button is held */
} Weapon;

typedef struct {
    double speed, radius;
    int weapon;
    bool shield, stealth;
} HeroProfile;

typedef struct {
    char name[NAME_SIZE];
    double speed, radius;
    int health;
    AlertLevel alert;                   /* where the room names none */
    int weapons[ENEMY_WEAPON_CAPACITY]; /* in the order tried */
    int weapon_count;
} EnemyProfile;

/* Every prop stops feet. */
typedef struct {
    char name[NAME_SIZE];
    Vec2 size; /* of its box; zero for a round prop */
    double radius;
    bool stops_sight, stops_shots;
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

    /* The corner rule stands on these two. No file can switch them off; a test does, to show
     * that each is needed. */
    bool shots_betray, shots_vanish;

    HeroProfile heroes[HERO_COUNT];
    int weapon_count, enemy_kind_count, prop_kind_count;
    Weapon weapons[WEAPON_CAPACITY];
    EnemyProfile enemy_kinds[KIND_CAPACITY];
    PropProfile prop_kinds[KIND_CAPACITY];
} Rules;

/* As written in files. */
extern const char *const HERO_NAMES[HERO_COUNT];
extern const char *const ALERT_NAMES[ALERT_LEVEL_COUNT];

#endif
