/* An attempt's debrief as a timeline. */
#ifndef APP_DEBRIEF_PANEL_H
#define APP_DEBRIEF_PANEL_H

#include "modes/debrief.h"
#include "ui/widgets.h"

/* Draws it inside `frame`, on the side away from the point `avoid`, both in pixels. */
void debrief_panel_draw(Ui *ui, Rect frame, Vec2 avoid, const Debrief *debrief, const World *world);

#endif
