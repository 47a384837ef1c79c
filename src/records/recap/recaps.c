#include "records/recap/recaps.h"

void recaps_note(Recaps *recaps, const World *world)
{
    evidence_note(&recaps->evidence, world);
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        Recap *recap = &recaps->deaths[seat];
        if (recap->cause == CAUSE_NONE && hero->life == LIFE_DEAD && hero->death.stamp.tick != 0) {
            *recap = recap_of_death(&recaps->evidence, world, seat);
        }
        recap_sharpen(recap, &recaps->evidence, world);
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
