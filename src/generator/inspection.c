#include "generator/inspection.h"

enum {
    STRIDE_ROLLOUTS = 32, /* between looks at how the search is going */
    HOPELESS_ROLLOUTS = 96,
    TEAM_ROLLOUTS = 256,
    SOLO_ROLLOUTS = 128, /* for each class */
    PROOF_RUNS = 20,
};

/* Stops as soon as the plan has failed too often. */
static bool proves_reliable(const SolverDef *def, int percent, Random *seeds, KnownPlan *known)
{
    const int allowed = PROOF_RUNS * (100 - percent) / 100;
    Rollout *rollout = rollout_create(&def->puzzle);
    rollout_halt_on(rollout, def->halt);
    known->breach_ticks = world_breach_ticks(rollout_play(rollout, &known->plan));
    int failures = 0;
    for (int run = 0; run < PROOF_RUNS && failures <= allowed; run++) {
        failures += !rollout_was_clean(rollout_play_sloppily(rollout, random_bits(seeds)));
    }
    rollout_destroy(rollout);
    known->reliability_percent = 100 * (PROOF_RUNS - failures) / PROOF_RUNS;
    return failures <= allowed;
}

static bool looks_reliable(const Trial *trial, int percent)
{
    return trial_is_clean(trial) && trial->sloppy_runs > 0 &&
           100 * trial->sloppy_clears >= percent * trial->sloppy_runs;
}

static Flaw inspect_team(const SolverDef *def, int percent, KnownPlan *known)
{
    Solver *solver = solver_create(def);
    Random seeds = {def->seed};
    Flaw flaw = FLAW_NO_PLAN;
    *known = (KnownPlan){0};
    for (int spent = 0; flaw != FLAW_NONE && !solver_is_halted(def) &&
                        spent < (flaw == FLAW_NO_PLAN ? HOPELESS_ROLLOUTS : TEAM_ROLLOUTS);) {
        const SolverProgress progress = solver_advance(solver, spent + STRIDE_ROLLOUTS);
        const Trial *steadiest = solver_steadiest(solver);
        spent = progress.rollouts;
        flaw = progress.deathless ? FLAW_BRITTLE : FLAW_NO_PLAN;
        if (looks_reliable(steadiest, percent) && !plan_same(&steadiest->plan, &known->plan)) {
            known->plan = steadiest->plan;
            flaw = proves_reliable(def, percent, &seeds, known) ? FLAW_NONE : flaw;
        }
    }
    solver_destroy(solver);
    return flaw;
}

static bool falls_to(const SolverDef *team, HeroClass seat)
{
    SolverDef def = *team;
    def.puzzle.party = hero_bit(seat);
    Solver *solver = solver_create(&def);
    SolverProgress progress = {0};
    while (!progress.solved && progress.rollouts < SOLO_ROLLOUTS && !solver_is_halted(&def)) {
        progress = solver_advance(solver, SOLO_ROLLOUTS);
    }
    solver_destroy(solver);
    return progress.solved;
}

Flaw inspect_room(const SolverDef *def, int reliability_percent, KnownPlan *plan)
{
    Flaw flaw = inspect_team(def, reliability_percent, plan);
    FOR_EACH_HERO (seat) {
        if (flaw == FLAW_NONE && !solver_is_halted(def) && falls_to(def, seat)) {
            flaw = FLAW_SOLO;
        }
    }
    return flaw;
}
