/* Events tell the renderer, the audio and reports what happened in a tick. Dropping them all
 * changes no outcome. */
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include "base/vec2.h"
#include "sim/actor.h"

/* Beside each, the fields that it fills. All fill `tick`, and `at` with where it happened. */
typedef enum {
    EVENT_WOUND_UP,     /* by, weapon, from; at: the point aimed at */
    EVENT_ATTACKED,     /* by, weapon, from; at: the point aimed at; who: an archer's target */
    EVENT_BURST,        /* by, weapon: the blast */
    EVENT_BLOCKED,      /* by, weapon, from: an obstacle stopped an attack */
    EVENT_HIT,          /* who, by, weapon, from: an attack landed, with or without effect here */
    EVENT_WOUNDED,      /* who, by, weapon, from: and lived */
    EVENT_DIED,         /* who, by, weapon, from: where the attack began */
    EVENT_STRUCK,       /* who, by, weapon, from: in a prediction, a hero may have died */
    EVENT_RESCUED,      /* who, by: the attacker; value: a Rescue; that was mistaken */
    EVENT_SHIELD_BROKE, /* who, by, weapon, from */
    EVENT_SHIELD_RETURNED, /* who */
    EVENT_REVEALED,        /* who */
    EVENT_HID,             /* who */
    EVENT_ALERTED,         /* who, by: the hero seen or the ally noticed; from: where that was */
    EVENT_STUNNED,         /* who, by */
    EVENT_DOOR_OPENED,     /* by */
    EVENT_MARKED,          /* by; who: the enemy marked, or nobody for a spot on the floor */
    EVENT_UNMARKED,        /* likewise */
    EVENT_COUNTED,         /* value: 3, 2 or 1 */
    EVENT_GO,
    EVENT_VOTED, /* by; value: 1 for a reset, 0 withdrawn */
    EVENT_CLEARED,
    EVENT_WIPED,
    EVENT_GUARDED,     /* who: a hero raised its guard */
    EVENT_PARRIED,     /* who: the enemy that is staggered; by: the hero; from: where that stands */
    EVENT_INTERRUPTED, /* who, by */
    EVENT_DENTED,      /* who: a prop; by, weapon, from: where the force came from */
    EVENT_PROP_BROKE,  /* likewise; a keg's comes with the EVENT_BURST of its blast */
    EVENT_LIT,         /* likewise */
    EVENT_TOPPLED,     /* likewise: it began to fall */
    EVENT_LANDED,      /* who, weapon, from: its foot; at: its tip */
    EVENT_LEVER_PULLED,      /* who, by */
    EVENT_PORTCULLIS_RAISED, /* one for each tile */
    EVENT_GLANCED,           /* who: a boss; by, weapon, from: no ward gave way to it */
    EVENT_WARD_BROKE,        /* who, by, weapon, from */
    EVENT_PHASE_PASSED,      /* who; value: the new phase, counted from 0 */
    EVENT_GOLD_DROPPED,      /* who: an enemy; value: gold */
    EVENT_GOLD_TAKEN,        /* who: a hero, or an enemy that ate it; value: gold; from: the coin */
    EVENT_GOLD_EARNED,       /* who: a hero, by an item; value: gold */
    EVENT_GOLD_SPENT,        /* who: a hero, on a shop item, a shot or a charm; value: gold */
    EVENT_GOLD_STOLEN,       /* who: the hero; by: the thief; value: gold */
    EVENT_ESCAPED,           /* who: a thief, in place of its EVENT_DIED; value: gold */
    EVENT_GREW,              /* who; value: its growth */
    EVENT_RECEIVED, /* who: a hero; value: the item bought, found or won back; from: where it lay */
    EVENT_DISCARDED,   /* who; value: the item that made way for that */
    EVENT_REFUSED,     /* who; value: a Refusal */
    EVENT_SWAPPED,     /* who; value: the item now in hand */
    EVENT_ITEM_WORKED, /* who; value: the charm that was set off, or the consumable used up */
    EVENT_REVIVED,     /* who, by */
    EVENT_SPARED,      /* who: a hero whose death was bought off */
    EVENT_CRIT,        /* who, by, weapon; the wound or death follows */
    EVENT_DAZED,       /* who: a hero or enemy stunned by a weapon; by, weapon */
    EVENT_HOOKED,      /* who: a hero; by, weapon; from: where it is dragged to */
    EVENT_MIMIC_WOKE,  /* who; by: the buyer; value: the item eaten; from: the shop item */
    EVENT_RIPOSTED,    /* who: the Mimic; by: the hero whose blow it turned */
    EVENT_HEALED,      /* who: an enemy; value: health */
    EVENT_GATE_TAKEN,  /* value: the gate */
    EVENT_SET_OUT,     /* who: a sentry left its post */
    EVENT_HAULED,      /* who: a bell; by: its ringer, who took hold of the rope */
    EVENT_BELL_RANG,   /* who, by */
    EVENT_KIND_COUNT,
} EventKind;

/* Why a strike turned out not to have happened. */
typedef enum {
    RESCUE_ATTACKER_DEAD,
    RESCUE_ATTACKER_BUSY, /* it had just attacked someone else */
    RESCUE_ATTACKER_STUNNED,
    RESCUE_ROOM_CLEARED,
    RESCUE_NEVER_LANDED,
} Rescue;

typedef struct {
    EventKind kind;
    int tick; /* earlier than the world's, if a prediction had missed it */
    Actor who, by;
    int weapon;
    int value;
    Vec2 at, from;
    bool is_foretold; /* a death, by an EVENT_STRUCK */
} Event;

/* Whether this is the moment at which a death is first felt. */
static inline bool event_is_death_blow(const Event *event)
{
    return event->kind == EVENT_STRUCK || (event->kind == EVENT_DIED && !event->is_foretold);
}

typedef struct {
    Event *items;
    int count, capacity;
} EventList;

void event_list_add(EventList *list, const Event *event);

#endif
