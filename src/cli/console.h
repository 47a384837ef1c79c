/* Sets up standard output and error, which on Windows takes some work. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <stdbool.h>

/* Makes standard output and error carry the same bytes on every system. Call it first. */
void console_open(void);

/* Whether standard error leads nowhere, as after a double click on Windows. */
bool console_is_missing(void);

#endif
