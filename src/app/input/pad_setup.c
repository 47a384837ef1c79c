#include "app/input/pad_setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { PUSHED = 20000, LET_GO = 10000 }; /* an axis's distance from where it rests */

const PadPart PAD_PARTS[PAD_PART_COUNT] = {
    {"a", "Press the lowest of the four face buttons.", false},
    {"b", "Press the right face button.", false},
    {"x", "Press the left face button.", false},
    {"y", "Press the top face button.", false},
    {"leftx", "Push the left stick to the right.", true},
    {"lefty", "Push the left stick down.", true},
    {"rightx", "Push the right stick to the right.", true},
    {"righty", "Push the right stick down.", true},
    {"lefttrigger", "Pull the left trigger.", false},
    {"righttrigger", "Pull the right trigger.", false},
    {"leftshoulder", "Press the left shoulder button.", false},
    {"rightshoulder", "Press the right shoulder button.", false},
    {"dpup", "Press up on the direction pad.", false},
    {"dpdown", "Press down on the direction pad.", false},
    {"dpleft", "Press left on the direction pad.", false},
    {"dpright", "Press right on the direction pad.", false},
    {"start", "Press Start.", false},
    {"back", "Press Select, or Back.", false},
    {"leftstick", "Click the left stick.", false},
    {"rightstick", "Click the right stick.", false},
};

static int axis_count(SDL_Joystick *joystick)
{
    return int_min(SDL_JoystickNumAxes(joystick), PAD_AXIS_CAPACITY);
}

static PadSource button_held(SDL_Joystick *joystick)
{
    PadSource source = {""};
    for (int i = 0; i < SDL_JoystickNumHats(joystick); i++) {
        const int way = SDL_JoystickGetHat(joystick, i);
        if (way != 0 && (way & (way - 1)) == 0) {
            text_format(source.text, sizeof source.text, "h%d.%d", i, way);
        }
    }
    for (int i = 0; i < SDL_JoystickNumButtons(joystick); i++) {
        if (SDL_JoystickGetButton(joystick, i) != 0) {
            text_format(source.text, sizeof source.text, "b%d", i);
        }
    }
    return source;
}

/* An axis that rests at one end, as a trigger's does, is used whole. So is a stick's. */
static PadSource axis_moved(const PadSetup *setup, SDL_Joystick *joystick, int least)
{
    PadSource source = {""};
    for (int i = 0; i < axis_count(joystick); i++) {
        const int move = SDL_JoystickGetAxis(joystick, i) - setup->rests[i];
        if (abs(move) <= least) {
            continue;
        }
        least = abs(move);
        if (PAD_PARTS[setup->part].is_stick || abs(setup->rests[i]) > PUSHED) {
            text_format(source.text, sizeof source.text, "a%d%s", i, move < 0 ? "~" : "");
        } else {
            text_format(source.text, sizeof source.text, "%ca%d", move < 0 ? '-' : '+', i);
        }
    }
    return source;
}

/* The part that has it already, or -1. An axis is the same one upside down. */
static int part_with(const PadSetup *setup, PadSource source)
{
    const size_t length = strcspn(source.text, "~");
    for (int part = 0; part < setup->part; part++) {
        const char *other = setup->sources[part].text;
        if (strcspn(other, "~") == length && strncmp(other, source.text, length) == 0) {
            return part;
        }
    }
    return -1;
}

void pad_setup_skip(PadSetup *setup)
{
    setup->part++;
    setup->is_listening = false;
}

void pad_setup_listen(PadSetup *setup, SDL_Joystick *joystick)
{
    const PadSource button = button_held(joystick);
    const bool is_pressed = button.text[0] != '\0';
    if (setup->part == PAD_PART_COUNT || (is_pressed && !setup->is_listening)) {
        return;
    }
    for (int i = 0; i < axis_count(joystick) && !setup->has_begun; i++) {
        setup->rests[i] = SDL_JoystickGetAxis(joystick, i);
    }
    setup->has_begun = true;
    if (!setup->is_listening) {
        setup->is_listening = axis_moved(setup, joystick, LET_GO).text[0] == '\0';
        return;
    }
    /* Some triggers are both a button and an axis, and either will do. */
    const PadSource source = is_pressed ? button : axis_moved(setup, joystick, PUSHED);
    if (source.text[0] == '\0') {
        return;
    }
    const int owner = part_with(setup, source);
    if (owner < 0 && !(is_pressed && PAD_PARTS[setup->part].is_stick)) {
        setup->sources[setup->part] = source;
        pad_setup_skip(setup);
    } else if (owner == 0) {
        pad_setup_skip(setup);
    }
}

PadMapping pad_setup_mapping(const PadSetup *setup, SDL_Joystick *joystick)
{
    PadMapping mapping;
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), mapping.text, sizeof mapping.text);
    text_append(mapping.text, sizeof mapping.text, ",Gamepad,");
    for (int part = 0; part < PAD_PART_COUNT; part++) {
        const size_t used = strlen(mapping.text);
        if (setup->sources[part].text[0] != '\0') {
            text_format(mapping.text + used, sizeof mapping.text - used, "%s:%s,",
                        PAD_PARTS[part].key, setup->sources[part].text);
        }
    }
    return mapping;
}
