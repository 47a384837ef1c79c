/* The files of a player's plans, and which room each belongs to. A room is known by two things: its
 * place and its text. While either stays the same, its plan is found; but a shipped room
 * must also keep its layout. */
#ifndef GAME_ROOM_PLANS_H
#define GAME_ROOM_PLANS_H

#include "records/campaign.h"

#define PLANS_FOLDER "plans"
#define OWN_ROOMS_FOLDER "rooms"

enum { ROOM_PLAN_FORMAT = 2 };

typedef struct {
    const char *folder;       /* the player's */
    const Campaign *campaign; /* whose rooms keep their place wherever it is installed; or NULL */
    const RoomSet *set;
    int room;
} PlanOwner;

/* The room's plan, fitted to the room as it is now; empty if it has none. A file that cannot be
 * read is set aside, and `error`, which is otherwise left alone, says so. */
Plan room_plan_load(const PlanOwner *owner, Error *error);
/* Sets `error` likewise, and on failure. */
bool room_plan_save(const PlanOwner *owner, const Plan *plan, Error *error);

/* For a new room's file: no plan of a room that had that path before will pass to it. */
void room_plans_vacate(const char *folder, const char *room_path);

#endif
