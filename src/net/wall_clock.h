/* Real time, for the loops that drive `net` without a window. */
#ifndef NET_WALL_CLOCK_H
#define NET_WALL_CLOCK_H

/* Since some fixed moment. Setting the system's date does not move it. */
double wall_seconds(void);
void wall_sleep(double seconds); /* less than one */

#endif
