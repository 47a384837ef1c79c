/* What stands on a hall's floor: tables, columns, stores, the guards' posts and loose gold. */
#ifndef GENERATOR_FURNISH_H
#define GENERATOR_FURNISH_H

#include "generator/draft.h"

/* Also gives the draft its seats and posts, as many as there is room for. */
void furnish_hall(Draft *draft, Random *random);

void furnish_with_gold(Draft *draft, Random *random);

#endif
