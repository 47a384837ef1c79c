/* Adapts a plan to a room that has been edited since the plan was made. */
#ifndef GAME_PLAN_REFIT_H
#define GAME_PLAN_REFIT_H

#include "bot/plan_file.h"
#include "content/room_set.h"

/* Any plan fits it. It has sizes, and no contents. */
extern const Room LARGEST_ROOM;

/* Targets and cues follow their enemies and props to new places in the room's lists. Those that are
 * gone are dropped, as are spots and waypoints that have been built over. `before` may be NULL. */
Plan refit_plan(const Plan *plan, const Room *before, const Room *after);

/* As plan_load, for when the room that it was made for is not to hand: whatever this one lacks is
 * dropped, and is no error. */
bool refit_load_plan(Plan *plan, const char *path, const Room *room, Error *err);

/* As campaign_known_plans, but times the fastest and the steadiest afresh, and returns false unless
 * both still clear the room, with no more deaths. */
bool refit_known_plans(const RoomSet *set, int room, const Rules *rules, KnownPlans *known);

#endif
