#ifndef SUPPORT_SPEEDRUN_H
#define SUPPORT_SPEEDRUN_H

#include "game/speedrun.h"

/* Closes it, and keeps no log. Accepts NULL. */
static inline void speedrun_destroy(Speedrun *run)
{
    RunLog log = {0};
    if (run != NULL) {
        speedrun_close(run, &log);
    }
    recorder_destroy(log.recorder);
}

#endif
