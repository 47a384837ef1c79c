/* The program's commands. Each is defined in a file of its own, and listed in COMMANDS. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"

extern const Subcommand TITLE_COMMAND;  /* the one with no name */
extern const Subcommand INVITE_COMMAND; /* likewise, with an invite for its operand */
extern const Subcommand PLAY_COMMAND;
extern const Subcommand CHECK_COMMAND;
extern const Subcommand SIMULATE_COMMAND;
extern const Subcommand RENDER_COMMAND;
extern const Subcommand SOLVE_COMMAND;
extern const Subcommand AUDIT_COMMAND;
extern const Subcommand GENERATE_COMMAND;
extern const Subcommand HOST_COMMAND;
extern const Subcommand JOIN_COMMAND;
extern const Subcommand WATCH_COMMAND;
extern const Subcommand VERIFY_COMMAND;
extern const Subcommand TO_SCRIPT_COMMAND;
extern const Subcommand FROM_SCRIPT_COMMAND;
extern const Subcommand RELAY_COMMAND;
extern const Subcommand BENCH_COMMAND;

/* Those with a name, and then NULL. */
extern const Subcommand *const COMMANDS[];

#endif
