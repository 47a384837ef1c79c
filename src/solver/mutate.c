#include "solver/mutate.h"

#include "solver/mutation.h"
#include "solver/propose.h"

static Plan mutate(const RoomInfo *info, const Trial *trial, const Plan *other, Random *random)
{
    Plan plan = trial->as_played;
    if (!trial->by_order && random_chance(random, 0.3)) {
        return plan;
    }
    /* A failure is the best clue to what a plan lacks. */
    const bool had_a_failure = trial->sloppy_clears < trial->sloppy_runs || trial->dead != 0;
    if (had_a_failure && random_chance(random, trial->dead != 0 ? 0.35 : 0.6)) {
        mutation_fix_failure(&(Mutation){info, trial, other, random, .plan = &plan});
        if (random_chance(random, 0.6)) {
            propose_align_delays(info, &plan);
            return plan;
        }
    }
    do {
        const HeroClass seat = propose_hero(info, random);
        const Mutation mutation = {info, trial, other, random, &plan, seat, &plan.orders[seat]};
        mutation_any(&mutation);
    } while (random_chance(random, 0.45));
    propose_align_delays(info, &plan);
    return plan;
}

Plan mutate_boldly(const RoomInfo *info, const Trial *trial, const Plan *other, Random *random)
{
    return mutate(info, trial, other, random);
}

Plan mutate_for_speed(const RoomInfo *info, const Trial *trial, Random *random)
{
    Plan plan = trial->as_played;
    const HeroClass seat = propose_hero(info, random);
    const Mutation mutation = {info, trial, NULL, random, &plan, seat, &plan.orders[seat]};
    mutation_last_kill(&mutation);
    while (random_chance(random, 0.3)) {
        mutation_any(&mutation);
    }
    propose_align_delays(info, &plan);
    return plan;
}

static bool is_ranged(const RoomInfo *info, HeroClass seat)
{
    const Rules *rules = info->problem.rules;
    return weapon_is_ranged(&rules->weapons[rules->heroes[seat].weapon]);
}

Plan mutate_for_novelty(const RoomInfo *info, const Trial *trial, Random *random)
{
    Plan plan = trial->as_played;
    const HeroClass seat = propose_hero(info, random);
    const Mutation mutation = {info, trial, NULL, random, &plan, seat, &plan.orders[seat]};
    HeroClass other = propose_hero(info, random);
    for (int tries = 0;
         tries < 8 && (other == seat || is_ranged(info, other) != is_ranged(info, seat)); tries++) {
        other = propose_hero(info, random);
    }
    if (is_ranged(info, seat) && other != seat) {
        plan.orders[seat] = trial->as_played.orders[other];
        plan.orders[other] = trial->as_played.orders[seat];
    } else if (info->threat_count > 0) {
        mutation_killer(&mutation, info->threats[random_int(random, 0, info->threat_count - 1)]);
    }
    while (random_chance(random, 0.5)) {
        const HeroClass moved = random_chance(random, 0.5) ? seat : other;
        mutation_delay(&(Mutation){info, trial, NULL, random, &plan, moved, &plan.orders[moved]});
    }
    propose_align_delays(info, &plan);
    return plan;
}

Plan mutate_gently(const RoomInfo *info, const Trial *trial, Random *random)
{
    return mutate(info, trial, NULL, random);
}
