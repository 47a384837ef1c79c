/* The card that follows a perfect breach, with who did what. Play goes on under it, and it takes no
 * input. Start from zero. */
#ifndef APP_PLAY_CELEBRATION_H
#define APP_PLAY_CELEBRATION_H

#include "app/play/hud.h"
#include "records/honours.h"
#include "render/view.h"

typedef struct {
    bool is_judged, is_perfect; /* of the present attempt */
    Honours honours;
    double age;       /* of the card, in real seconds of play; below 0 while it waits */
    double last_seen; /* the app's seconds, when that was last counted */
    bool is_low;      /* at the foot of the room, as the top would hide more of the party */
    Rect reserved; /* the pixels that it takes or is about to, for other cards to keep clear of */
} Celebration;

/* After every step. It goes by the settled world, so no correction can take it back. */
void celebration_observe(Celebration *celebration, App *app, const Match *match, const View *view);
/* Call when an attempt begins. A party that left before it could read the card is told in a line.
 */
void celebration_end(Celebration *celebration, App *app);

bool celebration_shows(const Celebration *celebration, const Match *match);
void celebration_draw(const Celebration *celebration, App *app, const HudDef *hud);

#endif
