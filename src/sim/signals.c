#include "sim/signals.h"

#include "sim/tick.h"

enum { BEATS = 3, FIRST_SIMULATION_WITH_CLOCK = 2 };

int signal_enemy_at(const World *world, Vec2 point)
{
    int nearest = -1;
    double nearest_distance = world->rules->ping_radius;
    for (int i = 0; i < world->enemy_count; i++) {
        const double distance = vec2_distance(world->enemies[i].at, point);
        if (enemy_is_alive(&world->enemies[i]) && distance < nearest_distance) {
            nearest = i;
            nearest_distance = distance;
        }
    }
    return nearest;
}

int signal_count_ticks(const Rules *rules)
{
    return BEATS * rules->count_beat_ticks;
}

int signal_count(const World *world)
{
    const int beat = world->rules->count_beat_ticks;
    const int left = world->outcome != OUTCOME_CLEARED ? world->go_tick - world->tick : 0;
    return left > 0 && left <= BEATS * beat ? (left + beat - 1) / beat : 0;
}

int signal_votes_needed(const Rules *rules, int humans)
{
    return int_max((humans * rules->reset_percent + 99) / 100, 1);
}

void signal_restart_clock(World *world)
{
    const int first_beat_tick = world->go_tick - signal_count_ticks(world->rules);
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].alert_tick != 0 && world->enemies[i].alert_tick < first_beat_tick) {
            return;
        }
    }
    if (world->simulation >= FIRST_SIMULATION_WITH_CLOCK) {
        world->clock_tick = world->go_tick;
    }
}

static void ping(World *world, HeroClass seat)
{
    const Pings *pings = &world->pings;
    const Vec2 point = room_confine(world->room, world->heroes[seat].aim, 0);
    const int enemy = signal_enemy_at(world, point);
    if (enemy >= 0) {
        claim_make(world, (Claim){CLAIM_MARK, world_stamp(world, seat), actor_enemy(enemy),
                                  .value = !hero_in(pings->enemies[enemy], seat)});
        return;
    }
    const bool again = hero_in(pings->spotted, seat) &&
                       vec2_within(point, pings->spots[seat], world->rules->ping_radius / 2);
    claim_make(world, (Claim){CLAIM_SPOT, world_stamp(world, seat), .value = !again, .at = point});
}

static void send(World *world, HeroClass seat)
{
    const Buttons pressed = world->heroes[seat].pressed;
    if (button_in(pressed, BUTTON_PING)) {
        ping(world, seat);
    }
    if (button_in(pressed, BUTTON_COUNTDOWN) && world->tick > world->go_tick) {
        const int ticks = signal_count_ticks(world->rules);
        claim_make(world, (Claim){CLAIM_COUNTDOWN, world_stamp(world, seat), .value = ticks});
    }
    if (button_in(pressed, BUTTON_RESET) && !world->room->permadeath) {
        claim_make(world, (Claim){CLAIM_VOTE, world_stamp(world, seat),
                                  .value = !hero_in(world->votes, seat)});
    }
}

void signals_send(World *world)
{
    FOR_EACH_HERO (seat) {
        if (world_plays(world, seat)) {
            send(world, seat);
        }
    }
    const int count = signal_count(world);
    if (world->go_tick == world->tick && world->outcome != OUTCOME_CLEARED) {
        signal_restart_clock(world);
        world_emit(world, (Event){.kind = EVENT_GO});
    } else if (count > 0 &&
               world->go_tick - world->tick == count * world->rules->count_beat_ticks) {
        world_emit(world, (Event){EVENT_COUNTED, .value = count});
    }
}

/* The set with the claim's seat put in or taken out, as its value says. */
static HeroSet with_seat(HeroSet set, const Claim *claim)
{
    const HeroSet bit = hero_bit(claim->stamp.seat);
    return claim->value != 0 ? set | bit : set & ~bit;
}

static void tell_mark(World *world, const Claim *claim, Vec2 at)
{
    world_emit_claim(world, claim->value != 0 ? EVENT_MARKED : EVENT_UNMARKED, claim, at);
}

void signal_apply_mark(World *world, const Claim *claim)
{
    uint8_t *marked = &world->pings.enemies[claim->who.index];
    *marked = (uint8_t)with_seat(*marked, claim);
    tell_mark(world, claim, world->enemies[claim->who.index].at);
}

void signal_apply_spot(World *world, const Claim *claim)
{
    world->pings.spotted = with_seat(world->pings.spotted, claim);
    world->pings.spots[claim->stamp.seat] = claim->at;
    tell_mark(world, claim, claim->at);
}

static void forget_pings(World *world, HeroClass seat)
{
    const HeroSet others = ~hero_bit(seat);
    world->pings.spotted &= others;
    world->pings.spots[seat] = vec2(0, 0);
    for (int i = 0; i < world->enemy_count; i++) {
        world->pings.enemies[i] &= (uint8_t)others;
    }
}

void signal_apply_claim(World *world, const PeerClaim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    if (claim->kind == PEER_NO_PINGS) {
        forget_pings(world, seat);
    } else if (claim->kind == PEER_MARK) {
        world->pings.enemies[claim->enemy] |= (uint8_t)hero_bit(seat);
    } else if (claim->kind == PEER_SPOT) {
        world->pings.spotted |= hero_bit(seat);
        world->pings.spots[seat] = claim->at;
    } else if (world->tick > world->go_tick) {
        world->go_tick = world->tick + claim->ticks;
    }
}

void signal_apply_countdown(World *world, const Claim *claim)
{
    world->go_tick = claim->stamp.tick + claim->value;
}

void signal_apply_vote(World *world, const Claim *claim)
{
    world->votes = with_seat(world->votes, claim);
    world_emit_claim(world, EVENT_VOTED, claim, world->heroes[claim->stamp.seat].at);
}
