#include "sim/command.h"

#include "base/maths.h"

static void round_move(Command *command, Vec2 stick)
{
    command->move_x = real_round(real_clamp(stick.x, -1, 1) * STICK_STEPS);
    command->move_y = real_round(real_clamp(stick.y, -1, 1) * STICK_STEPS);
}

void command_set_move(Command *command, Vec2 stick)
{
    /* Rounding can leave a full tilt a little over 1. That is let stand, or setting it again
     * could round it elsewhere; the hero's speed is capped in any case. */
    const double longest = 1 + 1.0 / STICK_STEPS;
    round_move(command, stick);
    if (vec2_length(stick) > longest || vec2_length(command_move(command)) > longest) {
        round_move(command, vec2_unit(stick));
    }
}

Vec2 command_move(const Command *command)
{
    return vec2((double)command->move_x / STICK_STEPS, (double)command->move_y / STICK_STEPS);
}

void command_set_aim(Command *command, Vec2 point)
{
    command->aim_x = real_round(real_clamp(point.x, -AIM_LIMIT, AIM_LIMIT) * AIM_STEPS);
    command->aim_y = real_round(real_clamp(point.y, -AIM_LIMIT, AIM_LIMIT) * AIM_STEPS);
    if (!command_has_aim(command)) {
        command->aim_x = 1;
    }
}

bool command_has_aim(const Command *command)
{
    return command->aim_x != 0 || command->aim_y != 0;
}

Vec2 command_aim(const Command *command)
{
    return vec2((double)command->aim_x / AIM_STEPS, (double)command->aim_y / AIM_STEPS);
}

bool command_same(const Command *a, const Command *b)
{
    return a->move_x == b->move_x && a->move_y == b->move_y && a->aim_x == b->aim_x &&
           a->aim_y == b->aim_y && a->buttons == b->buttons;
}
