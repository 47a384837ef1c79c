/* What a world is made of. Plain data: times are tick numbers, and nothing here is a pointer. A
 * new field belongs in world_hash too. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "sim/command.h"
#include "sim/rules.h"

/* One whom an attack has hit, and so passes through from then on. */
typedef struct {
    Actor who;
    int previous; /* as Attack.last_victim was before */
} Victim;

/* A sweep lives for one call; a shot stays in the world while it flies. */
typedef struct {
    AttackId id;
    int weapon;
    Vec2 origin, at;
    Vec2 direction;
    Actor target;    /* that a homing shot follows */
    int last_victim; /* its place in World.victims, counted from 1; 0 for none */
    int victim_count;
    bool spent;
} Attack;

/* A hit that had an effect. */
typedef struct {
    int tick;       /* 0 for none */
    HeroClass seat; /* that answers for it: a hero who is hit, or else the attacker's */
    AttackId attack;
    int weapon;
    Vec2 from, at; /* where the attack began, and where its victim stood */
} HitInfo;

typedef struct {
    int weapon;
    int release_tick; /* 0 when there is no wind-up */
    HeroClass target; /* an enemy's */
    Vec2 aim;         /* likewise: a hero's blow falls where it then faces */
} Windup;

enum { NO_PROP = -1, NO_DOORWAY = -1 };

typedef enum {
    LIFE_ABSENT, /* not in the party */
    LIFE_ALIVE,
    LIFE_DYING, /* until the end of the tick, when a charm may spare it */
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
    int attack_tick; /* when its last attack was, or will be, released */
    int ready_tick;  /* the first on which it may attack again */
    int free_tick;   /* the first on which it may move again */
    int safe_tick;   /* the last on which nothing hurts */
    int calm_ticks;  /* how long it has waited for its shield or stealth */
    int guard_tick;  /* when it last raised its guard; 0 if never */
    bool shoving;    /* it is walking into a prop that can be moved */
    int cannon;      /* the prop that its attack would fire, or NO_PROP */
    Windup windup;   /* of a heavy blow */
    HitInfo shield_hit;
    HitInfo death; /* of tick 0 if it fell in an earlier room; see also hero_is_struck */
} Hero;

typedef enum {
    ENEMY_IDLE,
    ENEMY_ALERTED, /* counting down */
    ENEMY_CHASE,
    ENEMY_READY,      /* standing, with no reaction time left */
    ENEMY_ENGAGED,    /* one of the few that may strike its target */
    ENEMY_REPOSITION, /* stepping round an ally, out of sight or out of reach */
    ENEMY_REACT,      /* staggered by a hit, a parry or a ghost */
    ENEMY_DEAD,
} EnemyState;

/* The use of one of an enemy's weapons. */
typedef struct {
    int attack_tick; /* when it last began an attack; 0 if never */
    int ready_tick;  /* the first on which it may begin another */
    /* Only hashed: that attack's target, and the ready tick before it. */
    HeroClass target;
    int last_ready_tick;
} WeaponUse;

#define NO_TARGET HERO_COUNT

typedef struct {
    int phase;
    int phase_tick;             /* the first on which this phase's wards can be broken */
    int ward_ticks[HERO_COUNT]; /* when each class last broke its ward; 0 if not yet */
    int move_count;             /* in this phase */
} Boss;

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
    HeroSet seen;   /* since its last attack */
    WeaponUse uses[ENEMY_WEAPON_CAPACITY];
    Windup windup;
    int steady_tick;  /* the first after it was last staggered by a hit or a parry */
    HeroClass target; /* whom it is after, or NO_TARGET */
    bool engaged;     /* with its target, even while it repositions */
    Vec2 waypoint;
    int rethink_tick;
    Vec2 sidestep; /* the way it goes instead, or none, until its yield tick */
    int yield_tick;
    int doorway;     /* the tile that it is making for, or NO_DOORWAY */
    int round_ticks; /* how far into its round a sentry is */
    int ring_tick;   /* when its bell will ring; 0 unless it is hauling on the rope */
    Boss boss;       /* the Mimic counts its moves here too */
    HitInfo death;
    /* When each hero released the last attack that hit it, and the last that a claim made hit. */
    int hit_ticks[HERO_COUNT], claimed_ticks[HERO_COUNT];
    bool
        is_disarmed_by_guess; /* in a prediction: it shot, or took a death blow, that may be void */
    /* These stay zero in a room without an inventory. */
    int gold;       /* that it has stolen or eaten */
    int theft_tick; /* when it stole that */
    int armour;     /* as its spawn's */
    int growth;     /* how many times it has grown on that */
    bool looted;    /* only hashed: it has dropped what it had */
} Enemy;

/* How a loose thing is sliding. */
typedef struct {
    Vec2 velocity; /* tiles a tick */
    double spin;   /* radians a tick */
    bool restless; /* it moved on the last tick */
} Drift;

typedef enum {
    PROP_WHOLE,
    PROP_LIT,     /* powder, until its due tick */
    PROP_FALLING, /* stone, likewise; it still stands in the way */
    PROP_FALLEN,
    PROP_PULLED, /* a lever */
    PROP_BROKEN, /* gone, though it keeps its place in the list */
} PropState;

typedef struct {
    int kind;
    PropState state;
    Vec2 at;       /* a toppled pillar's is its foot */
    double bound;  /* all of it is this near to `at` */
    Vec2 facing;   /* also the way that a pillar falls, or a cannon points */
    double length; /* of a toppled pillar, from `at` to its tip */
    int health;
    int balls;
    int due_tick; /* when it blows up, lands or is loaded again; when a bell was rung */
    bool moved;   /* from where the room put it */
    Drift drift;
    HitInfo hit; /* that broke, lit, toppled or pulled it */
} Prop;

/* A plank of a broken prop. It is in nobody's way. */
typedef struct {
    int prop;
    Vec2 at, facing;
    Drift drift;
} Debris;

#define PLANK_SIZE vec2(0.6, 0.2)

/* The party's pings, which outlive an attempt. */
typedef struct {
    HeroSet spotted; /* who has a spot on the floor */
    Vec2 spots[HERO_COUNT];
    uint8_t enemies[ENEMY_CAPACITY]; /* a HeroSet for each enemy */
} Pings;

/* The vote on a room's gates. */
typedef struct {
    int closing_tick; /* 0 unless it is open */
    bool is_decided;
    int choice;
} Poll;

typedef enum { OUTCOME_RUNNING, OUTCOME_CLEARED, OUTCOME_WIPED, OUTCOME_COUNT } Outcome;

/* Why the party is done with this attempt, if it is. */
typedef enum { DEPARTURE_NONE, DEPARTURE_EXIT, DEPARTURE_RESET, DEPARTURE_COUNT } Departure;

#endif
