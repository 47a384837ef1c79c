/* Tests with real processes, which reach each other only through a Proxy. They spend their time
 * waiting, so each runs in a process of its own, side by side with the others. */
#ifndef NET_RIG_H
#define NET_RIG_H

#include <sys/types.h>

#include "base/file.h"
#include "net/proxy.h"
#include "support/check.h"

enum { PROCESS_CAPACITY = 12, OUTPUT_SIZE = 16384, WORD_CAPACITY = 24 };

typedef struct {
    int pipe;
    char text[OUTPUT_SIZE];
} Output;

typedef struct {
    pid_t id; /* 0 once it has ended */
    int status;
    Output out, err;
} Process;

typedef struct {
    Proxy *proxy;
    Process processes[PROCESS_CAPACITY];
    int count;
    Path folder; /* for the test's own files */
} Rig;

int rig_set_up(void **state);
int rig_tear_down(void **state); /* ends the processes that are left */
#define RIGGED(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)

/* Runs those whose names hold `only`, or all if it is NULL. Returns how many failed. */
int rig_run_side_by_side(const struct CMUnitTest *tests, int count, const char *only);

/* Each datagram takes `delay_ms`, give or take a tenth, and one in twenty is lost. */
void rig_lag(Rig *rig, double delay_ms);
Path rig_file(const Rig *rig, const char *name, const char *text);

/* `words` ends at the first NULL. */
Process *rig_start(Rig *rig, const char *const *words);
#define START(rig, ...) rig_start(rig, (const char *const[]){__VA_ARGS__, NULL})

/* Ends the latest process with SIGKILL, and frees its place. */
void rig_kill_latest(Rig *rig);

/* While these wait, the proxy runs. Each fails the test when its time is up. */
void rig_wait(Rig *rig, double seconds);
/* Returns what follows `text` where the process has said it for the `times`-th time. */
const char *rig_await_words(Rig *rig, Process *process, const char *text, int times,
                            double seconds);
int rig_await_exit(Rig *rig, Process *process, double seconds);

#endif
