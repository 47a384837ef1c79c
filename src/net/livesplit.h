/* Drives LiveSplit's TCP server. Nothing here blocks: commands wait in a small queue, and a server
 * that is absent or stops reading is dropped and called again later. */
#ifndef NET_LIVESPLIT_H
#define NET_LIVESPLIT_H

#include "net/transport/address.h"

enum { LIVESPLIT_PORT = 16834 };

typedef struct LiveSplit LiveSplit;

LiveSplit *livesplit_create(const Endpoint *server);
void livesplit_destroy(LiveSplit *link); /* Accepts NULL. */

/* Call it every frame. `now` is in seconds, on any clock that never goes back. */
void livesplit_update(LiveSplit *link, double now);
bool livesplit_is_connected(const LiveSplit *link);

/* Each accepts a NULL link. Times are the run's, in ticks. */
void livesplit_start(LiveSplit *link);
void livesplit_set_time(LiveSplit *link, int ticks);
void livesplit_split(LiveSplit *link, int ticks);
void livesplit_unsplit(LiveSplit *link);
void livesplit_reset(LiveSplit *link);

#endif
