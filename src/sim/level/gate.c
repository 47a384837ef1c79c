#include "sim/level/gate.h"

#include "sim/actors/alert.h"
#include "sim/loot/hooks.h"
#include "sim/tick.h"

GateState gate_state(const World *world, int gate)
{
    const Gate *sign = &world->room->gates[gate];
    if (sign->shut || alert_is_up(world)) {
        return GATE_SHUT;
    }
    if (sign->pass != NO_ITEM && !loot_has_pass(world, sign->pass)) {
        return GATE_NEEDS_PASS;
    }
    return loot_can_pay(world, sign->price) ? GATE_OPEN : GATE_NEEDS_GOLD;
}

HeroSet gate_heroes(const World *world, int gate)
{
    HeroSet heroes = 0;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life != LIFE_ABSENT &&
            vec2_within(hero->at, world->room->gates[gate].at, GATE_RADIUS)) {
            heroes |= hero_bit(seat);
        }
    }
    return heroes;
}

int gates_poll_ticks(const World *world)
{
    return world->poll.closing_tick != 0 ? int_max(world->poll.closing_tick - world->tick, 1) : 0;
}

const Gate *gate_taken(const World *world)
{
    return world->poll.is_decided ? &world->room->gates[world->poll.choice] : NULL;
}

typedef struct {
    int votes, leader;
} Count;

/* A tie goes to the first in an order that starts where the room's seed says. */
static Count count_votes(const World *world, HeroSet voters)
{
    const Room *room = world->room;
    Count count = {0};
    int most = 0;
    for (int i = 0; i < room->gate_count; i++) {
        const int gate = (room->seed % room->gate_count + i) % room->gate_count;
        const HeroSet heroes =
            gate_state(world, gate) == GATE_OPEN ? gate_heroes(world, gate) & voters : 0;
        count.votes += hero_set_size(heroes);
        if (hero_set_size(heroes) > most) {
            most = hero_set_size(heroes);
            count.leader = gate;
        }
    }
    return count;
}

static void leave_by(World *world, int gate)
{
    world->poll = (Poll){.is_decided = true, .choice = gate};
    world->departure = DEPARTURE_EXIT;
    world->departure_tick = world->tick;
    world_emit(world, (Event){EVENT_GATE_TAKEN, .value = gate, .at = world->room->gates[gate].at});
}

void gates_judge(World *world, HeroSet humans)
{
    if (world->room->gate_count == 0 || world->departure != DEPARTURE_NONE ||
        world->outcome != OUTCOME_RUNNING) {
        return;
    }
    const HeroSet party = ALL_HEROES & ~world_heroes_with(world, LIFE_ABSENT);
    const HeroSet voters = (humans & party) != 0 ? humans & party : party;
    const Count count = count_votes(world, voters);
    const int allowed = count.votes >= hero_set_size(voters)       ? POLL_SHORT_TICKS
                        : 2 * count.votes >= hero_set_size(voters) ? POLL_LONG_TICKS
                                                                   : 0;
    const int left = gates_poll_ticks(world);
    if (left == 0 ? allowed != 0 : allowed < left) {
        world->poll.closing_tick = allowed != 0 ? world->tick + allowed : 0;
    } else if (left != 0 && world->tick >= world->poll.closing_tick) {
        leave_by(world, count.leader);
    }
}
