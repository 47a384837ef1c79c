/* Prints the findings of `solve`. */
#ifndef CLI_SOLVE_REPORT_H
#define CLI_SOLVE_REPORT_H

#include "cli/common.h"
#include "solver/solver.h"

/* The caller owns the result. */
cJSON *solution_to_json(const Solution *solution, const SolverDef *def);
void solution_print(const Solution *solution, const SolverDef *def, FILE *out);
/* Says what there was no time for, if anything. */
void solution_print_cut(const Solution *solution, FILE *out);

#endif
