/* A replay's whole length as a widget, with its attempts, kills and deaths marked. */
#ifndef APP_REPLAYS_SEEK_BAR_H
#define APP_REPLAYS_SEEK_BAR_H

#include "replay/replay.h"
#include "ui/ui.h"

/* Takes the menu's next row. A click or a drag changes `*position`; the keys are the caller's. */
Touch seek_bar(Ui *ui, const Replay *replay, int *position);

#endif
