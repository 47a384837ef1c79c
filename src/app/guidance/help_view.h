/* How help is asked for and shown: its key, its rows on the pause page, its words and its marks. */
#ifndef APP_GUIDANCE_HELP_VIEW_H
#define APP_GUIDANCE_HELP_VIEW_H

#include "app/play/hud.h"
#include "render/painter.h"

void help_read_keys(App *app, PlayScreen *screen);
void help_rows(App *app, PlayScreen *screen);

/* Whether the known plan is drawn now, in which case the party's own orders must not be. */
bool help_replaces_orders(const App *app, const PlayScreen *screen);
/* Rings those whom the nudge, or the room's own advice, means. */
void help_mark_floor(const App *app, const PlayScreen *screen, const Painter *painter);
/* Over the room. It also fills in the HUD. */
void help_draw(App *app, PlayScreen *screen, HudDef *hud);

#endif
