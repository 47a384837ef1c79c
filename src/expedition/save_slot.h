/* Ownership of one expedition's save. Several copies of the game may be in one run, such as a host
 * and a guest on one machine; one at a time holds the slot and writes the run's files. Start from
 * zero. */
#ifndef EXPEDITION_SAVE_SLOT_H
#define EXPEDITION_SAVE_SLOT_H

#include "base/lock.h"
#include "expedition/save_file.h"

typedef struct {
    Lock *lock;       /* NULL unless it is held */
    Path path;        /* of the save; empty unless it is held */
    int step;         /* that the save had come to when it was taken */
    bool was_refused; /* another copy held it */
} SaveSlot;

/* Returns whether it is now held: not while another copy has it, nor once that copy has ended the
 * run. `folder` is the one for saves. */
bool save_slot_take(SaveSlot *slot, const char *folder, const ExpeditionRun *run,
                    const Rules *rules);
void save_slot_release(SaveSlot *slot); /* Leaves it zero. */

/* Leaves alone a save that had come further. If it fails, and `is_a_retry` says that to go on from
 * the old save would be a second try, it marks that one so, in a way that fits on a full disk. */
bool save_slot_write(const SaveSlot *slot, const ExpeditionRun *run, const RoomCache *cache,
                     bool is_a_retry, Error *err);
bool save_slot_is_marked(const SaveSlot *slot);
void save_slot_unmark(const SaveSlot *slot);

#endif
