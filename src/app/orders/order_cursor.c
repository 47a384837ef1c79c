#include "app/orders/order_cursor.h"

#include "app/orders/room_parts.h"

#define RING_TILES 0.72

void order_cursor_draw(Ui *ui, const Player *player, const Match *match, const View *view)
{
    const EditorState *editor = &player->editor;
    const Drag *drag = &editor->drag;
    const World *world = match->world;
    const HeroClass hero = player->picked != NO_HERO ? player->picked : player->hero;
    const Orders *orders = &match->plans[match->run.room].orders[hero];
    const Stroke stroke = {3 * ui->unit, colour_of_hero(hero)};
    const double radius = RING_TILES * view_tile_pixels(view);
    Vec2 place;
    if (room_part_place(world, orders, editor->under, &place)) {
        canvas_ring(ui->canvas, view_to_pixel(view, place), radius,
                    (Stroke){2 * ui->unit, colour_fade(COLOUR_WHITE, 0.85)});
    }
    if (player->picked == NO_HERO) {
        return;
    }
    if (drag->has_moved && editor->in_room && room_part_place(world, orders, drag->part, &place)) {
        canvas_dashed_line(ui->canvas, view_to_pixel(view, place), editor->pointer, stroke, 0);
    }
    if (drag->rest_ticks > 0 && world_has(world, drag->resting_on)) {
        const Arc arc = {view_to_pixel(view, world_shape_of(world, drag->resting_on).centre),
                         radius, -PI / 2, 2 * PI * drag->rest_ticks / REST_TICKS};
        canvas_arc(ui->canvas, arc, (Stroke){5 * ui->unit, stroke.colour});
    }
    if (editor->in_room) {
        view_draw_cursor(view, view_to_room(view, editor->pointer), hero);
    } else {
        /* Small, to leave the words readable. */
        canvas_disc(ui->canvas, editor->pointer, 5 * ui->unit, COLOUR_INK);
        canvas_disc(ui->canvas, editor->pointer, 3.5 * ui->unit, COLOUR_WHITE);
    }
}
