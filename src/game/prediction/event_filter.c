#include "game/prediction/event_filter.h"

#include <stdlib.h>

enum { SLACK_TICKS = 20 };

static bool is_retelling(const Event *event, const Event *told)
{
    if (event->kind != told->kind || !actor_same(event->who, told->who)) {
        return false;
    }
    if (event->kind == EVENT_DIED || event->kind == EVENT_ALERTED) {
        return true;
    }
    if (event->kind == EVENT_DOOR_OPENED) {
        return vec2_within(event->at, told->at, 0.5);
    }
    return actor_same(event->by, told->by) && abs(event->tick - told->tick) <= SLACK_TICKS &&
           (event->kind != EVENT_COUNTED || event->value == told->value);
}

/* The list is kept newest first, as events mostly come again in their order. */
static bool take_former(EventFilter *filter, const Event *event)
{
    EventList *former = &filter->former;
    for (int i = former->count - 1; i >= 0; i--) {
        if (is_retelling(event, &former->items[i])) {
            for (former->count--; i < former->count; i++) {
                former->items[i] = former->items[i + 1];
            }
            return true;
        }
    }
    return false;
}

static void tell(EventFilter *filter, const EventList *events, int sure_count, EventList *news)
{
    for (int i = 0; i < events->count; i++) {
        if (!take_former(filter, &events->items[i])) {
            event_list_add(news, &events->items[i]);
        }
        if (i >= sure_count) {
            event_list_add(&filter->current, &events->items[i]);
        }
    }
}

void event_filter_retell(EventFilter *filter, const EventList *events, int sure_count,
                         int settled_tick, EventList *news)
{
    EventList *former = &filter->former;
    while (filter->current.count > 0) {
        event_list_add(former, &filter->current.items[--filter->current.count]);
    }
    tell(filter, events, sure_count, news);
    const int count = former->count;
    former->count = 0;
    for (int i = 0; i < count; i++) {
        if (former->items[i].tick + SLACK_TICKS >= settled_tick) {
            former->items[former->count++] = former->items[i];
        }
    }
}

void event_filter_tell(EventFilter *filter, const EventList *events, EventList *news)
{
    tell(filter, events, 0, news);
}

void event_filter_free(EventFilter *filter)
{
    free(filter->current.items);
    free(filter->former.items);
    *filter = (EventFilter){0};
}
