/* The order editor, worked through SDL's events by a mouse and by a pad. */
#include <stdio.h>

#include "app/guidance/lessons.h"
#include "app/orders/order_strip.h"
#include "app/orders/room_parts.h"
#include "app/rig.h"
#include "ui/plan_words.h"

enum { YARD_ORDERS_ROOM = 7 };
enum {
    PAD = 0,
    UNITS_PER_TICK = 3,
    PATIENCE_TICKS = 600,
    ONE_GO_PRESS_LIMIT = 14,
    TWO_GO_PRESS_LIMIT = 40
};

#define DELAY ((OrderPart){PART_TIME, .step = SETTING_OFF})

/* Every key, button, click, drag and notch is counted. */
static int presses;

static bool by_pad(const Rig *rig)
{
    return rig->hands != NO_PAD;
}

static const Player *player_of(const Rig *rig)
{
    return &rig->app->locals.players[0];
}

static Orders *orders_of(const Rig *rig, HeroClass hero)
{
    return &match_plan(rig_match(rig))->orders[hero];
}

static Vec2 pixel_of(const Rig *rig, Vec2 point)
{
    return view_to_pixel(rig->app->play->game_view.view, point);
}

static Vec2 pixel_on(const Rig *rig, Actor actor)
{
    return pixel_of(rig, world_shape_of(rig_world(rig), actor).centre);
}

static Vec2 pixel_on_strip(const Rig *rig, OrderPart part)
{
    if (player_of(rig)->picked == NO_HERO) {
        return rect_centre(hud_card_rect(&rig->app->ui, rig_world(rig), (HeroClass)part.who.index));
    }
    const Strip strip = order_strip_lay_out(rig->app, player_of(rig), rig_match(rig));
    int i = 0;
    while (!part_same(strip.chips[i].part, part)) {
        assert_in_range(++i, 0, strip.count - 1);
    }
    return rect_centre(strip.chips[i].rect);
}

static Vec2 pixel_on_card(const Rig *rig, HeroClass hero)
{
    return pixel_on_strip(rig, (OrderPart){PART_HERO, .who = actor_hero(hero)});
}

/* Pointing needs the camera and none of the pictures, which are nearly all of a frame's cost. */
static void given_the_room_in_view(Rig *rig)
{
    App *app = rig->app;
    SDL_HideWindow(app->window.handle);
    SDL_FlushEvent(SDL_WINDOWEVENT);
    rig_wait(rig, 1);
    canvas_begin(app->ui.canvas);
    ui_begin_pass(&app->ui, 1, &(UiEvent){0});
    canvas_begin_unseen(app->ui.canvas, 0);
    game_view_draw(&app->play->game_view, app, rig_match(rig), (GameViewDef){0});
    canvas_end_unseen(app->ui.canvas);
    rig_wait(rig, 1);
}

static int with_a_mouse(void **state)
{
    rig_set_up(state);
    const Rig *rig = *state;
    SDL_HideWindow(rig->app->window.handle);
    SDL_SetWindowSize(rig->app->window.handle, 1280, 720);
    SDL_FlushEvent(SDL_WINDOWEVENT);
    return 0;
}

static int with_a_pad(void **state)
{
    with_a_mouse(state);
    Rig *rig = *state;
    rig_plug(rig, rig->hands = PAD);
    rig_tap_button(rig, PAD, SDL_CONTROLLER_BUTTON_X);
    return 0;
}

/* A thumb eases off as the cursor nears, and lets go when it is there. */
static void steer_to(Rig *rig, Vec2 pixel)
{
    const double dead_zone = rig->app->profile.settings.aim_dead_zone / 100.0;
    const double tile = view_tile_pixels(rig->app->play->game_view.view);
    for (int ticks = 0; !vec2_within(player_of(rig)->editor.pointer, pixel, 0.3); ticks++) {
        if (ticks > PATIENCE_TICKS) {
            fail_msg("%s: the cursor cannot reach %.0f, %.0f", rig_world(rig)->room->name, pixel.x,
                     pixel.y);
        }
        const Vec2 way = vec2_sub(pixel, player_of(rig)->editor.pointer);
        const double tilt = real_min(sqrt(1.7 * vec2_length(way) / tile), 1);
        rig_stick(rig, PAD, SDL_CONTROLLER_AXIS_RIGHTX,
                  vec2_scale(vec2_unit(way), dead_zone + tilt * (0.92 - dead_zone)));
        rig_wait(rig, 1);
    }
    rig_stick(rig, PAD, SDL_CONTROLLER_AXIS_RIGHTX, vec2(0, 0));
}

