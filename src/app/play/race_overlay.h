/* What the play screen adds in a speedrun: the splits panel, and a ghost to race. */
#ifndef APP_PLAY_RACE_OVERLAY_H
#define APP_PLAY_RACE_OVERLAY_H

#include "app/play/game_choice.h"
#include "app/play/game_view.h"

/* Start from zero, and set `rival` if there is one. */
typedef struct {
    const Replay *rival; /* borrowed: it is raced in place of the game's choice of ghost */
    Replay *own;         /* the best run's, or the solver's for the present room */
    Record own_record;   /* that the best run's was loaded for */
    const Room *room;    /* only compared, to tell when the solver's is to be made again */
} RaceOverlay;

void race_overlay_close(RaceOverlay *race);

/* Draws the room with them, and fills in the HUD. */
void race_overlay_draw(App *app, PlayScreen *screen, GameViewDef view_def, HudDef *hud);

#endif
