#include "physics/broadphase.h"

#include "base/memory.h"

enum { BUCKET_TILES = 2 };

void buckets_init(Buckets *buckets, int width, int height, int capacity)
{
    *buckets = (Buckets){.columns = width / BUCKET_TILES + 1, .rows = height / BUCKET_TILES + 1};
    buckets->first = NEW(int, buckets->columns * buckets->rows);
    buckets->next = NEW(int, capacity);
    buckets->homes = NEW(int, capacity);
}

void buckets_free(Buckets *buckets)
{
    free(buckets->first);
    free(buckets->next);
    free(buckets->homes);
}

static Cell bucket_at(const Buckets *buckets, Vec2 point)
{
    const Cell cell = cell_at(vec2_scale(point, 1.0 / BUCKET_TILES));
    return (Cell){int_clamp(cell.column, 0, buckets->columns - 1),
                  int_clamp(cell.row, 0, buckets->rows - 1)};
}

void buckets_fill(Buckets *buckets, const Body *bodies, int count)
{
    for (int i = 0; i < buckets->count; i++) {
        buckets->first[buckets->homes[i]] = 0;
    }
    buckets->count = count;
    buckets->largest_bound = 0;
    for (int i = 0; i < count; i++) {
        const Cell bucket = bucket_at(buckets, bodies[i].shape.centre);
        const int home = bucket.row * buckets->columns + bucket.column;
        buckets->homes[i] = home;
        buckets->next[i] = buckets->first[home];
        buckets->first[home] = i + 1;
        buckets->largest_bound = real_max(buckets->largest_bound, shape_bound(&bodies[i].shape));
    }
}

int buckets_near(const Buckets *buckets, Vec2 point, double range, int *found)
{
    const Vec2 reach = vec2(range + buckets->largest_bound, range + buckets->largest_bound);
    const Cell first = bucket_at(buckets, vec2_sub(point, reach));
    const Cell last = bucket_at(buckets, vec2_add(point, reach));
    int count = 0;
    for (int row = first.row; row <= last.row; row++) {
        for (int column = first.column; column <= last.column; column++) {
            const int head = buckets->first[row * buckets->columns + column];
            for (int link = head; link != 0; link = buckets->next[link - 1]) {
                found[count++] = link - 1;
            }
        }
    }
    return count;
}
