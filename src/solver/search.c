#include "solver/search.h"

#include "solver/mutate.h"
#include "solver/propose.h"

enum {
    GUESSING_ROLLOUTS = 96, /* all fresh guesses */
    CHALLENGE_RUNS = 14,
    CONFIRM_RUNS = 10,
    CONFIRMED_RUNS = 30,
    NICHE_TRIES = 48,
    EFFORT_COST = 8,
    LEAST_STEADINESS = 250,
    STEADY_ENOUGH = 915,
};

static int any_tries(Search *search)
{
    return 1 << random_int(&search->random, 0, 6);
}

static Plan fresh_plan(Search *search)
{
    Plan plan = propose_plan(search->info, &search->random);
    /* The bots' own sense, from well-chosen spots, is often a good start. */
    if (random_chance(&search->random, 0.12)) {
        FOR_EACH_HERO (seat) {
            plan.orders[seat].step_count = 0;
        }
    }
    return plan;
}

static Plan bred_plan(Search *search)
{
    const Archive *archive = &search->archive;
    Random *random = &search->random;
    const bool seeks_novelty = random_chance(random, 0.4);
    if (seeks_novelty && random_chance(random, 0.2)) {
        const Niche *proven = archive_pick(archive, niche_by_steadiness, NICHE_TRIES, random);
        return mutate_for_novelty(search->info, &proven->steadiest, random);
    }
    const Niche *parent =
        seeks_novelty ? archive_pick(archive, niche_by_novelty, 2 * any_tries(search), random)
                      : archive_pick(archive, niche_by_outcome, 4 * any_tries(search), random);
    if (trial_is_clean(&parent->best) && parent->best.last_kill >= 0 &&
        random_chance(random, 0.6)) {
        return (random_chance(random, 0.7) ? mutate_for_speed
                                           : mutate_gently)(search->info, &parent->best, random);
    }
    const Niche *other = archive_pick(archive, niche_by_outcome, 2, random);
    return mutate_boldly(search->info, &parent->best, &other->best.plan, random);
}

static bool has_steadiness_to_gain(const Niche *niche)
{
    const Trial *held = &niche->steadiest;
    return trial_is_clean(held) &&
           (trial_steadiness(held) < STEADY_ENOUGH || held->sloppy_runs < CONFIRMED_RUNS);
}

/* The steadiest that can still gain, held back by the effort that they have had already. */
static int niche_by_promise(const Niche *a, const Niche *b)
{
    if (has_steadiness_to_gain(a) != has_steadiness_to_gain(b)) {
        return has_steadiness_to_gain(a) - has_steadiness_to_gain(b);
    }
    return trial_steadiness(&a->steadiest) - trial_steadiness(&b->steadiest) +
           EFFORT_COST * (b->challenges - a->challenges);
}

/* Turns the job into one that looks for reliability, if there is any to gain. */
static void aim_at_steadiness(Search *search, Job *job)
{
    Random *random = &search->random;
    const Niche *niche = archive_pick(&search->archive, niche_by_promise, NICHE_TRIES, random);
    const Trial *held = &niche->steadiest;
    const int steadiness = trial_steadiness(held);
    if (!has_steadiness_to_gain(niche)) {
        return;
    }
    search->archive.niches[niche - search->archive.niches].challenges++;
    const bool in_doubt = held->sloppy_runs < CONFIRMED_RUNS && steadiness > 500;
    if (held->by_order && in_doubt &&
        (steadiness >= STEADY_ENOUGH || random_chance(random, 0.25))) {
        job->kind = JOB_CONFIRM;
        job->trial.plan = held->plan;
        job->rollout_limit = 1 + CONFIRM_RUNS;
        return;
    }
    job->kind = JOB_CHALLENGE;
    job->trial.plan =
        held->sloppy_runs == 0 ? held->as_played : mutate_gently(search->info, held, random);
    job->rollout_limit = 1 + CHALLENGE_RUNS;
}

static void plan_job(Search *search, Job *job)
{
    Random *random = &search->random;
    *job = (Job){.kind = JOB_TRY, .rollout_limit = 1, .seed = random_bits(random)};
    if (search->opening_count > 0) {
        job->kind = JOB_OPENING;
        job->trial.plan = search->openings[--search->opening_count];
        job->rollout_limit = 1 + CHALLENGE_RUNS;
        return;
    }
    if (search->rollouts >= GUESSING_ROLLOUTS && random_chance(random, 0.35)) {
        aim_at_steadiness(search, job);
    }
    if (job->kind != JOB_TRY) {
        return;
    }
    const bool afresh = search->rollouts < GUESSING_ROLLOUTS || random_chance(random, 0.2);
    job->trial.plan = afresh ? fresh_plan(search) : bred_plan(search);
    /* Plans bred for speed are mostly brittle, so the steady ones start from fresh guesses. */
    if (afresh || random_chance(random, 0.1)) {
        job->kind = JOB_CHALLENGE;
        job->rollout_limit = 1 + CHALLENGE_RUNS;
    }
}

/* A challenger is dropped as soon as even a hopeful guess puts it below the plan it must beat. */
static bool deserves_another_run(const Search *search, const Job *job)
{
    const Trial *trial = &job->trial;
    const int hope = 1000 * (2 * trial->sloppy_clears + 3) / (2 * trial->sloppy_runs + 3);
    const int bar = int_max(archive_steadiness(&search->archive, trial), LEAST_STEADINESS);
    return 1 + trial->sloppy_runs < job->rollout_limit && trial_is_clean(trial) &&
           trial->by_order &&
           (job->kind != JOB_CHALLENGE || (bar < STEADY_ENOUGH && hope > bar + 80));
}

static void do_job(void *context, Rollout *rollout, int index)
{
    Search *search = context;
    Job *job = &search->jobs[index];
    Random seeds = {job->seed};
    trial_play(&job->trial, search->info, rollout);
    if (job->kind == JOB_OPENING && trial_is_clean(&job->trial) && !job->trial.by_order) {
        job->trial.plan = job->trial.as_played;
        trial_play(&job->trial, search->info, rollout);
    }
    job->played = !rollout_is_halted(rollout);
    while (deserves_another_run(search, job) && !rollout_is_halted(rollout)) {
        trial_play_sloppily(&job->trial, search->info, rollout, random_bits(&seeds));
    }
}

void search_round(Search *search, int limit)
{
    int count = 0;
    for (; count < ROUND_SIZE && limit > 0 && !halt_is_due(search->info->problem.halt); count++) {
        Job *job = &search->jobs[count];
        plan_job(search, job);
        plan_round_to_notches(&job->trial.plan);
        job->trial.plays_on = !search->has_deathless;
        job->rollout_limit = int_min(job->rollout_limit, limit);
        limit -= job->rollout_limit;
    }
    workers_run(search->workers, do_job, search, count);
    for (int i = 0; i < count; i++) {
        const Job *job = &search->jobs[i];
        if (!job->played) {
            continue;
        }
        search->rollouts += 1 + job->trial.sloppy_runs;
        search->has_deathless = search->has_deathless || trial_is_clean(&job->trial);
        (job->kind == JOB_CONFIRM ? archive_add_runs : archive_add)(&search->archive, &job->trial);
    }
}
