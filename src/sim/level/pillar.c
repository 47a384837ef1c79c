#include "sim/level/pillar.h"

#include "sim/combat/attack.h"
#include "sim/combat/hit.h"
#include "sim/tick.h"

enum { HEADINGS = 72 };

static Vec2 way_of(int heading)
{
    return vec2_from_degrees(heading * (360.0 / HEADINGS));
}

static int heading_of(Vec2 dir)
{
    int best = 0;
    for (int heading = 1; heading < HEADINGS; heading++) {
        best = vec2_dot(way_of(heading), dir) > vec2_dot(way_of(best), dir) ? heading : best;
    }
    return best;
}

/* A wall, or the arch of any doorway, cuts it short. */
static void lay(const World *world, Prop *pillar, int heading)
{
    const Room *room = world->room;
    const Grid walls = {room->tiles, room->width, room->height,
                        TILES_OPAQUE | TILE_BIT(TILE_PORTCULLIS)};
    const double height = prop_profile(world, pillar)->height;
    double fraction = 1;
    pillar->facing = way_of(heading);
    grid_stops_ray(&walls, pillar->at, vec2_along(pillar->at, pillar->facing, height), &fraction);
    pillar->length = height * fraction;
    pillar->bound = pillar->length + 2 * pillar_girth(world, pillar);
}

Shape pillar_bed_after(const World *world, const Prop *pillar, Vec2 from)
{
    Prop fallen = *pillar;
    lay(world, &fallen, heading_of(vec2_sub(pillar->at, from)));
    return pillar_bed(world, &fallen);
}

void pillar_topple(World *world, int index, const HitInfo *hit)
{
    Prop *pillar = &world->props[index];
    const Weapon *fall = &world->rules->weapons[prop_profile(world, pillar)->weapon];
    const int heading = heading_of(vec2_sub(pillar->at, hit->from));
    pillar->state = PROP_FALLING;
    pillar->hit = *hit;
    pillar->hit.attack.tick = world->tick; /* as stored hashes have it */
    pillar->due_tick = world->tick + fall->windup_ticks;
    lay(world, pillar, heading);
    world_emit(world, (Event){EVENT_TOPPLED, .who = actor_prop(index), hit->attack.owner,
                              hit->weapon, .value = heading, .at = pillar->at, .from = hit->from});
}

static bool is_under(const Shape *bed, const Shape *shape)
{
    const double girth = shape->radius + real_min(shape->half.x, shape->half.y);
    /* What only brushes it, like a neighbour on the next tile, is spared. */
    return vec2_within(bed->centre, shape->centre, shape_bound(bed) + girth) &&
           shape_gap(bed, shape->centre).distance < 0.75 * girth;
}

void pillar_land(World *world, int index)
{
    Prop *pillar = &world->props[index];
    const Shape bed = pillar_bed(world, pillar);
    pillar->state = PROP_FALLEN;
    Attack crush = {{actor_prop(index), pillar->due_tick},
                    prop_profile(world, pillar)->weapon,
                    pillar->at,
                    pillar->at,
                    .direction = pillar->facing};
    world_emit(world, (Event){EVENT_LANDED, .who = actor_prop(index), .weapon = crush.weapon,
                              .at = vec2_along(pillar->at, pillar->facing, pillar->length),
                              .from = pillar->at});
    for (Actor target = {0}; hit_next_candidate(world, &crush, &target);) {
        const Shape shape = world_shape_of(world, target);
        if (is_under(&bed, &shape)) {
            hit_try(world, &crush, target);
        }
    }
    attack_make_noise(world, &crush);
}
