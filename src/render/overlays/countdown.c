#include "render/overlays/countdown.h"

#include "render/overlays/placement.h"
#include "sim/signals.h"

enum { GO_SHOWN_TICKS = 36 };

Rect countdown_place(const Camera *camera, const Room *room)
{
    Vec2 figures[ENEMY_CAPACITY + PROP_CAPACITY];
    const int count = room->enemy_count + room->prop_count;
    for (int i = 0; i < count; i++) {
        figures[i] =
            i < room->enemy_count ? room->enemies[i].at : room->props[i - room->enemy_count].at;
    }
    const double side = camera->frame.h * 0.2;
    const Vec2 top = {rect_centre(camera->frame).x, camera->frame.y + side * 0.65};
    return placement_find(camera, &(PlacementDef){{side, side}, top, figures, count});
}

void countdown_draw(const Scene *scene, int held_ticks)
{
    static const char *const WORDS[] = {"GO!", "1", "2", "3"};
    const World *world = scene->world;
    const int beat = world->rules->count_beat_ticks;
    const int left = held_ticks > 0 ? held_ticks : world->go_tick - world->tick;
    const int count = held_ticks > 0 ? (held_ticks + beat - 1) / beat : signal_count(world);
    const double age = count * beat - left + scene->fraction;
    if ((held_ticks == 0 && world->go_tick == 0) || age < 0 ||
        (count == 0 && age >= GO_SHOWN_TICKS)) {
        return;
    }
    Canvas *canvas = scene->painter.canvas;
    const Rect place = countdown_place(&scene->painter.camera, world->room);
    const Vec2 at = rect_centre(place);
    const double size = place.h * 0.7;
    if (count > 0) {
        canvas_disc(canvas, at, place.h / 2, colour_fade(COLOUR_INK, 0.85));
        canvas_arc(canvas, (Arc){at, size * 0.62, -PI / 2, 2 * PI * (1 - age / beat)},
                   (Stroke){size * 0.08, COLOUR_GOLD});
    }
    const TextStyle style = {.font = FONT_BLACK,
                             .size = size,
                             .colour = count > 0
                                           ? COLOUR_PARCHMENT
                                           : colour_fade(COLOUR_GOLD, (GO_SHOWN_TICKS - age) / 12),
                             .align = ALIGN_CENTRE,
                             .edge = EDGE_OUTLINE,
                             .zoom = 1.4 - 0.4 * ease_out(age / 8)};
    canvas_text(canvas, WORDS[count], at, style);
}
