#include "app/story/free_corner.h"

#include "sim/actors/boss.h"

enum { INSET = 6 };

/* In tiles, each about its owner's place. The first is a floor tile with whoever may stand on it.
 */
static const Rect TILE_BOX = {-0.2, -1, 1.4, 2.2};
static const Rect BOSS_BOX = {-1.8, -3.4, 3.6, 5};
static const Rect PLACARD_BOX = {-7, -1.6, 22, 3.2};

Rect corner_rect(const GameView *game_view, const Ui *ui, Corner corner, Vec2 size)
{
    const Rect frame = rect_grow(game_view->view_def.frame, -INSET * ui->unit);
    const bool is_left = corner == CORNER_TOP_LEFT || corner == CORNER_BOTTOM_LEFT;
    const bool is_top = corner == CORNER_TOP_LEFT || corner == CORNER_TOP_RIGHT;
    return (Rect){is_left ? frame.x : frame.x + frame.w - size.x,
                  is_top ? frame.y : frame.y + frame.h - size.y, size.x, size.y};
}

static bool meet(Rect a, Rect b)
{
    const Rect both = rect_overlap(a, b);
    return both.w > 0 && both.h > 0;
}

static bool meets_box(Rect area, Vec2 at, Rect box)
{
    return meet(area, (Rect){at.x + box.x, at.y + box.y, box.w, box.h});
}

static bool meets_floor(Rect area, const Room *room)
{
    for (int row = (int)floor(area.y) - 1; row <= area.y + area.h + 1; row++) {
        for (int column = (int)floor(area.x) - 1; column <= area.x + area.w + 1; column++) {
            const Tile tile = room_tile(room, (Cell){column, row});
            if (tile != TILE_NOTHING && tile != TILE_WALL &&
                meets_box(area, vec2(column, row), TILE_BOX)) {
                return true;
            }
        }
    }
    return false;
}

bool corner_is_free(const GameView *game_view, const World *world, Corner corner, Rect rect)
{
    const Room *room = world->room;
    const RoomLabels *labels = &game_view->orders.labels;
    const Vec2 origin = view_to_room(game_view->view, vec2(rect.x, rect.y));
    const double tile = view_tile_pixels(game_view->view);
    const Rect area = {origin.x, origin.y, rect.w / tile, rect.h / tile};
    const Enemy *boss = boss_find(world);
    const bool has_the_purse = corner == CORNER_TOP_LEFT && room->has_inventory;
    bool is_taken = has_the_purse || meets_floor(area, room) ||
                    meet(rect, game_view->celebration.reserved) ||
                    (boss != NULL && meets_box(area, boss->at, BOSS_BOX));
    for (int i = 0; i < room->gate_count; i++) {
        is_taken = is_taken || meets_box(area, room->gates[i].at, PLACARD_BOX);
    }
    for (int i = 0; i < labels->count; i++) {
        is_taken = is_taken || meet(rect, labels->drawn[i]);
    }
    return !is_taken;
}
