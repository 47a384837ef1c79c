#include "game/verify/seed_check.h"

#include "expedition/rolls.h"
#include "expedition/room_builder.h"
#include "game/verify/synopsis.h"

typedef struct {
    const ExpeditionTables *tables;
    Generator generator;
    bool is_older; /* the replay was begun by an older simulation */
    uint64_t seed; /* of the latest generated room, which may be begun again many times */
    Source room;
} Maker;

static const Source *bare_room(Maker *maker, const ExpeditionRun *run)
{
    const Source *hall = room_builder_hall(run, maker->tables);
    if (hall != NULL) {
        return hall;
    }
    const RoomRequest request = roll_room_request(run, maker->tables);
    if (maker->room.text == NULL || maker->seed != request.seed) {
        GeneratedRoom made;
        source_free(&maker->room);
        maker->seed = request.seed;
        maker->room = generate_room(&maker->generator, request, &made, IGNORE_ERROR) ? made.source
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

static bool builds(const Maker *maker, const Source *bare, const ExpeditionRun *run,
                   const Source *room)
{
    RoomSet *set = bare != NULL ? room_builder_build(bare, run, maker->tables, IGNORE_ERROR) : NULL;
    const bool same = set != NULL && same_json(&set->sources[0], room);
    room_set_destroy(set);
    return same;
}

static bool is_a_candidate(const Maker *maker, const ExpeditionRun *run, const Source *room)
{
    bool found = false;
    for (int i = 0; i < CANDIDATE_LIMIT && !found; i++) {
        Source bare =
            generator_candidate(&maker->generator, roll_room_request(run, maker->tables), i);
        found = bare.text != NULL && builds(maker, &bare, run, room);
        source_free(&bare);
    }
    return found;
}

/* Bots pick among a seed's candidates, and those of another simulation may have picked another. */
static bool makes(Maker *maker, const ExpeditionRun *run, const Source *room)
{
    return maker->is_older && room_builder_hall(run, maker->tables) == NULL
               ? is_a_candidate(maker, run, room)
               : builds(maker, bare_room(maker, run), run, room);
}

static bool leads_to(const ExpeditionRun *from, int gate, const ExpeditionRun *to,
                     const ExpeditionTables *tables)
{
    const Destinations dests = expedition_run_dests(from, tables);
    for (int i = 0; i < dests.count; i++) {
        if ((gate == ANY_GATE || gate == i) && dest_same(&dests.items[i], &to->here)) {
            return true;
        }
    }
    return false;
}

/* Returns what is wrong, or NULL. Where rooms are missing, the expedition check has said so
 * already. */
static const char *fault_in_the_way(const ExpeditionRun *before, int gate, const ExpeditionRun *run,
                                    const ExpeditionTables *tables)
{
    if (run->step == 0) {
        return expedition_run_is_at_start(run, tables->rules) &&
                       run->inventory.gold == tables->odds.start_gold
                   ? NULL
                   : "no expedition starts with that";
    }
    return before != NULL && run->step == before->step + 1 && !leads_to(before, gate, run, tables)
               ? "the way that was taken leads elsewhere"
               : NULL;
}

SeedFault seed_check(const ExpeditionCheck *check, const Replay *replay,
                     const ExpeditionTables *tables, int threads)
{
    Maker maker = {tables, .generator = {tables->rules, tables->encounters, .threads = threads},
                   .is_older = replay->header.simulation < SIMULATION_VERSION};
    ExpeditionRun before = {0};
    const char *fault = NULL;
    int attempt = 0;
    for (; attempt < replay->attempt_count && fault == NULL; attempt++) {
        ExpeditionRun run = {0};
        fault =
            expedition_run_of_attempt(replay, attempt, &run)
                ? fault_in_the_way(attempt > 0 ? &before : NULL,
                                   attempt > 0 ? check->gates[attempt - 1] : ANY_GATE, &run, tables)
                : "it is no room of an expedition";
        if (fault == NULL && !makes(&maker, &run, replay_room_source(replay, attempt))) {
            fault = "the seed makes another room there, by this installation's tables";
        }
        before = run;
    }
    source_free(&maker.room);
    return (SeedFault){fault, attempt - 1};
}
