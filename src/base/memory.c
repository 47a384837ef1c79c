#include "base/memory.h"

#include <stdio.h>

static void *or_abort(void *memory)
{
    if (memory == NULL) {
        fputs("kingsbreach: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return or_abort(calloc(count > 0 ? count : 1, size));
}

void *memory_reserve(void *items, int *capacity, int needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 8;
    return or_abort(realloc(items, (size_t)*capacity * size));
}
