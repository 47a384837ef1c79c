#include "solver/audit.h"

#include "sim/actors/boss.h"

enum {
    SOUND_PLAN_PERCENT = 30,
    SOUND_PLANS_WANTED = 2,
    PLAIN_ROOM_PERCENT = 80,
    RUSH_FATAL_PERCENT = 90,
    RECIPE_CLEAR_PERCENT = 50,
    WALL_PERCENT = 30,
    PAD_POINTS = 10,
    LEAST_MASTER_PERCENT = 25,
    MOST_MASTER_PERCENT = 60,

    SHORTEST_PAR_TICKS = TICKS_PER_SECOND / 2,
    LONGEST_PAR_TICKS = 10 * TICKS_PER_SECOND,
    BOSS_PAR_TICKS = 45 * TICKS_PER_SECOND,
    SHORTEST_BOSS_TICKS = 30 * TICKS_PER_SECOND,
    LONGEST_BOSS_TICKS = 60 * TICKS_PER_SECOND,
    SHORTEST_TWO_BEAT_TICKS = 5 * TICKS_PER_SECOND,
    LONGEST_TWO_BEAT_TICKS = 10 * TICKS_PER_SECOND,
    OPENING_TICKS = 2 * TICKS_PER_SECOND,

    ROUGH_RUNS = 50,
    ROUGH_NAIVE_TRIES = 30,
    BOSS_THRIFT = 4, /* a boss's rollouts are long, so it gets that many times fewer */
};

static void miss_if(Audit *audit, Miss miss, bool missed)
{
    audit->misses |= missed ? 1U << miss : 0;
}

static bool is_within(int value, int least, int most)
{
    return value >= least && value <= most;
}

static Traits traits_of(const Problem *problem)
{
    World *world = world_create(&(WorldDef){.rules = problem->rules, .room = problem->room});
    Traits traits = {problem->room->width, problem->room->height, .enemies = world->enemy_count};
    for (int i = 0; i < world->enemy_count; i++) {
        traits.archers += enemy_bow_slot(world, &world->enemies[i]) >= 0;
        traits.has_boss = traits.has_boss || enemy_is_boss(world, &world->enemies[i]);
    }
    world_destroy(world);
    return traits;
}

static int runs_of(const AuditDef *def)
{
    return def->search.is_rough ? ROUGH_RUNS : PLAYTEST_RUN_LIMIT;
}

static int rollouts_for(const AuditDef *def, const Audit *audit, HeroSet party)
{
    const int rollouts = def->rollouts << int_max(hero_set_size(party) - 2, 0);
    return int_max(rollouts / (audit->traits.has_boss ? BOSS_THRIFT : 1), 1);
}

static void try_naive_tactics(const AuditDef *def, Audit *audit)
{
    const int tries = def->search.is_rough ? ROUGH_NAIVE_TRIES : NAIVE_TRIES;
    RoomInfo *info = room_info_create(&def->search.problem);
    audit->rush = naive_rush(info, def->search.seed, tries);
    audit->recipe = naive_recipe(info, def->search.seed, tries);
    audit->recipe_victim = naive_recipe_victim(info);
    audit->idle_clears = naive_idle_clears(&def->search.problem);
    audit->has_naive_scores = true;
    room_info_destroy(info);
    miss_if(audit, MISS_PLAYS_ITSELF, audit->idle_clears != 0);
    if (def->place.set != 1 || def->place.is_for_masters) {
        miss_if(audit, MISS_RUSH, 100 * audit->rush.fatal < RUSH_FATAL_PERCENT * tries);
        miss_if(audit, MISS_RECIPE, 100 * audit->recipe.clears >= RECIPE_CLEAR_PERCENT * tries);
    }
}

static void judge_plans(const AuditDef *def, Audit *audit)
{
    const KnownPlans *known = &audit->solution.known;
    audit->deathless = audit->solution.solved && known->fastest.deaths == 0;
    for (int i = 0; i < known->count; i++) {
        audit->sound_plans += known->plans[i].reliability_percent >= SOUND_PLAN_PERCENT;
        audit->best_percent = int_max(audit->best_percent, known->plans[i].reliability_percent);
    }
    const int longest = audit->traits.has_boss ? BOSS_PAR_TICKS - 1 : LONGEST_PAR_TICKS;
    const bool is_plain = def->place.room != AUDIT_SET_SIZE && !def->place.is_for_masters;
    miss_if(audit, MISS_DEATHLESS, !audit->deathless);
    miss_if(audit, MISS_PAR,
            audit->deathless && !is_within(audit_par_ticks(audit), SHORTEST_PAR_TICKS, longest));
    miss_if(audit, MISS_PLANS, audit->sound_plans < SOUND_PLANS_WANTED);
    miss_if(audit, MISS_RELIABILITY, is_plain && audit->best_percent < PLAIN_ROOM_PERCENT);
}

