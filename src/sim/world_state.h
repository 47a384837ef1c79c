/* The World struct and its queries. The rules include this; world.h, above them, steps a world. */
#ifndef SIM_WORLD_STATE_H
#define SIM_WORLD_STATE_H

#include "sim/event.h"
#include "sim/input.h"
#include "sim/loot_state.h"
#include "sim/room.h"
#include "sim/state.h"

typedef struct Scratch Scratch;

typedef struct World {
    const Rules *rules;
    const Room *room;
    int simulation; /* the version that it plays by */
    Scratch *scratch;
    EventList events; /* of the last step */
    ClaimList claims; /* what this machine hit and killed in the last step, if it predicted */
    int shot_capacity, victim_capacity;

    /* From here on is the state. Only the used part of each array means anything. */
    int tick; /* the last one stepped; the first is 1 */
    Authority authority;
    Outcome outcome;
    Departure departure;
    int departure_tick; /* 0 before it; not hashed */
    Poll poll;
    int breach_tick; /* of the first attack, opened door or alert; 0 before it */
    int go_tick;     /* of the latest countdown's GO, past or to come; 0 before any */
    int clock_tick;  /* a past go_tick, or 0; not hashed, so that old hashes hold */
    HeroSet votes;   /* for a reset */
    int enemy_count, enemies_left, prop_count, shot_count, victim_count, debris_count;
    Hero heroes[HERO_COUNT];
    Pings pings;
    Enemy enemies[ENEMY_CAPACITY];
    Prop props[PROP_CAPACITY];
    Attack *shots;   /* these grow, so a launch may move them */
    Victim *victims; /* likewise */
    Debris *debris;  /* with a place for every piece of every prop */
    uint8_t tiles[ROOM_SIDE_LIMIT * ROOM_SIDE_LIMIT]; /* the room's, with doors as they are now */
    LootState loot; /* all zero, and no part of the state, in a room without an inventory */
} World;

/* For the step, and for whoever acts a world out. */
void world_add_shot(World *world, Attack shot);

HeroSet world_heroes_with(const World *world, Life life);
/* Those that enemies can notice. */
HeroSet world_exposed_heroes(const World *world);
/* `among` must not be empty. Ties go to the lower seat. */
HeroClass world_nearest_hero(const World *world, Vec2 point, HeroSet among);
/* Whether the party has such a hero, or the room such an enemy or prop, dead or alive. */
bool world_has(const World *world, Actor actor);
/* Where a pillar that is falling, or has fallen, lies. */
Shape pillar_bed(const World *world, const Prop *pillar);

/* Whether that hero takes part in this tick. */
static inline bool world_plays(const World *world, HeroClass seat)
{
    return world->heroes[seat].life != LIFE_ABSENT &&
           !hero_in(world->authority.absent | world->authority.unheard, seat);
}

static inline Tile world_tile(const World *world, Cell cell)
{
    return room_holds(world->room, cell) ? (Tile)world->tiles[room_index(world->room, cell)]
                                         : TILE_NOTHING;
}

static inline Grid world_grid(const World *world, CellKinds solid)
{
    return (Grid){world->tiles, world->room->width, world->room->height, solid};
}

/* The ticks that spikes and the garrison's turns keep time by. GO sets it back to 0, so that a plan
 * takes one course whenever it is begun. No rule may go by the tick itself. */
static inline int world_clock(const World *world)
{
    return world->tick - world->clock_tick;
}

static inline bool world_is_breaching(const World *world)
{
    return world->breach_tick != 0 && world->outcome == OUTCOME_RUNNING;
}

/* News this old changes the state, but is no longer worth acting out. */
static inline bool world_finds_stale(const World *world, int tick)
{
    return world->tick - tick > TICKS_PER_SECOND;
}

/* Whether it has taken a death blow that may yet prove void. In a prediction such a hero goes on
 * moving and attacking, to no effect on anyone. */
static inline bool hero_is_struck(const Hero *hero)
{
    return hero->life == LIFE_DYING || (hero->life == LIFE_ALIVE && hero->death.tick != 0);
}

/* Whether enemies can notice the hero. */
static inline bool hero_is_exposed(const Hero *hero)
{
    return hero->life == LIFE_ALIVE && !hero->hidden && hero->death.tick == 0;
}

static inline bool hero_is_guarding(const World *world, const Hero *hero)
{
    return hero->guard_tick != 0 && world->tick < hero->guard_tick + world->rules->guard_ticks;
}