static void point_at(Rig *rig, Vec2 pixel)
{
    if (by_pad(rig)) {
        steer_to(rig, pixel);
    } else {
        SDL_PushEvent(&(SDL_Event){
            .motion = {SDL_MOUSEMOTION, .x = real_round(pixel.x), .y = real_round(pixel.y)}});
    }
    rig_wait(rig, 1);
}

static void set_down(Rig *rig, Action action, bool down)
{
    const Control control =
        rig->app->profile.settings.bindings.controls[by_pad(rig) ? SCHEME_PAD : 0][action];
    const Vec2 at = rig->app->devices.pointer;
    presses += down;
    if (control >= CONTROL_LEFT_TRIGGER) {
        rig_trigger(rig, PAD, SDL_CONTROLLER_AXIS_TRIGGERLEFT + control - CONTROL_LEFT_TRIGGER,
                    down);
    } else if (control >= CONTROL_PAD) {
        SDL_JoystickSetVirtualButton(rig->pads[PAD], control - CONTROL_PAD, down);
    } else if (control >= CONTROL_WHEEL_UP) {
        const int notch = control == CONTROL_WHEEL_UP ? 1 : -1;
        SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = down * notch}});
    } else if (control >= CONTROL_MOUSE) {
        SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                              .button = control - CONTROL_MOUSE, .state = down,
                                              .x = (int)at.x, .y = (int)at.y}});
    } else {
        rig_key((SDL_Scancode)control, down);
    }
    rig_wait(rig, 1);
}

static void tap(Rig *rig, Action action)
{
    set_down(rig, action, true);
    set_down(rig, action, false);
}

static void tap_at(Rig *rig, Action action, Vec2 pixel)
{
    point_at(rig, pixel);
    tap(rig, action);
}

static void grab(Rig *rig, Vec2 pixel)
{
    point_at(rig, pixel);
    set_down(rig, ACTION_ATTACK, true);
}

static void drop(Rig *rig, Vec2 pixel)
{
    point_at(rig, pixel);
    set_down(rig, ACTION_ATTACK, false);
}

static void drag(Rig *rig, Vec2 from, Vec2 to)
{
    grab(rig, from);
    drop(rig, to);
}

/* It overshoots first, as a small change would otherwise be a click, and stops at the edge. */
static void drag_time(Rig *rig, OrderPart part, const int *ticks, int wanted)
{
    grab(rig, pixel_on_strip(rig, part));
    const Vec2 start = player_of(rig)->editor.pointer;
    const double way = (wanted - *ticks) * UNITS_PER_TICK * rig->app->ui.unit;
    point_at(rig, vec2(start.x + 20, start.y));
    drop(rig, vec2(real_min(start.x + way, rig->app->ui.screen.w - 2), start.y));
}

static void enter_delay(Rig *rig, HeroClass hero, int wanted)
{
    const int *ticks = &orders_of(rig, hero)->delay_ticks;
    if (!by_pad(rig)) {
        drag_time(rig, DELAY, ticks, wanted);
        return;
    }
    set_down(rig, ACTION_LATER, true);
    for (int held = 0; *ticks < wanted && held < PATIENCE_TICKS; held++) {
        rig_wait(rig, 1);
    }
    set_down(rig, ACTION_LATER, false);
}

/* Somewhere to press for a waypoint that lies too near to something else. */
static Vec2 bare_floor(const Rig *rig, HeroClass hero, Vec2 away_from)
{
    const World *world = rig_world(rig);
    Vec2 point = {1, 1};
    while (room_part_at(world, orders_of(rig, hero), point, 0.8).kind != PART_FLOOR ||
           vec2_within(point, away_from, 1)) {
        point.x++;
    }
    return point;
}

static void enter_start_cue(Rig *rig, HeroClass hero, Cue cue)
{
    point_at(rig, cue.who.kind == ACTOR_HERO    ? pixel_on_card(rig, (HeroClass)cue.who.index)
                  : cue.who.kind == ACTOR_ENEMY ? pixel_on(rig, cue.who)
                                                : pixel_on_strip(rig, DELAY));
    for (int tries = 0; tries < 2 && !cue_same(orders_of(rig, hero)->cue, cue); tries++) {
        tap(rig, ACTION_HEAVY);
    }
}

