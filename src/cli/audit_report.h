/* Prints the findings of `audit`. */
#ifndef CLI_AUDIT_REPORT_H
#define CLI_AUDIT_REPORT_H

#include "cli/common.h"
#include "solver/census.h"

typedef struct {
    const char *path;
    AuditDef def; /* without its halt and its openings */
    Audit audit;
} Finding;

/* Markdown: the table's head, a row, and what follows the table. */
void audit_print_head(FILE *out);
void finding_print_row(const Finding *finding, FILE *out);
void census_print(const Census *census, bool is_judged, FILE *out);

/* For a designer: who dies to what, the plans behind the row, and any that spoils the room. */
void finding_print_plans(const Finding *finding, FILE *out);

/* The caller owns the results. */
cJSON *finding_to_json(const Finding *finding);
cJSON *census_to_json(const Census *census);

#endif
