/* A panel with a room's errors, its warnings and the solver's findings. */
#ifndef APP_CUSTOM_ROOMS_ROOM_REPORT_H
#define APP_CUSTOM_ROOMS_ROOM_REPORT_H

#include "solver/solver_job.h"
#include "ui/phrases.h"
#include "ui/ui.h"

enum { ROOM_REPORT_HEIGHT = 196 };

typedef struct {
    const Room *room;
    const char *path;
    const Warnings *warnings;
    const Findings *findings; /* all zero before the solver has run */
    bool solving;
} RoomReport;

void room_report_draw(Ui *ui, const RoomReport *report, Rect panel);

/* Whether the team clears it, and whether any hero does alone. */
Phrase room_report_team(const Findings *findings);
Phrase room_report_alone(const Findings *findings);

#endif
