#include <SDL_cpuinfo.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "game/verify/verification.h"

static Status run_verify(const Arguments *arguments)
{
    Error err;
    Replay *replay = replay_load(arguments->operands[0], &err);
    Verification *result = replay != NULL ? verify_replay(replay, &err) : NULL;
    const bool proved = result != NULL && verification_compare(result, cli_data_folder().text,
                                                               SDL_GetCPUCount(), &err);
    if (proved && argument_given(arguments, "--json")) {
        cli_print_json(verification_to_json(result));
    } else if (proved) {
        verification_print(result, stdout);
    }
    verification_destroy(result);
    replay_destroy(replay);
    return proved ? STATUS_DONE : cli_fail(arguments, &err);
}

const Subcommand VERIFY_COMMAND = {
    .name = "verify",
    .operands = "REPLAY",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Simulates a replay again, and prints the times that its inputs lead to.",
    .run = run_verify,
    .options = {JSON_OPTION},
};
