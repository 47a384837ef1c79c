#include "records/recap/recaps.h"

void recaps_note(Recaps *recaps, const World *world)
{
    evidence_note(&recaps->evidence, world);
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_DIED && event->who.kind == ACTOR_HERO &&
            world->heroes[event->who.index].life == LIFE_DEAD) {
            const HeroClass seat = (HeroClass)event->who.index;
            Recap *recap = &recaps->deaths[seat];
            *recap = recap->cause == CAUSE_NONE ? recap_of_death(&recaps->evidence, world, seat)
                                                : *recap;
        }
    }
    FOR_EACH_HERO (seat) {
        recap_sharpen(&recaps->deaths[seat], &recaps->evidence, world);
    }
    stall_note(&recaps->stall, world);
}

const Recap *recaps_death_after(const Recaps *recaps, int tick)
{
    const Recap *first = NULL;
    FOR_EACH_HERO (seat) {
        const Recap *recap = &recaps->deaths[seat];
        if (recap->tick > tick && (first == NULL || recap->tick < first->tick)) {
            first = recap;
        }
    }
    return first;
}

const Recap *recaps_first(const Recaps *recaps)
{
    const Recap *death = recaps_death_after(recaps, 0);
    return death != NULL ? death : &recaps->stall.recap;
}
