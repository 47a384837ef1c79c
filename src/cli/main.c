#include <string.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "net/party/invite.h"
#include "physics/physics.h"

static void print_help(FILE *out)
{
    fputs("Kingsbreach: plan a castle room with three friends, count 3-2-1-GO, and clear it.\n\n"
          "Usage: kingsbreach              opens the title screen\n"
          "       kingsbreach INVITE       joins that party\n"
          "       kingsbreach COMMAND ...\n"
          "       kingsbreach --help | --version\n\n"
          "Commands (kingsbreach COMMAND --help says more):\n",
          out);
    for (int i = 0; COMMANDS[i] != NULL; i++) {
        fprintf(out, "  %-12s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    fputs("\nExit status: 0 done, 1 the answer is no, 2 wrong usage.\n", out);
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static Status run(const Subcommand *command, char **words, int count)
{
    for (int i = 0; i < count; i++) {
        if (asks_for_help(words[i])) {
            subcommand_print_help(command, stdout);
            return STATUS_DONE;
        }
    }
    Arguments arguments;
    Error err;
    if (!arguments_parse(&arguments, command, words, count, &err)) {
        return cli_fail_usage(&arguments, &err);
    }
    if (!outputs_check(&arguments, &err)) {
        return cli_fail(&arguments, &err);
    }
    physics_silence_banner();
    return command->run(&arguments);
}

static Status dispatch(char **words, int count)
{
    if (count == 0) {
        return run(&TITLE_COMMAND, words, count);
    }
    /* A desktop passes on what a stranger wrote, and on Windows a quote in it starts a new word.
     * So whatever follows is ignored. */
    if (invite_is_in(words[0])) {
        physics_silence_banner();
        return INVITE_COMMAND.run(&(Arguments){&INVITE_COMMAND, words, .operand_count = 1});
    }
    if (asks_for_help(words[0])) {
        print_help(stdout);
        return STATUS_DONE;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("kingsbreach %s (simulation %d)\n", KINGSBREACH_VERSION, SIMULATION_VERSION);
        return STATUS_DONE;
    }
    for (int i = 0; COMMANDS[i] != NULL; i++) {
        if (strcmp(words[0], COMMANDS[i]->name) == 0) {
            return run(COMMANDS[i], words + 1, count - 1);
        }
    }
    fprintf(stderr, "kingsbreach: unknown command \"%s\"\n\n", words[0]);
    print_help(stderr);
    return STATUS_USAGE;
}

int main(int argc, char **argv)
{
    console_open();
    const Status status = dispatch(argv + 1, argc - 1);
    if (fflush(stdout) != 0) {
        perror("error: cannot write the output");
        return STATUS_NO;
    }
    return (int)status;
}