static inline const PropProfile *prop_profile(const World *world, const Prop *prop)
{
    return &world->rules->prop_kinds[prop->kind];
}

static inline double pillar_girth(const World *world, const Prop *pillar)
{
    return prop_profile(world, pillar)->radius + prop_profile(world, pillar)->size.y / 2;
}

/* Whether it is still in the way of feet, and of whatever else its profile stops. */
static inline bool prop_stands(const Prop *prop)
{
    return prop->state != PROP_BROKEN;
}

static inline const EnemyProfile *enemy_profile(const World *world, const Enemy *enemy)
{
    return &world->rules->enemy_kinds[enemy->kind];
}

static inline Shape world_shape_of(const World *world, Actor actor)
{
    if (actor.kind == ACTOR_HERO) {
        return shape_circle(world->heroes[actor.index].at,
                            world->rules->heroes[actor.index].radius);
    }
    if (actor.kind == ACTOR_ENEMY) {
        const Enemy *enemy = &world->enemies[actor.index];
        const EnemyProfile *profile = enemy_profile(world, enemy);
        return shape_circle(enemy->at, profile->radius + enemy->growth * profile->appetite.radius);
    }
    const Prop *prop = &world->props[actor.index];
    const PropProfile *profile = prop_profile(world, prop);
    return prop->state == PROP_FALLEN
               ? pillar_bed(world, prop)
               : (Shape){prop->at, vec2_scale(profile->size, 0.5), prop->facing, profile->radius};
}

static inline int enemy_full_health(const World *world, const Enemy *enemy)
{
    return enemy_profile(world, enemy)->health + enemy->armour + enemy->growth;
}

static inline bool enemy_is_alive(const Enemy *enemy)
{
    return enemy->state != ENEMY_DEAD;
}

static inline bool enemy_is_roused(const Enemy *enemy)
{
    return enemy_is_alive(enemy) && enemy->state != ENEMY_IDLE;
}

/* Whether a hero in its sight would be noticed. */
static inline bool enemy_is_watching(const Enemy *enemy)
{
    return enemy_is_alive(enemy) && enemy->alert != ALERT_NEVER;
}

/* Whether it does its harm from close by. */
static inline bool enemy_closes_in(const World *world, const Enemy *enemy)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    return profile->weapon_count > 0 &&
           !weapon_is_ranged(&world->rules->weapons[profile->weapons[0]]);
}

static inline bool enemy_is_winding_up(const Enemy *enemy)
{
    return enemy->windup.release_tick != 0;
}

static inline bool enemy_is_stunned(const World *world, const Enemy *enemy)
{
    return world->tick < enemy->wake_tick;
}

/* Whether it can do nothing for now, for any cause. */
static inline bool enemy_is_staggered(const World *world, const Enemy *enemy)
{
    return enemy_is_stunned(world, enemy) || world->tick < enemy->steady_tick;
}

/* Whether a prediction expects to hear that it is dead. */
static inline bool enemy_is_reeling(const World *world, const Enemy *enemy)
{
    return enemy->is_disarmed_by_guess && enemy_is_staggered(world, enemy);
}

/* Whether it lives, and its countdown is over. */
static inline bool enemy_is_active(const Enemy *enemy)
{
    return enemy->state > ENEMY_ALERTED && enemy_is_alive(enemy);
}

static inline bool enemy_is_boss(const World *world, const Enemy *enemy)
{
    return enemy_profile(world, enemy)->phase_count > 0;
}

/* Whether it is running off with the party's gold. */
static inline bool enemy_is_fleeing(const Enemy *enemy)
{
    return enemy->theft_tick != 0 && enemy_is_alive(enemy);
}

/* Whether it got away. It then counts as killed by nobody and no hazard, and leaves no body. */
static inline bool enemy_has_escaped(const World *world, const Enemy *enemy)
{
    return !enemy_is_alive(enemy) && enemy->death.attack.owner.kind == ACTOR_NONE &&
           !weapon_is_hazard(world->rules, enemy->death.weapon);
}

/* What is left of its reaction time: all of it while idle, and INT_MAX if it never reacts. */
int enemy_reaction_left(const World *world, const Enemy *enemy);

/* The place among its weapons of the one that hits at once, or -1 if it is no archer. */
static inline int enemy_bow_slot(const World *world, const Enemy *enemy)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    for (int slot = 0; slot < profile->weapon_count; slot++) {
        if (world->rules->weapons[profile->weapons[slot]].delivery == DELIVERY_INSTANT) {
            return slot;
        }
    }
    return -1;
}

#endif
