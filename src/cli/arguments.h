/* A command's description, from which both its help and the parsing of its arguments follow. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_NO = 1, /* an invalid file, no plan, a refused join */
    STATUS_USAGE = 2,
} Status;

enum { OPTION_CAPACITY = 20 };

typedef enum {
    FILE_NONE,
    FILE_ROOM, /* or a folder of them */
    FILE_SCRIPT,
    FILE_REPLAY,
    FILE_PLANS,
    FILE_PICTURE,
    FILE_ASSET,
    FILE_KIND_COUNT,
} FileKind;

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* its placeholder in the help; NULL for a flag */
    const char *help;
    bool required;
    int min, max;           /* if they differ, the value is a whole number in that range */
    FileKind reads, writes; /* the file that it names; a flag writes plans beside each room */
} Option;

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands; /* as shown in the help */
    int min_operands, max_operands;
    FileKind reads; /* what the operands name, if an option writes */
    const char *summary;
    Status (*run)(const Arguments *arguments);
    Option options[OPTION_CAPACITY]; /* up to the first with no name */
} Subcommand;

struct Arguments {
    const Subcommand *command;
    char **operands;
    int operand_count;
    const char *values[OPTION_CAPACITY];
};

/* Parses what follows the command's name. Moves the operands to the front of `words`, and keeps
 * pointers into it. */
bool arguments_parse(Arguments *arguments, const Subcommand *command, char **words, int count,
                     Error *err);

bool argument_given(const Arguments *arguments, const char *name);
const char *argument_text(const Arguments *arguments, const char *name); /* NULL if not given */
int argument_int(const Arguments *arguments, const char *name, int fallback);
/* Reads --seed, any unsigned 64-bit number; 1 if it is not given. */
bool argument_seed(const Arguments *arguments, uint64_t *seed, Error *err);

void subcommand_print_usage(const Subcommand *command, FILE *out);
void subcommand_print_help(const Subcommand *command, FILE *out);

#endif
