/* Turns a bare room, generated or one of the halls, into the text that a party plays: with its
 * gear, its wares and gates, and the Journey itself. */
#ifndef EXPEDITION_ROOM_BUILDER_H
#define EXPEDITION_ROOM_BUILDER_H

#include "content/room_set.h"
#include "expedition/expedition_run.h"

#define EXPEDITION_SET_ID "expedition"

/* The hall for the present room, or NULL if that is a generated one. */
const Source *dressing_hall(const Journey *journey, const Almanac *almanac);

/* Returns a set of one for the caller to destroy, or NULL if `bare` is no sound room. It may be one
 * that has been dressed before. */
RoomSet *dressing_apply(const Source *bare, const Journey *journey, const Almanac *almanac,
                        Error *err);

#endif
