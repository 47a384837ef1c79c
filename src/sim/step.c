#include "sim/step.h"

#include "sim/alert.h"
#include "sim/attack.h"
#include "sim/chase.h"
#include "sim/door.h"
#include "sim/enemy.h"
#include "sim/ghost.h"
#include "sim/hero.h"
#include "sim/outcome.h"
#include "sim/shot.h"
#include "sim/signal.h"
#include "sim/wound.h"

void world_emit(World *world, Event event)
{
    event.tick = event.tick != 0 ? event.tick : world->tick;
    event_list_add(&world->events, &event);
}

void world_emit_claim(World *world, EventKind kind, const Claim *claim, Vec2 at)
{
    const bool by_the_seat = claim->by.kind == ACTOR_NONE && claim->stamp.seat != SEAT_HOST;
    world_emit(world, (Event){.kind = kind,
                              .tick = claim->stamp.tick,
                              .who = claim->who,
                              .by = by_the_seat ? actor_hero(claim->stamp.seat) : claim->by,
                              .weapon = claim->weapon,
                              .value = claim->value,
                              .at = at,
                              .from = claim->from});
}

enum {
    NOBODY = 1 << ACTOR_NONE,
    A_HERO = 1 << ACTOR_HERO,
    AN_ENEMY = 1 << ACTOR_ENEMY,
    ANYONE = A_HERO | AN_ENEMY | 1 << ACTOR_PROP,
};

/* What carries out each kind of claim, and what it may then take for granted. */
typedef struct {
    void (*apply)(World *world, const Claim *claim);
    unsigned who, by;
    bool needs_seat;
} ClaimRule;

static const ClaimRule CLAIM_RULES[CLAIM_KIND_COUNT] = {
    [CLAIM_ATTACK] = {attack_apply, NOBODY | A_HERO, A_HERO | AN_ENEMY, true},
    [CLAIM_WOUND] = {wound_apply, AN_ENEMY, ANYONE, false},
    [CLAIM_KILL] = {wound_apply_kill, A_HERO | AN_ENEMY, ANYONE, false},
    [CLAIM_SHIELD] = {wound_apply_shield, A_HERO, ANYONE, true},
    [CLAIM_ALERT] = {alert_apply, AN_ENEMY, ANYONE, false},
    [CLAIM_STUN] = {ghost_apply_stun, AN_ENEMY, NOBODY, true},
    [CLAIM_DOOR] = {door_apply, NOBODY, A_HERO | AN_ENEMY, false},
    [CLAIM_MARK] = {signal_apply_mark, AN_ENEMY, NOBODY, true},
    [CLAIM_SPOT] = {signal_apply_spot, NOBODY, NOBODY, true},
    [CLAIM_NO_MARKS] = {signal_apply_no_marks, NOBODY, NOBODY, true},
    [CLAIM_COUNTDOWN] = {signal_apply_countdown, NOBODY, NOBODY, true},
    [CLAIM_VOTE] = {signal_apply_vote, NOBODY, NOBODY, true},
    [CLAIM_OUTCOME] = {outcome_apply, NOBODY, NOBODY, false},
    [CLAIM_DEPARTURE] = {outcome_apply_departure, NOBODY, NOBODY, false},
};

static bool actor_fits(const World *world, Actor actor, unsigned kinds)
{
    return (kinds & 1U << actor.kind) != 0 && (actor.kind == ACTOR_NONE || world_has(world, actor));
}

void claim_apply(World *world, const Claim *claim)
{
    const ClaimRule *rule = &CLAIM_RULES[claim->kind];
    if (actor_fits(world, claim->who, rule->who) && actor_fits(world, claim->by, rule->by) &&
        claim->weapon < world->rules->weapon_count &&
        (!rule->needs_seat || world_has(world, actor_hero(claim->stamp.seat)))) {
        rule->apply(world, claim);
    }
}

void claim_make(World *world, Claim claim)
{
    claim_list_add(&world->claims, &claim);
    claim_apply(world, &claim);
}

const EventList *world_step(World *world, const TickInput *input)
{
    world->tick++;
    world->authority = input->authority;
    world->events.count = 0;
    world->claims.count = 0;

    for (int i = 0; i < input->pose_count; i++) {
        pose_apply(world, &input->poses[i]);
    }
    for (int i = 0; i < input->claim_count; i++) {
        claim_apply(world, &input->claims[i]);
    }

    heroes_move(world, input->commands);
    signals_send(world);
    doors_open_to_heroes(world);
    heroes_attack(world);
    ghosts_haunt(world);
    alerts_spread(world);

    enemies_look(world);
    alerts_spread(world);
    enemies_attack(world);
    enemies_chase(world);

    shots_fly(world);
    alerts_spread(world);

    wounds_settle(world);
    heroes_recover(world);
    outcome_judge(world, input->humans);
    return &world->events;
}
