/* What tests ask of a plan, and the game does not. */
#ifndef SUPPORT_PLANS_H
#define SUPPORT_PLANS_H

#include "bot/plan.h"

static inline bool plan_is_empty(const Plan *plan)
{
    FOR_EACH_HERO (seat) {
        if (!orders_are_empty(&plan->orders[seat])) {
            return false;
        }
    }
    return true;
}

#endif
