#include "app/orders/order_history.h"

void order_history_note(OrderHistory *history, HeroClass hero, const Orders *before)
{
    history->edits[history->next].hero = hero;
    history->edits[history->next].orders = *before;
    history->next = (history->next + 1) % HISTORY_CAPACITY;
    history->count = int_min(history->count + 1, HISTORY_CAPACITY);
}

HeroClass order_history_undo(OrderHistory *history, Plan *plan)
{
    while (history->count > 0) {
        history->count--;
        history->next = (history->next + HISTORY_CAPACITY - 1) % HISTORY_CAPACITY;
        const HeroClass hero = history->edits[history->next].hero;
        /* A drag may have ended where it began. */
        if (!orders_same(&plan->orders[hero], &history->edits[history->next].orders)) {
            plan->orders[hero] = history->edits[history->next].orders;
            return hero;
        }
    }
    return NO_HERO;
}
