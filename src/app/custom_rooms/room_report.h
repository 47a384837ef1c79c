/* What the reader and the solver have to say of a room, on a panel. */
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

/* Its two verdicts. */
Phrase room_report_team(const Findings *findings);
Phrase room_report_alone(const Findings *findings);

#endif
