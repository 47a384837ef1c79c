/* The whole campaign through the game's own screens, with bots playing each room's known plan. */
#include "app/rig.h"
#include "game/bot_play.h"
#include "support/waypoint.h"

enum { PATIENCE_TICKS = 120 * TICKS_PER_SECOND };

static void push_towards(Rig *rig, int pad, Vec2 goal)
{
    const World *world = rig_world(rig);
    const HeroClass hero = rig->app->locals.players[pad].hero;
    const PathQuery query = {
        .walker = world_shape_of(world, actor_hero(hero)), .goal = goal, .solid = TILES_UNWALKABLE};
    PathFinder *finder = path_finder_create(world->room);
    const Vec2 next =
        world->heroes[hero].life == LIFE_DEAD ? goal : path_next_waypoint(finder, world, &query);
    rig_stick(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, vec2_towards(world->heroes[hero].at, next));
    path_finder_destroy(finder);
}

/* With the window hidden nothing is drawn, which is nearly all of a frame's cost. */
static void look_away(const Rig *rig, bool away)
{
    (away ? SDL_HideWindow : SDL_ShowWindow)(rig->app->window.handle);
    SDL_FlushEvent(SDL_WINDOWEVENT);
}

static void let_the_bots_clear_the_room(Rig *rig)
{
    Match *match = rig_match(rig);
    KnownPlans known;
    assert_true(campaign_known_plans(match->def.set, match->run.room, &known));
    *match_plan(match) = known.plans[0].plan;
    match->def.idle_bots = false;
    const Run run = match->run;
    match_begin(match, &run);

    /* A bot stands in for a player who has no device. */
    rig->app->locals.players[0].unplugged = true;
    while (match->world->outcome == OUTCOME_RUNNING && match->world->tick < PATIENCE_TICKS) {
        if (bot_play_count_is_due(match, ALL_HEROES)) {
            rig_game(rig)->held_count = (HeldCount){.due_tick = 1, .caller = HERO_MAGE};
        }
        rig_wait(rig, 1);
    }
    rig->app->locals.players[0].unplugged = false;
    if (match->world->outcome != OUTCOME_CLEARED) {
        fail_msg("the bots did not clear %s", match->world->room->name);
    }
}

static void walk_out(Rig *rig)
{
    const Match *match = rig_match(rig);
    const Room *room = match->world->room;
    const uint8_t *exit =
        memchr(room->tiles, TILE_EXIT, (size_t)room->width * (size_t)room->height);
    assert_non_null(exit);
    while (match->world->room == room && !match->run.finished) {
        if (match->world->tick > 2 * PATIENCE_TICKS || match->world->outcome != OUTCOME_CLEARED) {
            fail_msg("found no way out of %s", room->name);
        }
        push_towards(rig, 0, cell_centre(room_cell(room, (int)(exit - room->tiles))));
        rig_wait(rig, 1);
    }
    rig_stick(rig, 0, SDL_CONTROLLER_AXIS_LEFTX, vec2(0, 0));
}

static void clear_the_set(Rig *rig)
{
    look_away(rig, true);
    rig_wait(rig, 1);
    while (!rig_match(rig)->run.finished) {
        let_the_bots_clear_the_room(rig);
        walk_out(rig);
    }
    look_away(rig, false);
    rig_wait(rig, 2);
    assert_string_equal(rig_screen(rig), "results");
}

/* Four players walk in on the garrison with empty hands. */
static void get_wiped(Rig *rig)
{
    const Match *match = rig_match(rig);
    for (int pad = 1; pad < HERO_COUNT; pad++) {
        rig_plug(rig, pad);
        rig_tap_button(rig, pad, SDL_CONTROLLER_BUTTON_START);
    }
    const int rogue = local_players_steerer(&rig->app->locals, HERO_ROGUE);
    while (match->run.restarts == 0 && match->world->tick < PATIENCE_TICKS) {
        for (int pad = 0; pad < HERO_COUNT; pad++) {
            push_towards(rig, pad, match->world->enemies[0].at);
        }
        rig_trigger(rig, rogue, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                    match->world->heroes[HERO_ROGUE].hidden && match->world->tick % 2 == 0);
        rig_wait(rig, 1);
    }
    assert_int_equal(match->run.restarts, 1);
}

static void resume(Rig *rig, const char *set_id)
{
    rig_relaunch(rig);
    rig_plug(rig, rig->hands = 0);
    rig_choose(rig, "Play");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_A);
    rig_wait(rig, 1);
    assert_string_equal(rig_match(rig)->def.set->id, set_id);
    assert_int_equal(rig_match(rig)->run.room, 0);
}

static void a_wipe_goes_back_to_the_sets_first_room_with_all_alive(void **state)
{
    Rig *rig = *state;
    rig_plug(rig, rig->hands = 0);
    rig_choose(rig, "Play");
    rig_play(rig, "gatehouse", HERO_WARRIOR);
    look_away(rig, true);
    AttemptDef def = rig_game(rig)->play.def;
    def.run.room = 1;
    game_send(rig_game(rig), def);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_RIGHTSTICK); /* The pad is in use. */
    assert_int_equal(rig_match(rig)->run.room, 1);
    get_wiped(rig);
    assert_int_equal(rig_match(rig)->run.room, 0);
    assert_int_equal(world_heroes_with(rig_world(rig), LIFE_ALIVE), ALL_HEROES);
}

static void the_campaign_plays_from_the_yard_to_the_credits(void **state)
{
    Rig *rig = *state;
    resume(rig, "training");
    clear_the_set(rig);
    rig_choose(rig, "On to the Gatehouse");

    /* A cleared room is no checkpoint: quitting goes back to the first. */
    look_away(rig, true);
    rig_wait(rig, 1);
    let_the_bots_clear_the_room(rig);
    walk_out(rig);
    assert_int_equal(rig_match(rig)->run.room, 1);
    resume(rig, "01-gatehouse");
    clear_the_set(rig);
    resume(rig, "02-barracks");

    for (int place = 2; place < campaign_first_master(&rig->app->campaign) - 1; place++) {
        clear_the_set(rig);
        assert_true(
            progress_stars(&rig->app->profile.progress, rig->app->campaign.sets[place]->id) >= 2);
        rig_choose(rig, "On to the");
    }
    clear_the_set(rig);
    rig_choose(rig, "Take back the doors");
    assert_string_equal(rig_screen(rig), "ending");
    rig_choose(rig, "Skip");
    assert_string_equal(rig_screen(rig), "credits");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_wipe_goes_back_to_the_sets_first_room_with_all_alive),
        ON_THE_RIG(the_campaign_plays_from_the_yard_to_the_credits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