static void choose_from_the_menu(Rig *rig, OrderPart opener, Cue cue)
{
    const bool names_enemy = cue.who.kind == ACTOR_ENEMY;
    const OrderPart choice = {PART_CHOICE, .cue = names_enemy ? (Cue){.kind = cue.kind} : cue};
    tap_at(rig, ACTION_ATTACK, pixel_on_strip(rig, opener));
    tap_at(rig, ACTION_ATTACK, pixel_on_strip(rig, choice));
    if (names_enemy) {
        tap_at(rig, ACTION_ATTACK, pixel_on(rig, cue.who));
    }
}

static bool is_target(const Orders *orders, int place)
{
    return place >= 0 && place < orders->step_count && orders->steps[place].kind == PLAN_TARGET;
}

static void enter_step(Rig *rig, HeroClass hero, const Orders *wanted, int place)
{
    const PlanStep *step = &wanted->steps[place];
    const OrderPart adder = {PART_ADD, .adds = step->kind};
    if (step->kind == PLAN_TARGET) {
        point_at(rig, pixel_on(rig, step->target));
        if (player_of(rig)->editor.drag.part.kind == PART_NONE) {
            set_down(rig, ACTION_ATTACK, true);
        }
        rig_wait(rig, REST_TICKS + 1);
        if (!is_target(wanted, place + 1)) {
            set_down(rig, ACTION_ATTACK, false);
        }
    } else if (step->kind == PLAN_WAYPOINT) {
        drag(rig, pixel_of(rig, bare_floor(rig, hero, step->at)), pixel_of(rig, step->at));
    } else if (step->kind == PLAN_WAIT) {
        const int *ticks = &orders_of(rig, hero)->steps[place].ticks;
        drag_time(rig, adder, ticks, step->ticks);
        if (*ticks != step->ticks) {
            drag_time(rig, (OrderPart){PART_TIME, .step = place}, ticks, step->ticks);
        }
    } else if (step->kind == PLAN_CUE) {
        choose_from_the_menu(rig, adder, step->cue);
    } else {
        tap_at(rig, ACTION_ATTACK, pixel_on_strip(rig, adder));
    }
}

static bool has_waypoint(const Orders *orders)
{
    bool found = false;
    for (int place = 0; place < orders->step_count; place++) {
        found = found || orders->steps[place].kind == PLAN_WAYPOINT;
    }
    return found;
}

/* The first point on the floor is the spot, so waypoints with no spot take one that is removed. */
static void enter_orders(Rig *rig, HeroClass hero, const Orders *wanted)
{
    if (by_pad(rig) && player_of(rig)->picked == NO_HERO) {
        tap(rig, ACTION_PICK);
    }
    grab(rig, pixel_on_card(rig, hero));
    if (wanted->has_spot) {
        drop(rig, pixel_of(rig, wanted->spot));
    } else if (has_waypoint(wanted)) {
        drop(rig, pixel_of(rig, bare_floor(rig, hero, vec2(0, 0))));
    } else if (!is_target(wanted, 0)) {
        set_down(rig, ACTION_ATTACK, false);
    }
    for (int place = 0; place < wanted->step_count; place++) {
        enter_step(rig, hero, wanted, place);
    }
    if (orders_of(rig, hero)->has_spot && !wanted->has_spot) {
        tap_at(rig, ACTION_PING, pixel_on_strip(rig, (OrderPart){.kind = PART_SPOT}));
    }
    if (wanted->cue.kind != CUE_GO) {
        enter_start_cue(rig, hero, wanted->cue);
    }
    if (wanted->delay_ticks > 0) {
        enter_delay(rig, hero, wanted->delay_ticks);
    }
}

static void enter_plan(Rig *rig, const Plan *wanted)
{
    FOR_EACH_HERO (hero) {
        if (!orders_are_empty(&wanted->orders[hero])) {
            enter_orders(rig, hero, &wanted->orders[hero]);
        }
        if (!orders_same(orders_of(rig, hero), &wanted->orders[hero])) {
            fail_msg("%s: the %s's orders differ", rig_world(rig)->room->name, HERO_NAMES[hero]);
        }
    }
    assert_int_equal(rig_world(rig)->breach_tick, 0);
}

