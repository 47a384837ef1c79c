#include "solver/solver.h"

#include <assert.h>

#include "base/memory.h"
#include "solver/polish.h"
#include "solver/search.h"

enum { POLISH_RUNS = 40, POLISH_SLACK_PERCENT = 20 };

_Static_assert((int)SOLUTION_PLAN_LIMIT <= (int)KNOWN_PLAN_CAPACITY, "a solution must fit a file");

struct Solver {
    Search search;
    bool cut_short;
};

Solver *solver_create(const SolverDef *def)
{
    assert(def->problem.party != 0);
    Solver *solver = NEW(Solver, 1);
    solver->search.info = room_info_create(&def->problem);
    solver->search.workers = workers_create(&def->problem, def->threads);
    solver->search.random = (Random){def->seed};
    return solver;
}

void solver_destroy(Solver *solver)
{
    if (solver != NULL) {
        workers_destroy(solver->search.workers);
        room_info_destroy(solver->search.info);
        free(solver);
    }
}

static SolverProgress progress_of(const Search *search)
{
    if (search->archive.count == 0) {
        return (SolverProgress){0};
    }
    const Trial *best = &archive_best(&search->archive, niche_by_outcome)->best;
    return (SolverProgress){search->rollouts, best->cleared, trial_is_clean(best),
                            best->breach_ticks};
}

SolverProgress solver_advance(Solver *solver, int rollout_budget)
{
    Search *search = &solver->search;
    if (search->rollouts < rollout_budget) {
        search_round(search, rollout_budget - search->rollouts);
        solver->cut_short = solver->cut_short || halt_is_due(search->info->problem.halt);
    }
    return progress_of(search);
}

bool solver_measure(Rollout *rollout, const Plan *plan, KnownPlan *known)
{
    const World *world = rollout_play(rollout, plan);
    if (rollout_is_halted(rollout)) {
        return false;
    }
    const bool cleared = world->outcome == OUTCOME_CLEARED;
    *known = (KnownPlan){*plan, world_breach_ticks(world),
                         .deaths = hero_set_size(world_heroes_with(world, LIFE_DEAD))};
    int runs = 0;
    int clears = 0;
    while (runs < RELIABILITY_RUNS) {
        const bool clean = rollout_was_clean(
            rollout_play_sloppily(rollout, sloppiness_of_reliability((uint64_t)runs + 1)));
        if (rollout_is_halted(rollout)) {
            break;
        }
        runs++;
        clears += clean;
    }
    known->reliability_percent = 100 * clears / int_max(runs, 1);
    known->skipped_runs = RELIABILITY_RUNS - runs;
    return cleared;
}

typedef struct {
    int count;
    const Niche *niches[SOLUTION_PLAN_LIMIT];
} Shortlist;

static bool is_listed(const Shortlist *list, Answer answer)
{
    for (int i = 0; i < list->count; i++) {
        if (list->niches[i]->best.answer == answer) {
            return true;
        }
    }
    return false;
}

/* The steadiest niche with a new answer that is otherwise as good as the first's, or NULL. */
static const Niche *next_to_list(const Archive *archive, const Shortlist *list)
{
    const Trial *first = &list->niches[0]->best;
    const Niche *next = NULL;
    for (int i = 0; i < archive->count; i++) {
        const Niche *niche = &archive->niches[i];
        const Trial *best = &niche->best;
        if (best->cleared && hero_set_size(best->dead) == hero_set_size(first->dead) &&
            best->by_order == first->by_order && !is_listed(list, best->answer) &&
            (next == NULL || niche_by_steadiness(niche, next) > 0)) {
            next = niche;
        }
    }
    return next;
}

static Shortlist shortlist_of(const Archive *archive)
{
    Shortlist list = {1, {archive_best(archive, niche_by_outcome)}};
    const Niche *next = next_to_list(archive, &list);
    while (next != NULL && list.count < SOLUTION_PLAN_LIMIT) {
        list.niches[list.count++] = next;
        next = next_to_list(archive, &list);
    }
    return list;
}

typedef struct {
    const RoomInfo *info;
    Solution *solution;
} Finals;

static Polish steady_polish(const Finals *finals, int index)
{
    return (Polish){finals->solution->approaches[index].best_ticks, POLISH_SLACK_PERCENT,
                    POLISH_RUNS};
}

