/* Builds the room file that a party plays, from a generated room or a fixed hall: adds the party's
 * gear, the shop items, the gates and the ExpeditionRun. */
#ifndef EXPEDITION_ROOM_BUILDER_H
#define EXPEDITION_ROOM_BUILDER_H

#include "content/room_set.h"
#include "expedition/expedition_run.h"

#define EXPEDITION_SET_ID "expedition"

/* The hall for the present room, or NULL if that is a generated one. */
const Source *room_builder_hall(const ExpeditionRun *run, const ExpeditionTables *tables);

/* Returns a set of one for the caller to destroy, or NULL if `bare` is no sound room. It may be one
 * that has been dressed before. */
RoomSet *room_builder_build(const Source *bare, const ExpeditionRun *run,
                            const ExpeditionTables *tables, Error *err);

#endif
