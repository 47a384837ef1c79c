#include "expedition/save_slot.h"

#include <stdio.h>

bool save_slot_take(SaveSlot *slot, const char *folder, const ExpeditionRun *run,
                    const Rules *rules)
{
    if (slot->lock != NULL) {
        return true;
    }
    const Path path = path_format("%s/%s.json", folder, save_file_stem(run).text);
    Lock *lock = lock_try(path.text);
    if (lock == NULL || (slot->was_refused && !file_exists(path.text))) {
        lock_release(lock);
        slot->was_refused = true;
        return false;
    }
    ExpeditionRun saved;
    const bool exists = save_file_read(path.text, rules, &saved, NULL, IGNORE_ERROR);
    *slot = (SaveSlot){lock, path, .step = exists ? saved.step : 0};
    return true;
}

void save_slot_release(SaveSlot *slot)
{
    lock_release(slot->lock);
    *slot = (SaveSlot){0};
}

static Path mark_path(const SaveSlot *slot)
{
    return path_format("%s.assisted", slot->path.text);
}

bool save_slot_write(const SaveSlot *slot, const ExpeditionRun *run, const RoomCache *cache,
                     bool is_a_retry, Error *err)
{
    if (run->step < slot->step) {
        return true;
    }
    const bool saved = save_file_write(slot->path.text, run, cache, err);
    if (saved) {
        save_slot_unmark(slot);
    } else if (is_a_retry && file_exists(slot->path.text)) {
        file_touch(mark_path(slot).text, IGNORE_ERROR);
    }
    return saved;
}

bool save_slot_is_marked(const SaveSlot *slot)
{
    return slot->lock != NULL && file_exists(mark_path(slot).text);
}

void save_slot_unmark(const SaveSlot *slot)
{
    if (slot->lock != NULL) {
        remove(mark_path(slot).text);
    }
}
