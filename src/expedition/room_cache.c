#include "expedition/room_cache.h"

#include "expedition/rolls.h"
#include "expedition/room_builder.h"

/* From a Bank floor, the others are this many rooms away. */
enum { HORIZON_STEPS = 3, FRONTIER_CAPACITY = 32 };

void holdings_free(Holdings *holdings)
{
    for (int i = 0; i < holdings->count; i++) {
        source_free(&holdings->rooms[i].source);
    }
    *holdings = (Holdings){0};
}

/* Its place among them, or -1. */
static int find(const Holdings *holdings, uint64_t seed)
{
    for (int i = 0; i < holdings->count; i++) {
        if (holdings->rooms[i].request.seed == seed) {
            return i;
        }
    }
    return -1;
}

static bool is_generated(const Journey *journey, const Almanac *almanac)
{
    return !journey_is_over(journey) && dressing_hall(journey, almanac) == NULL;
}

static Holdings rooms_within_reach(const Journey *from, const Almanac *almanac)
{
    Holdings wanted = {0};
    Journey frontier[FRONTIER_CAPACITY] = {*from};
    int count = 1;
    for (int next = 0; next < count && wanted.count < GUIDE_CAPACITY; next++) {
        const Journey *journey = &frontier[next];
        if (is_generated(journey, almanac)) {
            const RoomRequest request = fortune_room_request(journey, almanac);
            if (find(&wanted, request.seed) < 0) {
                wanted.rooms[wanted.count++].request = request;
            }
        }
        const Ways ways =
            journey->step < from->step + HORIZON_STEPS ? journey_ways(journey, almanac) : (Ways){0};
        for (int i = 0; i < ways.count && count < FRONTIER_CAPACITY; i++) {
            frontier[count++] = journey_take(journey, &ways.items[i]);
        }
    }
    return wanted;
}

void guide_follow(Guide *guide, const Journey *journey)
{
    Holdings wanted = rooms_within_reach(journey, guide->almanac);
    for (int i = 0; i < guide->held.count; i++) {
        HeldRoom *old = &guide->held.rooms[i];
        const int kept = find(&wanted, old->request.seed);
        if (kept >= 0 && wanted.rooms[kept].source.text == NULL) {
            wanted.rooms[kept].source = old->source;
        } else {
            workshop_drop(guide->workshop, old->request);
            source_free(&old->source);
        }
    }
    guide->held = wanted;
}

void guide_hold(Guide *guide, const Journey *journey, const Source *room)
{
    HeldRoom *present = &guide->held.rooms[0];
    if (is_generated(journey, guide->almanac) && present->source.text == NULL) {
        workshop_drop(guide->workshop, present->request);
        present->source = source_from(room->name, room->text, room->size);
    }
}

static RequestStatus fetch(Guide *guide, HeldRoom *room, Error *err)
{
    if (room->source.text != NULL) {
        return REQUEST_DONE;
    }
    GeneratedRoom made;
    const RequestStatus status = workshop_take(guide->workshop, room->request, &made, err);
    if (status == REQUEST_DONE) {
        room->source = made.source;
    }
    return status;
}

/* A failure is told of if the party comes to that room. */
void guide_work_ahead(Guide *guide)
{
    for (int i = 0; i < guide->held.count; i++) {
        Error ignored;
        fetch(guide, &guide->held.rooms[i], &ignored);
    }
}

RequestStatus guide_room(Guide *guide, const Journey *journey, RoomSet **set, Error *err)
{
    const Source *bare = dressing_hall(journey, guide->almanac);
    if (bare == NULL) {
        HeldRoom *present = &guide->held.rooms[0];
        const RequestStatus status = fetch(guide, present, err);
        if (status == REQUEST_PENDING) {
            workshop_hurry(guide->workshop, present->request);
        }
        if (status != REQUEST_DONE) {
            return status;
        }
        bare = &present->source;
    }
    *set = dressing_apply(bare, journey, guide->almanac, err);
    if (*set == NULL && bare == &guide->held.rooms[0].source) {
        /* Only one from a damaged save can be unsound. The seed still says what to make. */
        source_free(&guide->held.rooms[0].source);
        error_wrap(err, "This room is being made again");
        return REQUEST_PENDING;
    }
    return *set != NULL ? REQUEST_DONE : REQUEST_FAILED;
}

RoomSet *guide_peek(const Guide *guide, const Journey *journey)
{
    const Source *bare = dressing_hall(journey, guide->almanac);
    if (is_generated(journey, guide->almanac)) {
        const int place = find(&guide->held, fortune_room_request(journey, guide->almanac).seed);
        bare = place >= 0 ? &guide->held.rooms[place].source : NULL;
    }
    Error ignored;
    return bare != NULL && bare->text != NULL
               ? dressing_apply(bare, journey, guide->almanac, &ignored)
               : NULL;
}
