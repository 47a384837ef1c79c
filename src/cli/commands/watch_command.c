#include "app/replays/replay_screens.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/open_window.h"

static Status run_watch(const Arguments *arguments)
{
    /* The file is read first, so that a fault in it is reported with no window in the way. */
    Error err;
    Replay *replay = replay_load(arguments->operands[0], &err);
    App *app = replay != NULL ? cli_open_window(&err) : NULL;
    if (app == NULL) {
        replay_destroy(replay);
        return cli_fail(arguments, &err);
    }
    viewer_screen_open(app, replay);
    return cli_run_window(app);
}

const Subcommand WATCH_COMMAND = {
    .name = "watch",
    .operands = "REPLAY",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Goes straight into a replay.",
    .run = run_watch,
};
