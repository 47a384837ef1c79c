#include "app/orders/order_editor.h"

#include "app/orders/order_edits.h"
#include "app/orders/order_strip.h"
#include "app/orders/room_parts.h"
#include "app/play/hud.h"

enum {
    REPEAT_AFTER_TICKS = 14,
    REPEAT_EVERY_TICKS = 3,
    HURRY_AFTER_TICKS = 2 * TICKS_PER_SECOND, /* a held button then repeats on every tick */
    MOUSE_CHIP_REACH = 4,
    PAD_CHIP_REACH = 60,
};

#define CURSOR_TILES_PER_TICK 0.55
#define CURSOR_BRAKE 0.6 /* over anything that it could snap to */
#define PAD_SLACK 0.25

static const Buttons EDITING_BUTTONS = 1U << BUTTON_ATTACK | 1U << BUTTON_HEAVY |
                                       1U << BUTTON_GUARD | 1U << BUTTON_PING | 1U << BUTTON_USE;

static Device *device_of(const OrderEditor *def)
{
    return &def->app->devices.all[def->player->device];
}

static double slack_of(const Player *player)
{
    return player->device == KEYBOARD ? 0 : PAD_SLACK;
}

static void pick(const OrderEditor *def, HeroClass hero)
{
    if (hero != def->player->picked && (hero == NO_HERO || hero_in(def->match->def.party, hero))) {
        player_pick(def->player, hero);
        audio_play(def->app->audio, UI_SOUND_MOVE);
    }
}

static void read_pick_keys(const OrderEditor *def)
{
    const Player *player = def->player;
    if (device_take(device_of(def), ACTION_PICK)) {
        /* Round the bots once, and then back to nobody. */
        const HeroSet bots = def->bots & def->match->def.party;
        const HeroClass next =
            hero_after(player->picked, bots != 0 ? bots : hero_bit(player->hero));
        pick(def, player->picked != NO_HERO && next <= player->picked ? NO_HERO : next);
    }
    FOR_EACH_HERO (hero) {
        if (device_take(device_of(def), (Action)(ACTION_PICK_MAGE + hero))) {
            pick(def, player->picked == hero ? NO_HERO : hero);
        }
    }
}

/* Otherwise it is a blow, and the hero merely in the way. */
static bool click_picks_in_room(const Match *match)
{
    const World *world = match->world;
    return match_is_planning(match) && world->go_tick <= world->tick &&
           world->room->gate_count == 0;
}

/* With nobody picked, the mouse can take hold of a hero and of nothing else. */
static OrderPart hero_under_mouse(const OrderEditor *def, Vec2 point)
{
    const World *world = def->match->world;
    const EditorState *editor = &def->player->editor;
    if (def->player->device != KEYBOARD || hud_shows_a_fight(def->match)) {
        return (OrderPart){.kind = PART_NONE};
    }
    FOR_EACH_HERO (hero) {
        if (hero_in(def->match->def.party, hero) &&
            rect_holds(hud_card_rect(&def->app->ui, world, hero), editor->pointer)) {
            return (OrderPart){PART_HERO, .who = actor_hero(hero)};
        }
    }
    const OrderPart part = room_part_at(world, &(Orders){0}, point, 0);
    return part.kind == PART_HERO && click_picks_in_room(def->match)
               ? part
               : (OrderPart){.kind = PART_NONE};
}