static void measure_plan(void *context, Rollout *rollout, int index)
{
    const Finals *finals = context;
    KnownPlans *known = &finals->solution->known;
    KnownPlan *plan = index < known->count ? &known->plans[index] : &known->fastest;
    const int par_ticks = finals->solution->approaches[0].best_ticks;
    const Plan orders =
        plan == &known->fastest
            ? polish_plan(finals->info, rollout, &plan->plan, (Polish){.least_ticks = par_ticks})
            : polish_faults(finals->info, rollout, &plan->plan, steady_polish(finals, index));
    solver_measure(rollout, &orders, plan);
}

/* This is the one that hints and practice show. */
static void polish_steadiest(void *context, Rollout *rollout, int index)
{
    const Finals *finals = context;
    KnownPlan *steadiest = &finals->solution->known.plans[index];
    const Plan plan =
        polish_plan(finals->info, rollout, &steadiest->plan, steady_polish(finals, index));
    KnownPlan polished;
    if (!plan_same(&plan, &steadiest->plan) && solver_measure(rollout, &plan, &polished) &&
        polished.skipped_runs == 0 &&
        polished.reliability_percent >= steadiest->reliability_percent) {
        *steadiest = polished;
    }
}

static bool is_steadier(const KnownPlan *a, const KnownPlan *b)
{
    if (a->skipped_runs != b->skipped_runs) {
        return a->skipped_runs < b->skipped_runs;
    }
    return a->reliability_percent != b->reliability_percent
               ? a->reliability_percent > b->reliability_percent
               : a->breach_ticks < b->breach_ticks;
}

static void sort_by_reliability(Solution *solution)
{
    KnownPlan *plans = solution->known.plans;
    for (int i = 1; i < solution->known.count; i++) {
        const KnownPlan plan = plans[i];
        const Approach approach = solution->approaches[i];
        int place = i;
        for (; place > 0 && is_steadier(&plan, &plans[place - 1]); place--) {
            plans[place] = plans[place - 1];
            solution->approaches[place] = solution->approaches[place - 1];
        }
        plans[place] = plan;
        solution->approaches[place] = approach;
    }
}

/* As the search saw it, which stands if there is no time to measure it. */
static KnownPlan unmeasured(const Trial *trial)
{
    return (KnownPlan){trial->plan, trial->breach_ticks, hero_set_size(trial->dead),
                       .skipped_runs = RELIABILITY_RUNS};
}

Solution solver_solution(Solver *solver)
{
    Search *search = &solver->search;
    Solution solution = {.solved = progress_of(search).solved,
                         .rollouts = search->rollouts,
                         .cut_short = solver->cut_short,
                         .known.party = search->info->problem.party,
                         .threat_count = search->info->threat_count};
    for (int i = 0; i < solution.threat_count; i++) {
        solution.threats[i] = search->info->threats[i];
    }
    if (!solution.solved) {
        return solution;
    }
    const Shortlist list = shortlist_of(&search->archive);
    KnownPlans *known = &solution.known;
    known->fastest = unmeasured(&list.niches[0]->best);
    known->count = list.count;
    for (int i = 0; i < list.count; i++) {
        const Niche *niche = list.niches[i];
        known->plans[i] = unmeasured(&niche->steadiest);
        solution.approaches[i] = (Approach){niche->best.answer, niche->best.breach_ticks};
    }
    Finals finals = {search->info, &solution};
    workers_run(search->workers, measure_plan, &finals, known->count + 1);
    if (is_steadier(&known->fastest, &known->plans[0])) {
        known->plans[0] = known->fastest;
    }
    sort_by_reliability(&solution);
    solution.unpolished_percent = known->plans[0].reliability_percent;
    workers_run(search->workers, polish_steadiest, &finals, 1);
    solution.cut_short = solution.cut_short || halt_is_due(search->info->problem.halt);
    return solution;
}

typedef struct {
    const Plan *plan;
    void (*watch)(void *context, const TickInput *input);
    void *context;
} PlanPlayback;

static void show_plan(void *context, Rollout *rollout, int index)
{
    const PlanPlayback *playback = context;
    (void)index;
    rollout_watch(rollout, playback->watch, playback->context);
    rollout_play(rollout, playback->plan);
    rollout_watch(rollout, NULL, NULL);
}

void solver_replay(Solver *solver, const Plan *plan,
                   void (*watch)(void *context, const TickInput *input), void *context)
{
    workers_run(solver->search.workers, show_plan, &(PlanPlayback){plan, watch, context}, 1);
}

Solution solver_solve(const SolverDef *def, int rollouts)
{
    Solver *solver = solver_create(def);
    while (solver_advance(solver, rollouts).rollouts < rollouts && !solver_is_halted(def)) {
    }
    const Solution solution = solver_solution(solver);
    solver_destroy(solver);
    return solution;
}
