/* Turns the state of a player's input device into a Command for their hero. */
#ifndef APP_INPUT_PLAYER_COMMAND_H
#define APP_INPUT_PLAYER_COMMAND_H

#include "app/input/local_players.h"

typedef struct {
    const World *world;
    const Settings *settings;
    Vec2 pointer; /* the mouse, in the room */
} PlayerCommandDef;

/* For the next tick. When it holds BUTTON_PING, its aim is the point pinged. */
Command player_command(Player *player, Device *device, const PlayerCommandDef *def);

#endif