/* Notes what is under the pointer, and returns the middle of that, in pixels. */
static Vec2 look_under(const OrderEditor *def)
{
    const Player *player = def->player;
    const Ui *ui = &def->app->ui;
    const World *world = def->match->world;
    EditorState *editor = &def->player->editor;
    const Vec2 point = view_to_room(def->view, editor->pointer);
    editor->in_room = rect_holds(hud_frame_for(ui, world), editor->pointer);
    if (player->picked == NO_HERO) {
        editor->under = hero_under_mouse(def, point);
        return editor->pointer;
    }
    if (editor->in_room) {
        const Orders *orders = &match_plan(def->match)->orders[player->picked];
        /* The menu asks for someone, who may be standing on a mark. */
        editor->under = room_part_at(world, editor->menu.is_open ? &(Orders){0} : orders, point,
                                     slack_of(player));
        Vec2 place;
        return room_part_place(world, orders, editor->under, &place)
                   ? view_to_pixel(def->view, place)
                   : editor->pointer;
    }
    const Strip strip = order_strip_lay_out(def->app, player, def->match);
    const double reach = player->device == KEYBOARD ? MOUSE_CHIP_REACH : PAD_CHIP_REACH;
    const Chip *chip = order_strip_chip_at(&strip, editor->pointer, reach * ui->unit);
    editor->under = chip != NULL ? chip->part : (OrderPart){.kind = PART_NONE};
    return chip != NULL ? rect_centre(chip->rect) : editor->pointer;
}

/* The right stick moves it anywhere on the screen, and it snaps to what it is let go on. */
static void move_cursor(const OrderEditor *def)
{
    Player *player = def->player;
    EditorState *editor = &player->editor;
    const Rect screen = def->app->ui.screen;
    const Vec2 stick =
        stick_beyond(device_of(def)->right_stick, def->app->profile.settings.aim_dead_zone);
    const Vec2 from = vec2_is_zero(player->cursor) ? def->match->world->heroes[player->picked].at
                                                   : player->cursor;
    const double speed =
        CURSOR_TILES_PER_TICK * (editor->under.kind > PART_FLOOR ? CURSOR_BRAKE : 1);
    const Vec2 to = view_to_pixel(def->view, vec2_along(from, stick, speed * vec2_length(stick)));
    editor->pointer = vec2(real_clamp(to.x, 0, screen.w - 1), real_clamp(to.y, 0, screen.h - 1));
    const Vec2 middle = look_under(def);
    if (editor->stick_is_tilted && vec2_is_zero(stick) && editor->drag.part.kind == PART_NONE) {
        editor->pointer = middle;
    }
    editor->stick_is_tilted = !vec2_is_zero(stick);
    player->cursor = view_to_room(def->view, editor->pointer);
}

/* Returns how far the pointer went, in tiles. */
static double follow_pointer(const OrderEditor *def)
{
    Player *player = def->player;
    const Vec2 before = player->editor.pointer;
    if (player->device != KEYBOARD && player->picked != NO_HERO) {
        move_cursor(def);
    } else {
        player->editor.pointer = def->app->devices.pointer;
        look_under(def);
    }
    return vec2_distance(before, player->editor.pointer) / view_tile_pixels(def->view);
}

/* A wheel moves by notches. A button moves by one tick, and goes on while it is held. */
static int read_nudge(const OrderEditor *def)
{
    Device *device = device_of(def);
    EditorState *editor = &def->player->editor;
    const Control *controls =
        def->app->profile.settings.bindings.controls[device_scheme(def->player->device)];
    const int lean = device->down[ACTION_LATER] - device->down[ACTION_SOONER];
    const int held = editor->nudge_ticks = lean != 0 ? editor->nudge_ticks + 1 : 0;
    const bool repeats =
        held > REPEAT_AFTER_TICKS && (held > HURRY_AFTER_TICKS || held % REPEAT_EVERY_TICKS == 0);
    int ticks = repeats ? lean : 0;
    for (Action action = ACTION_SOONER; action <= ACTION_LATER; action++) {
        const bool is_wheel =
            controls[action] == CONTROL_WHEEL_UP || controls[action] == CONTROL_WHEEL_DOWN;
        if (device_take(device, action)) {
            ticks += (action == ACTION_LATER ? 1 : -1) * (is_wheel ? PLAN_NOTCH_TICKS : 1);
        }
    }
    return ticks;
}

static void leave(const OrderEditor *def)
{
    if (def->player->editor.menu.is_open) {
        def->player->editor.menu = (CueMenu){0};
    } else {
        pick(def, NO_HERO);
    }
}

