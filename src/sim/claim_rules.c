/* The one table of claims: what each kind holds, who may make it, and what carries it out. */
#include "sim/actors/alert.h"
#include "sim/actors/boss.h"
#include "sim/actors/ghost.h"
#include "sim/combat/attack.h"
#include "sim/combat/damage.h"
#include "sim/combat/stagger.h"
#include "sim/level/cannon.h"
#include "sim/level/door.h"
#include "sim/level/gate.h"
#include "sim/level/lever.h"
#include "sim/level/pillar.h"
#include "sim/level/prop.h"
#include "sim/loot/hooks.h"
#include "sim/outcome.h"
#include "sim/signals.h"
#include "sim/tick.h"

typedef struct {
    ClaimHandler *apply;
    unsigned who, by; /* the kinds of actor that each may be; NO_ONE alone is not sent */
    unsigned fields;  /* the others that are sent */
    unsigned needs;
    bool host_only;
} ClaimRule;

enum { FIGHTER = A_HERO | AN_ENEMY };
enum { WEAPON = 1, VALUE = 2, AT = 4, FROM = 8, ENTRY = 16, HIT_INFO = WEAPON | VALUE | FROM };
enum { SEAT = 1, LOOT = 2 }; /* a hero in the stamp's seat; a room with gold and gear */

static const ClaimRule CLAIM_RULES[CLAIM_KIND_COUNT] = {
    [CLAIM_ATTACK] = {attack_apply, NO_ONE | A_HERO, FIGHTER, WEAPON | AT | FROM, SEAT, false},
    [CLAIM_WOUND] = {damage_apply, AN_ENEMY, ANY_OR_NONE, HIT_INFO, 0, false},
    [CLAIM_KILL] = {damage_apply_kill, FIGHTER, ANY_OR_NONE, HIT_INFO, 0, false},
    [CLAIM_SHIELD] = {damage_apply_shield, A_HERO, ANY_OR_NONE, HIT_INFO, SEAT, false},
    [CLAIM_ALERT] = {alert_apply, AN_ENEMY, ANY_OR_NONE, 0, 0, false},
    [CLAIM_STUN] = {ghost_apply_stun, AN_ENEMY, NO_ONE, 0, SEAT, false},
    [CLAIM_DOOR] = {door_apply, NO_ONE, FIGHTER, AT, 0, false},
    [CLAIM_MARK] = {signal_apply_mark, AN_ENEMY, NO_ONE, VALUE, SEAT, false},
    [CLAIM_SPOT] = {signal_apply_spot, NO_ONE, NO_ONE, AT | VALUE, SEAT, false},
    [CLAIM_NO_PINGS] = {signal_apply_no_pings, NO_ONE, NO_ONE, 0, SEAT, false},
    [CLAIM_COUNTDOWN] = {signal_apply_countdown, NO_ONE, NO_ONE, VALUE, SEAT, false},
    [CLAIM_VOTE] = {signal_apply_vote, NO_ONE, NO_ONE, VALUE, SEAT, false},
    [CLAIM_OUTCOME] = {outcome_apply, NO_ONE, NO_ONE, VALUE, 0, true},
    [CLAIM_DEPARTURE] = {outcome_apply_departure, NO_ONE, NO_ONE, VALUE, 0, true},
    [CLAIM_INTERRUPT] = {stagger_apply_interrupt, AN_ENEMY, ANY_OR_NONE, 0, 0, false},
    [CLAIM_PARRY] = {stagger_apply_parry, AN_ENEMY, NO_ONE, 0, SEAT, false},
    [CLAIM_DENT] = {prop_apply_dent, A_PROP, SOMEONE, WEAPON | FROM, 0, false},
    [CLAIM_BREAK] = {prop_apply_break, A_PROP, SOMEONE, HIT_INFO | AT, 0, false},
    [CLAIM_TOPPLE] = {pillar_apply_topple, A_PROP, SOMEONE, HIT_INFO, 0, false},
    [CLAIM_PULL] = {lever_apply_pull, A_PROP, SOMEONE, 0, 0, false},
    [CLAIM_FIRE] = {cannon_apply_fire, A_PROP, NO_ONE, AT, SEAT, false},
    [CLAIM_WARD] = {boss_apply_ward, AN_ENEMY, A_HERO, HIT_INFO, SEAT, false},
    [CLAIM_PHASE] = {boss_apply_phase, AN_ENEMY, NO_ONE, VALUE, 0, true},
    [CLAIM_SWAP] = {equip_apply_swap, NO_ONE, NO_ONE, VALUE, SEAT | LOOT, false},
    [CLAIM_BUY] = {shop_apply_buy, NO_ONE, NO_ONE, ENTRY, SEAT | LOOT, false},
    [CLAIM_USE] = {equip_apply_use, NO_ONE, NO_ONE, 0, SEAT | LOOT, false},
    [CLAIM_BUYOFF] = {equip_apply_buyoff, NO_ONE, NO_ONE, 0, SEAT | LOOT, false},
    [CLAIM_CRIT] = {status_apply_crit, AN_ENEMY, A_HERO, WEAPON, SEAT | LOOT, false},
    [CLAIM_STATUS] = {status_apply, FIGHTER, ANY_OR_NONE, WEAPON | FROM, LOOT, false},
    [CLAIM_RIPOSTE] = {mimic_apply_riposte, AN_ENEMY, NO_ONE, WEAPON | AT, SEAT | LOOT, false},
    [CLAIM_DROP] = {coin_apply_drop, AN_ENEMY, NO_ONE, VALUE | AT, LOOT, true},
    [CLAIM_TAKE] = {coin_apply_take, NO_ONE, FIGHTER, ENTRY, LOOT, true},
    [CLAIM_STEAL] = {thief_apply_steal, AN_ENEMY, A_HERO, VALUE, LOOT, true},
    [CLAIM_SELL] = {shop_apply_sale, NO_ONE, A_HERO, VALUE | ENTRY, LOOT, true},
    [CLAIM_DEVOUR] = {shop_apply_devour, NO_ONE, A_HERO, VALUE | ENTRY, LOOT, true},
    [CLAIM_REFUSE] = {equip_apply_refusal, NO_ONE, A_HERO, VALUE, LOOT, true},
    [CLAIM_EFFECT] = {item_effect_apply, NO_ONE, A_HERO, VALUE | AT | ENTRY, LOOT, true},
    [CLAIM_HEAL] = {mimic_apply_heal, AN_ENEMY, NO_ONE, VALUE, 0, true},
    [CLAIM_POLL] = {gate_apply_poll, NO_ONE, NO_ONE, VALUE, 0, true},
    [CLAIM_CHOICE] = {gate_apply_choice, NO_ONE, NO_ONE, VALUE, 0, true},
};

