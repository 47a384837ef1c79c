/* Standard input, a line at a time and without blocking. */
#ifndef CLI_INPUT_LINES_H
#define CLI_INPUT_LINES_H

#include <stdbool.h>

#include "base/async_job.h"

/* Start from zero. */
typedef struct {
    AsyncJob *job;
    bool has_ended;
} InputLines;

typedef struct {
    char text[1024]; /* a longer line comes in pieces */
} InputLine;

/* Returns false while there is none. */
bool input_lines_next(InputLines *input, InputLine *line);
void input_lines_end(InputLines *input);

#endif
