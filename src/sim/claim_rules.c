/* What carries out each kind of claim. */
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

static ClaimHandler *const HANDLERS[CLAIM_KIND_COUNT] = {
    [CLAIM_ATTACK] = attack_apply,
    [CLAIM_WOUND] = damage_apply,
    [CLAIM_KILL] = damage_apply_kill,
    [CLAIM_SHIELD] = damage_apply_shield,
    [CLAIM_ALERT] = alert_apply,
    [CLAIM_STUN] = ghost_apply_stun,
    [CLAIM_DOOR] = door_apply,
    [CLAIM_MARK] = signal_apply_mark,
    [CLAIM_SPOT] = signal_apply_spot,
    [CLAIM_COUNTDOWN] = signal_apply_countdown,
    [CLAIM_VOTE] = signal_apply_vote,
    [CLAIM_OUTCOME] = outcome_apply,
    [CLAIM_DEPARTURE] = outcome_apply_departure,
    [CLAIM_INTERRUPT] = stagger_apply_interrupt,
    [CLAIM_PARRY] = stagger_apply_parry,
    [CLAIM_DENT] = prop_apply_dent,
    [CLAIM_BREAK] = prop_apply_break,
    [CLAIM_TOPPLE] = pillar_apply_topple,
    [CLAIM_PULL] = lever_apply_pull,
    [CLAIM_FIRE] = cannon_apply_fire,
    [CLAIM_WARD] = boss_apply_ward,
    [CLAIM_PHASE] = boss_apply_phase,
    [CLAIM_SWAP] = equip_apply_swap,
    [CLAIM_BUY] = shop_apply_buy,
    [CLAIM_USE] = equip_apply_use,
    [CLAIM_BUYOFF] = equip_apply_buyoff,
    [CLAIM_CRIT] = status_apply_crit,
    [CLAIM_STATUS] = status_apply,
    [CLAIM_RIPOSTE] = mimic_apply_riposte,
    [CLAIM_DROP] = coin_apply_drop,
    [CLAIM_TAKE] = coin_apply_take,
    [CLAIM_STEAL] = thief_apply_steal,
    [CLAIM_SELL] = shop_apply_sale,
    [CLAIM_DEVOUR] = shop_apply_devour,
    [CLAIM_REFUSE] = equip_apply_refusal,
    [CLAIM_EFFECT] = item_effect_apply,
    [CLAIM_HEAL] = mimic_apply_heal,
    [CLAIM_POLL] = gate_apply_poll,
    [CLAIM_CHOICE] = gate_apply_choice,
};

void claim_make(World *world, Claim claim)
{
    HANDLERS[claim.kind](world, &claim);
}
