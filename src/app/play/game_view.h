/* Joins a match to the window: turns input into commands, draws the match and plays its sounds. */
#ifndef APP_PLAY_GAME_VIEW_H
#define APP_PLAY_GAME_VIEW_H

#include "app/orders/orders_view.h"
#include "app/play/celebration.h"
#include "app/play/hud.h"

typedef struct {
    View *view;
    ViewDef view_def; /* of the last frame */
    const Room *room; /* only compared, to tell a restart from a new room */
    int attempts;     /* the match's, to tell a restart from a leap in time */
    bool drawn;       /* in this room, so that the mouse can be placed in it */
    OrdersView orders;
    Celebration celebration;
    HitInfo deaths[HERO_COUNT];      /* of this attempt */
    HitInfo last_deaths[HERO_COUNT]; /* of the one before, if it was in this room */
    Vec2 logged_corner;
} GameView;

/* A lone player is given the device that was last touched. */
void game_view_open(GameView *game_view, App *app);
void game_view_close(GameView *game_view);

/* Call when an attempt begins. */
void game_view_enter(GameView *game_view, App *app, const Match *match);

/* Seats anyone who asks to join, and swaps heroes, among `free_heroes`. Once a frame. */
void game_view_seat_players(App *app, const World *world, HeroSet free_heroes);
/* Whether anyone on the couch has pressed it. */
bool game_view_take(App *app, Action action);

/* Fills in the commands of the couch's heroes, and carries out their orders to `bots`. */
void game_view_steer(GameView *game_view, App *app, Match *match, HeroSet bots,
                     Command commands[HERO_COUNT]);

/* Shows and plays what the last step did. */
void game_view_observe(GameView *game_view, App *app, const Match *match);

typedef struct {
    double fraction; /* of the next tick */
    bool show_sight;
    Actor watcher; /* as a ViewDef's, like the next two */
    int held_ticks;
    RoomMarks marks;
    HeroSet hidden_plans; /* heroes whose orders are not to be shown */
    double right_margin;  /* pixels to leave free for a panel */
} GameViewDef;

/* The room and the plan. Draw anything else that belongs in the room next, and then the HUD. */
void game_view_draw(GameView *game_view, App *app, const Match *match, GameViewDef view_def);
void game_view_draw_hud(const GameView *game_view, App *app, const HudDef *hud);

#endif
