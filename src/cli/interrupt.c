#include "cli/interrupt.h"

#include <signal.h>

/* A signal handler has nowhere else to write. */
static volatile sig_atomic_t interrupted;

static void note_signal(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

void interrupt_catch(void)
{
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
}

bool interrupt_came(void)
{
    return interrupted != 0;
}
