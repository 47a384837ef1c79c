#include "game/verify/expedition_check.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "expedition/expedition_json.h"
#include "game/verify/synopsis.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

static bool same_place(const ExpeditionRun *a, const ExpeditionRun *b)
{
    return a->step == b->step && a->depth == b->depth && a->bank_depth == b->bank_depth &&
           a->floors_entered == b->floors_entered && a->kings == b->kings;
}

static bool same_inventory(const Inventory *a, const Inventory *b)
{
    return a->gold == b->gold && a->passes == b->passes &&
           memcmp(a->loadouts, b->loadouts, sizeof a->loadouts) == 0;
}

static bool brings_what_was_won(const ExpeditionCheck *check, const ExpeditionRun *next)
{
    ExpeditionRun saved = check->run;
    saved.inventory = check->latest.is_cleared ? check->latest.at_clear : saved.inventory;
    const ExpeditionRun from_the_end = expedition_run_take(&check->run, &next->here);
    const ExpeditionRun from_the_clear = expedition_run_take(&saved, &next->here);
    return same_inventory(&next->inventory, &from_the_end.inventory) ||
           same_inventory(&next->inventory, &from_the_clear.inventory);
}

/* Each returns what is wrong, or NULL. */
static const char *fault_in_going_on(const ExpeditionCheck *check, const ExpeditionRun *next,
                                     bool is_exact)
{
    const ExpeditionRun due = expedition_run_take(&check->run, &next->here);
    if (!same_place(next, &due) || (is_exact && !check->is_passed)) {
        return "it does not follow from the room before";
    }
    if (is_exact && (due.fallen & ~next->fallen) != 0) {
        return "a fallen hero is alive again";
    }
    return is_exact && !brings_what_was_won(check, next)
               ? "the gold or gear is not what the party left the room before with"
               : NULL;
}

static const char *fault_in_beginning_again(const ExpeditionCheck *check, const ExpeditionRun *next,
                                            bool is_exact)
{
    if (!same_place(next, &check->entered) || !dest_same(&next->here, &check->entered.here) ||
        (is_exact && check->is_passed)) {
        return "it does not follow from the room before";
    }
    if (is_exact && (check->run.fallen & ~next->fallen) != 0) {
        return "a fallen hero is alive again";
    }
    return is_exact && !same_inventory(&next->inventory, &check->entered.inventory)
               ? "the gold or gear has changed since the room was first entered"
               : NULL;
}

static const char *fault_in(const ExpeditionCheck *check, const ExpeditionRun *next,
                            const World *world)
{
    if (check->attempts == 0 && !expedition_run_is_at_start(next, world->rules)) {
        return "no expedition starts there, or with that party";
    }
    if (world_heroes_with(world, LIFE_ABSENT) != 0) {
        return "a hero is missing";
    }
    if (check->attempts == 0) {
        return NULL;
    }
    if (!expedition_run_same(next, &check->entered) || check->outcome == OUTCOME_WIPED) {
        return "it is not of the same run as the room before";
    }
    const bool is_exact = !check->latest.as_guest && !check->present.as_guest;
    return next->step == check->entered.step ? fault_in_beginning_again(check, next, is_exact)
                                             : fault_in_going_on(check, next, is_exact);
}

void expedition_check_fault(ExpeditionCheck *check, int attempt, const char *fault)
{
    if (fault != NULL && check->fault.text[0] == '\0') {
        error_set(&check->fault, "room %d: %s", attempt + 1, fault);
    }
}

void expedition_check_step(ExpeditionCheck *check, const Resim *resim)
{
    Visit *visit = &check->present;
    visit->as_guest = visit->as_guest || resim->inputs.input.authority.guest;
    if (!visit->is_cleared && resim->world->outcome == OUTCOME_CLEARED) {
        visit->is_cleared = true;
        visit->at_clear = gear_carried_out(resim->world);
    }
}

static void add_room(ExpeditionCheck *check, const ExpeditionRun *run, const World *world)
{
    check->restarts += check->attempts > 0 && run->step == check->entered.step;
    check->entered = *run;
    check->run = expedition_run_settle(run, world);
    check->is_passed = world->departure == DEPARTURE_EXIT || world->outcome == OUTCOME_CLEARED;
    check->outcome = world->outcome;
    check->rooms += world->outcome == OUTCOME_CLEARED;
    check->ticks += world->tick;
    check->assisted = check->assisted || run->assisted;
    check->ever_guest = check->ever_guest || check->present.as_guest;
}

