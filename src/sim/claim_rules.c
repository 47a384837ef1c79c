/* Which claims make sense, and what carries each out. Declared in step.h. */
#include "sim/affliction.h"
#include "sim/alert.h"
#include "sim/attack.h"
#include "sim/boss.h"
#include "sim/cannon.h"
#include "sim/coin.h"
#include "sim/deed.h"
#include "sim/door.h"
#include "sim/gate.h"
#include "sim/ghost.h"
#include "sim/greed.h"
#include "sim/lever.h"
#include "sim/mimic.h"
#include "sim/outcome.h"
#include "sim/outfit.h"
#include "sim/pillar.h"
#include "sim/prop.h"
#include "sim/shop.h"
#include "sim/signal.h"
#include "sim/stagger.h"
#include "sim/step.h"
#include "sim/wound.h"

/* What carries out each kind of claim, and what it may then take for granted. */
typedef struct {
    void (*apply)(World *world, const Claim *claim);
    unsigned who, by;
    unsigned needs;
} ClaimRule;

enum {
    NEEDS_NOTHING = 0,
    NEEDS_SEAT = 1,
    NEEDS_BAGGAGE = 2,
    NEEDS_BOTH = NEEDS_SEAT | NEEDS_BAGGAGE
};

static const ClaimRule CLAIM_RULES[CLAIM_KIND_COUNT] = {
    [CLAIM_ATTACK] = {attack_apply, NO_ONE | A_HERO, A_HERO | AN_ENEMY, NEEDS_SEAT},
    [CLAIM_WOUND] = {wound_apply, AN_ENEMY, ANY_OR_NONE, NEEDS_NOTHING},
    [CLAIM_KILL] = {wound_apply_kill, A_HERO | AN_ENEMY, ANY_OR_NONE, NEEDS_NOTHING},
    [CLAIM_SHIELD] = {wound_apply_shield, A_HERO, ANY_OR_NONE, NEEDS_SEAT},
    [CLAIM_ALERT] = {alert_apply, AN_ENEMY, ANY_OR_NONE, NEEDS_NOTHING},
    [CLAIM_STUN] = {ghost_apply_stun, AN_ENEMY, NO_ONE, NEEDS_SEAT},
    [CLAIM_DOOR] = {door_apply, NO_ONE, A_HERO | AN_ENEMY, NEEDS_NOTHING},
    [CLAIM_MARK] = {signal_apply_mark, AN_ENEMY, NO_ONE, NEEDS_SEAT},
    [CLAIM_SPOT] = {signal_apply_spot, NO_ONE, NO_ONE, NEEDS_SEAT},
    [CLAIM_NO_MARKS] = {signal_apply_no_marks, NO_ONE, NO_ONE, NEEDS_SEAT},
    [CLAIM_COUNTDOWN] = {signal_apply_countdown, NO_ONE, NO_ONE, NEEDS_SEAT},
    [CLAIM_VOTE] = {signal_apply_vote, NO_ONE, NO_ONE, NEEDS_SEAT},
    [CLAIM_OUTCOME] = {outcome_apply, NO_ONE, NO_ONE, NEEDS_NOTHING},
    [CLAIM_DEPARTURE] = {outcome_apply_departure, NO_ONE, NO_ONE, NEEDS_NOTHING},
    [CLAIM_POLL] = {gate_apply_poll, NO_ONE, NO_ONE, NEEDS_NOTHING},
    [CLAIM_CHOICE] = {gate_apply_choice, NO_ONE, NO_ONE, NEEDS_NOTHING},
    [CLAIM_INTERRUPT] = {stagger_apply_interrupt, AN_ENEMY, ANY_OR_NONE, NEEDS_NOTHING},
    [CLAIM_PARRY] = {stagger_apply_parry, AN_ENEMY, NO_ONE, NEEDS_SEAT},
    [CLAIM_DENT] = {prop_apply_dent, A_PROP, SOMEONE, NEEDS_NOTHING},
    [CLAIM_BREAK] = {prop_apply_break, A_PROP, SOMEONE, NEEDS_NOTHING},
    [CLAIM_TOPPLE] = {pillar_apply_topple, A_PROP, SOMEONE, NEEDS_NOTHING},
    [CLAIM_PULL] = {lever_apply_pull, A_PROP, SOMEONE, NEEDS_NOTHING},
    [CLAIM_FIRE] = {cannon_apply_fire, A_PROP, NO_ONE, NEEDS_SEAT},
    [CLAIM_WARD] = {boss_apply_ward, AN_ENEMY, A_HERO, NEEDS_SEAT},
    [CLAIM_PHASE] = {boss_apply_phase, AN_ENEMY, NO_ONE, NEEDS_NOTHING},
    [CLAIM_SWAP] = {outfit_apply_swap, NO_ONE, NO_ONE, NEEDS_BOTH},
    [CLAIM_BUY] = {shop_apply_buy, NO_ONE, NO_ONE, NEEDS_BOTH},
    [CLAIM_USE] = {outfit_apply_use, NO_ONE, NO_ONE, NEEDS_BOTH},
    [CLAIM_PLEA] = {outfit_apply_plea, NO_ONE, NO_ONE, NEEDS_BOTH},
    [CLAIM_CRIT] = {affliction_apply_crit, AN_ENEMY, A_HERO, NEEDS_BOTH},
    [CLAIM_AFFLICT] = {affliction_apply, A_HERO | AN_ENEMY, ANY_OR_NONE, NEEDS_BAGGAGE},
    [CLAIM_RIPOSTE] = {mimic_apply_riposte, AN_ENEMY, NO_ONE, NEEDS_BOTH},
    [CLAIM_DROP] = {coin_apply_drop, AN_ENEMY, NO_ONE, NEEDS_BAGGAGE},
    [CLAIM_TAKE] = {coin_apply_take, NO_ONE, A_HERO | AN_ENEMY, NEEDS_BAGGAGE},
    [CLAIM_STEAL] = {greed_apply_steal, AN_ENEMY, A_HERO, NEEDS_BAGGAGE},
    [CLAIM_SELL] = {shop_apply_sale, NO_ONE, A_HERO, NEEDS_BAGGAGE},
    [CLAIM_DEVOUR] = {shop_apply_devour, NO_ONE, A_HERO, NEEDS_BAGGAGE},
    [CLAIM_REFUSE] = {outfit_apply_refusal, NO_ONE, A_HERO, NEEDS_BAGGAGE},
    [CLAIM_EFFECT] = {deed_apply, NO_ONE, A_HERO, NEEDS_BAGGAGE},
    [CLAIM_HEAL] = {mimic_apply_heal, AN_ENEMY, NO_ONE, NEEDS_NOTHING},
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
        ((rule->needs & NEEDS_SEAT) == 0 || world_has(world, actor_hero(claim->stamp.seat))) &&
        ((rule->needs & NEEDS_BAGGAGE) == 0 || world->room->has_baggage)) {
        rule->apply(world, claim);
    }
}

void claim_make(World *world, Claim claim)
{
    claim_list_add(&world->claims, &claim);
    claim_apply(world, &claim);
}
