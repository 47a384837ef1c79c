#include "sim/event.h"

#include "base/memory.h"

void event_list_add(EventList *list, const Event *event)
{
    APPEND(list->items, list->count, list->capacity) = *event;
}
