#include "base/random.h"

#include <assert.h>

uint64_t random_bits(Random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

int random_int(Random *random, int low, int high)
{
    assert(low <= high);
    const uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)(random_bits(random) % choices));
}

double random_real(Random *random, double low, double high)
{
    const double fraction = (double)(random_bits(random) >> 11) * 0x1p-53;
    return low + (high - low) * fraction;
}

bool random_chance(Random *random, double probability)
{
    return random_real(random, 0, 1) < probability;
}

int random_weighted(Random *random, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    int left = total > 0 ? random_int(random, 0, total - 1) : 0;
    for (int i = 0; i < count; i++) {
        left -= weights[i];
        if (left < 0) {
            return i;
        }
    }
    return -1;
}
