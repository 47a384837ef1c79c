/* While the rehearse key is held, or a friend shows theirs, a rehearsal takes the room's place on
 * screen. The real attempt and its clock go on beneath. */
#ifndef APP_PLAY_REHEARSAL_VIEW_H
#define APP_PLAY_REHEARSAL_VIEW_H

#include "app/play/hud.h"
#include "game/drivers/tick_timer.h"
#include "game/game.h"
#include "render/view.h"
#include "ui/rehearsal_words.h"

/* What the stand-in for a player did in the last rehearsal that cleared the room. */
typedef struct {
    bool is_known;
    HeroClass hero;
    HeroTrail trail;
    Sentence words;
    Plan plan; /* it holds for this alone */
} KeptPart;

/* Start from zero. */
typedef struct {
    Rehearsal *rehearsal; /* NULL unless one is on screen */
    View *view;
    TickTimer timer;
    KeptPart part;
    bool is_ready; /* it has something to show */
    bool is_own, is_scrubbed, is_shown_to_party;
    double held_seconds;
    double silent_seconds; /* since a friend's was last heard of */
    int heard_beat, dismissed_id;
} RehearsalView;

/* Once a frame. `can_start` is false while a menu is over the game. */
void rehearsal_view_advance(RehearsalView *shown, App *app, Game *game, double seconds,
                            bool can_start);
/* Call when the attempt has been replaced, before anything else here. */
void rehearsal_view_reset(RehearsalView *shown);
void rehearsal_view_close(RehearsalView *shown);

/* Whether the players here are working it, and not their heroes. */
static inline bool rehearsal_view_has_the_controls(const RehearsalView *shown)
{
    return shown->rehearsal != NULL && shown->is_own;
}

/* Draws it in `frame` and puts its keys in the HUD's place. Returns false if there is none. */
bool rehearsal_view_draw(RehearsalView *shown, App *app, const Game *game, Rect frame, HudDef *hud);
/* Over the real room: the way that a player with no orders of their own is to go. */
void rehearsal_view_draw_part(const RehearsalView *shown, const App *app, const View *view,
                              HudDef *hud);
void rehearsal_add_prompt(Prompts *prompts, const Game *game);

#endif
