#include "solver/solver_job.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "content/room_file.h"

struct SolverJob {
    SolverJobDef def; /* only its numbers */
    Rules rules;
    Room *room;
    atomic_int holders; /* the caller and the thread; the last to let go frees it */
    atomic_bool abandoned;
    Halt halt;
    pthread_mutex_t lock;
    Findings findings; /* under the lock */
};

static void destroy(SolverJob *job)
{
    pthread_mutex_destroy(&job->lock);
    room_destroy(job->room);
    free(job);
}

static void let_go(SolverJob *job)
{
    if (atomic_fetch_sub(&job->holders, 1) == 1) {
        destroy(job);
    }
}

static bool is_wanted(const SolverJob *job)
{
    return !job->abandoned;
}

static void publish(SolverJob *job, const Findings *findings, int rollouts)
{
    const SolverJobDef *def = &job->def;
    const int spent = rollouts + (findings->team_done ? def->team_rollouts : 0) +
                      hero_set_size(findings->tried_alone) * def->lone_rollouts;
    pthread_mutex_lock(&job->lock);
    job->findings = *findings;
    job->findings.share = (double)spent / (def->team_rollouts + HERO_COUNT * def->lone_rollouts);
    pthread_mutex_unlock(&job->lock);
}

static Solver *create_solver(const SolverJob *job, HeroSet party)
{
    return solver_create(
        &(SolverDef){.problem = {&job->rules, job->room, party, .halt = &job->halt},
                     .seed = 1,
                     .threads = job->def.threads});
}

static void search_as_team(SolverJob *job, Findings *findings)
{
    Solver *solver = create_solver(job, ALL_HEROES & ~job->def.fallen);
    while (is_wanted(job) && findings->team.rollouts < job->def.team_rollouts) {
        findings->team = solver_advance(solver, job->def.team_rollouts);
        publish(job, findings, findings->team.rollouts);
    }
    if (is_wanted(job)) {
        Solution solution = solver_solution(solver);
        solver_playtest(solver, &solution, 1);
        findings->known = solution.known;
        findings->team.par_ticks = findings->known.fastest.breach_ticks;
        findings->team_done = true;
        publish(job, findings, 0);
    }
    solver_destroy(solver);
}

static void search_alone(SolverJob *job, Findings *findings, HeroClass hero)
{
    Solver *solver = create_solver(job, hero_bit(hero));
    SolverProgress progress = {0};
    while (is_wanted(job) && !progress.solved && progress.rollouts < job->def.lone_rollouts) {
        progress = solver_advance(solver, job->def.lone_rollouts);
        publish(job, findings, progress.rollouts);
    }
    solver_destroy(solver);
    findings->tried_alone |= hero_bit(hero);
    findings->clear_alone |= progress.solved ? hero_bit(hero) : 0;
    publish(job, findings, 0);
}

static void *work(void *self)
{
    SolverJob *job = self;
    Findings findings = {0};
    search_as_team(job, &findings);
    FOR_EACH_HERO (seat) {
        if (is_wanted(job)) {
            search_alone(job, &findings, seat);
        }
    }
    let_go(job);
    return NULL;
}

SolverJob *solver_job_start(const SolverJobDef *def, Error *err)
{
    Room *room = room_parse(def->room, def->rules, NULL, err);
    if (room == NULL) {
        return NULL;
    }
    SolverJob *job = NEW(SolverJob, 1);
    job->def = *def;
    job->rules = *def->rules;
    job->room = room;
    job->halt.flag = &job->abandoned;
    atomic_init(&job->holders, 2);
    pthread_mutex_init(&job->lock, NULL);
    pthread_t thread;
    const int failure = pthread_create(&thread, NULL, work, job);
    if (failure != 0) {
        destroy(job);
        error_set(err, "The solver cannot start: %s", strerror(failure));
        return NULL;
    }
    pthread_detach(thread);
    return job;
}

void solver_job_cancel(SolverJob *job)
{
    if (job != NULL) {
        job->abandoned = true;
        let_go(job);
    }
}

Findings solver_job_findings(SolverJob *job)
{
    pthread_mutex_lock(&job->lock);
    const Findings findings = job->findings;
    pthread_mutex_unlock(&job->lock);
    return findings;
}
