#include "sim/event.h"

#include "base/memory.h"

void event_list_add(EventList *list, const Event *event)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof *event);
    list->items[list->count++] = *event;
}
