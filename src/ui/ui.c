#include "ui/ui.h"

#include <assert.h>

#include "base/maths.h"
#include "base/text.h"

enum { PAGE_PADDING = 28, PAGE_TITLE_HEIGHT = 72, PAGE_HELP_HEIGHT = 52 };
enum { WIDE_PAGE_WIDTH = 1232, UPRIGHT_SCREEN_WIDTH = 840, NARROW_SCREEN_WIDTH = 1100 };
enum { COLUMN_GAP = 18, WHEEL_STEP = 72 };

void ui_begin_pass(Ui *ui, double scale, const UiEvent *event)
{
    ui->screen = canvas_bounds(ui->canvas);
    ui->unit = scale * real_min(ui->screen.w / 1280, ui->screen.h / 720);
    ui->event = *event;
    ui->unsettled = event->kind != UI_IDLE;
    ui->typing = false;
    ui->focus_label[0] = '\0';
    ui->texts_cut = 0;
}

bool ui_take(Ui *ui, UiEventKind kind)
{
    const bool taken = ui->event.kind == kind;
    if (taken) {
        ui->event.kind = UI_IDLE;
    }
    return taken;
}

bool ui_backed(Ui *ui)
{
    const bool backed = ui_take(ui, UI_BACK);
    if (backed) {
        audio_play(ui->audio, UI_SOUND_BACK);
    }
    return backed;
}

TextStyle ui_style(const Ui *ui, Font font, double size, Colour colour)
{
    return (TextStyle){.font = font, .size = size * ui->unit, .colour = colour};
}

TextStyle ui_centred(const Ui *ui, Font font, double size, Colour colour)
{
    return (TextStyle){font, size * ui->unit, colour, .align = ALIGN_CENTRE};
}

void ui_begin_menu(Ui *ui, Menu *menu, Rect column)
{
    ui->menu = menu;
    ui->count = 0;
    ui->help = NULL;
    const UiEvent *event = &ui->event;
    if (event->kind != UI_IDLE && event->kind != UI_DRAG) {
        menu->by_mouse = event->kind == UI_POINT || event->kind == UI_CLICK || event->by_wheel;
        menu->grip = GRIP_NONE;
    }
    ui_move_column(ui, column);
}

void ui_move_column(Ui *ui, Rect column)
{
    ui->column = column;
    ui->next_y = column.y - ui->menu->scroll;
    ui_share_row(ui, 1);
}

void ui_share_row(Ui *ui, int count)
{
    ui->cells = count;
    ui->next_cell = 0;
    ui->span = 1;
}

bool ui_shares_row(const Ui *ui)
{
    return ui->rects[ui->count - 1].w < ui->column.w - 1;
}

void ui_span(Ui *ui, int count)
{
    ui->span = count;
}

Rect ui_row(Ui *ui, double height)
{
    const double gap = UI_ROW_GAP * ui->unit;
    const double stride = (ui->column.w + gap) / ui->cells;
    const Rect rect = {ui->column.x + ui->next_cell * stride, ui->next_y, ui->span * stride - gap,
                       height * ui->unit};
    ui->next_cell += ui->span;
    ui->span = 1;
    if (ui->next_cell >= ui->cells) {
        ui->next_y += rect.h + gap;
        ui_share_row(ui, 1);
    }
    return rect;
}

Rect ui_grid_cell(Ui *ui, int index, int count, int columns, double height)
{
    if (index % columns == 0) {
        ui_share_row(ui, columns);
    }
    const Rect cell = ui_row(ui, height);
    if (index == count - 1 && count % columns != 0) {
        ui_span(ui, columns);
        ui_row(ui, height);
    }
    return cell;
}

double ui_cell_width(const Ui *ui, int count)
{
    return (ui->column.w / ui->unit + UI_ROW_GAP) / count - UI_ROW_GAP;
}

bool ui_is_narrow(const Ui *ui)
{
    return ui->screen.w < NARROW_SCREEN_WIDTH * ui->unit;
}

Columns ui_begin_columns(Ui *ui, double share)
{
    const Columns columns = {ui->column, ui->next_y, ui->next_y};
    if (!ui_is_narrow(ui)) {
        ui->column.w = ui->column.w * share - COLUMN_GAP * ui->unit;
    }
    return columns;
}

