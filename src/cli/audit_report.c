#include "cli/audit_report.h"

#include "base/text.h"
#include "cli/solve_report.h"
#include "content/json.h"

enum { CAUSES_SHOWN = 4 };

static const char *const MISS_NAMES[MISS_COUNT] = {
    [MISS_RUSH] = "rush",
    [MISS_RECIPE] = "recipe",
    [MISS_PLAYS_ITSELF] = "plays_itself",
    [MISS_DEATHLESS] = "deathless",
    [MISS_PAR] = "par",
    [MISS_PLANS] = "plans",
    [MISS_RELIABILITY] = "reliability",
    [MISS_WALL] = "wall",
    [MISS_BAND] = "band",
    [MISS_PAD] = "pad",
    [MISS_KING] = "king",
    [MISS_SINGLE] = "single",
    [MISS_PAIR] = "pair",
};

static const char *const MISS_REASONS[MISS_COUNT] = {
    [MISS_RUSH] = "a rush survives too often",
    [MISS_RECIPE] = "the recipe clears it",
    [MISS_PLAYS_ITSELF] = "it plays itself",
    [MISS_DEATHLESS] = "no deathless plan",
    [MISS_PAR] = "par out of range",
    [MISS_PLANS] = "too few plans",
    [MISS_RELIABILITY] = "no plan reliable enough",
    [MISS_WALL] = "a wall",
    [MISS_BAND] = "outside the masters' band",
    [MISS_PAD] = "pads differ",
    [MISS_KING] = "too short or too long for the King",
    [MISS_SINGLE] = "one class clears it",
    [MISS_PAIR] = "a pair clears it",
};

static const struct {
    const char *name, *words;
} GOALS[GOAL_COUNT] = {
    [GOAL_EARLY_TRIES] = {"early_tries", "Newcomers' most tries in the first three sets"},
    [GOAL_NEWCOMER_TRIES] = {"newcomer_tries", "Newcomers' most tries in any set"},
    [GOAL_PRACTISED_TRIES] = {"practised_tries", "Practised players' most tries in any set"},
    [GOAL_RISE] = {"rise", "Rank correlation of their tries with the set"},
    [GOAL_JOBS] = {"jobs", "Rooms with a job for all"},
    [GOAL_BAIT] = {"bait", "Rooms where the Warrior is mere bait"},
    [GOAL_STAB_AND_BAIT] = {"stab_and_bait", "Rooms that open with the stab and bait"},
    [GOAL_TWO_BEATS] = {"two_beats", "Rooms of two beats and 5 to 10 s"},
    [GOAL_SAME_SIZE] = {"same_size", "Most rooms of one size"},
    [GOAL_SIZE_RANGE] = {"size_range", "Largest room's area over the smallest's"},
    [GOAL_ARCHERS] = {"archer_percent", "Archers among the enemies, in whole percent"},
    [GOAL_KING] = {"harder_than_king", "Rooms that are harder than the King"},
    [GOAL_LONG_ROOMS] = {"over_two_seconds", "Rooms with a par over 2 s"},
    [GOAL_NEEDED] = {"needed", "Rooms that need the least needed class"},
};

static Phrase names_of(HeroSet heroes)
{
    Phrase names = {""};
    FOR_EACH_HERO_IN (seat, heroes) {
        text_append(names.text, sizeof names.text, names.text[0] != '\0' ? ", " : "");
        text_append(names.text, sizeof names.text, HERO_NAMES[seat]);
    }
    return heroes != 0 ? names : (Phrase){"none"};
}

static Phrase name_of_set(RoomPlace place)
{
    return phrase("%s%d", place.is_for_masters ? "M" : "", place.set);
}

static int percent_of(int count, const NaiveScore *score)
{
    return 100 * count / score->tries;
}

