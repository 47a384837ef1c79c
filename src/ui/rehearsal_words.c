#include "ui/rehearsal_words.h"

#include <string.h>

enum { PROMPT_TICKS = 6, TOLD_DEEDS = 4 };

static void add(Sentence *words, Phrase more)
{
    text_append(words->text, sizeof words->text, more.text);
}

/* Several heroes may fear one archer, who is then named once. */
static void add_reasons(Sentence *words, const Rehearsal *rehearsal)
{
    const World *world = rehearsal->fork.world;
    FOR_EACH_HERO (seat) {
        const BotStatus *status = &rehearsal->holdups[seat];
        const Phrase reason = status_in_words(world, status);
        const Phrase sentence =
            status->activity == ACTIVITY_NO_SAFE_SHOT && status->obstacle.kind != ACTOR_NONE
                ? phrase(" No bot dares face %s.", target_in_words(world, status->obstacle).text)
                : phrase(" %s: %s.", HERO_TITLES[seat], reason.text);
        if (reason.text[0] != '\0' && strstr(words->text, sentence.text) == NULL) {
            add(words, sentence);
        }
    }
}

Sentence rehearsal_in_words(const Rehearsal *rehearsal)
{
    const Debrief *debrief = &rehearsal->debrief;
    Sentence words = {""};
    if (rehearsal->end == REHEARSAL_CLEARED) {
        add(&words, phrase("This plan clears the room in %s s, and nobody falls.",
                           phrase_of_time(debrief->end_tick - debrief->breach_tick).text));
    } else if (rehearsal->end == REHEARSAL_DEATH) {
        text_copy(words.text, sizeof words.text, debrief->recap.text);
    } else {
        add(&words, phrase("It stops with %d left, so somebody needs an order.",
                           rehearsal->fork.world->enemies_left));
        add_reasons(&words, rehearsal);
    }
    return words;
}

static Phrase deed_in_words(const World *world, const Event *deed, HeroClass hero)
{
    if (deed->kind == EVENT_SHIELD_BROKE && actor_same(deed->who, actor_hero(hero))) {
        return phrase("let %s hit the shield at %s", target_in_words(world, deed->by).text,
                      phrase_of_seconds(int_max(deed->tick - REHEARSAL_LEAD_TICKS, 0)).text);
    }
    const bool kills = deed->kind == EVENT_DIED && actor_same(deed->by, actor_hero(hero));
    return kills ? phrase("kill %s", target_in_words(world, deed->who).text) : (Phrase){""};
}

Sentence part_in_words(const Rehearsal *rehearsal, HeroClass hero)
{
    const int start = rehearsal->trails[hero].start - REHEARSAL_LEAD_TICKS;
    Sentence words = {""};
    add(&words, phrase("The %s's part: ", HERO_TITLES[hero]));
    if (rehearsal->trails[hero].start == 0) {
        add(&words, phrase("stay put"));
    } else {
        add(&words, start > PROMPT_TICKS ? phrase("go %s after GO", phrase_of_seconds(start).text)
                                         : phrase("go on GO"));
    }
    int count = 0;
    for (int i = 0; i < rehearsal->deeds.count; i++) {
        const Phrase deed = deed_in_words(rehearsal->fork.world, &rehearsal->deeds.items[i], hero);
        if (deed.text[0] != '\0' && count++ < TOLD_DEEDS) {
            add(&words, phrase(", %s", deed.text));
        }
    }
    add(&words, count > TOLD_DEEDS ? phrase(" and %d more.", count - TOLD_DEEDS) : phrase("."));
    return words;
}
