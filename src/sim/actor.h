/* Ids for heroes, enemies, props and attacks. */
#ifndef SIM_ACTOR_H
#define SIM_ACTOR_H

#include <stdbool.h>

enum {
    TICKS_PER_SECOND = 60,
    SKIP_SPEED = 8, /* times as many, through a walk that is skipped */
    ENEMY_CAPACITY = 1000,
    PROP_CAPACITY = 2000,
};

/* A party has one of each, so a class also names a seat. */
typedef enum { HERO_MAGE, HERO_HUNTER, HERO_WARRIOR, HERO_ROGUE, HERO_COUNT } HeroClass;

#define NO_HERO HERO_COUNT

#define FOR_EACH_HERO(name) for (HeroClass name = HERO_MAGE; (name) < HERO_COUNT; (name)++)

/* A set of heroes, a bit for each class. */
typedef unsigned HeroSet;
#define ALL_HEROES ((1U << HERO_COUNT) - 1)

static inline HeroSet hero_bit(HeroClass hero)
{
    return 1U << hero;
}

static inline bool hero_in(HeroSet heroes, HeroClass seat)
{
    return (heroes & hero_bit(seat)) != 0;
}

#define FOR_EACH_HERO_IN(name, set) \
    FOR_EACH_HERO (name)            \
        if (hero_in(set, name))

static inline int hero_set_size(HeroSet set)
{
    return __builtin_popcount(set);
}

typedef enum { ACTOR_NONE, ACTOR_HERO, ACTOR_ENEMY, ACTOR_PROP, ACTOR_KIND_COUNT } ActorKind;

typedef struct {
    ActorKind kind;
    int index; /* a HeroClass, or a place in the room's list */
} Actor;

/* Sets of ActorKinds, for tables of who may take part in what. */
enum {
    NO_ONE = 1 << ACTOR_NONE,
    A_HERO = 1 << ACTOR_HERO,
    AN_ENEMY = 1 << ACTOR_ENEMY,
    A_PROP = 1 << ACTOR_PROP,
    SOMEONE = A_HERO | AN_ENEMY | A_PROP,
    ANY_OR_NONE = SOMEONE | NO_ONE,
};

static inline Actor actor_hero(HeroClass hero)
{
    return (Actor){ACTOR_HERO, (int)hero};
}

static inline Actor actor_enemy(int index)
{
    return (Actor){ACTOR_ENEMY, index};
}

static inline Actor actor_prop(int index)
{
    return (Actor){ACTOR_PROP, index};
}

static inline bool actor_same(Actor a, Actor b)
{
    return a.kind == b.kind && a.index == b.index;
}

/* The seat that answers for what no hero does. Online, the host claims its kills. */
#define SEAT_HOST HERO_COUNT

/* It names one attack, as nobody releases two on one tick. */
typedef struct {
    Actor owner; /* nobody, for a hazard */
    int tick;    /* when it was released, after any wind-up */
} AttackId;

#endif
