/* kingsbreach-relay: the relay command alone, for a server with no graphics libraries. */
#include <string.h>

#include "cli/commands.h"

int main(int argc, char **argv)
{
    Arguments arguments;
    Error err;
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        subcommand_print_help(&RELAY_COMMAND, stdout);
        return STATUS_DONE;
    }
    if (!arguments_parse(&arguments, &RELAY_COMMAND, argv + 1, argc - 1, &err)) {
        fprintf(stderr, "kingsbreach-relay: %s\n", err.text);
        return STATUS_USAGE;
    }
    return (int)RELAY_COMMAND.run(&arguments);
}