static void given_practice(Rig *rig, const RoomSet *set, int room)
{
    app_close_above(rig->app, rig->app->screens[0].self);
    rig_wait(rig, 1);
    play_start(rig->app, &(GameChoice){MODE_PRACTICE, SCOPE_ROOM, set, room, .role = HERO_WARRIOR});
    given_the_room_in_view(rig);
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

typedef struct {
    int counts[CAMPAIGN_CAPACITY * SET_ROOM_CAPACITY];
    int plans;
} Presses;

static bool takes_a_second_go(const Plan *plan)
{
    bool found = false;
    FOR_EACH_HERO (hero) {
        const Orders *orders = &plan->orders[hero];
        for (int i = 0; i < orders->step_count; i++) {
            found = found ||
                    (orders->steps[i].kind == PLAN_CUE && orders->steps[i].cue.kind == CUE_NEXT_GO);
        }
    }
    return found;
}

static void expect_median(Presses *all, const char *kind, int limit)
{
    qsort(all->counts, (size_t)all->plans, sizeof all->counts[0], by_size);
    const int median = all->counts[all->plans / 2];
    printf("The median of %d plans of %s takes %d presses, and the longest %d\n", all->plans, kind,
           median, all->counts[all->plans - 1]);
    assert_in_range(median, 1, limit);
}

static void every_campaign_plan_can_be_entered(void **state)
{
    Rig *rig = *state;
    const Campaign *campaign = &rig->app->campaign;
    Presses one_go = {0};
    Presses two_gos = {0};
    for (int place = campaign->first_set; place < campaign->count; place++) {
        for (int room = 0; room < campaign->sets[place]->count; room++) {
            KnownPlans known;
            assert_true(campaign_known_plans(campaign->sets[place], room, &known));
            given_practice(rig, campaign->sets[place], room);
            *match_plan(rig_match(rig)) = (Plan){0}; /* A copy of a room begins with its plan. */
            presses = 0;
            enter_plan(rig, &known.plans[0].plan);
            Presses *kind = takes_a_second_go(&known.plans[0].plan) ? &two_gos : &one_go;
            kind->counts[kind->plans++] = presses;
        }
    }
    expect_median(&one_go, "one GO", ONE_GO_PRESS_LIMIT);
    expect_median(&two_gos, "two", TWO_GO_PRESS_LIMIT);
}

static void given_the_drawbridge(Rig *rig)
{
    RoomSet *set = rig_load_set(rig, "gatehouse");
    given_practice(rig, set, 0);
    room_set_destroy(set);
}

static void every_kind_of_step_and_cue_can_be_entered(void **state)
{
    Rig *rig = *state;
    const Cue cues[HERO_COUNT] = {{CUE_HERO_GOES, actor_hero(HERO_ROGUE)},
                                  {CUE_ENEMY_SHOOTS, actor_enemy(1)},
                                  {CUE_ENEMY_FALLS, actor_enemy(0)},
                                  {.kind = CUE_NEXT_GO}};
    Plan plan;
    FOR_EACH_HERO (hero) {
        plan.orders[hero] = (Orders){.cue = cues[hero],
                                     .delay_ticks = 1 + (int)hero,
                                     .step_count = 4,
                                     .steps = {{PLAN_TARGET, .target = actor_enemy(2)},
                                               {PLAN_CUE, .cue = cues[(hero + 2) % HERO_COUNT]},
                                               {.kind = PLAN_RECOVER},
                                               {PLAN_WAIT, .ticks = 1}}};
    }
    given_the_drawbridge(rig);
    enter_plan(rig, &plan);
    choose_from_the_menu(rig, (OrderPart){PART_CUE, .step = SETTING_OFF}, cues[1]);
    assert_true(cue_same(orders_of(rig, HERO_ROGUE)->cue, cues[1]));
}

static void parts_are_moved_and_removed_singly_and_every_edit_is_undone(void **state)
{
    Rig *rig = *state;
    const Orders wanted = {true, vec2(3.5, 8.5), .delay_ticks = 7, .step_count = 3,
                           .steps = {{PLAN_TARGET, .target = actor_enemy(0)},
                                     {PLAN_TARGET, .target = actor_enemy(1)},
                                     {PLAN_WAYPOINT, .at = vec2(8, 3)}}};
    given_the_drawbridge(rig);
    enter_orders(rig, HERO_MAGE, &wanted);
    const Orders *orders = orders_of(rig, HERO_MAGE);
    const Plan *plan = match_plan(rig_match(rig));
    Plan before[8];
    int edits = 0;

    before[edits++] = *plan;
    drag(rig, pixel_of(rig, vec2(8, 3)), pixel_of(rig, vec2(9.05, 4)));
    assert_true(vec2_within(orders->steps[2].at, vec2(9.05, 4), 1e-9));

    before[edits++] = *plan;
    drag(rig, pixel_on(rig, actor_enemy(0)), pixel_on(rig, actor_enemy(2)));
    assert_int_equal(orders_find_target(orders, actor_enemy(2)), 0);

    before[edits++] = *plan;
    drag(rig, pixel_on_strip(rig, (OrderPart){PART_STEP, .step = 2}),
         pixel_on_strip(rig, (OrderPart){PART_STEP, 0, .who = actor_enemy(2)}));
    assert_int_equal(orders->steps[0].kind, PLAN_WAYPOINT);
    assert_int_equal(orders_find_target(orders, actor_enemy(1)), 2);

    before[edits++] = *plan;
    tap_at(rig, ACTION_PING, pixel_on(rig, actor_enemy(2)));
    assert_int_equal(orders_find_target(orders, actor_enemy(1)), 1);

    before[edits++] = *plan;
    tap_at(rig, ACTION_PING, pixel_of(rig, wanted.spot));
    assert_true(!orders->has_spot && orders->step_count == 2);

    before[edits++] = *plan;
    tap(rig, ACTION_LATER);
    tap(rig, ACTION_LATER);
    assert_int_equal(orders->delay_ticks, by_pad(rig) ? 9 : 19);

    before[edits++] = *plan;
    tap(rig, ACTION_CLEAR);
    assert_true(orders_are_empty(orders));

    tap_at(rig, ACTION_ATTACK, pixel_on_card(rig, HERO_WARRIOR));
    while (edits > 0) {
        tap(rig, ACTION_UNDO);
        assert_true(plan_same(plan, &before[--edits]));
    }
}

static void a_click_picks_a_hero_and_swings_nothing_until_the_editor_is_left(void **state)
{
    Rig *rig = *state;
    given_the_drawbridge(rig);
    const Hero *warrior = &rig_world(rig)->heroes[HERO_WARRIOR];
    tap_at(rig, ACTION_ATTACK, pixel_on(rig, actor_hero(HERO_WARRIOR)));
    assert_int_equal(player_of(rig)->picked, HERO_WARRIOR);
    tap(rig, ACTION_HEAVY);
    grab(rig, pixel_on_strip(rig, (OrderPart){.kind = PART_DONE}));
    assert_int_equal(player_of(rig)->picked, NO_HERO);
    rig_wait(rig, 30);
    drop(rig, pixel_on(rig, actor_enemy(0)));
    assert_int_equal(warrior->attack_tick, 0);
    tap(rig, ACTION_ATTACK);
    rig_wait(rig, 30);
    assert_int_not_equal(warrior->attack_tick, 0);

    /* That swing at the air has started the clock, but no fight. */
    tap_at(rig, ACTION_ATTACK, pixel_on(rig, actor_hero(HERO_MAGE)));
    assert_int_equal(player_of(rig)->picked, HERO_MAGE);
}

static void a_person_is_told_when_to_go_and_when_to_go_on(void **state)
{
    Rig *rig = *state;
    given_the_drawbridge(rig);
    const OwnPart *part = &rig->app->play->game_view.orders.parts[HERO_WARRIOR];
    FOR_EACH_HERO (hero) {
        orders_of(rig, hero)->delay_ticks = hero == HERO_ROGUE ? 40 : PLAN_TICK_LIMIT;
    }
    *orders_of(rig, HERO_WARRIOR) =
        (Orders){.delay_ticks = 20,
                 .step_count = 3,
                 .steps = {{PLAN_WAYPOINT, .at = rig_world(rig)->heroes[HERO_WARRIOR].at},
                           {PLAN_WAIT, .ticks = 5},
                           {PLAN_CUE, .cue = {CUE_HERO_GOES, actor_hero(HERO_ROGUE)}}}};
    tap(rig, ACTION_COUNTDOWN);
    while (!part->has_set_off) {
        assert_in_range(rig_world(rig)->tick, 0, PATIENCE_TICKS);
        rig_wait(rig, 1);
    }
    const int go_tick = rig_world(rig)->go_tick;
    assert_int_equal(rig_world(rig)->tick, go_tick + 20);
    assert_int_equal(part->signal_tick, 0);
    rig_wait(rig, 30);
    assert_in_range(part->signal_tick, go_tick + 40, go_tick + 41);
}

static void a_bot_shows_its_own_choice_and_says_why_it_stands_still(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_WARRIOR);
    given_the_room_in_view(rig);
    const BotIntents *intents = &rig->app->play->game_view.orders.intents;
    orders_add_point(orders_of(rig, HERO_ROGUE), rig_world(rig)->heroes[HERO_ROGUE].at);
    orders_of(rig, HERO_ROGUE)->cue = (Cue){CUE_HERO_GOES, actor_hero(HERO_WARRIOR)};
    rig_wait(rig, 60);
    assert_true(actor_same(intents->choices[HERO_ROGUE], actor_enemy(0)));
    assert_int_equal(intents->choices[HERO_WARRIOR].kind, ACTOR_NONE);
    tap(rig, ACTION_COUNTDOWN);
    rig_wait(rig, 4 * TICKS_PER_SECOND);
    assert_string_equal(intents->reasons[HERO_ROGUE].text, "waiting for the Warrior");
}