void expedition_check_note(ExpeditionCheck *check, const Resim *resim)
{
    const World *world = resim->world;
    const Opening *opening = &resim->replay->attempts[resim->attempt].opening;
    ExpeditionRun run;
    const bool belongs = expedition_run_of_attempt(resim->replay, resim->attempt, &run);
    check->is_expedition = check->attempts == 0 ? belongs : check->is_expedition;
    if (check->is_expedition && belongs) {
        run.fallen = opening->fallen;
        expedition_check_fault(check, check->attempts, fault_in(check, &run, world));
        add_room(check, &run, world);
    } else if (check->is_expedition) {
        expedition_check_fault(check, check->attempts, "it is no room of an expedition");
    }
    const Gate *gate = check->present.as_guest ? NULL : gate_taken(world);
    APPEND(check->gates, check->attempts, check->gate_capacity) =
        gate != NULL ? (int)(gate - world->room->gates) : ANY_GATE;
    check->latest = check->present;
    check->present = (Visit){0};
}

void expedition_check_free(ExpeditionCheck *check)
{
    free(check->gates);
}

static const char *status_of(const ExpeditionCheck *check)
{
    if (check->fault.text[0] != '\0') {
        return "irregular";
    }
    if (check->outcome == OUTCOME_WIPED) {
        return "lost";
    }
    const bool won = check->entered.here.stage == STAGE_KING && check->outcome == OUTCOME_CLEARED &&
                     check->entered.kind != EXPEDITION_ENDLESS;
    return won ? "won" : "unfinished";
}

static bool is_on_its_day(const ExpeditionCheck *check)
{
    return check->run.seed == expedition_daily_seed(check->run.began);
}

cJSON *expedition_check_to_json(const ExpeditionCheck *check)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "status", status_of(check));
    cJSON_AddStringToObject(json, "venture", EXPEDITION_NAMES[check->run.kind]);
    seed_to_json(json, "seed", check->run.seed);
    cJSON_AddNumberToObject(json, "depth", check->run.depth);
    cJSON_AddNumberToObject(json, "rooms", check->rooms);
    cJSON_AddNumberToObject(json, "gold", check->run.inventory.gold);
    cJSON_AddNumberToObject(json, "run_ticks", check->ticks);
    cJSON_AddNumberToObject(json, "restarts", check->restarts);
    cJSON_AddBoolToObject(json, "assisted", check->assisted);
    cJSON_AddBoolToObject(json, "belongings_checked", !check->ever_guest);
    if (check->run.kind == EXPEDITION_DAILY) {
        cJSON_AddBoolToObject(json, "on_its_day", is_on_its_day(check));
    }
    cJSON_AddItemToObject(json, "fault",
                          check->fault.text[0] != '\0' ? cJSON_CreateString(check->fault.text)
                                                       : cJSON_CreateNull());
    return json;
}

void expedition_check_print(const ExpeditionCheck *check, FILE *out)
{
    const ExpeditionRun *run = &check->run;
    fprintf(out,
            "%s expedition (%s, seed %" PRIu64 "); depth: %d; rooms cleared: %d; gold: %d; "
            "ticks: %d; rooms begun again: %d\n",
            status_of(check), EXPEDITION_NAMES[run->kind], run->seed, run->depth, check->rooms,
            run->inventory.gold, check->ticks, check->restarts);
    if (check->fault.text[0] != '\0') {
        fprintf(out, "irregular in %s\n", check->fault.text);
    }
    if (check->is_unchecked) {
        fputs("of an older release, whose tables this one lacks: its rooms are not checked against "
              "its seed\n",
              out);
    }
    if (check->assisted) {
        fputs("marked as assisted\n", out);
    }
    if (run->kind == EXPEDITION_DAILY && !is_on_its_day(check)) {
        fputs("by its own date, this Daily was begun on another day than its seed's\n", out);
    }
    if (check->ever_guest) {
        fputs("a guest's view: gold, gear and the fallen are taken from the host\n", out);
    }
}
