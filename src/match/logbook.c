#include "match/logbook.h"

#include <inttypes.h>
#include <string.h>

#include "modes/journey_json.h"

static bool carry_the_same(const Journey *a, const Journey *b)
{
    return a->baggage.gold == b->baggage.gold &&
           memcmp(a->baggage.kits, b->baggage.kits, sizeof a->baggage.kits) == 0;
}

static bool follows(const Logbook *log, const Journey *next, bool online)
{
    if (log->attempts == 0) {
        return next->step == 0;
    }
    const bool moved_on = next->step == log->entered.step + 1;
    const bool ends_wing = journey_is_between_wings(next);
    const bool revives = (log->journey.fallen & ~next->fallen) != 0 && !(moved_on && ends_wing);
    return journey_same_run(next, &log->entered) && log->outcome != OUTCOME_WIPED &&
           (moved_on || next->step == log->entered.step) &&
           (online || (moved_on == log->is_passed && !revives &&
                       carry_the_same(next, moved_on ? &log->journey : &log->entered)));
}

void logbook_note(Logbook *log, const Source *room, const World *world, bool online)
{
    Journey journey;
    const bool belongs = world->room->has_one_try && journey_of_room(room, world->rules, &journey);
    log->is_expedition = log->attempts == 0 ? belongs : log->is_expedition;
    if (log->is_expedition) {
        log->irregular = log->irregular || !belongs || !follows(log, &journey, online);
    }
    if (log->is_expedition && belongs) {
        log->restarts += log->attempts > 0 && journey.step == log->entered.step;
        log->entered = journey;
        log->journey = journey_settle(&journey, world);
        log->is_passed = world->departure == DEPARTURE_EXIT || world->outcome == OUTCOME_CLEARED;
        log->outcome = world->outcome;
        log->rooms += world->outcome == OUTCOME_CLEARED;
        log->ticks += world->tick;
    }
    log->attempts++;
}

static const char *status_of(const Logbook *log)
{
    if (log->irregular) {
        return "irregular";
    }
    if (log->outcome == OUTCOME_WIPED) {
        return "lost";
    }
    const bool won = log->entered.here.stage == STAGE_KING && log->outcome == OUTCOME_CLEARED &&
                     log->entered.venture != VENTURE_ENDLESS;
    return won ? "won" : "unfinished";
}

cJSON *logbook_to_json(const Logbook *log)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "status", status_of(log));
    cJSON_AddStringToObject(json, "venture", VENTURE_NAMES[log->journey.venture]);
    seed_to_json(json, "seed", log->journey.seed);
    cJSON_AddNumberToObject(json, "depth", log->journey.depth);
    cJSON_AddNumberToObject(json, "rooms", log->rooms);
    cJSON_AddNumberToObject(json, "gold", log->journey.baggage.gold);
    cJSON_AddNumberToObject(json, "run_ticks", log->ticks);
    cJSON_AddNumberToObject(json, "restarts", log->restarts);
    return json;
}

void logbook_print(const Logbook *log, FILE *out)
{
    const Journey *journey = &log->journey;
    fprintf(out,
            "%s expedition (%s, seed %" PRIu64 "); depth: %d; rooms cleared: %d; gold: %d; "
            "ticks: %d; rooms begun again: %d\n",
            status_of(log), VENTURE_NAMES[journey->venture], journey->seed, journey->depth,
            log->rooms, journey->baggage.gold, log->ticks, log->restarts);
}
