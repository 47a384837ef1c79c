/* For the commands that open the game's window. */
#ifndef CLI_WINDOW_H
#define CLI_WINDOW_H

#include "app/app.h"
#include "cli/arguments.h"

/* With the title screen open, for others to go on top of. NULL on failure. */
App *cli_open_window(Error *err);

/* Runs the game until the player quits, and destroys it. */
Status cli_run_window(App *app);

#endif
