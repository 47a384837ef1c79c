/* A plan as arrows on the floor. Start each attempt from zero. */
#ifndef APP_PLAY_PLAN_OVERLAY_H
#define APP_PLAY_PLAN_OVERLAY_H

#include "game/match.h"
#include "render/view.h"
#include "ui/ui.h"

typedef struct {
    Plan routed; /* the orders that the routes were found for */
    BotRoute routes[HERO_COUNT];
} PlanOverlay;

typedef struct {
    const Match *match;
    const View *view;
    const Plan *plan;
    HeroSet heroes; /* whose orders to show */
} PlanOverlayDef;

/* Once the breach is on, only the pings on enemies remain. */
void plan_overlay_draw(PlanOverlay *overlay, Ui *ui, const PlanOverlayDef *def);

#endif
