/* Whether a corner of the room's frame shows nothing that matters to play, so that a card may go
 * there. */
#ifndef APP_STORY_FREE_CORNER_H
#define APP_STORY_FREE_CORNER_H

#include "app/play/game_view.h"

typedef enum {
    CORNER_TOP_LEFT,
    CORNER_BOTTOM_LEFT,
    CORNER_BOTTOM_RIGHT,
    CORNER_TOP_RIGHT,
    CORNER_COUNT
} Corner;

/* Both are in pixels, and go by the last frame that `game_view` drew. */
Rect corner_rect(const GameView *game_view, const Ui *ui, Corner corner, Vec2 size);
/* Only walls and what lies beyond them are free: every threat, route and mark is on a floor, and a
 * figure, its badge or a label is never far from one. */
bool corner_is_free(const GameView *game_view, const World *world, Corner corner, Rect rect);

#endif
