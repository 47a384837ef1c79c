/* Words on a plan, in the room: the orders that cannot work, and the picked hero's cues and holds.
 * Start each attempt from zero. */
#ifndef APP_ORDERS_ORDER_NOTES_H
#define APP_ORDERS_ORDER_NOTES_H

#include "app/orders/room_labels.h"
#include "app/play/plan_overlay.h"
#include "bot/order_check.h"

typedef struct {
    Plan checked; /* what the faults were found in */
    OrderFault faults[HERO_COUNT];
} OrderNotes;

/* Only while the party plans. `overlay` has just drawn the same `def`. */
void order_notes_draw(OrderNotes *notes, RoomLabels *labels, const PlanOverlay *overlay,
                      const PlanOverlayDef *def);

#endif
