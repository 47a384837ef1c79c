/* Four processes go round the campaign in real time, over a lossy network on the loopback
 * interface, while one fault after another befalls them. After each they must come together, and
 * agree on how the next attempt ends. Only the Rogue's process is ever killed, so the others show
 * whether memory creeps.
 *
 *     net_soak_test [MINUTES [SEED]]
 *
 * With no minutes, each fault comes once. */
#include <signal.h>
#include <stdio.h>

#include "base/random.h"
#include "base/text.h"
#include "base/wall_clock.h"
#include "net/rig.h"
#include "sim/world.h"

enum {
    DELAY_MS = 50,
    REUNION_SECONDS = 30,
    ATTEMPT_SECONDS = 100,
    LONG_LIVED = HERO_ROGUE, /* how many */
    CREEP_KIB = 512,
    WARMING_KIB = 4096, /* in the short form, which is over before the largest room is seen */
};

typedef struct {
    Rig *rig;
    Process *peers[HERO_COUNT];
    int ports[HERO_COUNT];
    EndpointText address; /* the Mage's, who sends callers on when another hosts */
    Random random;
    double start, seconds;
    int faults;
    long peak_kib[2][LONG_LIVED]; /* in each half of the run */
} Soak;

static void learn_port(Soak *soak, HeroClass seat)
{
    const char *port = rig_await_words(soak->rig, soak->peers[seat], "UDP port ", 1, 30);
    soak->ports[seat] = (int)strtol(port, NULL, 10);
}

static void start_guest(Soak *soak, HeroClass seat)
{
    soak->peers[seat] = START(soak->rig, BOT_PEER, "endless", HERO_NAMES[seat], soak->address.text);
    learn_port(soak, seat);
}

static void start_party(Soak *soak)
{
    rig_lag(soak->rig, DELAY_MS);
    soak->peers[HERO_MAGE] = START(soak->rig, BOT_PEER, "endless", "mage");
    learn_port(soak, HERO_MAGE);
    soak->address = endpoint_text(
        &(Endpoint){"127.0.0.1", proxy_stand_in(soak->rig->proxy, soak->ports[HERO_MAGE])});
    for (HeroClass seat = HERO_HUNTER; seat < HERO_COUNT; seat++) {
        start_guest(soak, seat);
    }
}

/* Either side of the three seconds after which a silent peer is given up. */
static double outage_seconds(Soak *soak)
{
    return random_real(&soak->random, 1, 10);
}

static void cut_a_line(Soak *soak, HeroClass seat)
{
    proxy_cut(soak->rig->proxy, soak->ports[seat]);
    rig_wait(soak->rig, outage_seconds(soak));
    proxy_cut(soak->rig->proxy, 0);
}

static void stall(Soak *soak, HeroClass seat)
{
    kill(soak->peers[seat]->id, SIGSTOP);
    rig_wait(soak->rig, outage_seconds(soak));
    kill(soak->peers[seat]->id, SIGCONT);
}

static void leave_and_come_back(Soak *soak, HeroClass seat)
{
    soak->peers[seat]->err.text[0] = '\0';
    kill(soak->peers[seat]->id, SIGUSR1);
    learn_port(soak, seat);
}

static void crash_and_rejoin(Soak *soak, HeroClass seat)
{
    rig_kill_latest(soak->rig);
    rig_wait(soak->rig, random_real(&soak->random, 0, 4));
    start_guest(soak, seat);
}

static const struct {
    const char *name;
    void (*befall)(Soak *soak, HeroClass seat);
    HeroClass first, last; /* of those whom it may befall */
} FAULTS[] = {
    {"cut off", cut_a_line, HERO_MAGE, HERO_ROGUE},
    {"stalled", stall, HERO_MAGE, HERO_ROGUE},
    {"left", leave_and_come_back, HERO_HUNTER, HERO_ROGUE},
    {"killed", crash_and_rejoin, HERO_ROGUE, HERO_ROGUE},
};

static void fail_with_all_they_said(const Soak *soak, const char *reason)
{
    FOR_EACH_HERO (seat) {
        fprintf(stderr, "-- %s:\n%s%s\n", HERO_NAMES[seat], soak->peers[seat]->err.text,
                soak->peers[seat]->out.text);
    }
    fail_msg("%s", reason);
}

static bool is_together(const Process *peer)
{
    return text_ends_with(peer->err.text, "Together.\n");
}

static bool has_told_an_ending(const Process *peer)
{
    return strchr(peer->out.text, '\n') != NULL;
}

static bool all_are(const Soak *soak, bool (*holds)(const Process *peer))
{
    bool all = true;
    FOR_EACH_HERO (seat) {
        if (soak->peers[seat]->id == 0) {
            fail_with_all_they_said(soak, "a peer has ended");
        }
        all = all && holds(soak->peers[seat]);
    }
    return all;
}

