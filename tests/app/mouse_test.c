#include "app/rig.h"

enum { EFFECTS, SCALE = 4, GAMEPAD = 9 }; /* widgets of the settings */

static Vec2 centre_of(const Rig *rig, int widget)
{
    return rect_centre(rig->app->ui.rects[widget]);
}

static void move(Rig *rig, Vec2 to, Uint32 held)
{
    SDL_PushEvent(&(SDL_Event){
        .motion = {.type = SDL_MOUSEMOTION, .state = held, .x = to.x, .y = to.y, .xrel = 1}});
    rig_wait(rig, 2);
}

static void drag(Rig *rig, Vec2 from, Vec2 to)
{
    SDL_MouseButtonEvent press = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED,
                                  .x = from.x,
                                  .y = from.y};
    move(rig, from, 0);
    SDL_PushEvent(&(SDL_Event){.button = press});
    rig_wait(rig, 2);
    move(rig, to, SDL_BUTTON_LMASK);
    press.type = SDL_MOUSEBUTTONUP;
    press.state = SDL_RELEASED;
    SDL_PushEvent(&(SDL_Event){.button = press});
    rig_wait(rig, 1);
}

/* As a hand does it, with a wobble. */
static void click(Rig *rig, Vec2 at)
{
    drag(rig, at, vec2(at.x + 1, at.y));
}

static void turn_wheel(Rig *rig, int notch)
{
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notch}});
    rig_wait(rig, 2);
}

static void given_the_settings(Rig *rig)
{
    rig_choose(rig, "Settings");
    rig_wait(rig, 2);
}

static void a_page_holds_still_under_the_pointer(void **state)
{
    Rig *rig = *state;
    given_the_settings(rig);
    const Vec2 gamepad = centre_of(rig, GAMEPAD);
    move(rig, gamepad, 0);
    assert_near(centre_of(rig, GAMEPAD).y, gamepad.y, 0);
    click(rig, gamepad);
    assert_string_equal(rig_screen(rig), "controls");
}

static void the_wheel_and_the_bar_scroll_a_page_and_a_key_brings_the_focus_back(void **state)
{
    Rig *rig = *state;
    const Ui *ui = &rig->app->ui;
    given_the_settings(rig);
    const double top = centre_of(rig, EFFECTS).y;
    turn_wheel(rig, -1);
    assert_true(centre_of(rig, EFFECTS).y < top);
    turn_wheel(rig, 1);
    assert_near(centre_of(rig, EFFECTS).y, top, 0);

    const double bar = ui->column.x + ui->column.w + 13 * ui->unit;
    drag(rig, vec2(bar, top), vec2(bar, ui->screen.h - 1));
    assert_true(rect_holds(ui->column, centre_of(rig, ui->count - 1)));
    rig_tap_key(rig, SDL_SCANCODE_DOWN);
    assert_true(rect_holds(ui->column, centre_of(rig, EFFECTS + 1)));
}

static void only_a_drag_that_began_on_its_bar_moves_a_slider(void **state)
{
    Rig *rig = *state;
    const Ui *ui = &rig->app->ui;
    const int *volume = &rig->app->profile.settings.effects_volume;
    const int before = *volume;
    rig_focus(rig, "Settings");
    click(rig, centre_of(rig, ui->menu->focus));
    assert_string_equal(rig_screen(rig), "settings");
    assert_int_equal(*volume, before);

    const Rect row = ui->rects[EFFECTS];
    const Vec2 label = {row.x + row.w / 10, rect_centre(row).y};
    click(rig, label);
    click(rig, vec2(1, 1));
    assert_int_equal(*volume, before);
    drag(rig, vec2(row.x + row.w * 0.7, label.y), label);
    assert_int_equal(*volume, 0);
}

static void a_new_scale_waits_until_the_pointer_or_the_page_has_gone(void **state)
{
    Rig *rig = *state;
    const Settings *settings = &rig->app->profile.settings;
    given_the_settings(rig);
    const Vec2 at = centre_of(rig, SCALE);
    click(rig, vec2(at.x * 1.3, at.y));
    click(rig, vec2(at.x * 1.3, at.y));
    move(rig, centre_of(rig, EFFECTS), 0);
    assert_int_equal(settings->interface_scale, 130);
    click(rig, vec2(at.x * 1.3, centre_of(rig, SCALE).y));
    rig_back(rig);
    assert_int_equal(settings->interface_scale, 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_page_holds_still_under_the_pointer),
        ON_THE_RIG(the_wheel_and_the_bar_scroll_a_page_and_a_key_brings_the_focus_back),
        ON_THE_RIG(only_a_drag_that_began_on_its_bar_moves_a_slider),
        ON_THE_RIG(a_new_scale_waits_until_the_pointer_or_the_page_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
