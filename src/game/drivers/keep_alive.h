/* Minds a party's links while the game's own thread is held up in the window system, as Windows
 * holds it for as long as a title bar is pressed. This machine's heroes sit those ticks out, and
 * the others play on. */
#ifndef GAME_DRIVERS_KEEP_ALIVE_H
#define GAME_DRIVERS_KEEP_ALIVE_H

#include "game/drivers/net_driver.h"

typedef struct KeepAlive KeepAlive;

/* Borrows the driver. The caller owns the result, which is NULL if no thread can be had. */
KeepAlive *keep_alive_create(NetDriver *net);
void keep_alive_destroy(KeepAlive *keep_alive);

/* Put these round a call that may block, and touch nothing of the game between them. `now` is on
 * the driver's clock. Like the last, they accept NULL. */
void keep_alive_begin(KeepAlive *keep_alive, double now);
void keep_alive_end(KeepAlive *keep_alive);

#endif
