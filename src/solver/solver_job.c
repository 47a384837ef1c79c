#include "solver/solver_job.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "content/room_file.h"

struct Appraisal {
    AppraisalDef def; /* only its numbers */
    Rules rules;
    Room *room;
    atomic_int holders; /* the caller and the thread; the last to let go frees it */
    atomic_bool abandoned;
    Halt halt;
    pthread_mutex_t lock;
    Findings findings; /* under the lock */
};

static void destroy(Appraisal *appraisal)
{
    pthread_mutex_destroy(&appraisal->lock);
    room_destroy(appraisal->room);
    free(appraisal);
}

static void let_go(Appraisal *appraisal)
{
    if (atomic_fetch_sub(&appraisal->holders, 1) == 1) {
        destroy(appraisal);
    }
}

static bool is_wanted(const Appraisal *appraisal)
{
    return !appraisal->abandoned;
}

static void publish(Appraisal *appraisal, const Findings *findings, int rollouts)
{
    const AppraisalDef *def = &appraisal->def;
    const int spent = rollouts + (findings->team_done ? def->team_rollouts : 0) +
                      hero_set_size(findings->tried_alone) * def->lone_rollouts;
    pthread_mutex_lock(&appraisal->lock);
    appraisal->findings = *findings;
    appraisal->findings.share =
        (double)spent / (def->team_rollouts + HERO_COUNT * def->lone_rollouts);
    pthread_mutex_unlock(&appraisal->lock);
}

static Solver *create_solver(const Appraisal *appraisal, HeroSet party)
{
    return solver_create(
        &(SolverDef){.puzzle = {&appraisal->rules, appraisal->room, party, &appraisal->halt},
                     .seed = 1,
                     .threads = appraisal->def.threads});
}

static void search_as_team(Appraisal *appraisal, Findings *findings)
{
    Solver *solver = create_solver(appraisal, ALL_HEROES & ~appraisal->def.fallen);
    while (is_wanted(appraisal) && findings->team.rollouts < appraisal->def.team_rollouts) {
        findings->team = solver_advance(solver, appraisal->def.team_rollouts);
        publish(appraisal, findings, findings->team.rollouts);
    }
    if (is_wanted(appraisal)) {
        findings->known = solver_solution(solver).known;
        findings->team.par_ticks = findings->known.fastest.breach_ticks;
        findings->team_done = true;
        publish(appraisal, findings, 0);
    }
    solver_destroy(solver);
}

static void search_alone(Appraisal *appraisal, Findings *findings, HeroClass hero)
{
    Solver *solver = create_solver(appraisal, hero_bit(hero));
    SolverProgress progress = {0};
    while (is_wanted(appraisal) && !progress.solved &&
           progress.rollouts < appraisal->def.lone_rollouts) {
        progress = solver_advance(solver, appraisal->def.lone_rollouts);
        publish(appraisal, findings, progress.rollouts);
    }
    solver_destroy(solver);
    findings->tried_alone |= hero_bit(hero);
    findings->clear_alone |= progress.solved ? hero_bit(hero) : 0;
    publish(appraisal, findings, 0);
}

static void *work(void *self)
{
    Appraisal *appraisal = self;
    Findings findings = {0};
    search_as_team(appraisal, &findings);
    FOR_EACH_HERO (seat) {
        if (is_wanted(appraisal)) {
            search_alone(appraisal, &findings, seat);
        }
    }
    let_go(appraisal);
    return NULL;
}

Appraisal *appraisal_start(const AppraisalDef *def, Error *err)
{
    Room *room = room_parse(def->room, def->rules, NULL, err);
    if (room == NULL) {
        return NULL;
    }
    Appraisal *appraisal = NEW(Appraisal, 1);
    appraisal->def = *def;
    appraisal->rules = *def->rules;
    appraisal->room = room;
    appraisal->halt.flag = &appraisal->abandoned;
    atomic_init(&appraisal->holders, 2);
    pthread_mutex_init(&appraisal->lock, NULL);
    pthread_t thread;
    const int failure = pthread_create(&thread, NULL, work, appraisal);
    if (failure != 0) {
        destroy(appraisal);
        error_set(err, "The solver cannot start: %s", strerror(failure));
        return NULL;
    }
    pthread_detach(thread);
    return appraisal;
}

void appraisal_abandon(Appraisal *appraisal)
{
    if (appraisal != NULL) {
        appraisal->abandoned = true;
        let_go(appraisal);
    }
}

Findings appraisal_findings(Appraisal *appraisal)
{
    pthread_mutex_lock(&appraisal->lock);
    const Findings findings = appraisal->findings;
    pthread_mutex_unlock(&appraisal->lock);
    return findings;
}
