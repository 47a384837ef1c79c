#include "expedition/expedition_run.h"

#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "base/text.h"
#include "expedition/rolls.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

static Way way_to(StageKind stage)
{
    return (Way){stage, .reward = REWARD_NONE};
}

Journey journey_begin(const Almanac *almanac, Venture venture, uint64_t seed, int64_t now)
{
    return (Journey){venture, seed, now, .here = way_to(STAGE_LANDING),
                     .baggage.gold = almanac->odds.start_gold};
}

bool way_same(const Way *a, const Way *b)
{
    return a->stage == b->stage && a->floor == b->floor && a->reward == b->reward &&
           a->gift == b->gift && strcmp(a->encounter, b->encounter) == 0;
}

bool journey_is_at_start(const Journey *journey, const Rules *rules)
{
    const Way landing = way_to(STAGE_LANDING);
    bool is_new = way_same(&journey->here, &landing) && journey->step == 0 && journey->depth == 0 &&
                  journey->floors_entered == 0 && journey->kings == 0 && journey->fallen == 0 &&
                  journey->baggage.passes == 0;
    FOR_EACH_HERO (seat) {
        const Kit bare = {.weapons = {rules->gear.class_weapons[seat]}};
        is_new = is_new && memcmp(&journey->baggage.kits[seat], &bare, sizeof bare) == 0;
    }
    return is_new;
}

uint64_t journey_seed_of_text(const char *text)
{
    char letters[ROOM_HINT_SIZE];
    size_t count = 0;
    for (; *text != '\0' && count + 1 < sizeof letters; text++) {
        if (*text != ' ') {
            letters[count++] = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
        }
    }
    letters[count] = '\0';
    uint64_t number = 0;
    if (text_to_u64(letters, &number)) {
        return number;
    }
    Hash hash = hash_start();
    hash_bytes(&hash, letters, count);
    return hash.value;
}

uint64_t journey_daily_seed(int64_t now)
{
    const struct tm *date = gmtime(&(time_t){(time_t)now});
    const int number = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
    return (uint64_t)number;
}

static Ways ways_from_landing(const Journey *journey, const Almanac *almanac)
{
    if (journey->depth / CASTLE_ROOMS > journey->kings) {
        return (Ways){1, {way_to(STAGE_KING)}};
    }
    Ways ways = fortune_rooms(journey, almanac);
    if (fortune_has_chest(journey, &almanac->odds)) {
        ways.items[ways.count++] = way_to(STAGE_LIFT);
    }
    return ways;
}

/* Once the blue floor is won, the lift goes straight to the way out that is on it. */
static Ways ways_from_lift(const Journey *journey, const Almanac *almanac)
{
    Ways ways = {.count = FLOOR_COUNT};
    for (Floor floor = 0; floor < FLOOR_COUNT; floor++) {
        ways.items[floor] = floor == FLOOR_BLUE && journey_has_entered(journey, floor)
                                ? way_to(STAGE_LANDING)
                                : fortune_floor(journey, almanac, floor);
    }
    return ways;
}

Ways journey_ways(const Journey *journey, const Almanac *almanac)
{
    const Way *here = &journey->here;
    switch (here->stage) {
    case STAGE_LANDING:
        return ways_from_landing(journey, almanac);
    case STAGE_ROOM:
        return (Ways){1, {{STAGE_LANDING, .reward = here->reward, .gift = here->gift}}};
    case STAGE_KING:
        return (Ways){1, {way_to(journey->venture == VENTURE_ENDLESS ? STAGE_LANDING : STAGE_WON)}};
    case STAGE_LIFT:
        return ways_from_lift(journey, almanac);
    case STAGE_FLOOR:
        return here->floor == FLOOR_GREEN
                   ? (Ways){2, {way_to(STAGE_LIFT), way_to(STAGE_LIFT)}}
                   : (Ways){1, {{STAGE_COUNTER, here->floor, .reward = REWARD_NONE}}};
    case STAGE_COUNTER:
        return (Ways){here->floor == FLOOR_BLUE ? 2 : 1,
                      {way_to(STAGE_LIFT), way_to(STAGE_LANDING)}};
    default:
        return (Ways){0};
    }
}

Journey journey_take(const Journey *journey, const Way *way)
{
    Journey next = *journey;
    next.here = *way;
    next.step++;
    next.kings += journey->here.stage == STAGE_KING;
    if (way->stage == STAGE_ROOM) {
        next.depth++;
    } else if (way->stage == STAGE_FLOOR) {
        next.floors_entered |= 1U << way->floor;
    } else if (way->stage == STAGE_LIFT && !journey_is_in_bank(journey)) {
        next.depth = next.bank_depth = (journey->depth / WING_ROOMS + 1) * WING_ROOMS;
    } else if (journey_is_between_wings(&next)) {
        next.fallen = 0;
        next.floors_entered = 0;
        next.baggage.passes = 0;
    }
    /* The last of them can die of a blow that was struck before the room was won. */
    if (next.fallen == ALL_HEROES && way->stage != STAGE_WON) {
        next.here = way_to(STAGE_LOST);
    }
    return next;
}

Journey journey_settle(const Journey *journey, const World *world)
{
    Journey settled = *journey;
    settled.baggage = gear_carried_out(world);
    if (gate_taken(world) != NULL) {
        settled.baggage.gold = int_max(settled.baggage.gold - gate_taken(world)->price, 0);
    }
    settled.fallen = world_heroes_with(world, LIFE_DEAD);
    settled.rooms += world->outcome == OUTCOME_CLEARED;
    settled.kills += world->enemy_count - world->enemies_left;
    settled.ticks += world->tick;
    return settled;
}

Journey journey_after(const Journey *journey, const Almanac *almanac, const World *world)
{
    Journey settled = journey_settle(journey, world);
    if (world->departure != DEPARTURE_EXIT) {
        settled.here = way_to(STAGE_LOST);
        return settled;
    }
    /* A host that has taken over may have other tables than the one that laid these gates. */
    const Ways ways = journey_ways(journey, almanac);
    const int gate = gate_taken(world) != NULL ? (int)(gate_taken(world) - world->room->gates) : 0;
    return journey_take(&settled, &ways.items[int_min(gate, ways.count - 1)]);
}
