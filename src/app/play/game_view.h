/* A match in the window: the players' commands going in, and its picture and sound coming out. */
#ifndef APP_PLAY_GAME_VIEW_H
#define APP_PLAY_GAME_VIEW_H

#include "app/play/hud.h"
#include "app/play/plan_overlay.h"

typedef struct {
    View *view;
    ViewDef view_def; /* of the last frame */
    const Room *room; /* only compared, to tell a restart from a new room */
    bool drawn;       /* in this room, so that the mouse can be placed in it */
    PlanOverlay overlay;
    Blow deaths[HERO_COUNT];      /* of this attempt */
    Blow last_deaths[HERO_COUNT]; /* of the one before, if it was in this room */
    Vec2 logged_corner;
} Arena;

/* A lone player is given the device that was last touched. */
void arena_open(Arena *arena, App *app);
void arena_close(Arena *arena);

/* Call when an attempt begins. */
void arena_enter(Arena *arena, App *app, const Match *match);

/* Seats anyone who asks to join, and swaps heroes, among `free_heroes`. Once a frame. */
void arena_seat_players(App *app, const World *world, HeroSet free_heroes);
/* Whether anyone on the couch has pressed it. */
bool arena_take(App *app, Action action);

/* Fills in the commands of the couch's heroes, and carries out their orders to `bots`. */
void arena_steer(Arena *arena, App *app, Match *match, HeroSet bots, Command commands[HERO_COUNT]);

/* Shows and plays what the last step did. */
void arena_observe(Arena *arena, App *app, const World *world);

typedef struct {
    double fraction; /* of the next tick */
    bool show_sight;
    HeroSet hidden_plans; /* heroes whose orders are not to be shown */
    double right_margin;  /* pixels to leave free for a panel */
} ArenaLook;

/* The room and the plan. Draw anything else that belongs in the room next, and then the HUD. */
void arena_draw(Arena *arena, App *app, const Match *match, ArenaLook look);
void arena_draw_hud(const Arena *arena, App *app, const HudDef *hud);

#endif
