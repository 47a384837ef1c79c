#include "bot/squad.h"

#include "base/memory.h"

enum { PATIENCE_TICKS = 25 * TICKS_PER_SECOND };

int squad_set_up(void **state)
{
    void *scene = NULL;
    const int failed = scene_set_up(&scene);
    Squad *squad = NEW(Squad, 1);
    squad->scene = scene;
    *state = squad;
    return failed;
}

int squad_tear_down(void **state)
{
    Squad *squad = *state;
    void *scene = squad->scene;
    bots_destroy(squad->bots);
    free(squad);
    return scene_tear_down(&scene);
}

Scene *given_squad_in(Squad *squad, const char *drawing)
{
    bots_destroy(squad->bots);
    *squad = (Squad){.scene = squad->scene};
    given_room(squad->scene, drawing);
    return squad->scene;
}

void given_order(Squad *squad, HeroClass hero, PlanStep step)
{
    Orders *orders = &squad->plan.orders[hero];
    assert_true(orders_insert(orders, orders->step_count, step));
}

void given_target(Squad *squad, HeroClass hero, Actor target)
{
    given_order(squad, hero, (PlanStep){PLAN_TARGET, .target = target});
}

void when_bots_play(Squad *squad, int ticks)
{
    Scene *scene = squad->scene;
    const World *world = the_world(scene);
    if (squad->bots == NULL) {
        squad->bots = bots_create(scene->rules, scene->room);
    }
    for (int tick = 0; tick < ticks; tick++) {
        FOR_EACH_HERO (seat) {
            if (hero_in(scene->party & ~squad->players, seat)) {
                scene->commands[seat] =
                    bot_command(squad->bots, &squad->memory, world, &squad->plan, seat);
                scene->commands[seat].buttons |= squad->also_pressed;
            }
        }
        when_ticks_pass(scene, 1);
    }
}

void when_all_are_in_place(Squad *squad)
{
    const World *world = the_world(squad->scene);
    do {
        when_bots_play(squad, 1);
        assert_true(world->tick < PATIENCE_TICKS);
    } while (!bots_in_place(&squad->memory, world, squad->scene->party & ~squad->players));
}

void when_go_is_called(Squad *squad)
{
    const World *world = the_world(squad->scene);
    when_all_are_in_place(squad);
    squad->also_pressed = button_bit(BUTTON_COUNTDOWN);
    when_bots_play(squad, 1);
    squad->also_pressed = 0;
    when_bots_play(squad, world->go_tick - world->tick);
}

void when_they_breach(Squad *squad)
{
    const World *world = the_world(squad->scene);
    when_all_are_in_place(squad);
    squad->memory.go_tick = world->tick + 10;
    for (int i = 0; i < PATIENCE_TICKS && world->outcome == OUTCOME_RUNNING; i++) {
        when_bots_play(squad, 1);
    }
}

bool cleared_with_no_death(Squad *squad)
{
    const World *world = the_world(squad->scene);
    return world->outcome == OUTCOME_CLEARED && world_heroes_with(world, LIFE_DEAD) == 0;
}
