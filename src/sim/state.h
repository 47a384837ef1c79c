/* What a world is made of. Plain data: times are tick numbers, and nothing here is a pointer. A
 * new field belongs in world_hash too. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "sim/command.h"
#include "sim/rules.h"

/* The same on every peer, as nobody releases two attacks on one tick. */
typedef struct {
    Actor owner;
    int tick; /* when it was released, after any wind-up */
} AttackId;

enum { ATTACK_MEMORY = 8 };

/* A sweep lives for one call; a shot stays in the world while it flies. */
typedef struct {
    AttackId id;
    int weapon;
    Vec2 origin, at;
    Vec2 direction;
    Actor victims[ATTACK_MEMORY]; /* the latest few */
    int victim_count;
    int held_tick; /* when a closed door stopped it, while a peer may yet say it was open */
    bool spent;
} Attack;

/* A hit that had an effect. */
typedef struct {
    Stamp stamp;
    AttackId attack;
    int weapon;
    Vec2 from, at;
} Blow;

typedef enum {
    LIFE_ABSENT, /* not in the party */
    LIFE_ALIVE,
    LIFE_DYING, /* struck, and frozen until no peer can undo it */
    LIFE_DEAD,  /* a ghost */
} Life;

typedef struct {
    Life life;
    Vec2 at;
    Vec2 velocity; /* the last tick's step */
    Vec2 aim;      /* a point */
    Vec2 facing;   /* a unit vector */
    Buttons held, pressed;
    bool hidden, shielded;
    int attack_tick; /* of the last attack */
    int ready_tick;  /* the first on which it may attack again */
    int free_tick;   /* the first on which it may move again */
    int safe_tick;   /* the last on which nothing hurts */
    int calm_ticks;  /* how long it has waited for its shield or stealth */
    Blow shield_blow;
    Blow death; /* stamped 0 if it fell in an earlier room */
} Hero;

typedef enum {
    ENEMY_IDLE,
    ENEMY_ALERTED, /* counting down */
    ENEMY_CHASE,
    ENEMY_READY, /* standing, with no reaction time left */
    ENEMY_DEAD,
} EnemyState;

/* The use of one of an enemy's weapons. */
typedef struct {
    Stamp last;          /* when it last began an attack, and on whom */
    int ready_tick;      /* the first on which it may begin another */
    int last_ready_tick; /* what that was before the last attack */
} WeaponUse;

typedef struct {
    int weapon;
    int release_tick; /* 0 when there is no wind-up */
    HeroClass target;
    Vec2 aim;
} Windup;

typedef struct {
    int kind;
    EnemyState state;
    AlertLevel alert;
    int health;
    Vec2 at;
    Vec2 velocity; /* the last tick's step */
    Vec2 facing;
    int alert_tick; /* 0 while idle */
    int wake_tick;  /* the first after its last stun; 0 if never stunned */
    HeroSet seen;   /* local heroes, since its last attack */
    WeaponUse uses[ENEMY_WEAPON_CAPACITY];
    Windup windup;
    Vec2 waypoint;
    int rethink_tick;
    Blow death;
} Enemy;

typedef struct {
    int kind;
    Vec2 at;
    Vec2 facing;
} Prop;

/* The party's pings, which outlive an attempt. */
typedef struct {
    HeroSet spotted; /* who has a spot on the floor */
    Vec2 spots[HERO_COUNT];
    uint8_t claimed[ENEMY_CAPACITY]; /* a HeroSet for each enemy */
} Marks;

typedef enum { OUTCOME_RUNNING, OUTCOME_CLEARED, OUTCOME_WIPED, OUTCOME_COUNT } Outcome;

/* Why the party is done with this attempt, if it is. */
typedef enum { DEPARTURE_NONE, DEPARTURE_EXIT, DEPARTURE_RESET, DEPARTURE_COUNT } Departure;

#endif
