/* An expedition's save file. It includes the generated rooms that the party is in or has been
 * offered, so it still opens in a release whose generator would make others. */
#ifndef EXPEDITION_SAVE_FILE_H
#define EXPEDITION_SAVE_FILE_H

#include "expedition/room_cache.h"

enum { SAVE_FILE_FORMAT = 1 };

#define EXPEDITIONS_FOLDER "expeditions" /* within the player's */

/* "2027-01-31_19-05-00_daily-20270131", which starts the names of the run's files. */
Path save_file_stem(const ExpeditionRun *run);

bool save_file_write(const char *path, const ExpeditionRun *run, const RoomCache *cache,
                     Error *err);

/* `held` may be NULL. Otherwise free it whatever the result. */
bool save_file_read(const char *path, const Rules *rules, ExpeditionRun *run, CachedRooms *held,
                    Error *err);

#endif