void ui_next_column(Ui *ui, Columns *columns)
{
    const double taken = ui->column.w + COLUMN_GAP * ui->unit;
    if (!ui_is_narrow(ui)) {
        columns->bottom = ui->next_y;
        ui->next_y = columns->top;
        ui->column.x += taken;
        ui->column.w = columns->whole.w - taken;
    }
}

void ui_end_columns(Ui *ui, const Columns *columns)
{
    ui->column = columns->whole;
    ui->next_y = real_max(ui->next_y, columns->bottom);
}

static void focus_on(Ui *ui, int index)
{
    if (ui->menu->focus != index) {
        ui->menu->focus = index;
        audio_play(ui->audio, UI_SOUND_MOVE);
    }
}

Touch ui_widget(Ui *ui, Rect rect, const char *label, const char *help)
{
    assert(ui->count < MENU_CAPACITY);
    const int index = ui->count++;
    ui->rects[index] = rect;

    const Vec2 pointer = ui->event.pointer;
    const bool under_pointer = rect_holds(rect, pointer) && rect_holds(ui->column, pointer);
    Touch touch = {.clicked = under_pointer && ui_take(ui, UI_CLICK)};
    if (touch.clicked || (under_pointer && ui_take(ui, UI_POINT))) {
        focus_on(ui, index);
    }
    if (touch.clicked) {
        ui->menu->grip = GRIP_WIDGET;
    }
    touch.focused = ui->menu->focus == index;
    touch.dragged = touch.focused && ui->menu->grip == GRIP_WIDGET && ui_take(ui, UI_DRAG);
    touch.used = touch.clicked || (touch.focused && ui_take(ui, UI_ACCEPT));
    if (touch.focused) {
        text_copy(ui->focus_label, sizeof ui->focus_label, label);
        ui->help = help;
    }
    if (touch.used) {
        audio_play(ui->audio, UI_SOUND_ACCEPT);
    }
    return touch;
}

/* The nearest widget in that direction, where being off to the side counts double. Past the last
 * row lies the first. */