/* Until it has held for a second. */
static void await_all(Soak *soak, bool (*holds)(const Process *peer), int seconds,
                      const char *fault)
{
    enum { LOOKS_A_SECOND = 10 };
    for (int looks = 0, in_a_row = 0; in_a_row < LOOKS_A_SECOND; looks++) {
        if (looks > seconds * LOOKS_A_SECOND) {
            fail_with_all_they_said(soak, fault);
        }
        rig_wait(soak->rig, 1.0 / LOOKS_A_SECOND);
        in_a_row = all_are(soak, holds) ? in_a_row + 1 : 0;
    }
}

static bool has_told_nothing(const Process *peer)
{
    return peer->out.text[0] == '\0';
}

/* An attempt that ended during the fault, or just after, was not seen whole by all. */
static void forget_endings(Soak *soak)
{
    do {
        FOR_EACH_HERO (seat) {
            soak->peers[seat]->out.text[0] = '\0';
        }
        rig_wait(soak->rig, 1.5);
    } while (!all_are(soak, has_told_nothing));
}

static void await_agreement(Soak *soak)
{
    await_all(soak, is_together, REUNION_SECONDS, "they do not come together");
    forget_endings(soak);
    await_all(soak, has_told_an_ending, ATTEMPT_SECONDS, "the attempt does not end for all");
    const char *ending = soak->peers[HERO_MAGE]->out.text;
    FOR_EACH_HERO (seat) {
        if (strncmp(soak->peers[seat]->out.text, ending, strcspn(ending, "\n") + 1) != 0) {
            fail_with_all_they_said(soak, "they disagree");
        }
    }
}

static long resident_kib(const Process *process)
{
    char path[64];
    size_t size = 0;
    text_format(path, sizeof path, "/proc/%d/status", (int)process->id);
    char *status = file_read(path, UINT16_MAX, &size, &(Error){""});
    assert_non_null(status);
    const long kib = strtol(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL, 10);
    free(status);
    return kib;
}

static void take_stock(Soak *soak, HeroClass seat, const char *error)
{
    const double elapsed = wall_seconds() - soak->start;
    const bool late = elapsed > soak->seconds / 2 && soak->faults > COUNT_OF(FAULTS) / 2;
    printf("%5.0f s  %-7s %-7s  KiB:", elapsed, HERO_NAMES[seat], error);
    for (int i = 0; i < LONG_LIVED; i++) {
        const long kib = resident_kib(soak->peers[i]);
        soak->peak_kib[late][i] = kib > soak->peak_kib[late][i] ? kib : soak->peak_kib[late][i];
        printf(" %5ld", kib);
    }
    const char *ending = soak->peers[HERO_MAGE]->out.text;
    printf("  agreed: %.*s\n", (int)strcspn(ending, ";"), ending);
    fflush(stdout);
}

static void suffer_a_fault(Soak *soak)
{
    const int kind = soak->faults++ % COUNT_OF(FAULTS);
    const HeroClass seat =
        random_int(&soak->random, (int)FAULTS[kind].first, (int)FAULTS[kind].last);
    rig_wait(soak->rig, random_real(&soak->random, 0, 6)); /* to fall anywhere in a breach */
    FAULTS[kind].befall(soak, seat);
    await_agreement(soak);
    take_stock(soak, seat, FAULTS[kind].name);
}

static void four_peers_agree_after_every_fault_and_their_memory_stays_flat(void **state)
{
    Soak *soak = *state;
    start_party(soak);
    await_all(soak, is_together, REUNION_SECONDS, "they do not gather");
    soak->start = wall_seconds();
    while (soak->faults < COUNT_OF(FAULTS) || wall_seconds() < soak->start + soak->seconds) {
        suffer_a_fault(soak);
    }
    const ProxyCounts counts = proxy_counts(soak->rig->proxy);
    printf("%d troubles, %d datagrams passed and %d lost\n", soak->faults, counts.passed,
           counts.lost);
    assert_int_equal(counts.oversized, 0);
    const int slack_kib = soak->seconds > 0 ? CREEP_KIB : WARMING_KIB;
    for (int i = 0; i < LONG_LIVED; i++) {
        assert_in_range(soak->peak_kib[1][i], 1, soak->peak_kib[0][i] + slack_kib);
    }
}

static int set_up(void **state)
{
    Soak *soak = *state;
    return rig_set_up((void **)&soak->rig);
}

static int tear_down(void **state)
{
    Soak *soak = *state;
    return rig_tear_down((void **)&soak->rig);
}

int main(int argc, char **argv)
{
    Soak soak = {.seconds = argc > 1 ? 60 * strtod(argv[1], NULL) : 0,
                 .random = {argc > 2 ? strtoull(argv[2], NULL, 10) : 1}};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate_setup_teardown(
        four_peers_agree_after_every_fault_and_their_memory_stays_flat, set_up, tear_down, &soak)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
