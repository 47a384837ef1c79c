#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static int option_count(const Subcommand *command)
{
    int count = 0;
    while (count < OPTION_CAPACITY && command->options[count].name != NULL) {
        count++;
    }
    return count;
}

/* Matches "--name" and "--name=value". */
static int find_option(const Subcommand *command, const char *word)
{
    const size_t length = strcspn(word, "=");
    for (int i = 0; i < option_count(command); i++) {
        const char *name = command->options[i].name;
        if (strlen(name) == length && strncmp(name, word, length) == 0) {
            return i;
        }
    }
    return -1;
}

static bool check_value(const Option *option, const char *value, Error *err)
{
    if (value == NULL) {
        return !option->required || error_set(err, "needs %s %s", option->name, option->value);
    }
    char *end = NULL;
    const long long number = strtoll(value, &end, 10);
    if (option->min != option->max &&
        (end == value || *end != '\0' || number < option->min || number > option->max)) {
        return error_set(err, "%s takes a whole number from %d to %d, not \"%s\"", option->name,
                         option->min, option->max, value);
    }
    return true;
}

static bool check(const Arguments *arguments, Error *err)
{
    const Subcommand *command = arguments->command;
    if (arguments->operand_count < command->min_operands) {
        return error_set(err, "needs %s", command->operands);
    }
    if (arguments->operand_count > command->max_operands) {
        return error_set(err, "unexpected \"%s\"", arguments->operands[command->max_operands]);
    }
    for (int i = 0; i < option_count(command); i++) {
        if (!check_value(&command->options[i], arguments->values[i], err)) {
            return false;
        }
    }
    return true;
}

/* Takes the option at `words[*at]`, and its value if that is the next word. */
static bool take_option(Arguments *arguments, char **words, int count, int *at, Error *err)
{
    const char *word = words[*at];
    const int index = find_option(arguments->command, word);
    if (index < 0) {
        return error_set(err, "unknown option %s", word);
    }
    const Option *option = &arguments->command->options[index];
    const char *equals = strchr(word, '=');
    if (option->value == NULL) {
        arguments->values[index] = "";
        return equals == NULL || error_set(err, "%s takes no value", option->name);
    }
    if (equals == NULL && *at + 1 == count) {
        return error_set(err, "%s needs its %s", option->name, option->value);
    }
    arguments->values[index] = equals != NULL ? equals + 1 : words[++*at];
    return true;
}

/* A pasted message may begin with a dash too. */
static bool is_option(const char *word)
{
    const char end = word[strcspn(word, "=: \n")];
    return word[0] == '-' && (end == '\0' || end == '=');
}

bool arguments_parse(Arguments *arguments, const Subcommand *command, char **words, int count,
                     Error *err)
{
    *arguments = (Arguments){.command = command, .operands = words};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        if (options_ended || !is_option(words[i])) {
            words[arguments->operand_count++] = words[i];
        } else if (strcmp(words[i], "--") == 0) {
            options_ended = true;
        } else if (!take_option(arguments, words, count, &i, err)) {
            return false;
        }
    }
    return check(arguments, err);
}

const char *argument_text(const Arguments *arguments, const char *name)
{
    const int index = find_option(arguments->command, name);
    return index >= 0 ? arguments->values[index] : NULL;
}

bool argument_given(const Arguments *arguments, const char *name)
{
    return argument_text(arguments, name) != NULL;
}

int argument_int(const Arguments *arguments, const char *name, int fallback)
{
    const char *text = argument_text(arguments, name);
    return text != NULL ? (int)strtol(text, NULL, 10) : fallback;
}

bool argument_seed(const Arguments *arguments, uint64_t *seed, Error *err)
{
    const char *text = argument_text(arguments, "--seed");
    *seed = 1;
    return text == NULL || text_to_u64(text, seed) ||
           error_set(err, "--seed: expected a whole number from 0 to 18446744073709551615");
}

static Phrase synopsis_of(const Option *option)
{
    return option->value != NULL ? phrase("%s %s", option->name, option->value)
                                 : phrase("%s", option->name);
}

void subcommand_print_usage(const Subcommand *command, FILE *out)
{
    fprintf(out, "kingsbreach %s", command->name);
    if (command->max_operands > 0) {
        fprintf(out, " %s", command->operands);
    }
    for (int i = 0; i < option_count(command); i++) {
        fprintf(out, command->options[i].required ? " %s" : " [%s]",
                synopsis_of(&command->options[i]).text);
    }
    fputc('\n', out);
}

void subcommand_print_help(const Subcommand *command, FILE *out)
{
    fputs("Usage: ", out);
    subcommand_print_usage(command, out);
    fprintf(out, "\n%s\n%s", command->summary, option_count(command) > 0 ? "\n" : "");
    for (int i = 0; i < option_count(command); i++) {
        fprintf(out, "  %-18s %s\n", synopsis_of(&command->options[i]).text,
                command->options[i].help);
    }
}