static int neighbour(const Ui *ui, Vec2 direction)
{
    const Rect from = ui->rects[ui->menu->focus];
    int best = ui->menu->focus;
    double best_cost = INFINITY;
    for (int i = 0; i < ui->count; i++) {
        const Rect to = ui->rects[i];
        const Vec2 gap = vec2_sub(rect_centre(to), rect_centre(from));
        const double ahead = vec2_dot(gap, direction);
        const bool vertical = direction.x == 0;
        const double slack = vertical ? real_max(from.w, to.w) / 2 : 0;
        const double aside = real_max(fabs(vec2_cross(gap, direction)) - slack, 0);
        const double cost = ahead + 2 * aside + fabs(gap.x) / 100 + (ahead < 0 ? 1e6 : 0);
        const bool in_line =
            vertical ? fabs(ahead) > 1 : ahead > aside && ahead > (from.w + to.w) / 2 - 1;
        if (in_line && cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

void ui_end_menu(Ui *ui)
{
    static const Vec2 DIRECTIONS[] = {
        [UI_UP] = {0, -1}, [UI_DOWN] = {0, 1}, [UI_LEFT] = {-1, 0}, [UI_RIGHT] = {1, 0}};
    Menu *menu = ui->menu;
    const double height = ui->next_y + menu->scroll - ui->column.y;
    ui->unsettled = ui->unsettled || menu->count != ui->count || fabs(menu->height - height) > 0.5;
    menu->count = ui->count;
    menu->height = height;
    menu->focus = int_clamp(menu->focus, 0, int_max(ui->count - 1, 0));
    if (ui->count > 0 && ui_take(ui, UI_NEXT)) {
        focus_on(ui, (menu->focus + 1) % ui->count);
    }
    for (UiEventKind kind = UI_UP; kind <= UI_RIGHT && ui->count > 0; kind++) {
        if (ui_take(ui, kind)) {
            focus_on(ui, neighbour(ui, DIRECTIONS[kind]));
        }
    }
}

void ui_begin_page(Ui *ui, Menu *menu, const char *title, double width)
{
    const double unit = ui->unit;
    const double trim = (PAGE_TITLE_HEIGHT + PAGE_HELP_HEIGHT) * unit;
    const double rows = real_min(menu->height, ui->screen.h - trim - 16 * unit);
    const Rect panel = rect_around(rect_centre(ui->screen),
                                   real_min(width * unit, ui->screen.w - 16 * unit), rows + trim);
    canvas_panel(ui->canvas, panel, 14 * unit, (Stroke){2 * unit, COLOUR_SLATE});

    TextStyle style = ui_centred(ui, FONT_BLACK, 32, COLOUR_GOLD);
    style.edge = EDGE_SHADOW;
    canvas_text(ui->canvas, title, vec2(rect_centre(panel).x, panel.y + 38 * unit), style);

    const Rect column = {panel.x + PAGE_PADDING * unit, panel.y + PAGE_TITLE_HEIGHT * unit,
                         panel.w - 2 * PAGE_PADDING * unit, rows};
    ui_begin_menu(ui, menu, column);
    canvas_clip(ui->canvas, rect_grow(column, 2 * unit));
}

void ui_begin_wide_page(Ui *ui, Menu *menu, const char *title)
{
    enum { UPRIGHT_SCREEN_HEIGHT = 1080 };
    const Rect screen = ui->screen;
    const double upright =
        real_min(screen.w / UPRIGHT_SCREEN_WIDTH, screen.h / UPRIGHT_SCREEN_HEIGHT);
    if (screen.w < NARROW_SCREEN_WIDTH * upright) {
        ui->unit *= upright / (screen.w / 1280);
    }
    ui_begin_page(ui, menu, title, WIDE_PAGE_WIDTH);
}

static double scroll_to_focus(const Ui *ui)
{
    const Menu *menu = ui->menu;
    const Rect focus = ui->rects[menu->focus];
    const double margin = 60 * ui->unit;
    const double above = real_max(ui->column.y + margin - focus.y, 0);
    const double below = real_max(focus.y + focus.h + margin - ui->column.y - ui->column.h, 0);
    return menu->focus == 0 && below == 0 ? 0 : menu->scroll - above + below;
}

static double scroll_by_mouse(Ui *ui)
{
    Menu *menu = ui->menu;
    const Rect column = ui->column;
    const Rect margin = {column.x + column.w, column.y, PAGE_PADDING * ui->unit, column.h};
    const bool gripped = rect_holds(margin, ui->event.pointer) && ui_take(ui, UI_CLICK);
    if (gripped || (menu->grip == GRIP_SCROLL_BAR && ui_take(ui, UI_DRAG))) {
        menu->grip = GRIP_SCROLL_BAR;
        return (ui->event.pointer.y - column.y) / column.h * menu->height - column.h / 2;
    }
    const int notches = ui->event.by_wheel ? ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP) : 0;
    return menu->scroll + notches * WHEEL_STEP * ui->unit;
}

static bool overflows(const Ui *ui)
{
    return ui->menu->height > ui->column.h + 1;
}

/* The page follows a focus that keys move, but never one that the pointer moves: that would put
 * another row under the pointer just before the click. */
static void end_scrolling_menu(Ui *ui)
{
    Menu *menu = ui->menu;
    const double dragged = overflows(ui) ? scroll_by_mouse(ui) : menu->scroll;
    ui_end_menu(ui);
    const double wanted = menu->by_mouse || ui->count == 0 ? dragged : scroll_to_focus(ui);
    const double scroll = real_clamp(wanted, 0, real_max(menu->height - ui->column.h, 0));
    ui->unsettled = ui->unsettled || fabs(scroll - menu->scroll) > 0.5;
    menu->scroll = scroll;
}

void ui_end_page(Ui *ui)
{
    const double unit = ui->unit;
    const Rect column = ui->column;
    canvas_clip(ui->canvas, ui->screen);
    end_scrolling_menu(ui);
    if (overflows(ui)) {
        const double share = column.h / ui->menu->height;
        const Rect track = {column.x + column.w + 11 * unit, column.y, 5 * unit, column.h};
        const Rect thumb = {track.x, track.y + ui->menu->scroll * share, track.w, track.h * share};
        canvas_round_rect(ui->canvas, track, track.w / 2, COLOUR_INK);
        canvas_round_rect(ui->canvas, thumb, track.w / 2, COLOUR_STONE);
    }
    const char *help = ui->help != NULL ? ui->help : ui->idle_help;
    TextStyle style =
        ui_centred(ui, FONT_REGULAR, 15, ui->help != NULL ? COLOUR_MIST : COLOUR_STONE);
    style.wrap_width = column.w;
    const double extra = canvas_text_size(ui->canvas, help, style).y - 1.4 * style.size;
    canvas_text(ui->canvas, help,
                vec2(rect_centre(column).x, column.y + column.h + 22 * unit - extra / 2), style);
}
