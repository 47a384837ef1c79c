#include "app/orders/order_edits.h"

#include "app/orders/room_parts.h"

enum {
    DRAG_UNITS = 6,     /* that a press must move to be a drag */
    UNITS_PER_TICK = 3, /* of a time that is dragged */
    CLICK_TICKS = 6,    /* that a click adds to a time */
    NEW_WAIT_TICKS = 30,
};

#define RESTING_TRAVEL 0.06
#define BODY_SLACK (-0.4) /* leaves the floor beside a target free for a spot */

static Vec2 floor_point(const Edit *edit)
{
    return plan_point(room_confine(edit->world->room, edit->point, 0.5));
}

static bool append(Edit *edit, PlanStep step)
{
    edit->was_full = !orders_insert(edit->orders, edit->orders->step_count, step);
    return !edit->was_full;
}

static void set_spot(Edit *edit)
{
    edit->orders->has_spot = true;
    edit->orders->spot = floor_point(edit);
}

/* Returns the spot or the waypoint that it made. */
static OrderPart add_point(Edit *edit)
{
    if (!edit->orders->has_spot) {
        set_spot(edit);
        return (OrderPart){.kind = PART_SPOT};
    }
    return append(edit, (PlanStep){PLAN_WAYPOINT, .at = floor_point(edit)})
               ? (OrderPart){PART_STEP, .step = edit->orders->step_count - 1}
               : (OrderPart){.kind = PART_NONE};
}

static void add_target(Edit *edit, Actor target)
{
    if (target.kind != ACTOR_NONE && orders_find_target(edit->orders, target) < 0) {
        append(edit, (PlanStep){PLAN_TARGET, .target = target});
    }
}

static int *time_of(Orders *orders, int step)
{
    return step == SETTING_OFF ? &orders->delay_ticks : &orders->steps[step].ticks;
}

static void set_time(Edit *edit, int step, int ticks)
{
    *time_of(edit->orders, step) = int_clamp(ticks, 0, PLAN_TICK_LIMIT);
}

static void open_menu(Edit *edit, int step)
{
    edit->editor->menu = (CueMenu){.is_open = true, .step = step};
}

Cue edit_pointed_cue(const EditorState *editor, const World *world, const Orders *orders,
                     HeroClass hero)
{
    const OrderPart under = editor->under;
    const Actor who = actor_same(under.who, actor_hero(hero)) ? (Actor){0} : under.who;
    if (under.kind == PART_CHOICE) {
        return under.cue;
    }
    if (editor->menu.is_open && editor->menu.kind != CUE_GO && who.kind == ACTOR_ENEMY) {
        return (Cue){editor->menu.kind, who};
    }
    return room_cue_for(world, who, editor->menu.is_open ? (Cue){0} : orders->cue);
}

/* Returns false if the pointer is on nothing that could be a cue. */
static bool choose_cue(Edit *edit)
{
    CueMenu *menu = &edit->editor->menu;
    Orders *orders = edit->orders;
    const Cue cue = edit_pointed_cue(edit->editor, edit->world, orders, edit->hero);
    if (edit->editor->under.kind != PART_CHOICE && cue.who.kind == ACTOR_NONE) {
        return false;
    }
    if ((cue.kind == CUE_ENEMY_SHOOTS || cue.kind == CUE_ENEMY_FALLS) &&
        cue.who.kind == ACTOR_NONE) {
        menu->kind = cue.kind;
        return true;
    }
    if (menu->step == SETTING_OFF) {
        orders->cue = cue;
    } else if (menu->step < orders->step_count && orders->steps[menu->step].kind == PLAN_CUE) {
        orders->steps[menu->step].cue = cue;
    } else {
        append(edit, (PlanStep){PLAN_CUE, .cue = cue});
    }
    *menu = (CueMenu){0};
    return true;
}

