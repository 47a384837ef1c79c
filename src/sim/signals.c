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
    Pings *pings = &world->pings;
    const Vec2 point = room_confine(world->room, world->heroes[seat].aim, 0);
    const int enemy = signal_enemy_at(world, point);
    Event event = {.by = actor_hero(seat), .at = point};
    if (enemy >= 0) {
        pings->enemies[enemy] ^= (uint8_t)hero_bit(seat);
        event.who = actor_enemy(enemy);
        event.at = world->enemies[enemy].at;
        event.value = hero_in(pings->enemies[enemy], seat);
    } else {
        const bool again = hero_in(pings->spotted, seat) &&
                           vec2_within(point, pings->spots[seat], world->rules->ping_radius / 2);
        pings->spotted = again ? pings->spotted & ~hero_bit(seat) : pings->spotted | hero_bit(seat);
        pings->spots[seat] = point;
        event.value = !again;
    }
    event.kind = event.value != 0 ? EVENT_MARKED : EVENT_UNMARKED;
    world_emit(world, event);
}

static void send(World *world, HeroClass seat)
{
    const Buttons pressed = world->heroes[seat].pressed;
    if (button_in(pressed, BUTTON_PING)) {
        ping(world, seat);
    }
    if (button_in(pressed, BUTTON_COUNTDOWN) && world->tick > world->go_tick) {
        world->go_tick = world->tick + signal_count_ticks(world->rules);
    }
    if (button_in(pressed, BUTTON_RESET) && !world->room->permadeath) {
        world->votes ^= hero_bit(seat);
        world_emit(world,
                   (Event){EVENT_VOTED, .by = actor_hero(seat),
                           .value = hero_in(world->votes, seat), .at = world->heroes[seat].at});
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

static void forget_pings(World *world, HeroClass seat)
{
    const HeroSet others = ~hero_bit(seat);
    world->pings.spotted &= others;
    world->pings.spots[seat] = vec2(0, 0);
    for (int i = 0; i < world->enemy_count; i++) {
        world->pings.enemies[i] &= (uint8_t)others;
    }
}

void signal_apply_claim(World *world, const Claim *claim)
{
    const HeroClass seat = claim->stamp.seat;
    if (claim->kind == CLAIM_NO_PINGS) {
        forget_pings(world, seat);
    } else if (claim->kind == CLAIM_MARK) {
        world->pings.enemies[claim->enemy] |= (uint8_t)hero_bit(seat);
    } else if (claim->kind == CLAIM_SPOT) {
        world->pings.spotted |= hero_bit(seat);
        world->pings.spots[seat] = claim->at;
    } else if (world->tick > world->go_tick) {
        world->go_tick = world->tick + claim->ticks;
    }
}
