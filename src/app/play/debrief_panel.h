/* An attempt's debrief as a timeline. */
#ifndef APP_PLAY_DEBRIEF_PANEL_H
#define APP_PLAY_DEBRIEF_PANEL_H

#include "records/debrief.h"
#include "render/view.h"
#include "ui/widgets.h"

/* Draws it inside `frame`, on the side away from the point `avoid`, both in pixels. */
void debrief_panel_draw(Ui *ui, Rect frame, Vec2 avoid, const Debrief *debrief);
/* Or as the next row of a page. */
void debrief_row(Ui *ui, const Debrief *debrief);
/* Puts its rows' numbers beside the enemies, if it is of that world's room. */
void debrief_number_enemies(Ui *ui, const View *view, const World *world, const Debrief *debrief);
/* For sentences that say "archer 2". A crowd goes unnumbered. */
void number_living_enemies(const Ui *ui, const View *view, const World *world);

#endif
