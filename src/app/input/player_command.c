#include "app/input/player_command.h"

#include "bot/people/aim_assist.h"

#define CURSOR_TILES_PER_TICK 0.3

static void steer_by_keys(Command *command, Device *device, const PlayerCommandDef *def)
{
    const int x = device_sample(device, ACTION_RIGHT) - device_sample(device, ACTION_LEFT);
    const int y = device_sample(device, ACTION_DOWN) - device_sample(device, ACTION_UP);
    command_set_move(command, vec2(x, y));
    command_set_aim(command, def->pointer);
}

static Vec2 pad_aim(Player *player, Vec2 stick, Vec2 move, const PlayerCommandDef *def)
{
    const Hero *hero = &def->world->heroes[player->hero];
    if (!vec2_is_zero(stick) && !player->pinging) {
        player->facing = vec2_unit(stick);
    }
    Vec2 facing = player->facing;
    if (vec2_is_zero(facing)) {
        facing = vec2_is_zero(move) ? hero->facing : vec2_unit(move);
    }
    return (def->settings->aim_assist ? aim_assist : aim_unassisted)(def->world, player->hero,
                                                                     facing);
}

/* Holding the ping button gives the right stick to a cursor; letting go pings where it is, unless
 * it was held for a chord. While a hero is picked, the order editor moves the cursor. */
static void steer_by_pad(Command *command, Player *player, Device *device,
                         const PlayerCommandDef *def)
{
    const Vec2 move = device_walk(device, def->settings->move_dead_zone);
    const Vec2 stick = stick_beyond(device->right_stick, def->settings->aim_dead_zone);
    const bool was_pinging = player->pinging;
    player->pinging = button_in(command->buttons, BUTTON_PING);
    command->buttons &= ~button_bit(BUTTON_PING);
    command_set_move(command, move);

    if (player->pinging && player->picked == NO_HERO) {
        const Vec2 from =
            vec2_is_zero(player->cursor) ? def->world->heroes[player->hero].at : player->cursor;
        const Vec2 to = vec2_along(from, stick, CURSOR_TILES_PER_TICK * vec2_length(stick));
        player->cursor = room_confine(def->world->room, to, 0.25);
    }
    if (was_pinging && !player->pinging && !device->chorded) {
        command->buttons |= button_bit(BUTTON_PING);
        command_set_aim(command, player->cursor);
    } else {
        command_set_aim(command, pad_aim(player, stick, move, def));
    }
}

Command player_command(Player *player, Device *device, const PlayerCommandDef *def)
{
    _Static_assert(ACTION_USE - ACTION_ATTACK == BUTTON_USE, "actions mirror the buttons");
    Command command = {0};
    device->has_gear = def->world->room->has_inventory;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (device_sample(device, (Action)(ACTION_ATTACK + button))) {
            command.buttons |= button_bit(button);
        }
    }
    if (player->device == KEYBOARD) {
        steer_by_keys(&command, device, def);
    } else {
        steer_by_pad(&command, player, device, def);
    }
    return command;
}