static double seconds_of(int ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

void audit_print_head(FILE *out)
{
    fputs("| Room | Size | Archers | Par | Plans of 30 % | Most reliable "
          "| Newcomer / practised / expert | Pads | Takes | Course "
          "| Without mage / hunter / warrior / rogue | Job for all | Too few who clear it "
          "| Rush loses a hero | Recipe clears (with no death) | Plays itself | Misses |\n"
          "|---|---|--:|--:|--:|--:|--:|--:|--:|---|--:|---|---|--:|--:|---|---|\n",
          out);
}

static void print_course(const Audit *audit, FILE *out)
{
    const Traits *traits = &audit->traits;
    const char *const marks[] = {
        traits->opens_with_stab_and_bait ? "stab and bait" : NULL,
        traits->warrior_is_bait ? "mere bait" : NULL,
        audit_has_two_beats(audit) ? "two beats" : NULL,
        traits->has_breath && !audit_has_two_beats(audit) ? "a breath" : NULL,
    };
    const char *separator = "";
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i] != NULL) {
            fprintf(out, "%s%s", separator, marks[i]);
            separator = ", ";
        }
    }
    fputs(" | ", out);
}

static void print_best_plan(const Audit *audit, FILE *out)
{
    const Playtest *tests = audit->playtests;
    if (!audit->deathless) {
        fputs(audit->solution.rollouts > 0 ? "none | 0 | 0 % | | | | | "
                                           : "? | ? | ? | ? | ? | ? | ? | ",
              out);
        return;
    }
    fprintf(out, "%.2f s | %d | %d %% | %d / %d / %d | %d | %.1f s | ",
            seconds_of(audit_par_ticks(audit)), audit->sound_plans, audit->best_percent,
            playtest_percent(&tests[SKILL_NEWCOMER]), playtest_percent(&tests[SKILL_PRACTISED]),
            playtest_percent(&tests[SKILL_EXPERT]), playtest_percent(&tests[PRACTISED_AT_PADS]),
            seconds_of(audit_practised_ticks(audit)));
    print_course(audit, out);
}

static void print_fewer_heroes(const Audit *audit, FILE *out)
{
    if (!audit->complete) {
        fprintf(out, "? | ? | %s | ", audit->too_few != 0 ? names_of(audit->too_few).text : "?");
        return;
    }
    FOR_EACH_HERO (seat) {
        fprintf(out, "%s %c ",
                hero_in(audit->needed, seat) ? "-"
                                             : phrase("%d", audit->percents_without[seat]).text,
                seat + 1 < HERO_COUNT ? '/' : '|');
    }
    fprintf(out, "%s | %s | ", audit_has_a_job_for_all(audit) ? "yes" : "no",
            names_of(audit->too_few).text);
}

static void print_naive_scores(const Audit *audit, FILE *out)
{
    const NaiveScore *recipe = &audit->recipe;
    if (!audit->has_naive_scores) {
        fputs("? | ? | ? | ", out);
        return;
    }
    fprintf(out, "%d %% | %d %% (%d %%) | %s | ", percent_of(audit->rush.fatal, &audit->rush),
            percent_of(recipe->clears, recipe), percent_of(recipe->deathless, recipe),
            audit->idle_clears != 0 ? names_of(audit->idle_clears).text : "no");
}

static void print_misses(const Audit *audit, FILE *out)
{
    const char *separator = "";
    for (Miss miss = 0; miss < MISS_COUNT; miss++) {
        if (audit_has(audit, miss)) {
            fprintf(out, "%s**%s**", separator, MISS_REASONS[miss]);
            separator = "; ";
        }
    }
    if (!audit->complete) {
        fprintf(out, "%s**time ran out before what is marked ?**", separator);
    } else if (audit->misses == 0) {
        fputs("none", out);
    }
}

void finding_print_row(const Finding *finding, FILE *out)
{
    const Audit *audit = &finding->audit;
    const Traits *traits = &audit->traits;
    fprintf(out, "| %s.%d %s | %d × %d | %d of %d | ", name_of_set(finding->def.place).text,
            finding->def.place.room, finding->def.search.problem.room->name, traits->width,
            traits->height, traits->archers, traits->enemies);
    print_best_plan(audit, out);
    print_fewer_heroes(audit, out);
    print_naive_scores(audit, out);
    print_misses(audit, out);
    fputs(" |\n", out);
}

