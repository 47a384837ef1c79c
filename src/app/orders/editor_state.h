/* What the order editor remembers of one player's pointer. Plain data; start from zero. */
#ifndef APP_ORDERS_EDITOR_STATE_H
#define APP_ORDERS_EDITOR_STATE_H

#include "bot/plan.h"

enum {
    SETTING_OFF = -1, /* in place of a step: the spot, cue and delay that orders begin with */
    REST_TICKS = 12,  /* for which a drag must rest on a target to add it */
};

typedef enum {
    PART_NONE,
    PART_FLOOR,
    PART_HERO,   /* `who`, or their card */
    PART_TARGET, /* `who`, an enemy or prop that the orders do not name yet */
    PART_SPOT,
    PART_STEP,   /* `step`, of any kind but a cue */
    PART_CUE,    /* of `step` */
    PART_TIME,   /* likewise: a pause, or the delay */
    PART_ADD,    /* a button that adds a step of the kind `adds` */
    PART_CHOICE, /* `cue`, in the menu; one that lacks its enemy has yet to be shown one */
    PART_DONE,
} OrderPartKind;

/* Something to point at, in the room or on the strip. */
typedef struct {
    OrderPartKind kind;
    int step;
    Actor who;
    PlanStepKind adds;
    Cue cue;
} OrderPart;

static inline bool part_same(OrderPart a, OrderPart b)
{
    return a.kind == b.kind && a.step == b.step && actor_same(a.who, b.who) && a.adds == b.adds &&
           a.cue.kind == b.cue.kind && actor_same(a.cue.who, b.cue.who);
}

/* Whether it stands for a whole step, which can be moved and removed. */
static inline bool part_is_step(OrderPart part)
{
    return part.kind == PART_STEP || (part.kind == PART_CUE && part.step != SETTING_OFF);
}

typedef struct {
    bool is_open;
    int step;     /* whose cue it sets; the step count, to add one */
    CueKind kind; /* that an enemy is being asked for, or CUE_GO */
} CueMenu;

typedef struct {
    OrderPart part; /* PART_NONE while the button is up */
    Vec2 start;     /* in pixels */
    bool has_moved;
    bool is_new;   /* the press itself made the part */
    Orders orders; /* as the press left them */
    Actor resting_on;
    int rest_ticks;
} Drag;

typedef struct {
    Vec2 pointer; /* in pixels */
    bool in_room;
    OrderPart under; /* the pointer */
    Drag drag;
    CueMenu menu;
    Buttons held;  /* on the last tick */
    Buttons muted; /* pressed for the editor, and kept from the hero until they are let go */
    bool stick_is_tilted;
    int nudge_ticks;    /* for which Sooner or Later has been held */
    bool is_nudging;    /* nothing else has been pressed since one of them was */
    bool undo_is_noted; /* for the edit that is going on */
} EditorState;

#endif
