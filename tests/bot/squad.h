/* A scene in which bots play the party, but for any seats that the test keeps for itself. */
#ifndef BOT_SQUAD_H
#define BOT_SQUAD_H

#include "bot/bot.h"
#include "support/scene.h"

typedef struct {
    Scene *scene;
    Bots *bots;
    BotMemory memory;
    Plan plan;
    HeroSet players;
    Buttons also_pressed; /* by every bot */
} Squad;

int squad_set_up(void **state);
int squad_tear_down(void **state);
#define DRILL(test) cmocka_unit_test_setup_teardown(test, squad_set_up, squad_tear_down)

/* Starts afresh, with no plan. The drawing is a scene's. */
Scene *given_squad_in(Squad *squad, const char *drawing);
void given_order(Squad *squad, HeroClass hero, PlanStep step);
void given_target(Squad *squad, HeroClass hero, Actor target);

void when_bots_play(Squad *squad, int ticks);
void when_all_are_in_place(Squad *squad);
/* Lets them get in place, has one of them call a count, and plays the tick of its GO. */
void when_go_is_called(Squad *squad);
/* Lets them get in place, sends them in, and waits for the outcome or a generous time. */
void when_they_breach(Squad *squad);

bool cleared_with_no_death(Squad *squad);

#endif
