#include "render/fx/toss.h"

#include "render/scene.h"

#define REBOUND 0.35 /* of the way that a wall cuts short */

/* As shares of the whole flight's. */
static const struct {
    double end_time, end_reach, height;
} ARCS[] = {{0.54, 0.8, 1}, {0.83, 0.95, 0.26}, {1, 1, 0.07}};

static double clear_way(const Room *room, const Toss *toss)
{
    const CellKinds walls = TILE_BIT(TILE_NOTHING) | TILE_BIT(TILE_WALL) | TILE_BIT(TILE_EXIT);
    const Grid grid = {room->tiles, room->width, room->height, walls | toss->stops};
    const double length = toss->reach + toss->margin;
    double share = 1;
    if (grid_stops_ray(&grid, toss->from, vec2_along(toss->from, toss->dir, length), &share)) {
        return real_max(length * share - toss->margin, 0);
    }
    return toss->reach;
}

static Vec2 place_along(const Toss *toss, double clear, double share)
{
    const double flown = toss->reach * share;
    const double distance = flown < clear ? flown : clear - (flown - clear) * REBOUND;
    return vec2_along(toss->from, toss->dir, real_max(distance, 0));
}

TossPose toss_pose(const Room *room, const Toss *toss, double age)
{
    const double clear = clear_way(room, toss);
    const double time = age / toss->ticks;
    TossPose pose = {0};
    double start_time = 0;
    double start_reach = 0;
    for (; pose.landings < COUNT_OF(ARCS); pose.landings++) {
        const double end_time = ARCS[pose.landings].end_time;
        const double end_reach = ARCS[pose.landings].end_reach;
        const double along = real_min((time - start_time) / (end_time - start_time), 1);
        /* It leaves far faster than anyone runs, and the air soon slows it. */
        const double gone = pose.landings == 0 ? 0.75 * ease_out(along) + 0.25 * along : along;
        const double share = start_reach + (end_reach - start_reach) * gone;
        pose.at = place_along(toss, clear, share);
        pose.height = toss->height * ARCS[pose.landings].height * 4 * along * (1 - along);
        pose.radians = toss->spin * share;
        if (time <= end_time) {
            return pose;
        }
        if (room_tile(room, cell_at(pose.at)) == TILE_MOAT) {
            pose.sunk_ticks = (time - end_time) * toss->ticks;
            break;
        }
        start_time = end_time;
        start_reach = end_reach;
    }
    pose.is_still = true;
    return pose;
}
