/* Prints the findings of `solve`. */
#ifndef CLI_SOLVE_REPORT_H
#define CLI_SOLVE_REPORT_H

#include "base/text.h"
#include "cli/common.h"
#include "solver/solver.h"

/* The caller owns the result. */
cJSON *solution_to_json(const Solution *solution, const SolverDef *def);
void solution_print(const Solution *solution, const SolverDef *def, FILE *out);
/* Says what there was no time for, if anything. */
void solution_print_cut(const Solution *solution, FILE *out);

/* The orders of the problem's party, a line each. */
void plan_print(const Plan *plan, const Problem *problem, FILE *out);
Phrase target_name(const Problem *problem, Actor target); /* "archer 3" */

#endif