/* Returns what the press has hold of. */
static OrderPart add_step(Edit *edit, PlanStepKind kind)
{
    const int step = edit->orders->step_count;
    if (kind == PLAN_CUE) {
        open_menu(edit, step);
        return (OrderPart){PART_ADD, .adds = kind};
    }
    const bool waits = kind == PLAN_WAIT;
    return append(edit, (PlanStep){kind, .ticks = waits ? NEW_WAIT_TICKS : 0}) && waits
               ? (OrderPart){PART_TIME, .step = step}
               : (OrderPart){.kind = PART_NONE};
}

void edit_press(Edit *edit)
{
    EditorState *editor = edit->editor;
    OrderPart part = editor->under;
    if (editor->menu.is_open) {
        editor->menu.is_open = choose_cue(edit) && editor->menu.is_open;
        part = editor->menu.is_open ? part : (OrderPart){.kind = PART_NONE};
    } else if (part.kind == PART_FLOOR) {
        part = add_point(edit);
    } else if (part.kind == PART_TARGET) {
        add_target(edit, part.who);
    } else if (part.kind == PART_ADD) {
        part = add_step(edit, part.adds);
    } else if (part.kind == PART_CUE && part.step == SETTING_OFF) {
        open_menu(edit, SETTING_OFF);
    }
    editor->drag = (Drag){part, editor->pointer, .is_new = !part_same(part, editor->under),
                          .orders = *edit->orders};
}

/* Adds the target that the pointer has come to rest on, so that one drag can name several. */
static void sweep(Edit *edit, Actor target)
{
    Drag *drag = &edit->editor->drag;
    const bool is_new = target.kind != ACTOR_NONE && orders_find_target(edit->orders, target) < 0;
    const bool rests =
        is_new && actor_same(target, drag->resting_on) && edit->travel < RESTING_TRAVEL;
    drag->resting_on = target;
    drag->rest_ticks = rests ? drag->rest_ticks + 1 : 0;
    if (drag->rest_ticks == REST_TICKS) {
        add_target(edit, target);
        drag->part = (OrderPart){PART_TARGET, .who = target};
    }
}

/* To the floor it gives the spot, and to a target it begins a sweep. */
static void drag_hero(Edit *edit)
{
    const Drag *drag = &edit->editor->drag;
    const bool in_room = edit->editor->in_room;
    const Actor target =
        in_room ? room_target_at(edit->world, edit->point, BODY_SLACK) : (Actor){0};
    edit->orders->has_spot = drag->orders.has_spot;
    edit->orders->spot = drag->orders.spot;
    if (in_room && target.kind == ACTOR_NONE) {
        set_spot(edit);
    }
    sweep(edit, target);
}

/* A friend may have changed the orders under the drag. */
static bool is_still_there(const Drag *drag, const Orders *orders)
{
    const int step = drag->part.step;
    const bool names_step =
        part_is_step(drag->part) || (drag->part.kind == PART_TIME && step != SETTING_OFF);
    return !names_step ||
           (step < orders->step_count && orders->steps[step].kind == drag->orders.steps[step].kind);
}

void edit_drag(Edit *edit)
{
    EditorState *editor = edit->editor;
    Drag *drag = &editor->drag;
    if (!is_still_there(drag, edit->orders)) {
        drag->part = (OrderPart){.kind = PART_NONE};
    }
    const OrderPart part = drag->part;
    drag->has_moved =
        drag->has_moved || !vec2_within(editor->pointer, drag->start, DRAG_UNITS * edit->unit);
    if (!drag->has_moved) {
        return;
    }
    if (part.kind == PART_TIME) {
        const double units = (editor->pointer.x - drag->start.x) / edit->unit;
        set_time(edit, part.step,
                 *time_of(&drag->orders, part.step) + real_round(units / UNITS_PER_TICK));
    } else if (part.kind == PART_HERO) {
        drag_hero(edit);
    } else if (part.kind == PART_TARGET) {
        sweep(edit,
              editor->in_room ? room_target_at(edit->world, edit->point, edit->slack) : (Actor){0});
    } else if (part.kind == PART_SPOT && editor->in_room) {
        set_spot(edit);
    } else if (part.kind == PART_STEP && edit->orders->steps[part.step].kind == PLAN_WAYPOINT) {
        edit->orders->steps[part.step].at =
            editor->in_room ? floor_point(edit) : drag->orders.steps[part.step].at;
    }
}

