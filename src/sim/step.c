/* The order of a tick. */
#include "sim/alert.h"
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
#include "sim/loot_hooks.h"
#include "sim/outcome.h"
#include "sim/prop.h"
#include "sim/reach.h"
#include "sim/shot.h"
#include "sim/signal.h"
#include "sim/tick.h"
#include "sim/tumble.h"
#include "sim/world.h"
#include "sim/wound.h"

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
    loot_on_buttons(world);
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

    loot_on_fighting_done(world);
    if (world->room->has_one_try && !world->authority.guest) {
        reach_let_perches_go(world);
    }
    wounds_settle(world);
    heroes_recover(world);
    outcome_judge(world, input->humans);
    gates_judge(world, input->humans);
    return &world->events;
}
