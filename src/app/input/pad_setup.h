/* Learns which of a joystick's buttons and axes is which, by asking for each in turn. */
#ifndef APP_INPUT_PAD_SETUP_H
#define APP_INPUT_PAD_SETUP_H

#include <SDL_joystick.h>
#include <stdbool.h>

enum { PAD_PART_COUNT = 20, PAD_AXIS_CAPACITY = 32, PAD_MAPPING_SIZE = 1024 };

typedef struct {
    const char *key;     /* in SDL's mappings */
    const char *request; /* to the player */
    bool is_stick;
} PadPart;

extern const PadPart PAD_PARTS[PAD_PART_COUNT];

/* As SDL's mappings name it, such as "b3" or "-a1"; empty for none. */
typedef struct {
    char text[16];
} PadSource;

/* Start from zero. */
typedef struct {
    int part; /* that is being asked for; PAD_PART_COUNT once all have been */
    bool has_begun, is_listening;
    int rests[PAD_AXIS_CAPACITY];
    PadSource sources[PAD_PART_COUNT];
} PadSetup;

/* Call it on every frame. It listens for the next part only once everything has been let go, and
 * takes the first part's button for a wish to skip. */
void pad_setup_listen(PadSetup *setup, SDL_Joystick *joystick);
void pad_setup_skip(PadSetup *setup);

/* A line for SDL_GameControllerAddMapping. */
typedef struct {
    char text[PAD_MAPPING_SIZE];
} PadMapping;

PadMapping pad_setup_mapping(const PadSetup *setup, SDL_Joystick *joystick);

#endif
