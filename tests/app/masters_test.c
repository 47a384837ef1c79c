/* The master sets, through the game's own screens. There are five here, whatever is shipped. */
#include "app/rig.h"

static const char *const IDS[] = {"01-battlements", "02-undercroft", "03-belfry", "04-treasury",
                                  "05-keep"};

static const RoomSet *master(const Rig *rig, int index)
{
    return rig->app->campaign.sets[campaign_first_master(&rig->app->campaign) + index];
}

static int with_five_masters(void **state)
{
    rig_set_up(state);
    App *app = ((Rig *)*state)->app;
    Campaign *campaign = &app->campaign;
    assert_true(campaign->master_count > 0);
    while (campaign->master_count < COUNT_OF(IDS)) {
        RoomSet *set = room_set_create(IDS[campaign->master_count++]);
        assert_true(room_set_add(set, &campaign->sets[0]->sources[0], &app->book->rules, NULL,
                                 IGNORE_ERROR));
        campaign->sets[campaign->count++] = set;
    }
    return 0;
}

/* Earned in the castle's order, three to a set. */
static void given_stars(Rig *rig, int stars)
{
    const Campaign *campaign = &rig->app->campaign;
    for (int place = campaign->first_set; stars > 0; place++, stars -= STAR_COUNT) {
        progress_finish(&rig->app->profile.progress, campaign->sets[place]->id,
                        int_min(stars, STAR_COUNT), false);
    }
}

static void then_playing(Rig *rig, const RoomSet *set)
{
    rig_wait(rig, 1);
    assert_string_equal(rig_match(rig)->def.set->id, set->id);
    app_close(rig->app, rig->app->play);
    rig_wait(rig, 1);
}

static void choose_on_the_map(Rig *rig, const RoomSet *set)
{
    app_close_above(rig->app, rig->app->screens[0].self);
    rig_wait(rig, 1);
    rig_choose(rig, "Play");
    assert_true(rig_try(rig, set->name));
}

static void each_opens_at_its_stars(void **state)
{
    Rig *rig = *state;
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        given_stars(rig, 13 + 4 * i);
        choose_on_the_map(rig, master(rig, i));
        assert_string_equal(rig_screen(rig), "map");
        given_stars(rig, 14 + 4 * i);
        choose_on_the_map(rig, master(rig, i));
        then_playing(rig, master(rig, i));
    }
}

static void a_pad_reaches_every_station(void **state)
{
    Rig *rig = *state;
    rig_plug(rig, rig->hands = 0);
    rig_choose(rig, "Play");
    Menu *menu = rig->app->ui.menu;
    int reached[MENU_CAPACITY] = {menu->focus};
    bool is_reached[MENU_CAPACITY] = {false};
    is_reached[menu->focus] = true;
    int count = 1;
    for (int i = 0; i < 4 * count; i++) {
        menu->focus = reached[i / 4];
        rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_DPAD_UP + i % 4);
        if (!is_reached[menu->focus]) {
            is_reached[menu->focus] = true;
            reached[count++] = menu->focus;
        }
    }
    assert_int_equal(count, menu->count);
}

static void the_last_is_in_practice_and_speedrun(void **state)
{
    Rig *rig = *state;
    given_stars(rig, 30);
    rig_choose(rig, "Speedrun");
    rig_choose(rig, "Change set");
    rig_choose(rig, master(rig, 4)->name);
    rig_choose(rig, "Start");
    then_playing(rig, master(rig, 4));
    rig_back(rig);

    rig_choose(rig, "Practice");
    rig_choose(rig, "Change set");
    rig_choose(rig, master(rig, 4)->name);
    rig_choose(rig, "Start");
    then_playing(rig, master(rig, 4));
}

static void when_cleared(Rig *rig, const RoomSet *set)
{
    play_start_set(rig->app, set);
    rig_wait(rig, 1);
    rig_match(rig)->run.finished = true;
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "results");
}

static void their_stars_lead_on_but_never_to_the_crown(void **state)
{
    Rig *rig = *state;
    given_stars(rig, 14);
    when_cleared(rig, master(rig, 0));
    assert_false(rig_try(rig, "On to the"));
    then_playing(rig, master(rig, 0));
    given_stars(rig, 15);
    when_cleared(rig, master(rig, 0));
    assert_true(rig_try(rig, "On to the"));
    then_playing(rig, master(rig, 1));
    when_cleared(rig, master(rig, 4));
    assert_false(rig_try(rig, "Take back the doors") || rig_try(rig, "On to the"));
    assert_int_equal(progress_next(&rig->app->profile.progress, &rig->app->campaign),
                     rig->app->campaign.first_set + 5);
}

static void they_are_stock_and_no_part_of_the_full_castle(void **state)
{
    static Course course;
    const Rig *rig = *state;
    const App *app = rig->app;
    course_of_set(&course, master(rig, 0));
    assert_true(
        course_is_stock(category_of(&course, app->book).edition, &app->campaign, app->book));
    course_of_castle(&course, &app->campaign);
    assert_string_equal(course.sets[course.set_count - 1].id, "10-throne");
}

#define WITH_FIVE(test) cmocka_unit_test_setup_teardown(test, with_five_masters, rig_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIVE(each_opens_at_its_stars),
        WITH_FIVE(a_pad_reaches_every_station),
        WITH_FIVE(the_last_is_in_practice_and_speedrun),
        WITH_FIVE(their_stars_lead_on_but_never_to_the_crown),
        WITH_FIVE(they_are_stock_and_no_part_of_the_full_castle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
