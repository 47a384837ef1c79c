/* Says orders, and what bots make of them, in words for players. */
#ifndef UI_PLAN_WORDS_H
#define UI_PLAN_WORDS_H

#include "bot/order_check.h"
#include "bot/status.h"
#include "ui/phrases.h"

/* Like a Phrase, but long enough for the fullest orders. */
typedef struct {
    char text[64 * (PLAN_STEP_CAPACITY + 2)];
} Sentence;

/* "0.5 s", "0.13 s": no two lengths of time read alike. */
Phrase seconds_in_words(int ticks);

/* One among several: "the Hunter", "archer 2", "the keg". Enemies count from 1 in the room's order.
 */
Phrase target_in_words(const World *world, Actor actor);

/* To follow "after" or "until": "archer 2 has shot". */
Phrase cue_moment(const World *world, Cue cue);

/* To follow "goes": "on GO", "when archer 2 has shot". */
Phrase cue_in_words(const World *world, Cue cue);

/* Likewise, with the delay: "0.1 s after archer 2 has shot". */
Phrase start_in_words(const World *world, const Orders *orders);

/* For a small space: "GO + 0.1 s", "After the Hunter". Empty for orders that go on GO. */
Phrase start_in_brief(const World *world, const Orders *orders);

/* To follow a hero's name: "takes archer 2", "waits 0.3 s". */
Phrase step_in_words(const World *world, const PlanStep *step);

/* Likewise, and with no full stop: "goes 0.1 s after archer 2 has shot, takes archer 1, then the
 * keg". The waiting spot is left to the picture. */
Sentence orders_in_words(const World *world, const Orders *orders);

/* Said to the hero: "Hold until archer 2 falls". Empty for a waypoint or a target. */
Phrase hold_in_words(const World *world, const PlanStep *step);

/* Why a bot stands still: "no safe shot", "waiting for the Warrior". Empty for one that acts. */
Phrase status_in_words(const World *world, const BotStatus *status);

/* "The Warrior cannot get at archer 2". Empty for FAULT_NONE. */
Phrase fault_in_words(const World *world, HeroClass hero, OrderFault fault);

#endif
