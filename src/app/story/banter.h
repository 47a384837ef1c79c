/* What the King and the heroes say during play, a line at a time, while the game goes on. A line
 * takes a free corner, or else the row of the prompts. Start from zero. */
#ifndef APP_STORY_BANTER_H
#define APP_STORY_BANTER_H

#include "app/app.h"
#include "app/story/story.h"

typedef struct {
    const char *chapter;     /* of the game on show: see story_chapter */
    Phrase occasion;         /* the name of the scene that the moment last called for */
    const StoryScene *scene; /* being told; or NULL */
    double lead_in;          /* seconds until its first line */
    int line;
    double seconds; /* for which that has been on show */
    int spot;       /* where it is, among the corners and shapes that are tried */
    bool takes_row;
    Rect drawn; /* in the last frame; with no width if it was not */
} Banter;

/* On every frame, before the players' presses are used up: a count, a pause or a click on the line
 * ends the scene. */
void banter_advance(App *app, PlayScreen *screen, double seconds);
/* Over the room. */
void banter_draw(App *app, PlayScreen *screen);
/* If that found no place, the HUD must leave out its prompts, and the line goes over it. */
bool banter_takes_row(const App *app, const PlayScreen *screen);
void banter_draw_row(App *app, PlayScreen *screen);

#endif
