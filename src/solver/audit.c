#include "solver/audit.h"

static void miss_if(Audit *audit, Miss miss, bool missed)
{
    audit->misses |= missed ? 1U << miss : 0;
}

static void try_naive_tactics(const AuditDef *def, Audit *audit)
{
    RoomInfo *info = room_info_create(&def->search.problem);
    audit->rush = naive_rush(info, def->search.seed);
    audit->recipe = naive_recipe(info, def->search.seed);
    audit->recipe_victim = naive_recipe_victim(info);
    audit->has_naive_scores = true;
    room_info_destroy(info);
    if (!def->in_first_set) {
        miss_if(audit, MISS_RUSH, 100 * audit->rush.fatal < RUSH_FATAL_PERCENT * NAIVE_TRIES);
        miss_if(audit, MISS_RECIPE,
                100 * audit->recipe.clears >= RECIPE_CLEAR_PERCENT * NAIVE_TRIES);
    }
}

static bool par_is_in_range(const Problem *problem, int ticks)
{
    for (int i = 0; i < problem->room->enemy_count; i++) {
        if (problem->rules->enemy_kinds[problem->room->enemies[i].kind].phase_count > 0) {
            return ticks >= SHORTEST_PAR_TICKS && ticks < BOSS_PAR_TICKS;
        }
    }
    return ticks >= SHORTEST_PAR_TICKS && ticks <= LONGEST_PAR_TICKS;
}

static void try_all_four(const AuditDef *def, Audit *audit)
{
    audit->solution = solver_solve(&def->search, def->rollouts);
    const KnownPlans *known = &audit->solution.known;
    audit->deathless = audit->solution.solved && known->fastest.deaths == 0;
    for (int i = 0; i < known->count; i++) {
        audit->sound_plans += known->plans[i].reliability_percent >= SOUND_PLAN_PERCENT;
    }
    /* How tight a room's timing is shows in what can be done by the count alone. */
    audit->best_percent = audit->solution.unpolished_percent;
    miss_if(audit, MISS_DEATHLESS, !audit->deathless);
    miss_if(audit, MISS_PAR,
            audit->deathless && !par_is_in_range(&def->search.problem, audit_par_ticks(audit)));
    miss_if(audit, MISS_PLANS, audit->sound_plans < SOUND_PLANS_WANTED);
    miss_if(audit, MISS_RELIABILITY, !def->is_third && audit->best_percent < PLAIN_ROOM_PERCENT);
    miss_if(audit, MISS_TWIST,
            def->percent_to_undercut > 0 && audit->best_percent >= def->percent_to_undercut);
}

/* Searches until the party has cleared the room: three heroes with no death, and fewer anyhow.
 * Whoever a deathless party lacks is not needed. */
static bool party_clears(const AuditDef *def, Audit *audit, HeroSet party)
{
    if (solver_is_halted(&def->search)) {
        return false;
    }
    const bool is_trio = hero_set_size(party) == HERO_COUNT - 1;
    SolverDef search = def->search;
    search.problem.party = party;
    Solver *solver = solver_create(&search);
    SolverProgress progress = {0};
    bool clears = false;
    while (!clears && progress.rollouts < def->rollouts && !solver_is_halted(&search)) {
        progress = solver_advance(solver, def->rollouts);
        clears = is_trio ? progress.deathless : progress.solved;
    }
    if (clears && !is_trio && def->stops_at_a_miss) {
        audit->shortcut = solver_solution(solver);
    }
    solver_destroy(solver);
    audit->needed &= progress.deathless ? party : ALL_HEROES;
    return clears;
}

/* The first party of that size found to clear the room, or 0. */
static HeroSet first_to_clear(const AuditDef *def, Audit *audit, int size)
{
    for (HeroSet party = ALL_HEROES; party > 0; party--) {
        if (hero_set_size(party) == size && party_clears(def, audit, party)) {
            return party;
        }
    }
    return 0;
}

static void try_too_few(const AuditDef *def, Audit *audit)
{
    audit->needed = audit->deathless ? ALL_HEROES : 0;
    audit->too_few = first_to_clear(def, audit, 1);
    miss_if(audit, MISS_SINGLE, audit->too_few != 0);
    if (def->is_third && audit->too_few == 0) {
        audit->too_few = first_to_clear(def, audit, 2);
        miss_if(audit, MISS_PAIR, audit->too_few != 0);
    }
}

static void try_without_each(const AuditDef *def, Audit *audit)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(audit->needed, seat)) {
            party_clears(def, audit, ALL_HEROES & ~hero_bit(seat));
        }
    }
    audit->complete = true;
}

Audit audit_room(const AuditDef *def)
{
    static void (*const STAGES[])(const AuditDef *, Audit *) = {try_naive_tactics, try_all_four,
                                                                try_too_few, try_without_each};
    AuditDef whole = *def;
    whole.search.problem.party = ALL_HEROES;
    Audit audit = {0};
    for (int i = 0; i < COUNT_OF(STAGES) && !(def->stops_at_a_miss && audit.misses != 0); i++) {
        Audit further = audit;
        if (!solver_is_halted(&def->search)) {
            STAGES[i](&whole, &further);
        }
        if (solver_is_halted(&def->search)) {
            audit.cut_short = true;
            break;
        }
        audit = further;
    }
    audit.needed = audit.complete ? audit.needed : 0;
    return audit;
}

void census_add(Census *census, const Audit *audit)
{
    census->rooms++;
    census->sound_rooms += audit->misses == 0 && !audit->cut_short;
    census->long_rooms += audit->deathless && audit_par_ticks(audit) > LONG_PAR_TICKS;
    FOR_EACH_HERO (seat) {
        census->needed_rooms[seat] += hero_in(audit->needed, seat);
    }
}

bool census_has_enough_long_rooms(const Census *census)
{
    return 2 * census->long_rooms >= census->rooms;
}

HeroSet census_neglected_classes(const Census *census)
{
    HeroSet neglected = 0;
    FOR_EACH_HERO (seat) {
        neglected |= census->needed_rooms[seat] < NEEDED_ROOMS_WANTED ? hero_bit(seat) : 0;
    }
    return neglected;
}
