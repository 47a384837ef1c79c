/* A copy of the part of a world that is in use. Rewind, seek and the solver's branching are all
 * this copy. Start from `(Snapshot){0}`; taking another reuses its memory. */
#ifndef SIM_SNAPSHOT_H
#define SIM_SNAPSHOT_H

#include "sim/world.h"

typedef struct {
    uint8_t *bytes; /* hold no pointers, but are laid out for this build alone */
    int size, capacity;
} Snapshot;

void snapshot_take(Snapshot *snapshot, const World *world);

/* `world` may be any world of the same room and rules. Its events and claims are emptied. */
void snapshot_restore(const Snapshot *snapshot, World *world);

void snapshot_free(Snapshot *snapshot);

/* Takes one of `from` and restores it into `to`, for a caller who has no use for it after. */
void snapshot_copy(World *to, const World *from);

#endif