static void print_sets(const Census *census, FILE *out)
{
    const char *head = "\n| Set | Newcomers' tries | Practised | Experts' |\n|---|--:|--:|--:|\n";
    for (const SetTries *set = census->sets; set < census->sets + census->set_count; set++) {
        if (set->rooms == AUDIT_SET_SIZE) {
            fprintf(out, "%s| %s | %.1f | %.1f | %.1f |\n", head, name_of_set(set->place).text,
                    set->tries[SKILL_NEWCOMER], set->tries[SKILL_PRACTISED],
                    set->tries[SKILL_EXPERT]);
            head = "";
        }
    }
}

void census_print(const Census *census, bool is_judged, FILE *out)
{
    print_sets(census, out);
    fputc('\n', out);
    for (CampaignGoal goal = 0; goal < GOAL_COUNT && is_judged; goal++) {
        const Verdict verdict = census_judge(census, goal);
        fprintf(out, "- %s: %.3g (at %s %g: %s).\n", GOALS[goal].words, verdict.figure,
                verdict.is_a_floor ? "least" : "most", verdict.bound,
                verdict.met ? "met" : "**missed**");
    }
    fprintf(out, "- Rooms with no miss: %d of %d.\n", census->sound_rooms, census->rooms);
}

static void print_failures(const Problem *problem, const char *who, const Playtest *test, FILE *out)
{
    fprintf(out, "  %-10s %d of %d clear", who, test->deathless, test->runs);
    for (int i = 0; i < int_min(test->cause_count, CAUSES_SHOWN); i++) {
        const DeathCause *cause = &test->causes[i];
        fprintf(out, "; %d lose the %s to %s", cause->runs, HERO_NAMES[cause->hero],
                problem->rules->weapons[cause->weapon].name);
        if (cause->killer.kind == ACTOR_ENEMY || cause->killer.kind == ACTOR_PROP) {
            fprintf(out, " (%s)", target_name(problem, cause->killer).text);
        }
    }
    fputs(test->stalls > 0 ? phrase("; %d stall\n", test->stalls).text : "\n", out);
}

void finding_print_plans(const Finding *finding, FILE *out)
{
    const Audit *audit = &finding->audit;
    SolverDef search = finding->def.search;
    if (audit->given.runs > 0) {
        fprintf(out, "\nThe first stored plan, as written: %s.\n",
                audit->given_ticks >= 0
                    ? phrase("bots clear in %.2f s", seconds_of(audit->given_ticks)).text
                    : "bots stall or lose a hero");
        print_failures(&search.problem, SKILL_NAMES[SKILL_PRACTISED], &audit->given, out);
    }
    for (int i = 0; i < AUDIT_PLAYTEST_COUNT && audit->solution.solved; i++) {
        fputs(i == 0 ? "\nThe best plan, and who dies first:\n" : "", out);
        print_failures(&search.problem, i < SKILL_COUNT ? SKILL_NAMES[i] : "pads",
                       &audit->playtests[i], out);
    }
    fputc('\n', out);
    if (audit_has(audit, MISS_RECIPE) && audit->recipe_victim >= 0) {
        fprintf(out, "In the recipe the Rogue stabs archer %d.\n", audit->recipe_victim);
    }
    if (audit->solution.rollouts > 0) {
        solution_print(&audit->solution, &search, out);
    }
    if (audit->too_few != 0) {
        search.problem.party = audit->too_few;
        fprintf(out, "\nWith only %s:\n", names_of(audit->too_few).text);
        plan_print(&audit->shortcut, &search.problem, out);
    }
    fputc('\n', out);
}

static void add_figure(cJSON *json, const char *key, bool is_known, double figure)
{
    cJSON_AddItemToObject(json, key, is_known ? cJSON_CreateNumber(figure) : cJSON_CreateNull());
}

static void add_classes(cJSON *json, const char *key, HeroSet heroes)
{
    cJSON_AddItemToObject(json, key, json_from_names(heroes, HERO_NAMES, HERO_COUNT));
}

