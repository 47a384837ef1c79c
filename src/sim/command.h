/* All that a player, bot or script can tell a hero on one tick. The zero Command stands still. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include <stdint.h>

#include "base/vec2.h"

enum {
    STICK_STEPS = 100,  /* from rest to full tilt */
    AIM_STEPS = 256,    /* to a tile */
    AIM_LIMIT = 1 << 12 /* tiles either way */
};

/* A Command says which are held down; the hero notices the presses. */
typedef enum {
    BUTTON_ATTACK,
    BUTTON_HEAVY,
    BUTTON_GUARD,
    BUTTON_PING,      /* at the aim */
    BUTTON_COUNTDOWN, /* starts 3-2-1-GO */
    BUTTON_RESET,     /* casts or withdraws a vote to restart the set */
    BUTTON_SWAP,      /* to the other weapon */
    BUTTON_USE,       /* the consumable */
    BUTTON_COUNT,
} Button;

typedef unsigned Buttons;

/* Those that speak to the party, and need no aim. */
#define SIGNAL_BUTTONS (1U << BUTTON_COUNTDOWN | 1U << BUTTON_RESET)

static inline Buttons button_bit(Button button)
{
    return 1U << button;
}

static inline bool button_in(Buttons buttons, Button button)
{
    return (buttons & button_bit(button)) != 0;
}

typedef struct {
    int move_x, move_y; /* in STICK_STEPS */
    int aim_x, aim_y;   /* a point in the room, in AIM_STEPS; both 0 keeps the hero's facing */
    Buttons buttons;
} Command;

/* Setting what a getter returned changes nothing, so a Command survives a script exactly. */
void command_set_move(Command *command, Vec2 stick); /* its length is clamped to 1 */
Vec2 command_move(const Command *command);
void command_set_aim(Command *command, Vec2 point);
bool command_has_aim(const Command *command);
Vec2 command_aim(const Command *command);

bool command_same(const Command *a, const Command *b);

#endif
