#include "solver/solver_job.h"

#include <assert.h>
#include <string.h>

#include "base/background_job.h"
#include "base/memory.h"
#include "content/room_file.h"

typedef struct {
    SolverJobDef def; /* only its numbers */
    Rules rules;
    size_t room_size;
    char room_text[];
} Task;

/* The work, in the background. */
typedef struct {
    BackgroundJob *job;
    const SolverJobDef *def;
    Problem problem;
    Findings findings;
} Inquiry;

struct SolverJob {
    BackgroundJob *background;
    Findings findings; /* as last reported */
};

static bool is_wanted(const Inquiry *inquiry)
{
    return !halt_is_due(inquiry->problem.halt);
}

static void publish(Inquiry *inquiry, int rollouts)
{
    const SolverJobDef *def = inquiry->def;
    Findings *findings = &inquiry->findings;
    const int spent = rollouts + (findings->team_done ? def->team_rollouts : 0) +
                      hero_set_size(findings->tried_alone) * def->lone_rollouts;
    findings->share = (double)spent / (def->team_rollouts + HERO_COUNT * def->lone_rollouts);
    background_job_report(inquiry->job, findings, sizeof *findings);
}

static Solver *create_solver(const Inquiry *inquiry, HeroSet party)
{
    SolverDef def = {inquiry->problem, .seed = 1, .threads = inquiry->def->threads};
    def.problem.party = party;
    return solver_create(&def);
}

static void search_as_team(Inquiry *inquiry)
{
    const SolverJobDef *def = inquiry->def;
    Findings *findings = &inquiry->findings;
    Solver *solver = create_solver(inquiry, ALL_HEROES & ~def->fallen);
    while (is_wanted(inquiry) && findings->team.rollouts < def->team_rollouts) {
        findings->team = solver_advance(solver, def->team_rollouts);
        publish(inquiry, findings->team.rollouts);
    }
    if (is_wanted(inquiry)) {
        Solution solution = solver_solution(solver);
        solver_playtest(solver, &solution, 1);
        findings->known = solution.known;
        findings->team.par_ticks = findings->known.fastest.breach_ticks;
        findings->team_done = true;
        publish(inquiry, 0);
    }
    solver_destroy(solver);
}

static void search_alone(Inquiry *inquiry, HeroClass hero)
{
    const int rollouts = inquiry->def->lone_rollouts;
    Solver *solver = create_solver(inquiry, hero_bit(hero));
    SolverProgress progress = {0};
    while (is_wanted(inquiry) && !progress.solved && progress.rollouts < rollouts) {
        progress = solver_advance(solver, rollouts);
        publish(inquiry, progress.rollouts);
    }
    solver_destroy(solver);
    inquiry->findings.tried_alone |= hero_bit(hero);
    inquiry->findings.clear_alone |= progress.solved ? hero_bit(hero) : 0;
    publish(inquiry, 0);
}

static void work(BackgroundJob *job, const void *input, const atomic_bool *halt)
{
    const Task *task = input;
    Source source = source_from("room", task->room_text, task->room_size);
    Room *room = room_parse(&source, &task->rules, NULL, IGNORE_ERROR);
    source_free(&source);
    assert(room != NULL);
    Inquiry inquiry = {job, &task->def,
                       .problem = {&task->rules, room, .halt = &(Halt){.flag = halt}}};
    search_as_team(&inquiry);
    FOR_EACH_HERO (seat) {
        if (is_wanted(&inquiry)) {
            search_alone(&inquiry, seat);
        }
    }
    room_destroy(room);
}

SolverJob *solver_job_start(const SolverJobDef *def, Error *err)
{
    Room *room = room_parse(def->room, def->rules, NULL, err);
    if (room == NULL) {
        return NULL;
    }
    room_destroy(room);
    const size_t size = sizeof(Task) + def->room->size;
    Task *task = memory_zeroed(1, size);
    task->def = *def;
    task->rules = *def->rules;
    task->room_size = def->room->size;
    memcpy(task->room_text, def->room->text, def->room->size);
    SolverJob *job = NEW(SolverJob, 1);
    job->background = background_job_start(work, task, size);
    return job;
}

void solver_job_cancel(SolverJob *job)
{
    if (job != NULL) {
        background_job_stop(job->background);
        free(job);
    }
}

Findings solver_job_findings(SolverJob *job)
{
    Findings *latest = background_job_take(job->background);
    if (latest != NULL) {
        job->findings = *latest;
        free(latest);
    }
    return job->findings;
}
