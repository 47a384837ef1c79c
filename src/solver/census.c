#include "solver/census.h"

enum { LONG_PAR_TICKS = 2 * TICKS_PER_SECOND, EARLY_SETS = 3 };

static void add_to_set(Census *census, const Audit *audit, RoomPlace place)
{
    SetTries *set = &census->sets[int_max(census->set_count - 1, 0)];
    if (census->set_count == 0 || set->place.set != place.set || set->place.room >= place.room ||
        set->place.is_for_masters != place.is_for_masters) {
        if (census->set_count == CENSUS_ROOM_CAPACITY) {
            return;
        }
        set = &census->sets[census->set_count++];
        *set = (SetTries){.tries = {1, 1, 1}};
    }
    set->place = place;
    set->rooms++;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const Playtest *test = &audit->playtests[skill];
        const int clears = test->plays_on ? test->clears : test->deathless;
        set->tries[skill] *= clears > 0 ? (double)test->runs / clears : (double)INFINITY;
    }
}

void census_add(Census *census, const Audit *audit, RoomPlace place)
{
    census->rooms++;
    census->sound_rooms += audit->misses == 0 && audit->complete;
    add_to_set(census, audit, place);
    if (place.is_for_masters) {
        return;
    }
    if (census->castle_rooms < CENSUS_ROOM_CAPACITY) {
        census->castle[census->castle_rooms++] =
            (CensusRoom){audit->traits, playtest_percent(&audit->playtests[SKILL_PRACTISED])};
    }
    census->long_rooms += audit->deathless && audit_par_ticks(audit) > LONG_PAR_TICKS;
    census->job_rooms += audit_has_a_job_for_all(audit);
    census->two_beat_rooms += audit_has_two_beats(audit);
    FOR_EACH_HERO (seat) {
        census->needed_rooms[seat] += hero_in(audit->needed, seat);
    }
}

/* Lists the tries of the castle's sets, and returns how many there are. */
static int castle_tries(const Census *census, Skill skill, double tries[CENSUS_ROOM_CAPACITY])
{
    int count = 0;
    for (int i = 0; i < census->set_count; i++) {
        if (!census->sets[i].place.is_for_masters) {
            tries[count++] = census->sets[i].tries[skill];
        }
    }
    return count;
}

static double most_tries(const Census *census, Skill skill, int set_limit)
{
    double tries[CENSUS_ROOM_CAPACITY];
    const int count = int_min(castle_tries(census, skill, tries), set_limit);
    double most = 0;
    for (int i = 0; i < count; i++) {
        most = real_max(most, tries[i]);
    }
    return most;
}

/* Spearman's, between the sets' order and their practised tries. Ties share their ranks. */
static double rank_correlation(const Census *census)
{
    double tries[CENSUS_ROOM_CAPACITY];
    const int count = castle_tries(census, SKILL_PRACTISED, tries);
    double product = 0;
    double place_squares = 0;
    double rank_squares = 0;
    for (int i = 0; i < count; i++) {
        const double place = i - (count - 1) / 2.0;
        double rank = 0;
        for (int other = 0; other < count; other++) {
            rank += ((tries[other] < tries[i]) - (tries[other] > tries[i])) / 2.0;
        }
        product += place * rank;
        place_squares += place * place;
        rank_squares += rank * rank;
    }
    return rank_squares > 0 ? product / sqrt(place_squares * rank_squares) : 0;
}

static int rooms_sized_like(const Census *census, const Traits *traits)
{
    int count = 0;
    for (int i = 0; i < census->castle_rooms; i++) {
        const Traits *other = &census->castle[i].traits;
        count += other->width == traits->width && other->height == traits->height;
    }
    return count;
}

/* Fills in the figures that come of comparing the rooms, or of adding them up. */
static void compare_rooms(const Census *census, double figures[GOAL_COUNT])
{
    int enemies = 0;
    int archers = 0;
    int smallest = ROOM_SIDE_LIMIT * ROOM_SIDE_LIMIT;
    int largest = 0;
    int boss_percent = 0;
    for (int i = 0; i < census->castle_rooms; i++) {
        const Traits *traits = &census->castle[i].traits;
        figures[GOAL_BAIT] += traits->warrior_is_bait;
        figures[GOAL_STAB_AND_BAIT] += traits->opens_with_stab_and_bait;
        figures[GOAL_SAME_SIZE] =
            real_max(figures[GOAL_SAME_SIZE], rooms_sized_like(census, traits));
        enemies += traits->enemies;
        archers += traits->archers;
        smallest = int_min(smallest, traits->width * traits->height);
        largest = int_max(largest, traits->width * traits->height);
        boss_percent = traits->has_boss ? census->castle[i].percent : boss_percent;
    }
    for (int i = 0; i < census->castle_rooms; i++) {
        figures[GOAL_KING] += census->castle[i].percent < boss_percent;
    }
    figures[GOAL_SIZE_RANGE] = (double)largest / smallest;
    figures[GOAL_ARCHERS] = real_floor(100.0 * archers / int_max(enemies, 1));
}

Verdict census_judge(const Census *census, CampaignGoal goal)
{
    static const Verdict ASKED[GOAL_COUNT] = {
        [GOAL_EARLY_TRIES] = {.bound = 5},
        [GOAL_NEWCOMER_TRIES] = {.bound = 40},
        [GOAL_PRACTISED_TRIES] = {.bound = 10},
        [GOAL_RISE] = {.bound = 0.8, .is_a_floor = true},
        [GOAL_JOBS] = {.bound = 27, .is_a_floor = true},
        [GOAL_BAIT] = {.bound = 6},
        [GOAL_STAB_AND_BAIT] = {.bound = 12},
        [GOAL_TWO_BEATS] = {.bound = 10, .is_a_floor = true},
        [GOAL_SAME_SIZE] = {.bound = 6},
        [GOAL_SIZE_RANGE] = {.bound = 2, .is_a_floor = true},
        [GOAL_ARCHERS] = {.bound = 49},
        [GOAL_KING] = {.bound = 0},
        [GOAL_LONG_ROOMS] = {.bound = 15, .is_a_floor = true},
        [GOAL_NEEDED] = {.bound = 6, .is_a_floor = true},
    };
    double figures[GOAL_COUNT] = {
        [GOAL_EARLY_TRIES] = most_tries(census, SKILL_NEWCOMER, EARLY_SETS),
        [GOAL_NEWCOMER_TRIES] = most_tries(census, SKILL_NEWCOMER, census->set_count),
        [GOAL_PRACTISED_TRIES] = most_tries(census, SKILL_PRACTISED, census->set_count),
        [GOAL_RISE] = rank_correlation(census),
        [GOAL_JOBS] = census->job_rooms,
        [GOAL_TWO_BEATS] = census->two_beat_rooms,
        [GOAL_LONG_ROOMS] = census->long_rooms,
        [GOAL_NEEDED] = census->castle_rooms,
    };
    FOR_EACH_HERO (seat) {
        figures[GOAL_NEEDED] = real_min(figures[GOAL_NEEDED], census->needed_rooms[seat]);
    }
    compare_rooms(census, figures);
    Verdict verdict = ASKED[goal];
    verdict.figure = figures[goal];
    verdict.met =
        verdict.is_a_floor ? verdict.figure >= verdict.bound : verdict.figure <= verdict.bound;
    return verdict;
}
