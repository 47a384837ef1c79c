#include "solver/search.h"

#include "solver/invent.h"
#include "solver/mutate.h"

enum {
    OPENING_ROLLOUTS = 96, /* all fresh guesses */
    CHALLENGE_RUNS = 14,
    CONFIRM_RUNS = 12,
    CONFIRMED_RUNS = 36,
    STEADY_ENOUGH = 950,
};

static int any_tries(Search *search)
{
    return 1 << random_int(&search->random, 0, 6);
}

/* Keeps the spots and leaves the rest to the bots, whose own sense is often a good start. */
static Plan without_steps(Plan plan)
{
    FOR_EACH_HERO (seat) {
        plan.orders[seat].step_count = 0;
    }
    return plan;
}

static Plan next_plan(Search *search)
{
    const Archive *archive = &search->archive;
    Random *random = &search->random;
    if (archive->count == 0 || search->rollouts < OPENING_ROLLOUTS || random_chance(random, 0.12)) {
        const Plan plan = invent_plan(search->scout, random);
        return random_chance(random, 0.12) ? without_steps(plan) : plan;
    }
    const Niche *parent = archive_pick(archive, niche_by_outcome, any_tries(search), random);
    if (trial_is_clean(&parent->best) && random_chance(random, 0.4)) {
        return mutate_gently(search->scout, &parent->best, random);
    }
    const Niche *other = archive_pick(archive, niche_by_outcome, 2, random);
    return mutate_boldly(search->scout, &parent->best, &other->best.plan, random);
}

/* Turns the job into one that looks for reliability, if the niche has any to gain. */
static void aim_at_steadiness(Search *search, Job *job)
{
    Random *random = &search->random;
    NicheOrder *order = random_chance(random, 0.7) ? niche_by_steadiness : niche_by_outcome;
    const Niche *niche = archive_pick(&search->archive, order, any_tries(search), random);
    const Trial *held = &niche->steadiest;
    const int steadiness = trial_steadiness(held);
    if (!trial_is_clean(held) || steadiness >= STEADY_ENOUGH) {
        return;
    }
    const bool in_doubt = held->sloppy_runs < CONFIRMED_RUNS && steadiness > 700;
    if (held->by_order && in_doubt && random_chance(random, 0.5)) {
        job->kind = JOB_CONFIRM;
        job->trial.plan = held->plan;
        job->rollout_limit = 1 + CONFIRM_RUNS;
        return;
    }
    job->kind = JOB_CHALLENGE;
    job->trial.plan =
        held->sloppy_runs == 0 ? held->as_played : mutate_gently(search->scout, held, random);
    job->rival_answer = held->answer;
    job->rival_steadiness = held->sloppy_runs == 0 ? 0 : steadiness;
    job->rollout_limit = 1 + CHALLENGE_RUNS;
}

static void plan_job(Search *search, Job *job)
{
    *job = (Job){.kind = JOB_TRY, .rollout_limit = 1, .seed = random_bits(&search->random)};
    if (search->rollouts >= OPENING_ROLLOUTS && random_chance(&search->random, 0.25)) {
        aim_at_steadiness(search, job);
    }
    if (job->kind == JOB_TRY) {
        job->trial.plan = next_plan(search);
    }
}

/* A challenger is dropped as soon as it looks no steadier than its rival. */
static bool deserves_another_run(const Job *job)
{
    const Trial *trial = &job->trial;
    const int failures = trial->sloppy_runs - trial->sloppy_clears;
    const int bar = trial->answer == job->rival_answer ? int_max(job->rival_steadiness, 300) : 600;
    const bool has_a_chance = steadiness_of(CHALLENGE_RUNS - failures, CHALLENGE_RUNS) > bar &&
                              failures < 3 + trial->sloppy_clears;
    return 1 + trial->sloppy_runs < job->rollout_limit && trial_is_clean(trial) &&
           trial->by_order && (job->kind == JOB_CONFIRM || has_a_chance);
}

static void do_job(void *context, Rollout *rollout, int index)
{
    Search *search = context;
    Job *job = &search->jobs[index];
    Random seeds = {job->seed};
    trial_play(&job->trial, search->scout, rollout);
    while (deserves_another_run(job)) {
        job->trial.sloppy_runs++;
        job->trial.sloppy_clears += rollout_play_sloppily(rollout, random_bits(&seeds));
    }
}

void search_round(Search *search, int limit)
{
    int count = 0;
    for (; count < ROUND_SIZE && limit > 0; count++) {
        Job *job = &search->jobs[count];
        plan_job(search, job);
        job->rollout_limit = int_min(job->rollout_limit, limit);
        limit -= job->rollout_limit;
    }
    crew_run(search->crew, do_job, search, count);
    for (int i = 0; i < count; i++) {
        const Job *job = &search->jobs[i];
        search->rollouts += 1 + job->trial.sloppy_runs;
        (job->kind == JOB_CONFIRM ? archive_add_runs : archive_add)(&search->archive, &job->trial);
    }
}
