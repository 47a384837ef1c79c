/* What is said of a finished game, with large portraits, to either side of the results page. */
#ifndef APP_STORY_ASIDES_H
#define APP_STORY_ASIDES_H

#include "app/app.h"
#include "app/story/story.h"

/* The scene for how the game came out, which then counts as told; NULL if none is due. */
const StoryScene *asides_take(App *app, const PlayScreen *screen);
/* Outside `column`, the page's, in pixels. Takes a NULL scene. */
void asides_draw(Ui *ui, const StoryScene *scene, Rect column);

#endif
