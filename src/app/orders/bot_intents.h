/* What bots mean to do of their own accord, and why one stands still. Start each attempt from zero.
 */
#ifndef APP_ORDERS_BOT_INTENTS_H
#define APP_ORDERS_BOT_INTENTS_H

#include "app/orders/room_labels.h"
#include "app/play/plan_overlay.h"
#include "app/story/story.h"

typedef struct {
    KeptRoute routes[HERO_COUNT];
    Actor choices[HERO_COUNT]; /* whom each would go for with no order to; or nobody */
    Phrase reasons[HERO_COUNT];
    Phrase spoken[HERO_COUNT];    /* the same in each hero's voice; or empty */
    Actor subjects[HERO_COUNT];   /* whom each reason names; or nobody */
    int reason_ticks[HERO_COUNT]; /* for which each has held */
} BotIntents;

/* After every step. With no `story`, the reasons are given plainly. */
void bot_intents_observe(BotIntents *intents, const Match *match, const Story *story);

/* Before GO, a faint route and target for each of `heroes` who is a bot with no target ordered. */
void bot_intents_draw(BotIntents *intents, const Ui *ui, const PlanOverlayDef *def);
/* `steered` are the heroes of the players at this screen. */
void bot_intents_label(const BotIntents *intents, RoomLabels *labels, HeroSet steered);

#endif
