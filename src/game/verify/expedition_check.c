#include "game/verify/expedition_check.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "expedition/expedition_json.h"
#include "game/verify/synopsis.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

static bool same_place(const Journey *a, const Journey *b)
{
    return a->step == b->step && a->depth == b->depth && a->bank_depth == b->bank_depth &&
           a->floors_entered == b->floors_entered && a->kings == b->kings;
}

static bool same_baggage(const Baggage *a, const Baggage *b)
{
    return a->gold == b->gold && a->passes == b->passes &&
           memcmp(a->kits, b->kits, sizeof a->kits) == 0;
}

static bool brings_what_was_won(const Logbook *log, const Journey *next)
{
    Journey saved = log->journey;
    saved.baggage = log->latest.is_cleared ? log->latest.at_clear : saved.baggage;
    const Journey from_the_end = journey_take(&log->journey, &next->here);
    const Journey from_the_clear = journey_take(&saved, &next->here);
    return same_baggage(&next->baggage, &from_the_end.baggage) ||
           same_baggage(&next->baggage, &from_the_clear.baggage);
}

/* Each returns what is wrong, or NULL. */
static const char *fault_in_going_on(const Logbook *log, const Journey *next, bool is_exact)
{
    const Journey due = journey_take(&log->journey, &next->here);
    if (!same_place(next, &due) || (is_exact && !log->is_passed)) {
        return "it does not follow from the room before";
    }
    if (is_exact && (due.fallen & ~next->fallen) != 0) {
        return "a fallen hero is alive again";
    }
    return is_exact && !brings_what_was_won(log, next)
               ? "the gold or gear is not what the party left the room before with"
               : NULL;
}

static const char *fault_in_beginning_again(const Logbook *log, const Journey *next, bool is_exact)
{
    if (!same_place(next, &log->entered) || !way_same(&next->here, &log->entered.here) ||
        (is_exact && log->is_passed)) {
        return "it does not follow from the room before";
    }
    if (is_exact && (log->journey.fallen & ~next->fallen) != 0) {
        return "a fallen hero is alive again";
    }
    return is_exact && !same_baggage(&next->baggage, &log->entered.baggage)
               ? "the gold or gear has changed since the room was first entered"
               : NULL;
}

static const char *fault_in(const Logbook *log, const Journey *next, const World *world)
{
    if (log->attempts == 0 && !journey_is_at_start(next, world->rules)) {
        return "no expedition starts there, or with that party";
    }
    if (world_heroes_with(world, LIFE_ABSENT) != 0) {
        return "a hero is missing";
    }
    if (log->attempts == 0) {
        return NULL;
    }
    if (!journey_same_run(next, &log->entered) || log->outcome == OUTCOME_WIPED) {
        return "it is not of the same run as the room before";
    }
    const bool is_exact = !log->latest.as_guest && !log->present.as_guest;
    return next->step == log->entered.step ? fault_in_beginning_again(log, next, is_exact)
                                           : fault_in_going_on(log, next, is_exact);
}

void logbook_fault(Logbook *log, int attempt, const char *fault)
{
    if (fault != NULL && log->fault.text[0] == '\0') {
        error_set(&log->fault, "room %d: %s", attempt + 1, fault);
    }
}

void logbook_step(Logbook *log, const Reel *reel)
{
    Visit *visit = &log->present;
    visit->as_guest = visit->as_guest || reel->inputs.input.authority.guest;
    if (!visit->is_cleared && reel->world->outcome == OUTCOME_CLEARED) {
        visit->is_cleared = true;
        visit->at_clear = gear_carried_out(reel->world);
    }
}

static void add_room(Logbook *log, const Journey *journey, const World *world)
{
    log->restarts += log->attempts > 0 && journey->step == log->entered.step;
    log->entered = *journey;
    log->journey = journey_settle(journey, world);
    log->is_passed = world->departure == DEPARTURE_EXIT || world->outcome == OUTCOME_CLEARED;
    log->outcome = world->outcome;
    log->rooms += world->outcome == OUTCOME_CLEARED;
    log->ticks += world->tick;
    log->assisted = log->assisted || journey->assisted;
    log->ever_guest = log->ever_guest || log->present.as_guest;
}

void logbook_note(Logbook *log, const Reel *reel)
{
    const World *world = reel->world;
    const Opening *opening = &reel->replay->attempts[reel->attempt].opening;
    Journey journey;
    const bool belongs = journey_of_attempt(reel->replay, reel->attempt, &journey);
    log->is_expedition = log->attempts == 0 ? belongs : log->is_expedition;
    if (log->is_expedition && belongs) {
        journey.fallen = opening->fallen;
        logbook_fault(log, log->attempts, fault_in(log, &journey, world));
        add_room(log, &journey, world);
    } else if (log->is_expedition) {
        logbook_fault(log, log->attempts, "it is no room of an expedition");
    }
    const Gate *gate = log->present.as_guest ? NULL : gate_taken(world);
    log->gates = memory_reserve(log->gates, &log->gate_capacity, log->attempts + 1, sizeof(int));
    log->gates[log->attempts++] = gate != NULL ? (int)(gate - world->room->gates) : ANY_GATE;
    log->latest = log->present;
    log->present = (Visit){0};
}

void logbook_free(Logbook *log)
{
    free(log->gates);
}

static const char *status_of(const Logbook *log)
{
    if (log->fault.text[0] != '\0') {
        return "irregular";
    }
    if (log->outcome == OUTCOME_WIPED) {
        return "lost";
    }
    const bool won = log->entered.here.stage == STAGE_KING && log->outcome == OUTCOME_CLEARED &&
                     log->entered.venture != VENTURE_ENDLESS;
    return won ? "won" : "unfinished";
}

static bool is_on_its_day(const Logbook *log)
{
    return log->journey.seed == journey_daily_seed(log->journey.began);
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
    cJSON_AddBoolToObject(json, "assisted", log->assisted);
    cJSON_AddBoolToObject(json, "belongings_checked", !log->ever_guest);
    if (log->journey.venture == VENTURE_DAILY) {
        cJSON_AddBoolToObject(json, "on_its_day", is_on_its_day(log));
    }
    cJSON_AddItemToObject(json, "fault",
                          log->fault.text[0] != '\0' ? cJSON_CreateString(log->fault.text)
                                                     : cJSON_CreateNull());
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
    if (log->fault.text[0] != '\0') {
        fprintf(out, "irregular in %s\n", log->fault.text);
    }
    if (log->assisted) {
        fputs("marked as assisted\n", out);
    }
    if (journey->venture == VENTURE_DAILY && !is_on_its_day(log)) {
        fputs("by its own date, this Daily was begun on another day than its seed's\n", out);
    }
    if (log->ever_guest) {
        fputs("a guest's view: gold, gear and the fallen are taken from the host\n", out);
    }
}
