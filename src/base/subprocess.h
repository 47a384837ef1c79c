/* Runs a command in the system's shell, with a pipe to its standard input. */
#ifndef BASE_SUBPROCESS_H
#define BASE_SUBPROCESS_H

#include <stdbool.h>
#include <stdio.h>

/* An environment variable as the shell spells it. Within quotes its value is never run. */
#ifdef _WIN32
#define SHELL_VARIABLE(name) "%" name "%"
#else
#define SHELL_VARIABLE(name) "$" name
#endif

typedef struct {
    FILE *input;   /* binary; NULL if no shell started. Writing fails once the command has ended. */
    void *process; /* Windows' handle */
} Subprocess;

/* `command` must hold no text of a player's. */
Subprocess subprocess_start(const char *command);
/* Closes the input, waits for the command, and returns whether it succeeded. */
bool subprocess_finish(Subprocess process);

#endif
