#include "game/verify/seed_check.h"

#include "expedition/rolls.h"
#include "expedition/room_builder.h"
#include "game/verify/synopsis.h"

typedef struct {
    const Almanac *almanac;
    Generator generator;
    uint64_t seed; /* of the latest generated room, which may be begun again many times */
    Source room;
} Maker;

static const Source *bare_room(Maker *maker, const Journey *journey)
{
    const Source *hall = dressing_hall(journey, maker->almanac);
    if (hall != NULL) {
        return hall;
    }
    const RoomRequest request = fortune_room_request(journey, maker->almanac);
    if (maker->room.text == NULL || maker->seed != request.seed) {
        GeneratedRoom made;
        source_free(&maker->room);
        maker->seed = request.seed;
        maker->room = generate_room(&maker->generator, request, &made, &(Error){""}) ? made.source
                                                                                     : (Source){0};
    }
    return maker->room.text != NULL ? &maker->room : NULL;
}

/* By value, as the host's cJSON may spell a number otherwise than ours. */
static bool same_json(const Source *a, const Source *b)
{
    cJSON *first = cJSON_ParseWithLength(a->text, a->size);
    cJSON *second = cJSON_ParseWithLength(b->text, b->size);
    const bool same = cJSON_Compare(first, second, true) != 0;
    cJSON_Delete(first);
    cJSON_Delete(second);
    return same;
}

static bool makes(Maker *maker, const Journey *journey, const Source *room)
{
    const Source *bare = bare_room(maker, journey);
    RoomSet *set =
        bare != NULL ? dressing_apply(bare, journey, maker->almanac, &(Error){""}) : NULL;
    const bool same = set != NULL && same_json(&set->sources[0], room);
    room_set_destroy(set);
    return same;
}

static bool leads_to(const Journey *from, int gate, const Journey *to, const Almanac *almanac)
{
    const Ways ways = journey_ways(from, almanac);
    for (int i = 0; i < ways.count; i++) {
        if ((gate == ANY_GATE || gate == i) && way_same(&ways.items[i], &to->here)) {
            return true;
        }
    }
    return false;
}

/* Returns what is wrong, or NULL. Where rooms are missing, the logbook has said so already. */
static const char *fault_in_the_way(const Journey *before, int gate, const Journey *journey,
                                    const Almanac *almanac)
{
    if (journey->step == 0) {
        return journey_is_at_start(journey, almanac->rules) &&
                       journey->baggage.gold == almanac->odds.start_gold
                   ? NULL
                   : "no expedition starts with that";
    }
    return before != NULL && journey->step == before->step + 1 &&
                   !leads_to(before, gate, journey, almanac)
               ? "the way that was taken leads elsewhere"
               : NULL;
}

bool seed_check(Logbook *log, const Replay *replay, const Almanac *almanac, int threads)
{
    Maker maker = {almanac, .generator = {almanac->rules, almanac->encounters, .threads = threads}};
    Journey before = {0};
    const char *fault = NULL;
    for (int attempt = 0; attempt < replay->attempt_count && fault == NULL; attempt++) {
        Journey journey = {0};
        fault = journey_of_attempt(replay, attempt, &journey)
                    ? fault_in_the_way(attempt > 0 ? &before : NULL,
                                       attempt > 0 ? log->gates[attempt - 1] : ANY_GATE, &journey,
                                       almanac)
                    : "it is no room of an expedition";
        if (fault == NULL && !makes(&maker, &journey, replay_room_source(replay, attempt))) {
            fault = "the seed makes another room there, by this installation's tables";
        }
        logbook_fault(log, attempt, fault);
        before = journey;
    }
    source_free(&maker.room);
    return fault == NULL;
}
