#include "solver/solver.h"

#include <assert.h>

#include "base/memory.h"
#include "solver/polish.h"
#include "solver/search.h"

enum {
    POLISH_RUNS = 30,
    POLISH_SLACK_PERCENT = 20,
    CHOICE_RUNS = 24, /* by each kind of person */
    ROUGH_CHOICE_RUNS = 6,
    ROUGH_PLAN_LIMIT = 3,
    CHOICE_SEED = 5000,
    /* Between plans that do as well, the quicker is better: a second is worth a percent. */
    MERIT_PER_PERCENT = TICKS_PER_SECOND,
};

_Static_assert((int)SOLUTION_PLAN_LIMIT <= (int)KNOWN_PLAN_CAPACITY, "a solution must fit a file");

struct Solver {
    Search search;
    uint64_t seed;
    Plan incumbents[OPENING_CAPACITY]; /* the openings, which the search uses up */
    int incumbent_count;
    bool is_for_experts, is_rough, cut_short;
};

Solver *solver_create(const SolverDef *def)
{
    assert(def->problem.party != 0);
    Solver *solver = NEW(Solver, 1);
    solver->search.info = room_info_create(&def->problem);
    solver->search.workers = workers_create(&def->problem, def->threads);
    solver->search.random = (Random){def->seed};
    solver->seed = def->seed;
    solver->is_for_experts = def->is_for_experts;
    solver->is_rough = def->is_rough;
    for (int i = int_min(def->opening_count, OPENING_CAPACITY) - 1; i >= 0; i--) {
        Plan *opening = &solver->search.openings[solver->search.opening_count++];
        FOR_EACH_HERO_IN (seat, def->problem.party) {
            opening->orders[seat] = def->openings[i].orders[seat];
        }
        solver->incumbents[solver->incumbent_count++] = *opening;
    }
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

SolverProgress solver_search(Solver *solver, int rollout_budget)
{
    SolverProgress progress = solver_advance(solver, rollout_budget);
    while (progress.rollouts < rollout_budget && !halt_is_due(solver->search.info->problem.halt)) {
        progress = solver_advance(solver, rollout_budget);
    }
    return progress;
}

Plan solver_steadiest(const Solver *solver)
{
    return archive_best(&solver->search.archive, niche_by_steadiness)->steadiest.plan;
}

Workers *solver_workers(Solver *solver)
{
    return solver->search.workers;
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

static Shortlist shortlist_of(const Archive *archive, int limit)
{
    Shortlist list = {1, {archive_best(archive, niche_by_outcome)}};
    const Niche *next = next_to_list(archive, &list);
    while (next != NULL && list.count < limit) {
        list.niches[list.count++] = next;
        next = next_to_list(archive, &list);
    }
    return list;
}

typedef struct {
    bool is_sound;
    KnownPlan known;
    Answer answer;
    int merit;
} Incumbent;

typedef struct {
    const Solver *solver;
    Solution *solution;
    int merits[SOLUTION_PLAN_LIMIT], fastest_merit;
    Incumbent incumbents[OPENING_CAPACITY];
} Finals;

static Polish steady_polish(const Finals *finals, int index)
{
    return (Polish){finals->solution->approaches[index].best_ticks, POLISH_SLACK_PERCENT,
                    POLISH_RUNS};
}

/* A plan is for everyone, so one that fails at a pad, or for quicker hands, loses by it. */
static int merit_of(const Finals *finals, Rollout *rollout, const KnownPlan *known)
{
    const Solver *solver = finals->solver;
    const Skill skill = solver->is_for_experts ? SKILL_EXPERT : SKILL_PRACTISED;
    const Person jury[] = {person_at_mouse(skill), person_at_pad(skill), person_at_pad(skill),
                           person_at_mouse(SKILL_EXPERT),
                           person_at_mouse(solver->is_for_experts ? skill : SKILL_NEWCOMER)};
    int percents = 0;
    for (int i = 0; i < COUNT_OF(jury) && known->deaths == 0; i++) {
        Playtest test = {&known->plan, jury[i], .seed = CHOICE_SEED * (uint64_t)(i + 1)};
        playtest_run(&test, rollout, solver->is_rough ? ROUGH_CHOICE_RUNS : CHOICE_RUNS);
        percents += playtest_percent(&test);
    }
    return MERIT_PER_PERCENT * percents / COUNT_OF(jury) - known->breach_ticks;
}

static void measure_plan(void *context, Rollout *rollout, int index)
{
    const Finals *finals = context;
    const RoomInfo *info = finals->solver->search.info;
    KnownPlans *known = &finals->solution->known;
    KnownPlan *plan = index < known->count ? &known->plans[index] : &known->fastest;
    const Polish as_fast = {.least_ticks = finals->solution->approaches[0].best_ticks};
    const Plan orders =
        plan != &known->fastest
            ? polish_faults(info, rollout, &plan->plan, steady_polish(finals, index))
            : (finals->solver->is_rough ? polish_faults : polish_plan)(info, rollout, &plan->plan,
                                                                       as_fast);
    solver_measure(rollout, &orders, plan);
}

static void weigh_plan(void *context, Rollout *rollout, int index)
{
    Finals *finals = context;
    const KnownPlans *known = &finals->solution->known;
    if (index < known->count) {
        finals->merits[index] = merit_of(finals, rollout, &known->plans[index]);
    } else {
        finals->fastest_merit = merit_of(finals, rollout, &known->fastest);
    }
}

static bool is_flagged(Rollout *rollout, const Plan *plan)
{
    bool flagged = false;
    FOR_EACH_HERO (seat) {
        flagged = flagged || rollout_check(rollout, plan, seat).kind != FAULT_NONE;
    }
    return flagged;
}

static void weigh_incumbent(void *context, Rollout *rollout, int index)
{
    Finals *finals = context;
    Incumbent *incumbent = &finals->incumbents[index];
    Trial trial = {finals->solver->incumbents[index], .plays_on = false};
    trial_play(&trial, finals->solver->search.info, rollout);
    if (trial_is_clean(&trial) && !is_flagged(rollout, &trial.plan) &&
        trial.breach_ticks >= finals->solution->known.fastest.breach_ticks &&
        solver_measure(rollout, &trial.plan, &incumbent->known)) {
        incumbent->answer = trial.answer;
        incumbent->merit = merit_of(finals, rollout, &incumbent->known);
        incumbent->is_sound = !rollout_is_halted(rollout);
    }
}

/* The search judges by a few runs, and may let a better plan go. So one that it was given takes
 * the place of a worse one with the same kills, or else of the worst. */
static void reinstate(Finals *finals, const Incumbent *incumbent)
{
    Solution *solution = finals->solution;
    int rival = 0;
    for (int i = 1; i < solution->known.count; i++) {
        const bool is_worse = finals->merits[i] < finals->merits[rival];
        if (solution->approaches[rival].answer != incumbent->answer &&
            (solution->approaches[i].answer == incumbent->answer || is_worse)) {
            rival = i;
        }
    }
    if (!incumbent->is_sound || incumbent->merit <= finals->merits[rival]) {
        return;
    }
    solution->known.plans[rival] = incumbent->known;
    finals->merits[rival] = incumbent->merit;
    if (solution->approaches[rival].answer != incumbent->answer) {
        solution->approaches[rival] = (Approach){incumbent->answer, incumbent->known.breach_ticks};
    }
}

/* This is the one that hints and practice show. */
static void polish_best(void *context, Rollout *rollout, int index)
{
    const Finals *finals = context;
    KnownPlan *best = &finals->solution->known.plans[index];
    const Plan plan = polish_plan(finals->solver->search.info, rollout, &best->plan,
                                  steady_polish(finals, index));
    KnownPlan polished;
    if (!plan_same(&plan, &best->plan) && solver_measure(rollout, &plan, &polished) &&
        merit_of(finals, rollout, &polished) + MERIT_PER_PERCENT >= finals->merits[index] &&
        !rollout_is_halted(rollout)) {
        *best = polished;
    }
}

static void sort_by_merit(Finals *finals)
{
    Solution *solution = finals->solution;
    KnownPlan *plans = solution->known.plans;
    int *merits = finals->merits;
    if (finals->fastest_merit > merits[0]) {
        plans[0] = solution->known.fastest;
        merits[0] = finals->fastest_merit;
    }
    for (int i = 0; i < finals->solver->incumbent_count; i++) {
        reinstate(finals, &finals->incumbents[i]);
    }
    for (int i = 1; i < solution->known.count; i++) {
        const KnownPlan plan = plans[i];
        const Approach approach = solution->approaches[i];
        const int merit = merits[i];
        int place = i;
        for (; place > 0 && merit > merits[place - 1]; place--) {
            plans[place] = plans[place - 1];
            solution->approaches[place] = solution->approaches[place - 1];
            merits[place] = merits[place - 1];
        }
        plans[place] = plan;
        solution->approaches[place] = approach;
        merits[place] = merit;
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
    const Shortlist list =
        shortlist_of(&search->archive, solver->is_rough ? ROUGH_PLAN_LIMIT : SOLUTION_PLAN_LIMIT);
    KnownPlans *known = &solution.known;
    known->fastest = unmeasured(&list.niches[0]->best);
    known->count = list.count;
    for (int i = 0; i < list.count; i++) {
        const Niche *niche = list.niches[i];
        known->plans[i] = unmeasured(&niche->steadiest);
        solution.approaches[i] = (Approach){niche->best.answer, niche->best.breach_ticks};
    }
    Finals finals = {solver, .solution = &solution};
    workers_run(search->workers, measure_plan, &finals, known->count + 1);
    workers_run(search->workers, weigh_plan, &finals, known->count + 1);
    workers_run(search->workers, weigh_incumbent, &finals, solver->incumbent_count);
    if (halt_is_due(search->info->problem.halt)) {
        for (int i = 0; i < list.count; i++) {
            finals.merits[i] = trial_steadiness(&list.niches[i]->steadiest);
        }
        finals.fastest_merit = 0;
    }
    sort_by_merit(&finals);
    workers_run(search->workers, polish_best, &finals, solver->is_rough ? 0 : 1);
    solution.cut_short = solution.cut_short || halt_is_due(search->info->problem.halt);
    return solution;
}

PeopleRates solver_rates_of(const Playtest tests[SKILL_COUNT])
{
    PeopleRates rates = {PLAYTEST_RUN_LIMIT,
                         .practised_ticks = playtest_median_ticks(&tests[SKILL_PRACTISED])};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        rates.runs = int_min(rates.runs, tests[skill].runs);
        rates.percents[skill] = playtest_percent(&tests[skill]);
    }
    return rates;
}

void solver_playtest(Solver *solver, Solution *solution, int count)
{
    /* In rounds, so that a halt leaves every plan with some. Only the best has the last. */
    static const int ROUNDS[] = {5, 20, 50, 100};
    KnownPlan *plans = solution->known.plans;
    Playtest *tests = NEW(Playtest, SOLUTION_PLAN_LIMIT * SKILL_COUNT);
    count = int_min(count, solution->known.count);
    for (int i = 0; i < count * SKILL_COUNT; i++) {
        tests[i] =
            (Playtest){&plans[i / SKILL_COUNT].plan, person_at_mouse((Skill)(i % SKILL_COUNT)),
                       .seed = playtest_fresh_seed(solver->seed)};
    }
    for (int round = 0; round < COUNT_OF(ROUNDS); round++) {
        const int tested = round + 1 < COUNT_OF(ROUNDS) ? count : int_min(count, 1);
        playtests_run(tests, tested * SKILL_COUNT, solver->search.workers, ROUNDS[round]);
    }
    for (int i = 0; i < count; i++) {
        plans[i].people = solver_rates_of(&tests[i * SKILL_COUNT]);
    }
    free(tests);
    solution->cut_short = solution->cut_short || halt_is_due(solver->search.info->problem.halt);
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
    solver_search(solver, rollouts);
    const Solution solution = solver_solution(solver);
    solver_destroy(solver);
    return solution;
}
