/* The bars above and below the room: where the party is, the clocks, each hero, and what to press.
 */
#ifndef APP_PLAY_HUD_H
#define APP_PLAY_HUD_H

#include "app/app.h"
#include "game/match.h"

enum {
    PROMPT_CAPACITY = 16,
    STRIPS_UNDER_PROMPTS = 2, /* any more strips of orders take the prompts' place too */
};

typedef struct {
    Action action; /* one that the device has no button for is left out */
    Phrase text;
    bool urgent;
} Prompt;

typedef struct {
    Phrase lead; /* words before the first */
    Prompt items[PROMPT_CAPACITY];
    int count;
} Prompts;

typedef struct {
    const Match *match;
    Phrase players[HERO_COUNT]; /* who plays each hero that nobody here steers; empty for a bot */
    HeroSet idle;
    Phrase mode; /* shown in place of the set's name and the run clock, if given */
    Prompts prompts;
    int strips;                      /* of orders, that will be drawn in place of the cards */
    char advice[2 * ROOM_HINT_SIZE]; /* shown in place of the room's, if given */
    bool has_low_panel;              /* at the foot of the room, which nothing should cover */
} HudDef;

/* What the bars leave for the room. */
Rect hud_room_frame(const Ui *ui);
/* Likewise, but less where the heroes' cards also show their gear. */
Rect hud_frame_for(const Ui *ui, const World *world);
Rect hud_card_rect(const Ui *ui, const World *world, HeroClass seat);
/* The cards then pick nobody, as an aim may stray onto them. */
static inline bool hud_shows_a_fight(const Match *match)
{
    return world_is_breaching(match->world) && !match_is_planning(match);
}

void hud_draw(App *app, const HudDef *def);
/* A value under its name in the top bar, ending `inset` units from the screen's right edge. */
void hud_draw_figure(Ui *ui, const char *name, const char *value, double inset, Colour colour);

/* "You", "Player 2" or a friend's name; empty for a bot. */
Phrase hud_player_of(const App *app, const HudDef *def, HeroClass seat);
/* The player whose keys the prompts name: the one who last pressed something. */
const Player *hud_reader(const App *app);

void prompts_add(Prompts *prompts, Action action, const char *text);
/* To restart, or among several `humans` to vote for that. */
void prompts_add_reset(Prompts *prompts, const Match *match, HeroSet humans, bool urgent);
void prompts_draw(App *app, const Prompts *prompts, Vec2 centre);
/* For giving orders, if the reader has picked a hero. Returns whether they have. */
bool prompts_for_orders(Prompts *prompts, const App *app, const Match *match);
/* For playing a set, among that many human players. */
Prompts prompts_for_set(const App *app, const Match *match, HeroSet humans);

#endif
