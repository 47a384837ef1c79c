#include "base/wall_clock.h"

double wall_seconds(void)
{
    struct timespec now;
#ifdef __linux__ /* Only this counts the time under a closed lid. */
    clock_gettime(CLOCK_BOOTTIME, &now);
#else
    clock_gettime(CLOCK_MONOTONIC, &now);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void wall_sleep(double seconds)
{
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

Phrase wall_stamp(const struct tm *moment)
{
    Phrase stamp;
    strftime(stamp.text, sizeof stamp.text, "%Y-%m-%d_%H-%M-%S", moment);
    return stamp;
}
