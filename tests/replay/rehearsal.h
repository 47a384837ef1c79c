/* What the replay tests share: the game's rules, rooms to play in, and a folder of their own. */
#ifndef REPLAY_REHEARSAL_H
#define REPLAY_REHEARSAL_H

#include "base/random.h"
#include "game/run_log.h"
#include "game/verify/verification.h"
#include "support/check.h"

typedef struct {
    Rulebook *book;
    RoomSet *set;
    Path folder;
    Error err;
} Rehearsal;

int rehearsal_set_up(void **state);
int rehearsal_tear_down(void **state);
#define REHEARSAL(test) cmocka_unit_test_setup_teardown(test, rehearsal_set_up, rehearsal_tear_down)

/* Adds a room to the set, from a path in the source tree. */
void rehearsal_add_room(Rehearsal *rehearsal, const char *path);

/* Now and then gives each hero a new random command, mostly towards an enemy. */
void flail(Command commands[HERO_COUNT], const World *world, Random *random);

/* Flails through attempts at the set's rooms for that long, noting the hash at each position if
 * `hashes` is given. The caller destroys the finished recorder. */
Recorder *record_flailing(const Rehearsal *rehearsal, uint64_t seed, int ticks, uint64_t *hashes);

/* A copy of a replay, for the caller to free, with what `write` makes of each chunk. */
typedef void (*Rewrite)(ChunkWriter *writer, ChunkTag tag, Bytes *body, void *context);
Bytes rewritten(const Bytes *file, Rewrite write, void *context);
/* The recorder's replay with each batch edited. */
Replay *replay_edited(Recorder *recorder, void (*edit)(Batch *batch));

/* Each fails the test rather than return NULL. */
Replay *replay_from(Recorder *recorder);
Verification *verification_on(const Replay *replay);

#endif
