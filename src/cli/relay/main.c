/* kingsbreach-relay: the relay command alone, for a server with no graphics libraries. */
#include <string.h>

#include "cli/commands.h"
#include "cli/web_options.h"

Path cli_web_folder(void)
{
    const Path program = path_resolve("/proc/self/exe");
    const int length = (int)(path_name(program.text) - program.text);
    const Path beside = path_format("%.*sdata/web", length, program.text);
    return folder_exists(beside.text)
               ? beside
               : path_format("%.*s../share/kingsbreach-relay/web", length, program.text);
}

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
