#include "solver/polish.h"

/* Not the seeds that reliability is measured with, or that figure would be flattered. */
#define FIRST_SEED 1000

typedef struct {
    const RoomInfo *info;
    Rollout *rollout;
    Polish polish;
    Trial kept;
} Polisher;

static int failures_of(const Trial *trial)
{
    return trial->sloppy_runs - trial->sloppy_clears;
}

static int unwritten_steps(const Trial *trial)
{
    int steps = -trial->step_count;
    FOR_EACH_HERO (seat) {
        steps += trial->as_played.orders[seat].step_count;
    }
    return steps;
}

static void play_sloppily(const Polisher *polisher, Trial *trial, int failure_limit)
{
    while (trial->sloppy_runs < polisher->polish.sloppy_runs &&
           failures_of(trial) <= failure_limit && !rollout_is_halted(polisher->rollout)) {
        trial_play_sloppily(trial, polisher->info, polisher->rollout,
                            FIRST_SEED + (uint64_t)trial->sloppy_runs);
    }
}

/* Keeps the other plan instead, if it is in no way worse. */
static void consider(Polisher *polisher, const Plan *plan)
{
    const Trial *kept = &polisher->kept;
    if (plan_same(plan, &kept->plan) || rollout_is_halted(polisher->rollout)) {
        return;
    }
    Trial other = {.plan = *plan};
    trial_play(&other, polisher->info, polisher->rollout);
    if (other.cleared && other.dead == kept->dead && other.answer == kept->answer &&
        other.by_order >= kept->by_order && unwritten_steps(&other) <= unwritten_steps(kept) &&
        other.breach_ticks <= kept->breach_ticks &&
        other.breach_ticks >= polisher->polish.least_ticks) {
        play_sloppily(polisher, &other, failures_of(kept));
        if (failures_of(&other) <= failures_of(kept)) {
            polisher->kept = other;
        }
    }
}

Plan polish_plan(const RoomInfo *info, Rollout *rollout, const Plan *plan, Polish polish)
{
    Polisher polisher = {info, rollout, polish, .kept.plan = *plan};
    const Trial *kept = &polisher.kept;
    trial_play(&polisher.kept, info, rollout);
    play_sloppily(&polisher, &polisher.kept, polish.sloppy_runs);
    consider(&polisher, &kept->as_played);
    FOR_EACH_HERO (seat) {
        /* A hero keeps its last step, so that its part can still be told. */
        for (int place = kept->plan.orders[seat].step_count - 1;
             place >= 0 && kept->plan.orders[seat].step_count > 1; place--) {
            Plan leaner = kept->plan;
            orders_remove(&leaner.orders[seat], place);
            consider(&polisher, &leaner);
        }
        Plan prompter = kept->plan;
        prompter.orders[seat].delay_ticks = 0;
        consider(&polisher, &prompter);
    }
    return kept->plan;
}
