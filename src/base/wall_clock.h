/* Real time, which the rules never read. */
#ifndef BASE_WALL_CLOCK_H
#define BASE_WALL_CLOCK_H

#include <time.h>

#include "base/text.h"

/* Since some fixed moment. Setting the system's date does not move it. */
double wall_seconds(void);
void wall_sleep(double seconds); /* less than one */

/* "2027-01-31_18-05-59", for file names that sort by date. */
Phrase wall_stamp(const struct tm *moment);

#endif
