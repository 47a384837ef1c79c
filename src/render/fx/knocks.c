#include "render/fx/knocks.h"

#include <stddef.h>

#include "base/maths.h"

static int place_of(const Knocks *knocks, int subject)
{
    for (int i = 0; i < int_min(knocks->added, KNOCK_CAPACITY); i++) {
        if (knocks->items[i].subject == subject && knocks->items[i].tick != 0) {
            return i;
        }
    }
    return -1;
}

void knocks_add(Knocks *knocks, Knock knock)
{
    const int place = place_of(knocks, knock.subject);
    knocks->items[place >= 0 ? place : knocks->added++ % KNOCK_CAPACITY] = knock;
}

const Knock *knocks_find(const Knocks *knocks, int subject)
{
    const int place = place_of(knocks, subject);
    return place >= 0 ? &knocks->items[place] : NULL;
}

void knocks_forget_after(Knocks *knocks, int tick)
{
    for (int i = 0; i < KNOCK_CAPACITY; i++) {
        if (knocks->items[i].tick > tick) {
            knocks->items[i].tick = 0;
        }
    }
}
