/* For the commands that open the game's window. */
#ifndef CLI_OPEN_WINDOW_H
#define CLI_OPEN_WINDOW_H

#include "app/app.h"
#include "cli/arguments.h"

/* Reads a room or a folder of them before any window opens, so that a fault is reported without
 * one in the way. Prints any warnings. NULL on failure. */
RoomSet *cli_load_set(const char *path, Error *err);

/* With the title screen open, for others to go on top of. NULL on failure. */
App *cli_open_window(Error *err);

/* Runs the game until the player quits, and destroys it. */
Status cli_run_window(App *app);

#endif
