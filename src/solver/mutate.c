#include "solver/mutate.h"

#include "solver/mutation.h"
#include "solver/propose.h"

static Plan mutate(const Scout *scout, const Trial *trial, const Plan *other, Random *random)
{
    Plan plan = trial->as_played;
    if (!trial->by_order && random_chance(random, 0.3)) {
        return plan;
    }
    /* A mishap is the best clue to what a plan lacks. */
    const bool had_a_mishap = trial->sloppy_clears < trial->sloppy_runs || trial->dead != 0;
    if (had_a_mishap && random_chance(random, trial->dead != 0 ? 0.35 : 0.6)) {
        change_after_mishap(&(Change){scout, trial, other, random, .plan = &plan});
        if (random_chance(random, 0.6)) {
            invent_align_delays(scout, &plan);
            return plan;
        }
    }
    do {
        const HeroClass seat = invent_hero(scout, random);
        const Change change = {scout, trial, other, random, &plan, seat, &plan.orders[seat]};
        change_anyhow(&change);
    } while (random_chance(random, 0.45));
    invent_align_delays(scout, &plan);
    return plan;
}

Plan mutate_boldly(const Scout *scout, const Trial *trial, const Plan *other, Random *random)
{
    return mutate(scout, trial, other, random);
}

Plan mutate_for_speed(const Scout *scout, const Trial *trial, Random *random)
{
    Plan plan = trial->as_played;
    const HeroClass seat = invent_hero(scout, random);
    const Change change = {scout, trial, NULL, random, &plan, seat, &plan.orders[seat]};
    change_last_kill(&change);
    while (random_chance(random, 0.3)) {
        change_anyhow(&change);
    }
    invent_align_delays(scout, &plan);
    return plan;
}

static bool is_ranged(const Scout *scout, HeroClass seat)
{
    const Rules *rules = scout->puzzle.rules;
    return weapon_is_ranged(&rules->weapons[rules->heroes[seat].weapon]);
}

Plan mutate_for_novelty(const Scout *scout, const Trial *trial, Random *random)
{
    Plan plan = trial->as_played;
    const HeroClass seat = invent_hero(scout, random);
    const Change change = {scout, trial, NULL, random, &plan, seat, &plan.orders[seat]};
    HeroClass other = invent_hero(scout, random);
    for (int tries = 0;
         tries < 8 && (other == seat || is_ranged(scout, other) != is_ranged(scout, seat));
         tries++) {
        other = invent_hero(scout, random);
    }
    if (is_ranged(scout, seat) && other != seat) {
        plan.orders[seat] = trial->as_played.orders[other];
        plan.orders[other] = trial->as_played.orders[seat];
    } else if (scout->threat_count > 0) {
        change_killer(&change, scout->threats[random_int(random, 0, scout->threat_count - 1)]);
    }
    while (random_chance(random, 0.5)) {
        const HeroClass moved = random_chance(random, 0.5) ? seat : other;
        change_delay(&(Change){scout, trial, NULL, random, &plan, moved, &plan.orders[moved]});
    }
    invent_align_delays(scout, &plan);
    return plan;
}

Plan mutate_gently(const Scout *scout, const Trial *trial, Random *random)
{
    return mutate(scout, trial, NULL, random);
}