static void judge_playtests(const AuditDef *def, Audit *audit)
{
    const Playtest *practised = &audit->playtests[SKILL_PRACTISED];
    const int percent = playtest_percent(practised);
    const int at_pads = playtest_percent(&audit->playtests[PRACTISED_AT_PADS]);
    const int experts = playtest_percent(&audit->playtests[SKILL_EXPERT]);
    audit->traits.has_breath = 2 * practised->breaths > practised->deathless;
    if (def->place.is_for_masters) {
        miss_if(audit, MISS_BAND, !is_within(experts, LEAST_MASTER_PERCENT, MOST_MASTER_PERCENT));
    } else {
        miss_if(audit, MISS_WALL, percent < WALL_PERCENT);
    }
    miss_if(audit, MISS_PAD, !is_within(at_pads - percent, -PAD_POINTS, PAD_POINTS));
    miss_if(audit, MISS_KING,
            audit->traits.has_boss &&
                !is_within(audit_practised_ticks(audit), SHORTEST_BOSS_TICKS, LONGEST_BOSS_TICKS));
}

/* How many enemies the hero killed, and the first of them or NULL. */
static int kills_of(const World *world, HeroClass seat, const Enemy **first)
{
    int kills = 0;
    *first = NULL;
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
         enemy++) {
        if (!enemy_is_alive(enemy) && actor_same(enemy->death.attack.owner, actor_hero(seat))) {
            if (kills++ == 0 || enemy->death.tick < (*first)->death.tick) {
                *first = enemy;
            }
        }
    }
    return kills;
}

static void note_roles(Rollout *rollout, const Plan *plan, Traits *traits)
{
    const World *world = rollout_play(rollout, plan);
    const int shield_tick = rollout_tempo(rollout)->shield_tick;
    const Enemy *first;
    traits->warrior_is_bait =
        shield_tick != 0 && !traits->has_boss && kills_of(world, HERO_WARRIOR, &first) <= 1;
    traits->opens_with_stab_and_bait =
        shield_tick != 0 && kills_of(world, HERO_ROGUE, &first) > 0 &&
        enemy_bow_slot(world, first) >= 0 &&
        int_max(shield_tick, first->death.tick) <= world->breach_tick + OPENING_TICKS;
}

static Playtest practised_playtest(const AuditDef *def, const Plan *plan)
{
    return (Playtest){plan, person_at_mouse(SKILL_PRACTISED),
                      .seed = playtest_fresh_seed(def->search.seed)};
}

static void try_best_plan(const AuditDef *def, Audit *audit, Solver *solver, Rollout *rollout)
{
    KnownPlan *best = &audit->solution.known.plans[0];
    for (int i = 0; i < AUDIT_PLAYTEST_COUNT; i++) {
        Playtest *test = &audit->playtests[i];
        *test = practised_playtest(def, &best->plan);
        test->person = i < SKILL_COUNT ? person_at_mouse((Skill)i) : person_at_pad(SKILL_PRACTISED);
        test->plays_on = def->place.room == AUDIT_SET_SIZE && i < SKILL_COUNT;
    }
    playtests_run(audit->playtests, AUDIT_PLAYTEST_COUNT, solver_workers(solver), runs_of(def));
    best->people = solver_rates_of(audit->playtests);
    note_roles(rollout, &best->plan, &audit->traits);
}

static void try_given_plan(const AuditDef *def, Audit *audit, Rollout *rollout)
{
    const World *world = rollout_play(rollout, def->search.openings);
    audit->given_ticks = rollout_was_clean(world) ? world_breach_ticks(world) : -1;
    audit->given = practised_playtest(def, def->search.openings);
    playtest_run(&audit->given, rollout, ROUGH_RUNS);
}

static void try_all_four(const AuditDef *def, Audit *audit)
{
    const int rollouts = rollouts_for(def, audit, ALL_HEROES);
    Solver *solver = solver_create(&def->search);
    Rollout *rollout = rollout_create(&def->search.problem);
    solver_search(solver, rollouts);
    audit->solution = solver_solution(solver);
    if (audit->solution.solved) {
        try_best_plan(def, audit, solver, rollout);
    }
    if (def->search.is_rough && def->search.opening_count > 0) {
        try_given_plan(def, audit, rollout);
    }
    rollout_destroy(rollout);
    solver_destroy(solver);
    judge_plans(def, audit);
    judge_playtests(def, audit);
}

