/* SIGKILL in the middle of saving. The saver sets the timer itself, so that a busy machine cannot
 * make the signal late. */
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/rig.h"
#include "base/random.h"
#include "base/wall_clock.h"
#include "saving/saver.h"

enum { KILLS = 200 };

/* Returns how long the saving took. */
static double save_unharmed(int round)
{
    Saver *saver = saver_create();
    saver_play(saver, round);
    const double start = wall_seconds();
    saver_save(saver);
    const double seconds = wall_seconds() - start;
    saver_destroy(saver);
    return seconds;
}

static void save_until_killed(int round, double seconds)
{
    Saver *saver = saver_create();
    saver_play(saver, round);
    timer_t timer;
    const struct timespec delay = {(time_t)seconds, 1 + (long)(fmod(seconds, 1) * 999999999)};
    timer_create(CLOCK_MONOTONIC,
                 &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL}, &timer);
    timer_settime(timer, 0, &(struct itimerspec){.it_value = delay}, NULL);
    for (;;) {
        saver_save(saver);
    }
}

static void when_killed_while_saving(int round, double seconds)
{
    const pid_t child = fork();
    if (child == 0) {
        save_until_killed(round, seconds);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void after_any_kill_each_file_is_the_old_one_or_the_new(void **state)
{
    Random random = {1};
    double seconds = save_unharmed(1);
    Rounds before = saver_find_rounds();
    int kills_after[KEPT_COUNT + 1] = {0}; /* by how many files were new */
    for (int round = 2; round < 2 + KILLS; round++) {
        when_killed_while_saving(round, random_real(&random, 0, seconds));
        const Rounds after = saver_find_rounds();
        int saved = 0;
        for (Kept kept = 0; kept < KEPT_COUNT; kept++) {
            assert_true(after.of[kept] == before.of[kept] || after.of[kept] == round);
            saved += after.of[kept] == round;
        }
        assert_true(after.of[KEPT_REPLAY] >= after.of[KEPT_RECORD]);
        kills_after[saved]++;
        before = after;
        /* This keeps the kills spread over the saving, however the disk's speed wanders. */
        seconds *= saved == KEPT_COUNT ? 0.7 : 1.05;
    }
    for (int saved = 0; saved <= KEPT_COUNT; saved++) {
        print_message("%d kills after %d files\n", kills_after[saved], saved);
        assert_true(kills_after[saved] > 0);
    }

    save_unharmed(LAST_ROUND);
    for (Kept kept = 0; kept < KEPT_COUNT; kept++) {
        assert_int_equal(saver_find_rounds().of[kept], LAST_ROUND);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(after_any_kill_each_file_is_the_old_one_or_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
