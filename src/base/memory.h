/* Allocation that cannot fail. Every input has a size limit, so running out is not something
 * to recover from: these abort with a message. Release with free(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

/* `count` zeroed values of a type. */
#define NEW(Type, count) ((Type *)memory_zeroed((size_t)(count), sizeof(Type)))

void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for `needed` in the array `items`, and updates that and `capacity`. The new part is
 * not zeroed. Start from NULL and 0. */
#define RESERVE(items, capacity, needed) \
    ((items) = memory_reserve(items, &(capacity), needed, sizeof *(items)))
/* Adds an element to such an array, and is that element, for assigning to. */
#define APPEND(items, count, capacity) \
    (*(RESERVE(items, capacity, (count) + 1), &(items)[(count)++]))

void *memory_reserve(void *items, int *capacity, int needed, size_t size);

#endif
