#include "cli/solve_report.h"

#include <inttypes.h>

#include "base/text.h"
#include "content/json.h"

static int runs_of(const KnownPlan *known)
{
    return RELIABILITY_RUNS - known->skipped_runs;
}

/* Says how many runs the object's reliability rests on. With none there is no such figure. */
static cJSON *with_runs(cJSON *json, const KnownPlan *known)
{
    cJSON_AddNumberToObject(json, "reliability_runs", runs_of(known));
    if (runs_of(known) == 0) {
        cJSON_ReplaceItemInObject(json, "reliability", cJSON_CreateNull());
    }
    return json;
}

static cJSON *plan_to_json(const KnownPlan *known)
{
    return with_runs(known_plan_to_json(known), known);
}

static cJSON *approach_to_json(const Solution *solution, int index)
{
    const Approach *approach = &solution->approaches[index];
    const KnownPlan *steadiest = &solution->known.plans[index];
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "breach_ticks", approach->best_ticks);
    cJSON_AddNumberToObject(json, "reliability", steadiest->reliability_percent / 100.0);
    people_add_to_json(json, &steadiest->people);
    cJSON_AddNumberToObject(json, "deaths", steadiest->deaths);
    cJSON *kills = cJSON_AddObjectToObject(json, "kills");
    for (int i = 0; i < solution->threat_count; i++) {
        cJSON_AddStringToObject(kills, phrase("enemy:%d", solution->threats[i]).text,
                                answer_killer(approach->answer, i));
    }
    cJSON_AddItemToObject(json, "most_reliable", plan_to_json(steadiest));
    return with_runs(json, steadiest);
}

static bool is_more_reliable(const KnownPlan *a, const KnownPlan *b)
{
    return a->skipped_runs != b->skipped_runs ? a->skipped_runs < b->skipped_runs
                                              : a->reliability_percent > b->reliability_percent;
}

cJSON *solution_to_json(const Solution *solution, const SolverDef *def)
{
    const KnownPlans *known = &solution->known;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "solved", solution->solved);
    cJSON_AddItemToObject(json, "par_ticks",
                          solution->solved ? cJSON_CreateNumber(known->fastest.breach_ticks)
                                           : cJSON_CreateNull());
    cJSON_AddNumberToObject(json, "rollouts", solution->rollouts);
    cJSON_AddBoolToObject(json, "cut_short", solution->cut_short);
    cJSON_AddItemToObject(json, "classes",
                          json_from_names(def->problem.party, HERO_NAMES, HERO_COUNT));
    cJSON_AddItemToObject(json, "fastest",
                          solution->solved ? plan_to_json(&known->fastest) : cJSON_CreateNull());
    cJSON *plans = cJSON_AddArrayToObject(json, "plans");
    for (int i = 0; i < known->count; i++) {
        int place = 0;
        for (int earlier = 0; earlier < i; earlier++) {
            place += !is_more_reliable(&known->plans[i], &known->plans[earlier]);
        }
        cJSON_InsertItemInArray(plans, place, approach_to_json(solution, i));
    }
    return json;
}

