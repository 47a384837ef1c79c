/* A plan as arrows on the floor. Start each attempt from zero. */
#ifndef APP_PLAY_PLAN_OVERLAY_H
#define APP_PLAY_PLAN_OVERLAY_H

#include "game/match.h"
#include "render/view.h"
#include "ui/ui.h"

/* A route, and the orders that it was found for. */
typedef struct {
    Orders orders;
    BotRoute route;
} KeptRoute;

/* Searches again only if the orders have changed. The result belongs to `kept`. */
const BotRoute *kept_route(KeptRoute *kept, const Match *match, const Orders *orders,
                           HeroClass hero);

typedef struct {
    KeptRoute routes[HERO_COUNT];
} PlanOverlay;

typedef struct {
    const Match *match;
    const View *view;
    const Plan *plan;
    HeroSet heroes;  /* whose orders to show */
    HeroSet picked;  /* whose are being edited, and are shown in full */
    HeroSet steered; /* by people at this screen, who must see their part to the end */
} PlanOverlayDef;

bool plan_overlay_shows(const PlanOverlayDef *def, HeroClass hero);

/* After GO only the marks on enemies remain of the others. */
void plan_overlay_draw(PlanOverlay *overlay, Ui *ui, const PlanOverlayDef *def);

#endif
