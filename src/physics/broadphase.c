#include "physics/broadphase.h"

#include "base/memory.h"

enum { BUCKET_TILES = 2 };

void broadphase_init(Broadphase *broad, int width, int height, int capacity)
{
    *broad = (Broadphase){.columns = width / BUCKET_TILES + 1, .rows = height / BUCKET_TILES + 1};
    broad->first = NEW(int, broad->columns * broad->rows);
    broad->next = NEW(int, capacity);
    broad->homes = NEW(int, capacity);
}

void broadphase_free(Broadphase *broad)
{
    free(broad->first);
    free(broad->next);
    free(broad->homes);
}

static inline Cell bucket_at(const Broadphase *broad, Vec2 point)
{
    const Cell cell = cell_at(vec2_scale(point, 1.0 / BUCKET_TILES));
    return (Cell){int_clamp(cell.column, 0, broad->columns - 1),
                  int_clamp(cell.row, 0, broad->rows - 1)};
}

void broadphase_fill(Broadphase *broad, const Body *bodies, int count)
{
    for (int i = 0; i < broad->count; i++) {
        broad->first[broad->homes[i]] = 0;
    }
    broad->count = count;
    broad->largest_bound = 0;
    for (int i = 0; i < count; i++) {
        const Cell bucket = bucket_at(broad, bodies[i].shape.centre);
        const int home = bucket.row * broad->columns + bucket.column;
        broad->homes[i] = home;
        broad->next[i] = broad->first[home];
        broad->first[home] = i + 1;
        broad->largest_bound = real_max(broad->largest_bound, shape_bound(&bodies[i].shape));
    }
}

int broadphase_near(const Broadphase *broad, Vec2 point, double range, int *found)
{
    const Vec2 reach = vec2(range + broad->largest_bound, range + broad->largest_bound);
    const Cell first = bucket_at(broad, vec2_sub(point, reach));
    const Cell last = bucket_at(broad, vec2_add(point, reach));
    int count = 0;
    for (int row = first.row; row <= last.row; row++) {
        for (int column = first.column; column <= last.column; column++) {
            const int head = broad->first[row * broad->columns + column];
            for (int link = head; link != 0; link = broad->next[link - 1]) {
                found[count++] = link - 1;
            }
        }
    }
    return count;
}
