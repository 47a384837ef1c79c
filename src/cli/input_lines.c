#include "cli/input_lines.h"

#include <unistd.h>

typedef struct {
    InputLine line;
    bool is_last;
} Reading;

/* Not by stdio, whose lock a thread that is still waiting would hold against exit. */
static void read_line(void *data)
{
    Reading *reading = data;
    for (size_t length = 0; length + 1 < sizeof reading->line.text; length++) {
        char letter = '\n';
        reading->is_last = read(STDIN_FILENO, &letter, 1) != 1;
        if (letter == '\n') {
            return;
        }
        reading->line.text[length] = letter;
    }
}

bool input_lines_next(InputLines *input, InputLine *line)
{
    if (input->job == NULL && !input->has_ended) {
        input->job = async_job_start(read_line, &(Reading){0}, sizeof(Reading));
    }
    const Reading *reading = input->job != NULL ? async_job_result(input->job) : NULL;
    if (reading == NULL) {
        return false;
    }
    *line = reading->line;
    input->has_ended = reading->is_last;
    input_lines_end(input);
    return true;
}

void input_lines_end(InputLines *input)
{
    async_job_release(input->job);
    input->job = NULL;
}