void claim_wire(Wire *wire, Claim *claim)
{
    enum { SEATS = SEAT_HOST + 1 };
    _Static_assert(CLAIM_KIND_COUNT * SEATS <= 256, "stored replays have this in one byte");
    int code = (int)claim->kind * SEATS + (int)claim->stamp.seat;
    wire_int(wire, &code, 0, CLAIM_KIND_COUNT * SEATS - 1);
    claim->kind = (ClaimKind)(code / SEATS);
    claim->stamp.seat = (HeroClass)(code % SEATS);
    wire_int(wire, &claim->stamp.tick, 1, CLAIM_TICK_LIMIT);

    const ClaimRule *rule = &CLAIM_RULES[claim->kind];
    if (rule->who != NO_ONE) {
        actor_wire(wire, &claim->who);
    }
    if (rule->by != NO_ONE) {
        actor_wire(wire, &claim->by);
    }
    if (rule->fields & WEAPON) {
        wire_int(wire, &claim->weapon, 0, WEAPON_CAPACITY - 1);
    }
    if (rule->fields & VALUE) {
        wire_int(wire, &claim->value, 0, CLAIM_VALUE_LIMIT);
    }
    if (rule->fields & AT) {
        point_wire(wire, &claim->at);
    }
    if (rule->fields & FROM) {
        point_wire(wire, &claim->from);
    }
    if (rule->fields & ENTRY) {
        wire_int(wire, &claim->entry, 0, UINT8_MAX);
        wire_int(wire, &claim->slot, 0, UINT8_MAX);
    }
}

bool claim_is_allowed(const Claim *claim, HeroSet heroes, bool hosts)
{
    if (claim->stamp.seat == SEAT_HOST) {
        return hosts && claim->who.kind != ACTOR_HERO;
    }
    const Actor speaker = actor_hero(claim->stamp.seat);
    return hero_in(heroes, claim->stamp.seat) && !CLAIM_RULES[claim->kind].host_only &&
           (claim->who.kind == ACTOR_HERO
                ? actor_same(claim->who, speaker)
                : claim->by.kind != ACTOR_HERO || actor_same(claim->by, speaker));
}

static bool actor_fits(const World *world, Actor actor, unsigned kinds)
{
    return (kinds & 1U << actor.kind) != 0 && (actor.kind == ACTOR_NONE || world_has(world, actor));
}

void claim_apply(World *world, const Claim *claim)
{
    const ClaimRule *rule = &CLAIM_RULES[claim->kind];
    if (actor_fits(world, claim->who, rule->who) && actor_fits(world, claim->by, rule->by) &&
        claim->weapon < world->rules->weapon_count &&
        ((rule->needs & SEAT) == 0 || world_has(world, actor_hero(claim->stamp.seat))) &&
        ((rule->needs & LOOT) == 0 || loot_is_in_play(world))) {
        rule->apply(world, claim);
    }
}

void claim_make(World *world, Claim claim)
{
    claim_list_add(&world->claims, &claim);
    claim_apply(world, &claim);
}
