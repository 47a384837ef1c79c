#include "replay/inputs.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

/* Each of the first five has a field for every seat. An aim is kept as its movement, which changes
 * less than its place. */
typedef enum {
    FIELD_AIM_X = 0,
    FIELD_AIM_Y = FIELD_AIM_X + HERO_COUNT,
    FIELD_MOVE_X = FIELD_AIM_Y + HERO_COUNT,
    FIELD_MOVE_Y = FIELD_MOVE_X + HERO_COUNT,
    FIELD_BUTTONS = FIELD_MOVE_Y + HERO_COUNT,
    FIELD_IDLE = FIELD_BUTTONS + HERO_COUNT,
    FIELD_CLAIMS,
    FIELD_ABSENT,
    FIELD_REMOTE,
    FIELD_GUEST,
    FIELD_HUMANS,
} Field;
_Static_assert(FIELD_HUMANS + 1 == INPUT_FIELD_COUNT, "a row holds every field");

enum { FARTHEST = AIM_LIMIT * AIM_STEPS };

/* To the last bit, as the world's hash covers it. */
static void coordinate_wire(Wire *wire, double *coordinate)
{
    uint64_t bits = 0;
    memcpy(&bits, coordinate, sizeof bits);
    pack_bits(wire, &bits);
    memcpy(coordinate, &bits, sizeof bits);
    wire->failed = wire->failed || !(fabs(*coordinate) <= AIM_LIMIT);
}

static void pings_wire(Wire *wire, Pings *pings, const Room *room)
{
    wire_uint(wire, &pings->spotted, ALL_HEROES);
    FOR_EACH_HERO (seat) {
        coordinate_wire(wire, &pings->spots[seat].x);
        coordinate_wire(wire, &pings->spots[seat].y);
    }
    for (int i = 0; i < room->enemy_count; i++) {
        uint32_t marked = pings->enemies[i];
        wire_uint(wire, &marked, ALL_HEROES);
        pings->enemies[i] = (uint8_t)marked;
    }
}

void inputs_write_pings(Bytes *bytes, const World *world)
{
    Pings pings = world->pings;
    Wire wire = bytes_writer(bytes, sizeof pings);
    pings_wire(&wire, &pings, world->room);
    bytes_keep(bytes, &wire);
}

bool inputs_read_pings(InputReader *reader, Wire *wire, const Room *room, Pings *pings)
{
    *pings = (Pings){0};
    pings_wire(wire, pings, room);
    reader->last = (InputRow){0};
    reader->input = (TickInput){0};
    return !wire->failed;
}

static InputRow row_of(const TickInput *input, const World *world)
{
    InputRow row = {.fields = {
                        [FIELD_IDLE] = (int)input->idle,
                        [FIELD_CLAIMS] = input->claim_count,
                        [FIELD_ABSENT] = (int)input->authority.absent,
                        [FIELD_REMOTE] = (int)input->authority.remote,
                        [FIELD_GUEST] = input->authority.guest,
                        [FIELD_HUMANS] = (int)input->humans,
                    }};
    FOR_EACH_HERO (seat) {
        const Command command = world_plays(world, seat) ? input->commands[seat] : (Command){0};
        row.fields[FIELD_AIM_X + seat] = command.aim_x;
        row.fields[FIELD_AIM_Y + seat] = command.aim_y;
        row.fields[FIELD_MOVE_X + seat] = command.move_x;
        row.fields[FIELD_MOVE_Y + seat] = command.move_y;
        row.fields[FIELD_BUTTONS + seat] = (int)command.buttons;
    }
    return row;
}

static void row_wire(Wire *wire, InputRow *row, InputRow *last)
{
    pack_busy_row(wire, row->fields, last->fields, FIELD_BUTTONS);
    pack_row(wire, row->fields + FIELD_BUTTONS, last->fields + FIELD_BUTTONS,
             INPUT_FIELD_COUNT - FIELD_BUTTONS);
}

void inputs_write(Bytes *bytes, InputRow *last, const TickInput *input, const World *world)
{
    InputRow row = row_of(input, world);
    Wire wire =
        bytes_writer(bytes, PACKED_ROW_LIMIT + (size_t)input->claim_count * CLAIM_WIRE_LIMIT);
    for (int i = 0; i < COUNT_OF(last->aims); i++) {
        row.fields[FIELD_AIM_X + i] -= last->aims[i];
        last->aims[i] += row.fields[FIELD_AIM_X + i];
    }
    row_wire(&wire, &row, last);
    for (int i = 0; i < input->claim_count; i++) {
        Claim claim = input->claims[i];
        claim_wire(&wire, &claim);
    }
    bytes_keep(bytes, &wire);
}

static int within(Wire *wire, int value, int min, int max)
{
    wire->failed = wire->failed || value < min || value > max;
    return wire->failed ? 0 : value;
}

static TickInput input_of(const int *fields, Wire *wire)
{
    TickInput input = {0};
    FOR_EACH_HERO (seat) {
        Command *command = &input.commands[seat];
        command->aim_x = fields[FIELD_AIM_X + seat];
        command->aim_y = fields[FIELD_AIM_Y + seat];
        command->move_x = within(wire, fields[FIELD_MOVE_X + seat], -STICK_STEPS, STICK_STEPS);
        command->move_y = within(wire, fields[FIELD_MOVE_Y + seat], -STICK_STEPS, STICK_STEPS);
        command->buttons =
            (Buttons)within(wire, fields[FIELD_BUTTONS + seat], 0, (1 << BUTTON_COUNT) - 1);
    }
    input.idle = (HeroSet)within(wire, fields[FIELD_IDLE], 0, ALL_HEROES);
    input.claim_count = within(wire, fields[FIELD_CLAIMS], 0, INPUT_CLAIM_LIMIT);
    input.authority.absent = (HeroSet)within(wire, fields[FIELD_ABSENT], 0, ALL_HEROES);
    input.authority.remote = (HeroSet)within(wire, fields[FIELD_REMOTE], 0, ALL_HEROES);
    input.authority.guest = within(wire, fields[FIELD_GUEST], 0, 1) != 0;
    input.humans = (HeroSet)within(wire, fields[FIELD_HUMANS], 0, ALL_HEROES);
    return input;
}

bool inputs_read(InputReader *reader, Wire *wire, int tick)
{
    InputRow row;
    InputRow *last = &reader->last;
    row_wire(wire, &row, last);
    for (int i = 0; i < COUNT_OF(last->aims); i++) {
        last->aims[i] =
            within(wire, last->aims[i] + row.fields[FIELD_AIM_X + i], -FARTHEST, FARTHEST);
        row.fields[FIELD_AIM_X + i] = last->aims[i];
    }
    TickInput input = input_of(row.fields, wire);

    reader->claims.count = 0;
    for (int i = 0; i < input.claim_count && !wire->failed; i++) {
        Claim claim = {.stamp.tick = tick};
        claim_wire(wire, &claim);
        claim_list_add(&reader->claims, &claim);
    }
    input.claims = reader->claims.items;
    reader->input = wire->failed ? (TickInput){0} : input;
    return !wire->failed;
}

void input_reader_free(InputReader *reader)
{
    free(reader->claims.items);
    *reader = (InputReader){0};
}