static double seconds_of(int ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

Phrase target_name(const Problem *problem, Actor target)
{
    const Rules *rules = problem->rules;
    return phrase("%s %d",
                  target.kind == ACTOR_PROP
                      ? rules->prop_kinds[problem->room->props[target.index].kind].name
                      : rules->enemy_kinds[problem->room->enemies[target.index].kind].name,
                  target.index);
}

static void print_target(const Problem *problem, Actor target, FILE *out)
{
    fputs(target_name(problem, target).text, out);
}

static void print_cue(const Problem *problem, Cue cue, FILE *out)
{
    if (cue.kind == CUE_HERO_GOES) {
        fprintf(out, "%s goes", HERO_NAMES[cue.who.index]);
    } else if (cue_names_an_enemy(cue.kind)) {
        print_target(problem, cue.who, out);
        fputs(cue.kind == CUE_ENEMY_SHOOTS ? " shoots" : " falls", out);
    } else {
        fputs(cue.kind == CUE_GO ? "GO" : "the next GO", out);
    }
}

static void print_step(const Problem *problem, const PlanStep *step, FILE *out)
{
    if (step->kind == PLAN_TARGET) {
        print_target(problem, step->target, out);
    } else if (step->kind == PLAN_WAYPOINT) {
        fprintf(out, "to (%g, %g)", step->at.x, step->at.y);
    } else if (step->kind == PLAN_WAIT) {
        fprintf(out, "wait %.2f s", seconds_of(step->ticks));
    } else if (step->kind == PLAN_CUE) {
        fputs("wait for: ", out);
        print_cue(problem, step->cue, out);
    } else {
        fputs("recover", out);
    }
}

static Phrase reliability_of(const KnownPlan *known)
{
    if (runs_of(known) == 0) {
        return phrase("reliability not measured");
    }
    return known->skipped_runs == 0 ? phrase("%d %% reliable", known->reliability_percent)
                                    : phrase("%d %% reliable in only %d runs",
                                             known->reliability_percent, runs_of(known));
}

void plan_print(const Plan *plan, const Problem *problem, FILE *out)
{
    FOR_EACH_HERO_IN (seat, problem->party) {
        const Orders *orders = &plan->orders[seat];
        fprintf(out, "  %-8s ", HERO_NAMES[seat]);
        if (orders->has_spot) {
            fprintf(out, "from (%g, %g) ", orders->spot.x, orders->spot.y);
        }
        fputs(cue_names_an_enemy(orders->cue.kind) || orders->cue.kind == CUE_HERO_GOES ? "when "
                                                                                        : "at ",
              out);
        print_cue(problem, orders->cue, out);
        fprintf(out, " + %.2f s: %s", seconds_of(orders->delay_ticks),
                orders->step_count == 0 ? "helps where it can" : "");
        for (int i = 0; i < orders->step_count; i++) {
            fputs(i > 0 ? ", " : "", out);
            print_step(problem, &orders->steps[i], out);
        }
        fputc('\n', out);
    }
}

static void print_plan(const Problem *problem, const char *title, const KnownPlan *known, FILE *out)
{
    fprintf(out, "\n%s: %.2f s, %s\n", title, seconds_of(known->breach_ticks),
            reliability_of(known).text);
    plan_print(&known->plan, problem, out);
}

static Phrase rates_of(const PeopleRates *people)
{
    const int *percents = people->percents;
    return people->runs > 0 ? phrase("%d/%d/%d %%", percents[SKILL_NEWCOMER],
                                     percents[SKILL_PRACTISED], percents[SKILL_EXPERT])
                            : phrase("?");
}

static void print_approaches(const Solution *solution, const Problem *problem, FILE *out)
{
    fputs("\n       People  Reliable   Takes  At best  Who kills\n", out);
    for (int i = 0; i < solution->known.count; i++) {
        const KnownPlan *known = &solution->known.plans[i];
        const Approach *approach = &solution->approaches[i];
        fprintf(out, "%13s %9s %5.2f s %6.2f s", rates_of(&known->people).text,
                known->skipped_runs > 0 ? "?" : phrase("%d %%", known->reliability_percent).text,
                seconds_of(known->breach_ticks), seconds_of(approach->best_ticks));
        for (int threat = 0; threat < solution->threat_count; threat++) {
            fputs(threat > 0 ? ", " : "  ", out);
            print_target(problem, actor_enemy(solution->threats[threat]), out);
            fprintf(out, ": %s", answer_killer(approach->answer, threat));
        }
        fputc('\n', out);
    }
}

void solution_print_cut(const Solution *solution, FILE *out)
{
    if (solution->cut_short) {
        fprintf(out, "Time ran out %s. Give it more with --seconds.\n",
                solution->rollouts == 0
                    ? "before one attempt was played to its end, so nothing was searched"
                    : "with attempts unfinished, and those are not counted");
    }
}

void solution_print(const Solution *solution, const SolverDef *def, FILE *out)
{
    const KnownPlan *fastest = &solution->known.fastest;
    if (!solution->solved) {
        fprintf(out,
                "No plan found in %d rollouts with seed %" PRIu64
                ". There may still be one: a longer search could find it.\n",
                solution->rollouts, def->seed);
        solution_print_cut(solution, out);
        return;
    }
    fprintf(out, "Solved in %d rollouts. Par is %.2f s (%d ticks)", solution->rollouts,
            seconds_of(fastest->breach_ticks), fastest->breach_ticks);
    if (fastest->deaths > 0) {
        fprintf(out, " with %d dead; no plan without a death was found", fastest->deaths);
    }
    fputs(".\n", out);
    solution_print_cut(solution, out);
    print_approaches(solution, &def->problem, out);
    print_plan(&def->problem, "Fastest", fastest, out);
    print_plan(&def->problem, "Most reliable for people", &solution->known.plans[0], out);
}
