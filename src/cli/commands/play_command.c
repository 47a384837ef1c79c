#include "app/play/game_choice.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/open_window.h"

static Status run_title(const Arguments *arguments)
{
    Error err;
    App *app = cli_open_window(&err);
    return app != NULL ? cli_run_window(app) : cli_fail(arguments, &err);
}

const Subcommand TITLE_COMMAND = {.name = "", .run = run_title};

static Status run_play(const Arguments *arguments)
{
    Error err;
    const char *name = argument_text(arguments, "--class");
    const int hero = name != NULL ? text_find(name, HERO_NAMES, HERO_COUNT) : 0;
    if (hero < 0) {
        error_set(&err, "unknown class \"%s\"; expected mage, hunter, warrior or rogue", name);
        return cli_fail_usage(arguments, &err);
    }
    RoomSet *set = cli_load_set(arguments->operands[0], &err);
    App *app = set != NULL ? cli_open_window(&err) : NULL;
    if (app == NULL) {
        room_set_destroy(set);
        return cli_fail(arguments, &err);
    }
    if (name != NULL) {
        app->locals.players[0].hero = (HeroClass)hero;
    }
    play_start_set(app, set);
    room_set_destroy(set);
    return cli_run_window(app);
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "ROOM",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Goes straight into a room, or a folder of rooms, with bots.",
    .run = run_play,
    .options = {{"--class", "C", .help = "the hero to steer: mage, hunter, warrior or rogue"}},
};
