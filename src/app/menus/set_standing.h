/* How the player stands with a set: what is open, what would open the rest, and their bests. A set
 * may be the campaign's or the player's own, which is always open. */
#ifndef APP_MENUS_SET_STANDING_H
#define APP_MENUS_SET_STANDING_H

#include "app/app.h"
#include "records/record.h"

/* The place of that very set in the campaign, or -1. */
int set_place(const App *app, const RoomSet *set);
/* Whether it is one that earns stars. */
bool set_has_stars(const App *app, const RoomSet *set);
bool set_is_open(const App *app, const RoomSet *set);
/* Of a set that is open, the first room; and any other that the party has stood in. */
int set_rooms_reached(const App *app, const RoomSet *set);
/* "Clear the Barracks", "Earn 14 stars": what opens the campaign's set at that place. */
Phrase set_unlock_words(const App *app, int place);

/* The category that the settings put a run through that course in. */
Category settings_category(const App *app, const Course *course, Crew crew);
/* These read the record's file. Each is 0 if there is none. */
int course_best_ticks(const App *app, const Course *course, Crew crew);
int set_best_ticks(const App *app, const RoomSet *set, Crew crew);

/* The name of its sprite on the map. */
Phrase set_emblem(const App *app, const RoomSet *set);

#endif
