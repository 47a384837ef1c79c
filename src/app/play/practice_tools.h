/* What the play screen adds in practice: slow motion, rewinding and takes. */
#ifndef APP_PLAY_PRACTICE_TOOLS_H
#define APP_PLAY_PRACTICE_TOOLS_H

#include "app/play/game_choice.h"
#include "app/play/game_view.h"
#include "game/modes/practice.h"

/* All zero will do for a guest, who never opens it. */
typedef struct {
    bool is_open;
    HeroClass hero_before; /* of a player who is alone, and may swap freely in practice */
    bool takes, slow, fast, rewinding;
    int held_ticks; /* of the count before play that was taken over goes on */
} PracticeTools;

/* Just before the game starts. */
void practice_tools_open(App *app, PlayScreen *screen, const GameChoice *choice);
void practice_tools_close(App *app, PracticeTools *tools);

void practice_tools_read_keys(App *app, PlayScreen *screen);
/* In percent, given the usual. */
int practice_tools_speed(const PracticeTools *tools, int speed);
/* Returns whether it has used the tick that is due, so that no step is to be made. */
bool practice_tools_take_tick(PlayScreen *screen);

/* Draws the room with them, and fills in the HUD. */
void practice_tools_draw(App *app, PlayScreen *screen, GameViewDef view_def, HudDef *hud);
/* For the pause page. */
void practice_tools_rows(App *app, PlayScreen *screen);
/* The rows that the practice menu has too. Returns whether one changed. */
bool practice_option_rows(App *app, GameChoice *choice);

#endif