static void an_order_that_cannot_work_is_flagged_as_it_is_given(void **state)
{
    Rig *rig = *state;
    given_the_drawbridge(rig);
    drag(rig, pixel_on_card(rig, HERO_MAGE), pixel_of(rig, vec2(9, 7)));
    given_the_room_in_view(rig);
    const OrderFault fault = rig->app->play->game_view.orders.notes.faults[HERO_MAGE];
    assert_string_equal(fault_in_words(rig_world(rig), HERO_MAGE, fault).text,
                        "The Mage would be seen here by archer 1");
}

/* It does only what each hint says, and expects the next. */
static void the_yard_teaches_a_cue_step_by_step(void **state)
{
    Rig *rig = *state;
    const Campaign *campaign = &rig->app->campaign;
    given_practice(rig, campaign->sets[campaign_find(campaign, "training")], YARD_ORDERS_ROOM);
    const Match *match = rig_match(rig);
    assert_string_equal(lesson_for(rig->app, rig->app->play), "");
    tap(rig, ACTION_PICK);
    assert_contains(lesson_for(rig->app, rig->app->play), "{pick_hunter}");
    tap(rig, ACTION_PICK_HUNTER);
    assert_contains(lesson_for(rig->app, rig->app->play), "{attack}");
    tap_at(rig, ACTION_ATTACK, pixel_on(rig, actor_enemy(0)));
    assert_contains(lesson_for(rig->app, rig->app->play), "{heavy}");
    tap(rig, ACTION_HEAVY);
    assert_contains(lesson_for(rig->app, rig->app->play), "{guard}");
    tap(rig, ACTION_GUARD);
    assert_contains(lesson_for(rig->app, rig->app->play), "open the door");
    rig_wait(rig, 60);
    set_down(rig, ACTION_RIGHT, true);
    for (int ticks = 0; ticks < PATIENCE_TICKS && match->world->outcome == OUTCOME_RUNNING;
         ticks++) {
        rig_wait(rig, 1);
    }
    assert_int_equal(match->world->outcome, OUTCOME_CLEARED);
    assert_int_equal(world_heroes_with(match->world, LIFE_ALIVE), ALL_HEROES);
}

#define BY(device, test)                                                 \
    {                                                                    \
#test " by " #device, test, with_a_##device, rig_tear_down, NULL \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        BY(mouse, every_campaign_plan_can_be_entered),
        BY(pad, every_campaign_plan_can_be_entered),
        BY(mouse, every_kind_of_step_and_cue_can_be_entered),
        BY(pad, every_kind_of_step_and_cue_can_be_entered),
        BY(mouse, parts_are_moved_and_removed_singly_and_every_edit_is_undone),
        BY(pad, parts_are_moved_and_removed_singly_and_every_edit_is_undone),
        BY(mouse, a_click_picks_a_hero_and_swings_nothing_until_the_editor_is_left),
        BY(mouse, a_bot_shows_its_own_choice_and_says_why_it_stands_still),
        BY(mouse, an_order_that_cannot_work_is_flagged_as_it_is_given),
        BY(mouse, the_yard_teaches_a_cue_step_by_step),
        BY(mouse, a_person_is_told_when_to_go_and_when_to_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