/* A boss yields to no party that lacks the class for one of its wards. */
static bool is_warded_off(const Problem *problem, HeroSet party)
{
    for (int i = 0; i < problem->room->enemy_count; i++) {
        const EnemyProfile *profile = &problem->rules->enemy_kinds[problem->room->enemies[i].kind];
        for (int phase = 0; phase < boss_phase_count(problem->room, profile); phase++) {
            const BossPhase *puzzle = &problem->rules->phases[profile->first_phase + phase];
            for (int ward = 0; ward < puzzle->ward_count; ward++) {
                if (!hero_in(party, puzzle->wards[ward].hero)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* Its search starts from the plans of the four. NULL if there is no point in one. */
static Solver *create_solver_for(const AuditDef *def, const Audit *audit, HeroSet party)
{
    if (solver_is_halted(&def->search) || is_warded_off(&def->search.problem, party)) {
        return NULL;
    }
    const KnownPlans *known = &audit->solution.known;
    Plan openings[KNOWN_PLAN_CAPACITY];
    for (int i = 0; i < known->count; i++) {
        openings[i] = known->plans[i].plan;
    }
    SolverDef search = def->search;
    search.problem.party = party;
    search.openings = openings;
    search.opening_count = known->count;
    return solver_create(&search);
}

static bool party_clears(const AuditDef *def, Audit *audit, HeroSet party)
{
    const int rollouts = rollouts_for(def, audit, party);
    Solver *solver = create_solver_for(def, audit, party);
    SolverProgress progress = {0};
    while (solver != NULL && !progress.solved && progress.rollouts < rollouts &&
           !solver_is_halted(&def->search)) {
        progress = solver_advance(solver, rollouts);
    }
    if (progress.solved) {
        audit->shortcut = solver_steadiest(solver);
    }
    solver_destroy(solver);
    audit->needed &= progress.deathless ? party : ALL_HEROES;
    return progress.solved;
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
    if (def->place.room == AUDIT_SET_SIZE && audit->too_few == 0) {
        audit->too_few = first_to_clear(def, audit, 2);
        miss_if(audit, MISS_PAIR, audit->too_few != 0);
    }
}

static void try_without(const AuditDef *def, Audit *audit, HeroClass seat)
{
    const HeroSet party = ALL_HEROES & ~hero_bit(seat);
    Solver *solver = create_solver_for(def, audit, party);
    if (solver != NULL && solver_search(solver, rollouts_for(def, audit, party)).deathless) {
        const Plan plan = solver_steadiest(solver);
        Playtest test = practised_playtest(def, &plan);
        playtests_run(&test, 1, solver_workers(solver), runs_of(def) / 2);
        audit->percents_without[seat] = playtest_percent(&test);
        audit->needed &= party;
    }
    solver_destroy(solver);
}

static void try_without_each(const AuditDef *def, Audit *audit)
{
    FOR_EACH_HERO (seat) {
        try_without(def, audit, seat);
    }
    audit->complete = true;
}

Audit audit_room(const AuditDef *def)
{
    static void (*const STAGES[])(const AuditDef *, Audit *) = {try_naive_tactics, try_all_four,
                                                                try_too_few, try_without_each};
    AuditDef whole = *def;
    whole.search.problem.party = ALL_HEROES;
    whole.search.is_for_experts = def->place.is_for_masters;
    Audit audit = {.traits = traits_of(&def->search.problem)};
    for (int i = 0; i < COUNT_OF(STAGES) && !solver_is_halted(&def->search); i++) {
        Audit further = audit;
        STAGES[i](&whole, &further);
        audit = solver_is_halted(&def->search) ? audit : further;
    }
    for (int i = 0; i < AUDIT_PLAYTEST_COUNT; i++) {
        audit.playtests[i].plan = NULL;
    }
    audit.given.plan = NULL;
    audit.needed = audit.complete ? audit.needed : 0;
    return audit;
}

bool audit_has_a_job_for_all(const Audit *audit)
{
    const int percent = playtest_percent(&audit->playtests[SKILL_PRACTISED]);
    bool has_job = audit->complete && percent > 0;
    FOR_EACH_HERO (seat) {
        has_job = has_job && 2 * audit->percents_without[seat] <= percent;
    }
    return has_job;
}

bool audit_has_two_beats(const Audit *audit)
{
    return audit->traits.has_breath &&
           is_within(audit_practised_ticks(audit), SHORTEST_TWO_BEAT_TICKS, LONGEST_TWO_BEAT_TICKS);
}
