/* The order of a tick. */
#include "sim/actors/alert.h"
#include "sim/actors/boss.h"
#include "sim/actors/chase.h"
#include "sim/actors/enemy.h"
#include "sim/actors/ghost.h"
#include "sim/actors/hero.h"
#include "sim/actors/sentry.h"
#include "sim/actors/targeting.h"
#include "sim/combat/damage.h"
#include "sim/combat/hazard.h"
#include "sim/combat/projectile.h"
#include "sim/level/bell.h"
#include "sim/level/cannon.h"
#include "sim/level/door.h"
#include "sim/level/gate.h"
#include "sim/level/lever.h"
#include "sim/level/prop.h"
#include "sim/level/prop_physics.h"
#include "sim/level/reachability.h"
#include "sim/loot/hooks.h"
#include "sim/outcome.h"
#include "sim/signals.h"
#include "sim/tick.h"
#include "sim/world.h"

const EventList *world_step(World *world, const TickInput *input)
{
    world->tick++;
    world->authority = input->authority;
    world->events.count = 0;
    world->claims.count = 0;

    claims_apply(world, input->claims, input->claim_count, CLAIMS_FIRST);
    heroes_move(world, input->commands);
    signals_send(world);
    boss_end_rest(world);
    doors_open_to_heroes(world);
    levers_yield_to_heroes(world);
    cannons_follow_heroes(world);
    loot_on_buttons(world);
    heroes_attack(world);
    claims_apply(world, input->claims, input->claim_count, CLAIMS_AFTER_BLOWS);
    ghosts_haunt(world);
    alerts_spread(world);

    ray_cache_open(world);
    enemies_look(world);
    ray_cache_close(world);
    alerts_spread(world);
    enemies_engage(world);
    enemies_attack(world);
    enemies_chase(world);
    sentries_walk(world);

    projectiles_fly(world);
    props_fall_due(world);
    props_move(world);
    hazards_hurt(world);
    claims_apply(world, input->claims, input->claim_count, CLAIMS_LAST);
    bells_ring(world);
    alerts_spread(world);

    loot_on_fighting_done(world);
    if (world->room->permadeath) {
        reach_let_perches_go(world);
    }
    damage_settle(world);
    heroes_recover(world);
    if (!world->authority.predicts) {
        outcome_judge(world, input->humans & ~input->idle);
        gates_judge(world, input->humans & ~input->idle);
    }
    return &world->events;
}
