#include "cli/audit_report.h"

#include "base/text.h"
#include "cli/solve_report.h"
#include "content/json.h"

static const char *const MISS_NAMES[MISS_COUNT] = {
    [MISS_RUSH] = "rush",   [MISS_RECIPE] = "recipe", [MISS_DEATHLESS] = "deathless",
    [MISS_PAR] = "par",     [MISS_PLANS] = "plans",   [MISS_RELIABILITY] = "reliability",
    [MISS_TWIST] = "twist", [MISS_SINGLE] = "single", [MISS_PAIR] = "pair",
};

static const char *const MISS_REASONS[MISS_COUNT] = {
    [MISS_RUSH] = "a rush survives too often",
    [MISS_RECIPE] = "the recipe clears it",
    [MISS_DEATHLESS] = "no deathless plan",
    [MISS_PAR] = "par out of range",
    [MISS_PLANS] = "too few plans",
    [MISS_RELIABILITY] = "no plan reliable enough",
    [MISS_TWIST] = "no harder than a room before it",
    [MISS_SINGLE] = "one class clears it",
    [MISS_PAIR] = "a pair clears it",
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

static int percent_of(int tries)
{
    return 100 * tries / NAIVE_TRIES;
}

void audit_print_head(FILE *out)
{
    fputs("| Room | Deathless par | Plans of 30 % | Most reliable | Too few who clear it "
          "| Rush loses a hero | Recipe clears (with no death) | Needed | Misses |\n"
          "|---|--:|--:|--:|---|--:|--:|---|---|\n",
          out);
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
    if (audit->cut_short) {
        fprintf(out, "%s**time ran out before what is marked ?**", separator);
    } else if (audit->misses == 0) {
        fputs("none", out);
    }
}

void finding_print_row(const Finding *finding, FILE *out)
{
    const Audit *audit = &finding->audit;
    fprintf(out, "| %d.%d %s | ", finding->set_number, finding->room_number,
            finding->def.search.problem.room->name);
    if (audit->deathless) {
        fprintf(out, "%.2f s | %d | %d %% | ", (double)audit_par_ticks(audit) / TICKS_PER_SECOND,
                audit->sound_plans, audit->best_percent);
    } else {
        fputs(audit->solution.rollouts > 0 ? "none | 0 | 0 % | " : "? | ? | ? | ", out);
    }
    const Phrase naive =
        phrase("%d %% | %d %% (%d %%)", percent_of(audit->rush.fatal),
               percent_of(audit->recipe.clears), percent_of(audit->recipe.deathless));
    fprintf(out, "%s | %s | %s | ",
            audit->complete || audit->too_few != 0 ? names_of(audit->too_few).text : "?",
            audit->has_naive_scores ? naive.text : "? | ?",
            audit->complete ? names_of(audit->needed).text : "?");
    print_misses(audit, out);
    fputs(" |\n", out);
}

static const char *verdict_of(bool is_judged, bool met)
{
    if (!is_judged) {
        return "";
    }
    return met ? " (met)" : " (**missed**)";
}

void census_print(const Census *census, bool is_judged, FILE *out)
{
    fprintf(out, "\n- Rooms with no miss: %d of %d.\n", census->sound_rooms, census->rooms);
    fprintf(out, "- Par is over 2 s in %d of %d%s.\n", census->long_rooms, census->rooms,
            verdict_of(is_judged, census_has_enough_long_rooms(census)));
    fputs("- Rooms that need each class:", out);
    FOR_EACH_HERO (seat) {
        fprintf(out, " %s %d%s%c", HERO_NAMES[seat], census->needed_rooms[seat],
                verdict_of(is_judged, !hero_in(census_neglected_classes(census), seat)),
                seat + 1 < HERO_COUNT ? ',' : '.');
    }
    fputc('\n', out);
}

void finding_print_plans(const Finding *finding, FILE *out)
{
    const Audit *audit = &finding->audit;
    SolverDef search = finding->def.search;
    if (audit_has(audit, MISS_RECIPE) && audit->recipe_victim >= 0) {
        fprintf(out, "In the recipe the Rogue stabs archer %d.\n", audit->recipe_victim);
    }
    if (audit->solution.rollouts > 0) {
        search.problem.party = ALL_HEROES;
        solution_print(&audit->solution, &search, out);
    }
    if (audit->shortcut.solved) {
        search.problem.party = audit->too_few;
        fprintf(out, "\nWith only %s: ", names_of(audit->too_few).text);
        solution_print(&audit->shortcut, &search, out);
    }
    fputc('\n', out);
}

static cJSON *naive_to_json(const Audit *audit, int tries)
{
    return audit->has_naive_scores ? cJSON_CreateNumber((double)tries / NAIVE_TRIES)
                                   : cJSON_CreateNull();
}

cJSON *finding_to_json(const Finding *finding)
{
    const Audit *audit = &finding->audit;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", finding->path);
    cJSON_AddStringToObject(json, "name", finding->def.search.problem.room->name);
    cJSON_AddBoolToObject(json, "complete", audit->complete);
    cJSON_AddBoolToObject(json, "cut_short", audit->cut_short);
    cJSON_AddItemToObject(json, "par_ticks",
                          audit->deathless ? cJSON_CreateNumber(audit_par_ticks(audit))
                                           : cJSON_CreateNull());
    cJSON_AddNumberToObject(json, "plans", audit->sound_plans);
    cJSON_AddNumberToObject(json, "reliability", audit->best_percent / 100.0);
    cJSON_AddItemToObject(json, "too_few", json_from_names(audit->too_few, HERO_NAMES, HERO_COUNT));
    cJSON_AddItemToObject(json, "rush_fatal", naive_to_json(audit, audit->rush.fatal));
    cJSON_AddItemToObject(json, "recipe_clears", naive_to_json(audit, audit->recipe.clears));
    cJSON_AddItemToObject(json, "recipe_deathless", naive_to_json(audit, audit->recipe.deathless));
    cJSON_AddItemToObject(json, "needed", json_from_names(audit->needed, HERO_NAMES, HERO_COUNT));
    cJSON_AddItemToObject(json, "misses", json_from_names(audit->misses, MISS_NAMES, MISS_COUNT));
    return json;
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
    return json;
}
