#include "net/rig.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/wall_clock.h"

enum { SIDE_BY_SIDE = 7 };

int rig_set_up(void **state)
{
    Rig *rig = NEW(Rig, 1);
    *state = rig;
    text_copy(rig->folder.text, sizeof rig->folder.text, "rig-XXXXXX");
    return mkdtemp(rig->folder.text) == NULL;
}

int rig_tear_down(void **state)
{
    Rig *rig = *state;
    while (rig->count > 0) {
        rig_kill_latest(rig);
    }
    Listing files;
    Error err;
    folder_list(rig->folder.text, &files, &err);
    for (int i = 0; i < files.count; i++) {
        remove(files.paths[i].text);
    }
    listing_free(&files);
    remove(rig->folder.text);
    proxy_destroy(rig->proxy);
    free(rig);
    return 0;
}

static int reap_one(void)
{
    int status = 0;
    wait(&status);
    return status != 0;
}

int rig_run_side_by_side(const struct CMUnitTest *tests, int count, const char *only)
{
    int running = 0;
    int failed = 0;
    for (int i = 0; i < count; i++) {
        if (only != NULL && strstr(tests[i].name, only) == NULL) {
            continue;
        }
        if (running == SIDE_BY_SIDE) {
            failed += reap_one();
            running--;
        }
        running++;
        if (fork() == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            const struct CMUnitTest one[] = {tests[i]};
            exit(cmocka_run_group_tests(one, NULL, NULL));
        }
    }
    for (; running > 0; running--) {
        failed += reap_one();
    }
    return failed;
}

void rig_lag(Rig *rig, double delay_ms)
{
    rig->proxy =
        proxy_create(&(LagDef){delay_ms / 1000, delay_ms / 10000, .loss = 0.05, .seed = 1});
}

Path rig_file(const Rig *rig, const char *name, const char *text)
{
    const Path path = path_join(rig->folder.text, name);
    Error err;
    assert_true(file_write(path.text, text, strlen(text), &err));
    return path;
}

static int open_pipe(Output *output)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    output->pipe = ends[0];
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    return ends[1];
}

Process *rig_start(Rig *rig, const char *const *words)
{
    assert_true(rig->count < PROCESS_CAPACITY);
    Process *process = &rig->processes[rig->count++];
    const int out = open_pipe(&process->out);
    const int err = open_pipe(&process->err);
    process->id = fork();
    if (process->id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        execv(words[0], (char *const *)words);
        _exit(127);
    }
    assert_true(process->id > 0);
    close(out);
    close(err);
    return process;
}

void rig_kill_latest(Rig *rig)
{
    Process *process = &rig->processes[--rig->count];
    if (process->id != 0) {
        kill(process->id, SIGKILL);
        waitpid(process->id, NULL, 0);
    }
    close(process->out.pipe);
    close(process->err.pipe);
    *process = (Process){0};
}

static void collect(Output *output)
{
    const size_t used = strlen(output->text);
    if (read(output->pipe, output->text + used, OUTPUT_SIZE - 1 - used) < 0) {
        output->text[used] = '\0';
    }
}

void rig_wait(Rig *rig, double seconds)
{
    for (const double until = wall_seconds() + seconds; wall_seconds() < until;) {
        wall_sleep(0.002);
        if (rig->proxy != NULL) {
            proxy_pump(rig->proxy, wall_seconds());
        }
    }
    for (Process *process = rig->processes; process < rig->processes + rig->count; process++) {
        int status = 0;
        if (process->id != 0 && waitpid(process->id, &status, WNOHANG) == process->id) {
            process->id = 0;
            process->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        }
        collect(&process->out);
        collect(&process->err);
    }
}

static void give_up(const Rig *rig, const Process *process, const char *awaited)
{
    for (int i = 0; i < rig->count; i++) {
        fprintf(stderr, "-- process %d:\n%s%s", i, rig->processes[i].err.text,
                rig->processes[i].out.text);
    }
    fail_msg("gave up waiting for process %d: %s", (int)(process - rig->processes), awaited);
}

static const char *after(const char *said, const char *text, int times)
{
    const char *found = strstr(said, text);
    for (int i = 1; i < times && found != NULL; i++) {
        found = strstr(found + strlen(text), text);
    }
    return found != NULL ? found + strlen(text) : NULL;
}

const char *rig_await_words(Rig *rig, Process *process, const char *text, int times, double seconds)
{
    const double until = wall_seconds() + seconds;
    while (after(process->err.text, text, times) == NULL) {
        if (process->id == 0 || wall_seconds() > until) {
            give_up(rig, process, text);
        }
        rig_wait(rig, 0.03);
    }
    return after(process->err.text, text, times);
}

int rig_await_exit(Rig *rig, Process *process, double seconds)
{
    const double until = wall_seconds() + seconds;
    while (process->id != 0) {
        if (wall_seconds() > until) {
            give_up(rig, process, "its exit");
        }
        rig_wait(rig, 0.03);
    }
    return process->status;
}
