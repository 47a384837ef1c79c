/* Every prediction steps the same ticks again, and tells of them again, perhaps a little sooner or
 * later. This lets each event through once. */
#ifndef GAME_PREDICTION_EVENT_FILTER_H
#define GAME_PREDICTION_EVENT_FILTER_H

#include "sim/event.h"

/* Starts zeroed. */
typedef struct {
    EventList current; /* told, and part of the present prediction */
    EventList former;  /* told, and not part of it, though a later one may have them again */
} EventFilter;

/* For the events of a fresh prediction, of which the first `sure_count` are the settled world's, up
 * to `settled_tick`. Adds those that are new to `news`. */
void event_filter_retell(EventFilter *filter, const EventList *events, int sure_count,
                         int settled_tick, EventList *news);
/* Likewise for a further step of that prediction. */
void event_filter_tell(EventFilter *filter, const EventList *events, EventList *news);

void event_filter_free(EventFilter *filter);

#endif