static void drop_step(Edit *edit, int place)
{
    Orders *orders = edit->orders;
    const PlanStep step = orders->steps[place];
    const OrderPart under = edit->editor->under;
    if (!edit->editor->in_room) {
        if (part_is_step(under) || under.kind == PART_TIME) {
            orders_remove(orders, place);
            orders_insert(orders, int_max(under.step, 0), step);
        }
        return;
    }
    const Actor target = room_target_at(edit->world, edit->point, edit->slack);
    if (step.kind == PLAN_TARGET && target.kind != ACTOR_NONE) {
        const int other = orders_find_target(orders, target);
        if (other >= 0) {
            orders->steps[other].target = step.target;
        }
        orders->steps[place].target = target;
    } else if (step.kind == PLAN_CUE) {
        open_menu(edit, place);
        choose_cue(edit);
    }
}

static void click(Edit *edit, OrderPart part)
{
    if (part.kind == PART_TIME) {
        set_time(edit, part.step, *time_of(edit->orders, part.step) + CLICK_TICKS);
    } else if (part.kind == PART_CUE) {
        open_menu(edit, part.step);
    } else if (part.kind == PART_STEP && part.who.kind != ACTOR_NONE && edit->editor->in_room) {
        orders_remove(edit->orders, part.step);
    }
}

void edit_release(Edit *edit)
{
    Drag *drag = &edit->editor->drag;
    const OrderPart part = drag->part;
    if (!drag->has_moved) {
        click(edit, drag->is_new ? (OrderPart){.kind = PART_NONE} : part);
    } else if (part_is_step(part)) {
        drop_step(edit, part.step);
    } else if (part.kind == PART_HERO || part.kind == PART_TARGET) {
        add_target(edit, drag->resting_on);
    } else if (edit->editor->menu.is_open && edit->editor->in_room) {
        choose_cue(edit);
    }
    *drag = (Drag){0};
}

void edit_toggle(Edit *edit)
{
    Orders *orders = edit->orders;
    const OrderPart part = edit->editor->under;
    if (edit->editor->menu.is_open) {
        edit->editor->menu = (CueMenu){0};
    } else if (part_is_step(part) || (part.kind == PART_TIME && part.step != SETTING_OFF)) {
        orders_remove(orders, part.step);
    } else if (part.kind == PART_TIME) {
        orders->delay_ticks = 0;
    } else if (part.kind == PART_CUE) {
        orders->cue = (Cue){.kind = CUE_GO};
    } else if (part.kind == PART_SPOT) {
        orders->has_spot = false;
    } else if (part.kind == PART_TARGET) {
        add_target(edit, part.who);
    } else if (edit->editor->in_room) {
        add_point(edit);
    }
}

void edit_cue(Edit *edit)
{
    if (edit->editor->menu.is_open) {
        choose_cue(edit);
    } else {
        edit->orders->cue = edit_pointed_cue(edit->editor, edit->world, edit->orders, edit->hero);
    }
}

void edit_nudge(Edit *edit, int ticks)
{
    const OrderPart under = edit->editor->under;
    const bool is_on_wait = (under.kind == PART_TIME || under.kind == PART_STEP) &&
                            under.step != SETTING_OFF &&
                            edit->orders->steps[under.step].kind == PLAN_WAIT;
    const int step = is_on_wait ? under.step : SETTING_OFF;
    set_time(edit, step, *time_of(edit->orders, step) + ticks);
}
