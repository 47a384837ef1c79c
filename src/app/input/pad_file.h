/* The gamepads that the player has set up, as kept in gamepads.json. Failures become toasts. */
#ifndef APP_INPUT_PAD_FILE_H
#define APP_INPUT_PAD_FILE_H

#include "app/input/pad_setup.h"
#include "app/profile.h"

enum { PAD_FILE_FORMAT = 1 };

/* Tells SDL of them all. */
void pad_file_apply(Profile *profile);
/* Tells SDL, and stores it in place of any other for that kind of pad. */
void pad_file_add(Profile *profile, const PadMapping *mapping);

#endif
