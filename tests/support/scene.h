/* Scenario tests: draw a room, act through real commands, and look at what happened.
 *
 * Besides a room's own tiles, a drawing may hold
 *   M H W R   the heroes of the party
 *   A a       an archer, ready or on guard
 *   S s z     a swordsman, ready, on guard or asleep
 *   x         a dummy
 *   Y Z X V   a skeleton, sorcerer, crossbowman or sapper, ready
 *   B N K     a bombard, knight or king, ready
 *   t c b i   a table, crate, barricade or block of ice
 *   k p n l   a keg, pillar, cannon or lever
 * Enemies and props are numbered in reading order. The room and the rules may be changed until the
 * world is first needed. */
#ifndef SUPPORT_SCENE_H
#define SUPPORT_SCENE_H

#include "game/prediction/rollback.h"
#include "support/check.h"

#define NORTH vec2(0, -1)
#define EAST vec2(1, 0)
#define SOUTH vec2(0, 1)
#define WEST vec2(-1, 0)
#define STILL vec2(0, 0)

#define MAGE actor_hero(HERO_MAGE)
#define HUNTER actor_hero(HERO_HUNTER)
#define WARRIOR actor_hero(HERO_WARRIOR)
#define ROGUE actor_hero(HERO_ROGUE)
#define ANYBODY ((Actor){ACTOR_NONE, 0})

typedef struct {
    HeroSet heroes;
    World *world;  /* as it is shown */
    EventList log; /* every event shown so far */
    /* The rest is for a scene with guests. */
    Match *match;
    Rollback *rollback;
    Journal journal;
} Peer;

typedef struct {
    Rulebook *book;
    Rules *rules;
    Room *room;
    HeroSet party, fallen, humans;
    Command commands[HERO_COUNT]; /* held until changed */
    int delay_ticks;
    int peer_count;
    Peer peers[HERO_COUNT];                        /* the first hosts */
    void (*stepped)(const World *world, int peer); /* the settled one; may be NULL */
    Plan plan;                                     /* that the peers guess by */
    Bots *bots;                                    /* for that; may be NULL if it is empty */
    RoomSet set;
} Scene;

int scene_set_up(void **state);
int scene_tear_down(void **state);
#define SCENARIO(test) cmocka_unit_test_setup_teardown(test, scene_set_up, scene_tear_down)

/* Starts afresh, offline, keeping only the rules. */
void given_room(Scene *scene, const char *drawing);
void given_enemy(Scene *scene, const char *kind, Vec2 at, AlertLevel alert);
void given_prop(Scene *scene, const char *kind, Vec2 at);
/* Moves these heroes to a new guest. What a peer writes reaches all the others
 * `delay_ticks` later. Any kill that a peer is shown must then stand. */
void given_guest(Scene *scene, HeroSet heroes, int delay_ticks);
Weapon *the_weapon(const Scene *scene, const char *name);

/* Gives the hero a shield, and no harm for an hour after it breaks. */
void given_unkillable(Scene *scene, HeroClass hero);

void when_ticks_pass(Scene *scene, int ticks);
/* Fails if the host sees no further such event within 20 s. */
void when_waiting_for(Scene *scene, EventKind kind);
/* These two set what is held, and take no time. */
void when_moving(Scene *scene, HeroClass hero, Vec2 stick);
void when_aiming(Scene *scene, HeroClass hero, Vec2 point);
/* These hold a button for one tick. */
void when_pressing(Scene *scene, HeroClass hero, Button button);
void when_attacking(Scene *scene, HeroClass hero, Vec2 point);
/* Walks for that many ticks, and stops. */
void when_walking(Scene *scene, HeroClass hero, Vec2 stick, int ticks);

/* As the host sees them. */
World *the_world(Scene *scene);
const Hero *the_hero(Scene *scene, HeroClass hero);
const Enemy *the_enemy(Scene *scene, int index);
const Prop *the_prop(Scene *scene, int index);
bool is_alive(Scene *scene, Actor actor);
int times_seen(const Scene *scene, EventKind kind);
/* The date of the first such event about `who` (nobody matches all), or 0. */
int tick_of(const Scene *scene, EventKind kind, Actor who);

/* The first such event that a peer saw, or NULL. */
const Event *peer_event(const Peer *peer, EventKind kind, Actor who);

/* On all of the last tick that they have settled. */
void then_all_peers_agree(const Scene *scene);

#endif
