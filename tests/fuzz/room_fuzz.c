/* A room that loads is reviewed, and then played by heroes who charge its enemies and props. */
#include "content/room_file.h"
#include "fuzz/fuzz.h"
#include "support/room.h"

enum { TICKS = 72, STRIDE_TICKS = 6 };

static Vec2 goal_of(const Room *room, HeroClass seat)
{
    if (seat % 2 == 0 && room->prop_count > 0) {
        return room->props[seat % room->prop_count].at;
    }
    return room->enemy_count > 0 ? room->enemies[seat % room->enemy_count].at : vec2(0, 0);
}

static Script charge(const Room *room)
{
    static const Button PRESSES[] = {BUTTON_ATTACK, BUTTON_PING,  BUTTON_ATTACK, BUTTON_SWAP,
                                     BUTTON_ATTACK, BUTTON_GUARD, BUTTON_USE,    BUTTON_HEAVY};
    Script script = {0};
    FOR_EACH_HERO (seat) {
        Command command = {0};
        command_set_move(&command, vec2_sub(goal_of(room, seat), room->starts[seat]));
        command_set_aim(&command, goal_of(room, seat));
        for (int tick = 0; tick < TICKS; tick += STRIDE_TICKS) {
            command.buttons = button_bit(PRESSES[tick / STRIDE_TICKS % COUNT_OF(PRESSES)]);
            track_append(&script.tracks[seat], &command, STRIDE_TICKS);
        }
    }
    return script;
}

FUZZ_TARGET(bytes, size)
{
    Error err = {""};
    Room *room = room_load(fuzz_file(bytes, size), fuzz_rules(), &(Warnings){0}, &err);
    fuzz_accepted(room != NULL, &err);
    if (room != NULL) {
        Script script = charge(room);
        fuzz_play(room, &script, TICKS);
        script_free(&script);
    }
    room_destroy(room);
    return 0;
}
