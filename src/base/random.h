/* Seeded random numbers (SplitMix64). Start one with `(Random){seed}`. Not for secrets. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

uint64_t random_bits(Random *random);
int random_int(Random *random, int low, int high);           /* low..high, both included */
double random_real(Random *random, double low, double high); /* high is left out */
bool random_chance(Random *random, double probability);
/* An index, in proportion to its weight. If all are 0 it draws nothing, and returns -1. */
int random_weighted(Random *random, const int *weights, int count);

#endif
