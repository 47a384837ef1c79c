/* Keeps the replays folder from growing for ever. A list in the player's folder says which replays
 * this profile recorded, in what order and with what contents. No other file is ever removed. */
#ifndef GAME_PRUNING_H
#define GAME_PRUNING_H

#include "base/error.h"

#define REPLAYS_FOLDER "replays"
#define RECORDED_FILE "recorded-replays.json"

enum { RECORDED_FORMAT = 1, KEPT_REPLAY_COUNT = 500 };

/* Lists the finished replay of that name as the latest, and removes all but the latest `keep`, of
 * at most KEPT_REPLAY_COUNT. `folder` is the player's. On failure the replay stays for good. */
bool pruning_add(const char *folder, const char *name, int keep, Error *err);

#endif
