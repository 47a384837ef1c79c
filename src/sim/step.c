#include "sim/step.h"

#include "sim/alert.h"
#include "sim/attack.h"
#include "sim/boss.h"
#include "sim/cannon.h"
#include "sim/chase.h"
#include "sim/door.h"
#include "sim/enemy.h"
#include "sim/engage.h"
#include "sim/gate.h"
#include "sim/ghost.h"
#include "sim/hazard.h"
#include "sim/hero.h"
#include "sim/lever.h"
#include "sim/outcome.h"
#include "sim/pillar.h"
#include "sim/prop.h"
#include "sim/reel.h"
#include "sim/shot.h"
#include "sim/signal.h"
#include "sim/tumble.h"
#include "sim/wound.h"

void world_emit(World *world, Event event)
{
    event.tick = event.tick != 0 ? event.tick : world->tick;
    event_list_add(&world->events, &event);
}

void world_emit_claim(World *world, EventKind kind, const Claim *claim, Vec2 at)
{
    /* A hero who is hurt by nobody has stepped on a hazard. */
    const bool by_the_seat = claim->by.kind == ACTOR_NONE && claim->stamp.seat != SEAT_HOST &&
                             claim->who.kind != ACTOR_HERO;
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
    A_PROP = 1 << ACTOR_PROP,
    ANYONE = A_HERO | AN_ENEMY | A_PROP,
    ANY_CAUSE = ANYONE | NOBODY,
};

/* What carries out each kind of claim, and what it may then take for granted. */
typedef struct {
    void (*apply)(World *world, const Claim *claim);
    unsigned who, by;
    bool needs_seat;
} ClaimRule;

static const ClaimRule CLAIM_RULES[CLAIM_KIND_COUNT] = {
    [CLAIM_ATTACK] = {attack_apply, NOBODY | A_HERO, A_HERO | AN_ENEMY, true},
    [CLAIM_WOUND] = {wound_apply, AN_ENEMY, ANY_CAUSE, false},
    [CLAIM_KILL] = {wound_apply_kill, A_HERO | AN_ENEMY, ANY_CAUSE, false},
    [CLAIM_SHIELD] = {wound_apply_shield, A_HERO, ANY_CAUSE, true},
    [CLAIM_ALERT] = {alert_apply, AN_ENEMY, ANY_CAUSE, false},
    [CLAIM_STUN] = {ghost_apply_stun, AN_ENEMY, NOBODY, true},
    [CLAIM_DOOR] = {door_apply, NOBODY, A_HERO | AN_ENEMY, false},
    [CLAIM_MARK] = {signal_apply_mark, AN_ENEMY, NOBODY, true},
    [CLAIM_SPOT] = {signal_apply_spot, NOBODY, NOBODY, true},
    [CLAIM_NO_MARKS] = {signal_apply_no_marks, NOBODY, NOBODY, true},
    [CLAIM_COUNTDOWN] = {signal_apply_countdown, NOBODY, NOBODY, true},
    [CLAIM_VOTE] = {signal_apply_vote, NOBODY, NOBODY, true},
    [CLAIM_OUTCOME] = {outcome_apply, NOBODY, NOBODY, false},
    [CLAIM_DEPARTURE] = {outcome_apply_departure, NOBODY, NOBODY, false},
    [CLAIM_POLL] = {gate_apply_poll, NOBODY, NOBODY, false},
    [CLAIM_CHOICE] = {gate_apply_choice, NOBODY, NOBODY, false},
    [CLAIM_INTERRUPT] = {reel_apply_interrupt, AN_ENEMY, ANY_CAUSE, false},
    [CLAIM_PARRY] = {reel_apply_parry, AN_ENEMY, NOBODY, true},
    [CLAIM_DENT] = {prop_apply_dent, A_PROP, ANYONE, false},
    [CLAIM_BREAK] = {prop_apply_break, A_PROP, ANYONE, false},
    [CLAIM_TOPPLE] = {pillar_apply_topple, A_PROP, ANYONE, false},
    [CLAIM_PULL] = {lever_apply_pull, A_PROP, ANYONE, false},
    [CLAIM_FIRE] = {cannon_apply_fire, A_PROP, NOBODY, true},
    [CLAIM_WARD] = {boss_apply_ward, AN_ENEMY, A_HERO, true},
    [CLAIM_PHASE] = {boss_apply_phase, AN_ENEMY, NOBODY, false},
};

static bool actor_fits(const World *world, Actor actor, unsigned kinds)
{
    return (kinds & 1U << actor.kind) != 0 && (actor.kind == ACTOR_NONE || world_has(world, actor));
}

void claim_apply(World *world, const Claim *claim)
{
    const ClaimRule *rule = &CLAIM_RULES[claim->kind];
    if (rule->apply != NULL && actor_fits(world, claim->who, rule->who) &&
        actor_fits(world, claim->by, rule->by) && claim->weapon < world->rules->weapon_count &&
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
    levers_yield_to_heroes(world);
    cannons_follow_heroes(world);
    heroes_attack(world);
    ghosts_haunt(world);
    alerts_spread(world);

    enemies_look(world);
    alerts_spread(world);
    enemies_engage(world);
    enemies_attack(world);
    enemies_chase(world);

    shots_fly(world);
    props_fall_due(world);
    props_tumble(world);
    hazards_hurt(world);
    alerts_spread(world);

    wounds_settle(world);
    heroes_recover(world);
    outcome_judge(world, input->humans);
    gates_judge(world, input->humans);
    return &world->events;
}