static void undo(const OrderEditor *def)
{
    const HeroClass hero = order_history_undo(def->history, match_plan(def->match));
    if (hero != NO_HERO) {
        player_pick(def->player, hero);
        audio_play(def->app->audio, UI_SOUND_BACK);
    }
}

/* A whole drag is one edit to undo, and so is a run of nudges. */
static void note_change(const OrderEditor *def, const Edit *edit, const Orders *before)
{
    EditorState *editor = edit->editor;
    const Orders *orders = edit->orders;
    const int size = orders->has_spot + orders->step_count;
    const int growth = size - before->has_spot - before->step_count;
    if (!editor->undo_is_noted) {
        order_history_note(def->history, edit->hero, before);
    }
    if (!editor->undo_is_noted || orders->step_count != before->step_count) {
        audio_play(def->app->audio, growth < 0 ? UI_SOUND_BACK : UI_SOUND_ACCEPT);
        app_log(def->app, "orders %s %d", HERO_NAMES[edit->hero], size);
    }
    editor->undo_is_noted = true;
}

/* One thing a tick, since each may change what is under the pointer. */
static void carry_out(Edit *edit, Buttons pressed, bool clears, int nudge)
{
    EditorState *editor = edit->editor;
    if (editor->drag.part.kind != PART_NONE) {
        edit_drag(edit);
        if (!button_in(editor->held, BUTTON_ATTACK)) {
            edit_release(edit);
        }
        return;
    }
    if (pressed != 0 || clears || (nudge != 0 && !editor->is_nudging)) {
        editor->undo_is_noted = false;
        editor->is_nudging = pressed == 0 && !clears;
    }
    if (clears) {
        orders_clear(edit->orders);
        editor->menu = (CueMenu){0};
    } else if (button_in(pressed, BUTTON_ATTACK)) {
        edit_press(edit);
    } else if (button_in(pressed, BUTTON_PING)) {
        edit_toggle(edit);
    } else if (button_in(pressed, BUTTON_HEAVY)) {
        edit_cue(edit);
    } else if (nudge != 0) {
        edit_nudge(edit, nudge);
    }
}

void order_editor_step(const OrderEditor *def, Command *command)
{
    Player *player = def->player;
    EditorState *editor = &player->editor;
    const Buttons pressed = command->buttons & ~editor->held & EDITING_BUTTONS;
    const bool undoes = device_take(device_of(def), ACTION_UNDO);
    const bool clears = device_take(device_of(def), ACTION_CLEAR);
    const int nudge = read_nudge(def);
    editor->held = command->buttons;
    read_pick_keys(def);
    const double travel = def->view != NULL ? follow_pointer(def) : 0;
    const OrderPart under = editor->under;
    const bool clicks = button_in(pressed, BUTTON_ATTACK);
    if (clicks && under.kind == PART_HERO && !editor->menu.is_open) {
        pick(def, (HeroClass)under.who.index);
        editor->under = under;
    }
    editor->muted = (player->picked != NO_HERO ? EDITING_BUTTONS : editor->muted) & editor->held;
    command->buttons &= ~editor->muted;
    if (player->picked == NO_HERO || def->view == NULL) {
        return;
    }
    if (button_in(pressed, BUTTON_GUARD) || (clicks && under.kind == PART_DONE) ||
        (undoes && editor->menu.is_open)) {
        leave(def);
        return;
    }
    if (undoes) {
        undo(def);
        return;
    }
    Edit edit = {editor,
                 &match_plan(def->match)->orders[player->picked],
                 player->picked,
                 def->match->world,
                 view_to_room(def->view, editor->pointer),
                 travel,
                 slack_of(player),
                 .unit = def->app->ui.unit};
    const Orders before = *edit.orders;
    carry_out(&edit, pressed, clears, nudge);
    if (!orders_same(edit.orders, &before)) {
        note_change(def, &edit, &before);
        look_under(def);
    }
    if (edit.was_full) {
        toasts_add(&def->app->toasts, "That hero can remember no more orders", COLOUR_EMBER);
    }
}