static void add_people(cJSON *json, const Audit *audit)
{
    const Playtest *pads = &audit->playtests[PRACTISED_AT_PADS];
    people_add_to_json(json, &audit->solution.known.plans[0].people);
    add_figure(json, "practised_at_pads", pads->runs > 0, playtest_percent(pads) / 100.0);
    cJSON *without = cJSON_AddObjectToObject(json, "without");
    FOR_EACH_HERO (seat) {
        add_figure(without, HERO_NAMES[seat], audit->complete,
                   audit->percents_without[seat] / 100.0);
    }
    cJSON_AddBoolToObject(json, "job_for_all", audit_has_a_job_for_all(audit));
}

static void add_traits(cJSON *json, const Audit *audit)
{
    const Traits *traits = &audit->traits;
    cJSON_AddNumberToObject(json, "width", traits->width);
    cJSON_AddNumberToObject(json, "height", traits->height);
    cJSON_AddNumberToObject(json, "enemies", traits->enemies);
    cJSON_AddNumberToObject(json, "archers", traits->archers);
    cJSON_AddBoolToObject(json, "stab_and_bait", traits->opens_with_stab_and_bait);
    cJSON_AddBoolToObject(json, "mere_bait", traits->warrior_is_bait);
    cJSON_AddBoolToObject(json, "breath", traits->has_breath);
    cJSON_AddBoolToObject(json, "two_beats", audit_has_two_beats(audit));
}

cJSON *finding_to_json(const Finding *finding)
{
    const Audit *audit = &finding->audit;
    const bool has_scores = audit->has_naive_scores;
    const double tries = int_max(audit->rush.tries, 1);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", finding->path);
    cJSON_AddStringToObject(json, "name", finding->def.search.problem.room->name);
    cJSON_AddBoolToObject(json, "complete", audit->complete);
    cJSON_AddBoolToObject(json, "cut_short", !audit->complete);
    add_figure(json, "par_ticks", audit->deathless, audit_par_ticks(audit));
    cJSON_AddNumberToObject(json, "plans", audit->sound_plans);
    cJSON_AddNumberToObject(json, "reliability", audit->best_percent / 100.0);
    add_people(json, audit);
    add_traits(json, audit);
    add_classes(json, "too_few", audit->too_few);
    add_figure(json, "rush_fatal", has_scores, audit->rush.fatal / tries);
    add_figure(json, "recipe_clears", has_scores, audit->recipe.clears / tries);
    add_figure(json, "recipe_deathless", has_scores, audit->recipe.deathless / tries);
    add_classes(json, "plays_itself", audit->idle_clears);
    add_classes(json, "needed", audit->needed);
    cJSON_AddItemToObject(json, "misses", json_from_names(audit->misses, MISS_NAMES, MISS_COUNT));
    return json;
}

static void add_sets(cJSON *list, const Census *census)
{
    for (const SetTries *set = census->sets; set < census->sets + census->set_count; set++) {
        if (set->rooms == AUDIT_SET_SIZE) {
            cJSON *json = json_append_object(list);
            cJSON_AddStringToObject(json, "set", name_of_set(set->place).text);
            for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
                add_figure(json, SKILL_NAMES[skill], isfinite(set->tries[skill]),
                           set->tries[skill]);
            }
        }
    }
}

cJSON *census_to_json(const Census *census)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "rooms", census->rooms);
    cJSON_AddNumberToObject(json, "without_a_miss", census->sound_rooms);
    cJSON_AddNumberToObject(json, "over_two_seconds", census->long_rooms);
    cJSON *needed = cJSON_AddObjectToObject(json, "needed");
    FOR_EACH_HERO (seat) {
        cJSON_AddNumberToObject(needed, HERO_NAMES[seat], census->needed_rooms[seat]);
    }
    add_sets(cJSON_AddArrayToObject(json, "tries"), census);
    cJSON *goals = cJSON_AddObjectToObject(json, "goals");
    for (CampaignGoal goal = 0; goal < GOAL_COUNT; goal++) {
        const Verdict verdict = census_judge(census, goal);
        cJSON *item = cJSON_AddObjectToObject(goals, GOALS[goal].name);
        add_figure(item, "figure", isfinite(verdict.figure), verdict.figure);
        cJSON_AddBoolToObject(item, "met", verdict.met);
    }
    return json;
}
