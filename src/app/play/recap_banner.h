/* The banner under the top bar: why a hero died, and that the attempt has stalled or is lost, each
 * with the keys that answer it. Start from zero. */
#ifndef APP_PLAY_RECAP_BANNER_H
#define APP_PLAY_RECAP_BANNER_H

#include "app/play/hud.h"
#include "records/recap/recap.h"
#include "render/view.h"

typedef struct {
    Recap death;         /* that is told, or was last; its cause is none once that is out of date */
    bool is_live;        /* it is of the present attempt */
    double seconds_left; /* to read it in */
    char warning[sizeof(Recap){0}.text]; /* of a stall or a dead end; may be empty */
    bool may_be_won;                     /* for all that the warning says */
    int scene, go_tick;                  /* as last seen */
    HeroSet fallen;                      /* for whom the next was worked out */
    Phrase dead_end_ahead;
    Plan plan;               /* as last seen */
    double planning_seconds; /* for which a change to it still counts as planning */
    bool is_raised;          /* into the top bar, as it would hide someone */
} RecapBanner;

/* Once a frame, after the game's steps. Also opens the slow motion on its key. */
void recap_banner_advance(App *app, PlayScreen *screen, double seconds);
/* After the HUD. */
void recap_banner_draw(App *app, PlayScreen *screen);

#endif
