/* Rooms that the survivors cannot clear, whatever they do. In any doubt, a room is no dead end. */
#ifndef RECORDS_RECAP_DEAD_END_H
#define RECORDS_RECAP_DEAD_END_H

#include "base/text.h"
#include "records/run.h"

/* Each says why, with neither a capital nor a full stop, or else is empty. They are too dear to
 * ask on every tick. */
Phrase dead_end_here(const World *world);
/* Of the set's later rooms, which the fallen will enter as ghosts. */
Phrase dead_end_ahead(const World *world, const RoomSet *set, const Run *run);

#endif
