#include "generator/validate.h"

enum {
    INTENDED_PLANS = 4,
    PROOF_RUNS = 20, /* of each */
    TEAM_ROLLOUTS = 127,
    SOLO_ROLLOUTS = 127, /* for each class */
};

/* Stops as soon as the plan has failed too often. */
static bool proves_reliable(Rollout *rollout, int percent, Random *random, KnownPlan *known)
{
    const int allowed = PROOF_RUNS * (100 - percent) / 100;
    const World *world = rollout_play(rollout, &known->plan);
    if (!rollout_was_clean(world)) {
        return false;
    }
    known->breach_ticks = world_breach_ticks(world);
    int failures = 0;
    for (int run = 0; run < PROOF_RUNS && failures <= allowed; run++) {
        failures += !rollout_was_clean(
            rollout_play_sloppily(rollout, sloppiness_practised(random_bits(random))));
    }
    known->reliability_percent = 100 * (PROOF_RUNS - failures) / PROOF_RUNS;
    return failures <= allowed;
}

static bool is_forgiving(const SolverDef *def, Draw draw, int percent, KnownPlan *known)
{
    RoomInfo *info = room_info_create(&def->problem);
    Rollout *rollout = rollout_create(&def->problem);
    Random random = {def->seed};
    bool proved = false;
    for (int i = 0; i < INTENDED_PLANS && !proved; i++) {
        *known = (KnownPlan){.plan = intended_plan(info, draw, &random)};
        proved = proves_reliable(rollout, percent, &random, known);
    }
    rollout_destroy(rollout);
    room_info_destroy(info);
    return proved;
}

/* It takes the strides that the `solve` command does by default, so that finds the same clear. */
static bool falls_to(const SolverDef *team, HeroSet party, int rollouts)
{
    if (solver_is_halted(team)) {
        return false;
    }
    SolverDef def = *team;
    def.problem.party = party;
    Solver *solver = solver_create(&def);
    SolverProgress progress = {0};
    while (!progress.solved && progress.rollouts < rollouts && !solver_is_halted(&def)) {
        progress = solver_advance(solver, 2 * progress.rollouts + 1);
    }
    solver_destroy(solver);
    return progress.solved;
}

Flaw validate_room(const SolverDef *def, Draw draw, int reliability_percent, KnownPlan *plan)
{
    if (!is_forgiving(def, draw, reliability_percent, plan)) {
        return FLAW_BRITTLE;
    }
    FOR_EACH_HERO (seat) {
        if (falls_to(def, hero_bit(seat), SOLO_ROLLOUTS)) {
            return FLAW_SOLO;
        }
    }
    return falls_to(def, ALL_HEROES, TEAM_ROLLOUTS) ? FLAW_NONE : FLAW_NO_PLAN;
}
