#include "ui/phrases.h"

const char *const HERO_GIVEN_NAMES[HERO_COUNT] = {
    [HERO_MAGE] = "Maud", [HERO_HUNTER] = "Hob", [HERO_WARRIOR] = "Wynn", [HERO_ROGUE] = "Rook"};

Phrase phrase_of_time(int ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    const int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    return seconds < 60 ? phrase("%d.%02d", seconds, hundredths)
                        : phrase("%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
}

Phrase phrase_of_event(const World *world, const Event *event)
{
    static const char *const RESCUES[] = {
        [RESCUE_ATTACKER_DEAD] = "was already dead",
        [RESCUE_ATTACKER_BUSY] = "had just attacked someone else",
        [RESCUE_ATTACKER_STUNNED] = "was already stunned",
        [RESCUE_ROOM_CLEARED] = "struck after the last kill",
        [RESCUE_NEVER_LANDED] = "had missed",
    };
    if (event->who.kind != ACTOR_HERO) {
        return (Phrase){""};
    }
    const char *hero = HERO_TITLES[event->who.index];
    const Phrase by = phrase_of_actor(world, event->by);
    if (event->kind == EVENT_RESCUED && event->value < COUNT_OF(RESCUES)) {
        return phrase("The %s is unhurt: %s %s", hero, by.text, RESCUES[event->value]);
    }
    return (Phrase){""};
}
