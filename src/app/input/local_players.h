/* The players on this machine: each one's input device and hero. */
#ifndef APP_INPUT_LOCAL_PLAYERS_H
#define APP_INPUT_LOCAL_PLAYERS_H

#include "app/input/devices.h"
#include "app/orders/editor_state.h"

typedef struct {
    int device;
    bool unplugged;   /* a bot stands in, and the next pad to appear is theirs */
    HeroClass hero;   /* NO_HERO while they have none */
    HeroClass picked; /* whose orders they are editing, or NO_HERO */
    Vec2 facing;      /* where a pad last aimed; zero until it has */
    Vec2 cursor;      /* a pad's cursor, in tiles; zero until it is first used there */
    bool pinging;     /* a pad is aiming a ping */
    EditorState editor;
} Player;

typedef struct {
    Player players[HERO_COUNT];
    int count;
} LocalPlayers;

/* Lets go of whatever they were dragging or choosing. `hero` may be NO_HERO. */
void player_pick(Player *player, HeroClass hero);

/* One player, on that device. */
LocalPlayers local_players_for_one(int device, HeroClass hero);

/* Seats someone who pressed a button on a device that nobody holds, with a hero from `free_heroes`.
 * They take over from a player whose own device is unplugged or has lain untouched. Returns their
 * place, or -1 if there is none. */
int local_players_join(LocalPlayers *locals, const Devices *devices, int device,
                       HeroSet free_heroes);
void local_players_leave(LocalPlayers *locals, int place);

/* The place of the player who holds the device or steers the hero, or -1. */
int local_players_holder(const LocalPlayers *locals, int device);
int local_players_steerer(const LocalPlayers *locals, HeroClass hero);

/* Each returns the place of the player concerned, or -1. */
int local_players_unplug(LocalPlayers *locals, int device);
int local_players_replug(LocalPlayers *locals, int device);

HeroSet local_players_heroes(const LocalPlayers *locals);  /* of all its players */
HeroSet local_players_steered(const LocalPlayers *locals); /* of those who have their device */
HeroSet local_players_picked(const LocalPlayers *locals);
int local_players_ordering(const LocalPlayers *locals); /* how many have picked a hero */

/* The first of `among` that follows `after`, round the classes; NO_HERO if it is empty. */
HeroClass hero_after(HeroClass after, HeroSet among);

#endif
