/* A run's timer and splits, beside the room. */
#ifndef APP_PLAY_SPLITS_PANEL_H
#define APP_PLAY_SPLITS_PANEL_H

#include "game/speedrun.h"
#include "ui/phrases.h"
#include "ui/widgets.h"

enum { SPLITS_PANEL_WIDTH = 248 }; /* in the interface's units */

/* `run` may be NULL. Shows the commands of the heroes in `shown` at its foot. */
void splits_panel_draw(Ui *ui, Rect panel, const Speedrun *run, const Command commands[HERO_COUNT],
                       HeroSet shown);

/* "+0.25", "−1.50" */
Phrase phrase_of_gap(int ticks);
/* A dash for 0, which in a record means none yet. */
Phrase phrase_of_best(int ticks);

#endif
