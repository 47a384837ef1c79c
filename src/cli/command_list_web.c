#include "cli/commands.h"

/* A page has no command line. With these, scripts/check-web compares it with the native game. */
const Subcommand *const COMMANDS[] = {&SIMULATE_COMMAND, &VERIFY_COMMAND, &GENERATE_COMMAND, NULL};
