#include "game/report.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "content/json.h"
#include "sim/loot/gear.h"

static const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"running", "cleared", "wiped"};

/* Kinds left out are not reported. */
static const char *const EVENT_NAMES[EVENT_KIND_COUNT] = {
    [EVENT_ALERTED] = "alert",    [EVENT_SHIELD_BROKE] = "shield",
    [EVENT_DIED] = "death",       [EVENT_WOUNDED] = "wound",
    [EVENT_DOOR_OPENED] = "door", [EVENT_STUNNED] = "stun",
    [EVENT_RESCUED] = "rescue",   [EVENT_MARKED] = "ping",
    [EVENT_UNMARKED] = "unping",  [EVENT_GO] = "go",
    [EVENT_PARRIED] = "parry",    [EVENT_PROP_BROKE] = "break",
    [EVENT_TOPPLED] = "topple",   [EVENT_LEVER_PULLED] = "lever",
    [EVENT_WARD_BROKE] = "ward",  [EVENT_PHASE_PASSED] = "phase",
    [EVENT_RECEIVED] = "item",    [EVENT_GOLD_STOLEN] = "theft",
    [EVENT_ESCAPED] = "escape",   [EVENT_CRIT] = "crit",
    [EVENT_REVIVED] = "revive",   [EVENT_MIMIC_WOKE] = "mimic",
    [EVENT_BELL_RANG] = "bell",
};

static Phrase name_of(Actor actor)
{
    if (actor.kind == ACTOR_NONE) {
        return (Phrase){""};
    }
    return actor.kind == ACTOR_HERO
               ? phrase("%s", HERO_NAMES[actor.index])
               : phrase("%s:%d", actor.kind == ACTOR_ENEMY ? "enemy" : "prop", actor.index);
}

void report_note(Report *report, const World *world)
{
    recaps_note(&report->recaps, world);
    for (int i = 0; i < world->events.count; i++) {
        if (EVENT_NAMES[world->events.items[i].kind] != NULL) {
            event_list_add(&report->events, &world->events.items[i]);
        }
    }
}

void report_free(Report *report)
{
    free(report->events.items);
    *report = (Report){0};
}

/* An alert is reported without its cause, and a deed without a victim under its doer's name. */
static Event as_reported(Event event)
{
    if (event.kind == EVENT_ALERTED) {
        event.by = (Actor){0};
    } else if (event.who.kind == ACTOR_NONE) {
        event.who = event.by;
        event.by = (Actor){0};
    }
    return event;
}

/* In the order of their ticks, and otherwise as noted. The caller frees the
 * result. */
static Event *timeline(const Report *report)
{
    Event *events = NEW(Event, report->events.count);
    for (int i = 0; i < report->events.count; i++) {
        const Event event = as_reported(report->events.items[i]);
        int at = i;
        for (; at > 0 && events[at - 1].tick > event.tick; at--) {
            events[at] = events[at - 1];
        }
        events[at] = event;
    }
    return events;
}

static cJSON *event_to_json(const Event *event)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "tick", event->tick);
    cJSON_AddStringToObject(json, "type", EVENT_NAMES[event->kind]);
    cJSON_AddStringToObject(json, "who", name_of(event->who).text);
    if (event->by.kind != ACTOR_NONE) {
        cJSON_AddStringToObject(json, "by", name_of(event->by).text);
    }
    return json;
}

cJSON *report_to_json(const Report *report, const World *world)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "outcome", OUTCOME_NAMES[world->outcome]);
    cJSON_AddNumberToObject(json, "ticks", world_end_tick(world));
    cJSON_AddNumberToObject(json, "breach_ticks", world_breach_ticks(world));
    cJSON_AddStringToObject(json, "hash", phrase("%016" PRIx64, world_hash(world)).text);
    if (world->room->has_inventory) {
        cJSON_AddNumberToObject(json, "gold", purse_gold(world));
    }
    cJSON_AddItemToObject(
        json, "alive",
        json_from_names(world_heroes_with(world, LIFE_ALIVE), HERO_NAMES, HERO_COUNT));
    cJSON_AddNumberToObject(json, "enemies_left", world->enemies_left);
    const char *recap = recaps_first(&report->recaps)->text;
    cJSON_AddItemToObject(json, "recap",
                          recap[0] != '\0' ? cJSON_CreateString(recap) : cJSON_CreateNull());

    cJSON *list = cJSON_AddArrayToObject(json, "events");
    Event *events = timeline(report);
    for (int i = 0; i < report->events.count; i++) {
        cJSON_AddItemToArray(list, event_to_json(&events[i]));
    }
    free(events);
    return json;
}

void report_print(const Report *report, const World *world, FILE *out)
{
    Event *events = timeline(report);
    for (int i = 0; i < report->events.count; i++) {
        const Event *event = &events[i];
        fprintf(out, "%6d  %-7s %s%s%s\n", event->tick, EVENT_NAMES[event->kind],
                name_of(event->who).text, event->by.kind != ACTOR_NONE ? " by " : "",
                name_of(event->by).text);
    }
    free(events);
    const char *recap = recaps_first(&report->recaps)->text;
    if (recap[0] != '\0') {
        fprintf(out, "%s\n", recap);
    }

    fprintf(out, "%s at tick %d; breach time %d ticks; enemies left: %d; alive:",
            OUTCOME_NAMES[world->outcome], world_end_tick(world), world_breach_ticks(world),
            world->enemies_left);
    const HeroSet alive = world_heroes_with(world, LIFE_ALIVE);
    FOR_EACH_HERO_IN (seat, alive) {
        fprintf(out, " %s", HERO_NAMES[seat]);
    }
    fprintf(out, "%s\nhash %016" PRIx64 "\n", alive == 0 ? " nobody" : "", world_hash(world));
}
