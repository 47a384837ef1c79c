#include "ui/plan_words.h"

#include <string.h>

Phrase seconds_in_words(int ticks)
{
    const int hundredths = (ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    if (hundredths % 100 == 0) {
        return phrase("%d s", hundredths / 100);
    }
    return hundredths % 10 == 0 ? phrase("%d.%d s", hundredths / 100, hundredths / 10 % 10)
                                : phrase("%d.%02d s", hundredths / 100, hundredths % 100);
}

Phrase target_in_words(const World *world, Actor actor)
{
    if (actor.kind != ACTOR_HERO && !world_has(world, actor)) {
        return phrase("nobody");
    }
    const Phrase words = phrase_of_known_actor(world, actor);
    const bool is_unique = strcmp(words.text, phrase_of_actor(world, actor).text) == 0;
    return actor.kind == ACTOR_ENEMY && !is_unique
               ? phrase("%s %d", words.text + strlen("the "), actor.index + 1)
               : words;
}

static bool strikes(const World *world, Actor who)
{
    return who.kind == ACTOR_ENEMY && world_has(world, who) &&
           enemy_closes_in(world, &world->enemies[who.index]);
}

Phrase cue_moment(const World *world, Cue cue)
{
    const Phrase who = target_in_words(world, cue.who);
    switch (cue.kind) {
    case CUE_HERO_GOES:
        return phrase("%s goes", who.text);
    case CUE_ENEMY_SHOOTS:
        return phrase("%s has %s", who.text, strikes(world, cue.who) ? "struck" : "shot");
    case CUE_ENEMY_FALLS:
        return phrase("%s falls", who.text);
    case CUE_NEXT_GO:
        return phrase("the next GO");
    default:
        return phrase("GO");
    }
}

Phrase cue_in_words(const World *world, Cue cue)
{
    const bool is_count = cue.kind == CUE_GO || cue.kind == CUE_NEXT_GO;
    return phrase("%s %s", is_count ? "on" : "when", cue_moment(world, cue).text);
}

Phrase start_in_words(const World *world, const Orders *orders)
{
    return orders->delay_ticks > 0
               ? phrase("%s after %s", seconds_in_words(orders->delay_ticks).text,
                        cue_moment(world, orders->cue).text)
               : cue_in_words(world, orders->cue);
}

Phrase start_in_brief(const World *world, const Orders *orders)
{
    if (orders->cue.who.kind != ACTOR_NONE) {
        return phrase("After %s", target_in_words(world, orders->cue.who).text);
    }
    if (orders->cue.kind == CUE_NEXT_GO) {
        return phrase("Next GO");
    }
    return orders->delay_ticks > 0 ? phrase("GO + %s", seconds_in_words(orders->delay_ticks).text)
                                   : (Phrase){""};
}

Phrase step_in_words(const World *world, const PlanStep *step)
{
    switch (step->kind) {
    case PLAN_TARGET:
        return phrase("takes %s", target_in_words(world, step->target).text);
    case PLAN_WAIT:
        return phrase("waits %s", seconds_in_words(step->ticks).text);
    case PLAN_RECOVER:
        return phrase("waits to recover");
    case PLAN_CUE:
        return phrase("waits until %s", cue_moment(world, step->cue).text);
    default:
        return phrase("walks to a waypoint");
    }
}

Sentence orders_in_words(const World *world, const Orders *orders)
{
    Sentence words;
    text_format(words.text, sizeof words.text, "goes %s", start_in_words(world, orders).text);
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        const bool takes_another =
            i > 0 && step->kind == PLAN_TARGET && step[-1].kind == PLAN_TARGET;
        text_append(words.text, sizeof words.text, i > 0 ? ", then " : ", ");
        text_append(
            words.text, sizeof words.text,
            (takes_another ? target_in_words(world, step->target) : step_in_words(world, step))
                .text);
    }
    return words;
}

Phrase hold_in_words(const World *world, const PlanStep *step)
{
    switch (step->kind) {
    case PLAN_WAIT:
        return phrase("Hold for %s", seconds_in_words(step->ticks).text);
    case PLAN_RECOVER:
        return phrase("Hold to recover");
    case PLAN_CUE:
        return phrase("Hold until %s", cue_moment(world, step->cue).text);
    default:
        return (Phrase){""};
    }
}

Phrase status_in_words(const World *world, const BotStatus *status)
{
    const Phrase obstacle = target_in_words(world, status->obstacle);
    switch (status->activity) {
    case ACTIVITY_AWAITING_CUE:
        if (status->cue.kind == CUE_GO) {
            return (Phrase){""};
        }
        return status->cue.kind == CUE_HERO_GOES
                   ? phrase("waiting for %s", target_in_words(world, status->cue.who).text)
                   : phrase("waiting until %s", cue_moment(world, status->cue).text);
    case ACTIVITY_PAUSING:
        return phrase("waiting, as ordered");
    case ACTIVITY_RECOVERING:
        return phrase("recovering");
    case ACTIVITY_NO_SAFE_SHOT:
        return status->obstacle.kind != ACTOR_NONE ? phrase("no safe shot: %s", obstacle.text)
                                                   : phrase("no safe shot");
    case ACTIVITY_DODGING:
        return phrase("keeping out of harm's way");
    case ACTIVITY_NO_WAY:
        return phrase("no way through");
    case ACTIVITY_WAITING_FOR_HERO:
        return phrase("waiting for %s", obstacle.text);
    default:
        return (Phrase){""};
    }
}

Phrase fault_in_words(const World *world, HeroClass hero, OrderFault fault)
{
    const char *title = HERO_TITLES[hero];
    const Phrase who = target_in_words(world, fault.who);
    const bool names_nobody = fault.who.kind == ACTOR_NONE;
    switch (fault.kind) {
    case FAULT_SPOT_SEEN:
        return phrase("The %s would be seen here by %s", title, who.text);
    case FAULT_SPOT_HURTS:
        return phrase("The %s would be hurt here", title);
    case FAULT_NO_WAY:
        if (!names_nobody) {
            return phrase("The %s cannot get at %s", title, who.text);
        }
        return phrase("The %s cannot get here%s", title, fault.step < 0 ? " before GO" : "");
    case FAULT_CANNOT_HARM:
        return weapon_is_ranged(&world->rules->weapons[world->rules->heroes[hero].weapon]) &&
                       fault.who.kind == ACTOR_PROP
                   ? phrase("A shot does nothing to %s: choose an enemy", who.text)
                   : phrase("The %s can do nothing to %s", title, who.text);
    case FAULT_ARCHER_READY:
        return phrase("Would shoot the %s first: nobody draws its arrow", title);
    case FAULT_CUE_NEVER_COMES:
        return phrase("The %s would wait for ever for %s", title, names_nobody ? "that" : who.text);
    default:
        return (Phrase){""};
    }
}
