/* Paints the rooms that the party may come to next, a little on each frame and out of sight, so
 * that the first frame in one costs hardly more than any other. */
#ifndef APP_PLAY_NEXT_ROOMS_H
#define APP_PLAY_NEXT_ROOMS_H

#include "app/play/game_view.h"
#include "game/game.h"

typedef struct {
    RoomSet *set; /* an expedition's; the rooms of any other game are borrowed */
    World *world; /* NULL while the room is not known */
    View *view;
    bool is_painted;
} NextRoom;

/* Start from zeroes. */
typedef struct {
    int scene;  /* the game's, that these follow */
    int frames; /* drawn of that scene */
    NextRoom rooms[GATE_CAPACITY];
} NextRooms;

/* On every frame of a game that has a match, before the game view is drawn. */
void next_rooms_paint(NextRooms *next, App *app, const Game *game, const GameView *game_view);
void next_rooms_clear(NextRooms *next);

#endif
