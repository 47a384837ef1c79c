/* Which scenes of the story this player is still to be told. */
#ifndef APP_STORY_TELLING_H
#define APP_STORY_TELLING_H

#include "app/app.h"
#include "app/story/story.h"

#define SCENE_PROLOGUE "prologue"
#define SCENE_SHORT_PROLOGUE "short prologue" /* for a guest who had no time for the other */
#define SCENE_ENDING "ending"

/* Read when first asked for, so that a launch does not wait for it. If it cannot be, the player is
 * told why, once, and it is NULL. */
const Story *app_story(App *app);

/* The scene, unless there is none of that name, the player has seen it, or the story is off. */
const StoryScene *scene_untold(App *app, const char *name);
/* Notes it in the player's progress. That is saved now, unless `is_busy` leaves it for later. */
void scene_mark_told(App *app, const StoryScene *scene, bool is_busy);

/* What the names of the scenes in this game begin with: a set's id, or "expedition". NULL where no
 * story is told: in practice, a speedrun, or rooms that are not the game's own. */
const char *story_chapter(const App *app, const PlayScreen *screen);

#endif
