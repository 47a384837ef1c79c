/* An offline replay to a script, and back. */
#include "cli/commands.h"
#include "cli/common.h"
#include "game/splice.h"

#define ATTEMPT_OPTION                                                                      \
    {                                                                                       \
        "--attempt", "N", "which attempt, from 1 (default: the last that clears its room)", \
            .min = 1, .max = 1 << 20                                                        \
    }

typedef bool (*Conversion)(const Arguments *arguments, const Replay *replay, int attempt,
                           Error *err);

static Status convert(const Arguments *arguments, Conversion conversion)
{
    const char *path = arguments->operands[0];
    Error err;
    Replay *replay = replay_load(path, &err);
    if (replay == NULL) {
        return cli_fail(arguments, &err);
    }
    if (!replay->whole) {
        fprintf(stderr, "warning: %s\n", replay->damage.text);
    }
    const int number = argument_int(arguments, "--attempt", replay_best_attempt(replay) + 1);
    const bool done =
        (number <= replay->attempt_count || error_set(&err, "%s: has no attempt %d; its last is %d",
                                                      path, number, replay->attempt_count)) &&
        conversion(arguments, replay, number - 1, &err);
    replay_destroy(replay);
    return done ? STATUS_DONE : cli_fail(arguments, &err);
}

static bool to_script(const Arguments *arguments, const Replay *replay, int attempt, Error *err)
{
    const Opening *opening = &replay->attempts[attempt].opening;
    const Source *room = replay_room_source(replay, attempt);
    const char *room_path = argument_text(arguments, "--room-out");
    Script script;
    if (!replay_to_script(replay, attempt, &script, err)) {
        return error_wrap(err, "%s", replay->name.text);
    }
    if (opening->fallen != 0) {
        fputs("warning: some heroes enter this attempt as ghosts, which from-script keeps but "
              "simulate does not\n",
              stderr);
    }
    const bool saved = script_save(&script, argument_text(arguments, "-o"), err) &&
                       (room_path == NULL || file_write(room_path, room->text, room->size, err));
    script_free(&script);
    return saved;
}

static bool from_script(const Arguments *arguments, const Replay *replay, int attempt, Error *err)
{
    Warnings warnings = {0};
    Script script;
    const bool saved = script_load(&script, argument_text(arguments, "--script"), &warnings, err) &&
                       splice_script(replay, attempt, &script, argument_text(arguments, "-o"), err);
    cli_print_warnings(&warnings);
    script_free(&script);
    return saved;
}

static Status run_to_script(const Arguments *arguments)
{
    return convert(arguments, to_script);
}

static Status run_from_script(const Arguments *arguments)
{
    return convert(arguments, from_script);
}

const Subcommand TO_SCRIPT_COMMAND = {
    .name = "to-script",
    .operands = "REPLAY",
    .min_operands = 1,
    .max_operands = 1,
    .reads = FILE_REPLAY,
    .summary = "Writes an attempt of an offline replay as a script.",
    .run = run_to_script,
    .options =
        {
            {"-o", "SCRIPT", "the file to write", .required = true, .writes = FILE_SCRIPT},
            {"--room-out", "ROOM", "also write the attempt's room", .writes = FILE_ROOM},
            ATTEMPT_OPTION,
        },
};

const Subcommand FROM_SCRIPT_COMMAND = {
    .name = "from-script",
    .operands = "REPLAY",
    .min_operands = 1,
    .max_operands = 1,
    .reads = FILE_REPLAY,
    .summary = "Copies an offline replay, with a script in place of one attempt.",
    .run = run_from_script,
    .options =
        {
            {"--script", "S", "the heroes' inputs", .required = true, .reads = FILE_SCRIPT},
            {"-o", "OUT", "the replay to write", .required = true, .writes = FILE_REPLAY},
            ATTEMPT_OPTION,
        },
};
