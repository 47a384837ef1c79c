#include "app/orders/room_labels.h"

#include "app/play/hud.h"

enum { FONT_SIZE = 13, HEIGHT = 20, PADDING = 7, RINGS = 3 };

/* In tiles. An enemy's has room for its badge. */
static const Rect ENEMY_BOX = {-0.65, -1.35, 1.4, 2.15};
static const Rect HERO_BOX = {-0.45, -0.9, 0.9, 1.35};
static const Rect MARK_BOX = {-0.3, -0.3, 0.6, 0.6};

static double shared_area(Rect a, Rect b)
{
    const Rect both = rect_overlap(a, b);
    return real_max(both.w, 0) * real_max(both.h, 0);
}

static Rect box_at(const View *view, Vec2 at, Rect box)
{
    const Vec2 corner = view_to_pixel(view, vec2_add(at, vec2(box.x, box.y)));
    const double tile = view_tile_pixels(view);
    return (Rect){corner.x, corner.y, box.w * tile, box.h * tile};
}

static double marks_covered(const View *view, const Orders *orders, Rect rect)
{
    double area = orders->has_spot ? shared_area(rect, box_at(view, orders->spot, MARK_BOX)) : 0;
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if (step->kind == PLAN_WAYPOINT) {
            area += shared_area(rect, box_at(view, step->at, MARK_BOX));
        }
    }
    return area;
}

/* An area in pixels, in which whatever matters more counts several times. */
static double harm_of(const RoomLabels *labels, Rect rect)
{
    const World *world = labels->world;
    double harm = 8 * (rect.w * rect.h - shared_area(rect, hud_frame_for(labels->ui, world)));
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_alive(&world->enemies[i])) {
            harm += 4 * shared_area(rect, box_at(labels->view, world->enemies[i].at, ENEMY_BOX));
        }
    }
    FOR_EACH_HERO (hero) {
        if (world->heroes[hero].life == LIFE_ALIVE) {
            harm += shared_area(rect, box_at(labels->view, world->heroes[hero].at, HERO_BOX));
            harm += 2 * marks_covered(labels->view, &labels->plan->orders[hero], rect);
        }
    }
    for (int i = 0; i < labels->count; i++) {
        harm += 8 * shared_area(rect, rect_grow(labels->drawn[i], 2));
    }
    return harm;
}

static Rect best_place(const RoomLabels *labels, Vec2 point, Vec2 size)
{
    static const Vec2 SIDES[] = {{0, 1},  {0, -1}, {-1, 0},  {1, 0},
                                 {-1, 1}, {1, 1},  {-1, -1}, {1, -1}};
    const Rect around = box_at(labels->view, point, HERO_BOX);
    Rect best = {0};
    double least = INFINITY;
    for (int i = 0; i < RINGS * COUNT_OF(SIDES) && least >= 1; i++) {
        const Vec2 side = SIDES[i % COUNT_OF(SIDES)];
        const int ring = i / COUNT_OF(SIDES);
        const double gap = (0.2 + 1.2 * ring) * size.y;
        const Vec2 offset = {side.x * ((around.w + size.x) / 2 + gap),
                             side.y * ((around.h + size.y) / 2 + gap)};
        const Rect rect = rect_around(vec2_add(rect_centre(around), offset), size.x, size.y);
        const double harm = harm_of(labels, rect);
        if (harm < least) {
            best = rect;
            least = harm;
        }
    }
    return best;
}

void room_label(RoomLabels *labels, Vec2 point, const char *text, Colour colour)
{
    if (text[0] == '\0' || labels->count == LABEL_CAPACITY) {
        return;
    }
    Canvas *canvas = labels->ui->canvas;
    const double unit = labels->ui->unit;
    TextStyle style = ui_style(labels->ui, FONT_BOLD, FONT_SIZE, COLOUR_PARCHMENT);
    style.align = ALIGN_CENTRE;
    const Vec2 size = {canvas_text_size(canvas, text, style).x + 2 * PADDING * unit, HEIGHT * unit};
    const Rect rect = best_place(labels, point, size);
    labels->drawn[labels->count++] = rect;

    const Vec2 at = view_to_pixel(labels->view, point);
    const Vec2 root = {real_clamp(at.x, rect.x + size.y / 2, rect.x + rect.w - size.y / 2),
                       rect_centre(rect).y};
    const Vec2 tip = vec2_along(at, vec2_towards(at, root), 0.3 * view_tile_pixels(labels->view));
    canvas_streak(canvas, tip, root, (Stroke){6 * unit, colour});
    canvas_round_rect(canvas, rect, size.y / 2, colour_mix(COLOUR_INK, colour, 0.15));
    canvas_frame(canvas, rect, size.y / 2, (Stroke){1.5 * unit, colour});
    canvas_text(canvas, text, rect_centre(rect), style);
}
