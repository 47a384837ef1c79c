#include "render/level/doors.h"

#include "render/fx/toss.h"

enum { SWING_TICKS = 16, FLIGHT_TICKS = 40 };

const char *const DOOR_LOOKS[DOOR_LOOK_COUNT] = {"door_cottage", "door_barn",   "door_parlour",
                                                 "door_oak",     "door_bakery", "door_privy"};

/* Where a leaf is from the middle of its tile, and how much of it shows. */
typedef struct {
    Vec2 offset, stretch;
} Hang;

typedef struct {
    Hang shut, open;
} Doorway;

static const Doorway FACING_US = {{{0, -0.04}, {1, 1}}, {{-0.3, -0.2}, {0.26, 1.1}}};
static const Doorway SIDEWAYS = {{{0, -0.16}, {0.76, 1.22}}, {{0, -0.76}, {0.95, 0.62}}};

Vec2 doorway_direction(const Room *room, Cell cell)
{
    static const Vec2 WAYS[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (tile_is_ground(room_tile(room, cell_at(vec2_sub(cell_centre(cell), WAYS[i]))))) {
            return WAYS[i];
        }
    }
    return WAYS[0];
}

static Knock opening_from(const Room *room, Cell cell, Vec2 opener)
{
    const Vec2 dir = doorway_direction(room, cell);
    const bool is_backwards = vec2_dot(vec2_sub(cell_centre(cell), opener), dir) < 0;
    return (Knock){room_index(room, cell), .at = cell_centre(cell),
                   .dir = vec2_scale(dir, is_backwards ? -1 : 1)};
}

Knock door_opening(const World *world, const Event *event)
{
    const bool is_hero = event->by.kind == ACTOR_HERO;
    Knock knock = opening_from(world->room, cell_at(room_confine(world->room, event->at, 0.5)),
                               is_hero ? world->heroes[event->by.index].at : event->at);
    knock.tick = world->tick;
    knock.is_gentle =
        !is_hero || world->rules->heroes[event->by.index].stealth || world->enemies_left == 0;
    return knock;
}

/* No two in a room are alike until it has run out of looks. */
static const char *look_of(const Room *room, int doors_before)
{
    return DOOR_LOOKS[(room->width + 2 * room->height + doors_before) % DOOR_LOOK_COUNT];
}

static const Doorway *doorway_at(const Room *room, Cell cell)
{
    return doorway_direction(room, cell).x != 0 ? &SIDEWAYS : &FACING_US;
}

static void draw_hanging(const Scene *scene, Cell cell, const char *look, double swung)
{
    const Doorway *doorway = doorway_at(scene->world->room, cell);
    const Vec2 offset = vec2_lerp(doorway->shut.offset, doorway->open.offset, swung);
    paint_sprite(
        &scene->painter,
        (SpriteDraw){.name = look,
                     .at = vec2_add(cell_centre(cell), offset),
                     .tint = colour_mix(COLOUR_WHITE, wreckage_tint(scene), swung),
                     .stretch = vec2_lerp(doorway->shut.stretch, doorway->open.stretch, swung)});
}

static void draw_flying(const Scene *scene, const Knock *burst, const char *look)
{
    const Painter *painter = &scene->painter;
    const double veer = 2 * noise_at(burst->subject, 0, 1) - 1;
    const Toss toss = {burst->at,
                       vec2_rotate(burst->dir, vec2_from_radians(0.3 * veer)),
                       .reach = 3.1,
                       .height = 0.85,
                       .spin = copysign(1.1 + 1.2 * noise_at(burst->subject, 0, 2), veer),
                       .ticks = FLIGHT_TICKS,
                       .margin = 0.6,
                       .stops = TILES_UNWALKABLE};
    const double age = knock_age(scene, burst);
    const TossPose pose = toss_pose(scene->world->room, &toss, age);
    if (!pose.is_still) {
        paint_sprite(painter, (SpriteDraw){.name = "shadow", .at = raised(pose.at, -0.2)});
    }
    /* It turns over once before it first lands. */
    const double tumble = fabs(cos(PI * real_min(2 * age / FLIGHT_TICKS, 1)));
    const SpriteDraw leaf = {
        .name = look,
        .at = raised(pose.at, pose.height),
        .zoom = 0.95 + 0.5 * pose.height,
        .radians = pose.radians,
        .tint = colour_mix(COLOUR_WHITE, wreckage_tint(scene), pose.landings / 2.0),
        .stretch = {0.3 + 0.7 * tumble, 1}};
    paint_sprite(painter, leaf);
}

static void draw_door(const Scene *scene, Cell cell, const char *look, const Knock *opening)
{
    if (opening == NULL) {
        draw_hanging(scene, cell, look, 0);
    } else if (opening->is_gentle) {
        draw_hanging(scene, cell, look, ease_out(knock_age(scene, opening) / SWING_TICKS));
    }
    if (doorway_at(scene->world->room, cell) == &FACING_US) {
        paint_sprite(&scene->painter, (SpriteDraw){.name = "door_posts", .at = cell_centre(cell)});
    }
    if (opening != NULL && !opening->is_gentle) {
        draw_flying(scene, opening, look);
    }
}

static void draw_at(const Scene *scene, Cell cell, const char *look, const Knocks *openings,
                    WreckageLayer layer)
{
    const Room *room = scene->world->room;
    /* After a leap in time, the likeliest story. */
    const Knock untold = opening_from(room, cell, room->starts[HERO_WARRIOR]);
    const Knock *opening = NULL;
    if (world_tile(scene->world, cell) == TILE_OPEN_DOOR) {
        opening = knocks_find(openings, untold.subject);
        opening = opening != NULL ? opening : &untold;
    }
    if (opening != NULL && !opening->is_gentle) {
        wreckage_draw_of_door(scene, opening, layer);
    }
    if (layer == WRECKAGE_FLOOR) {
        draw_door(scene, cell, look, opening);
    }
}

void doors_draw(const Scene *scene, const Knocks *openings, WreckageLayer layer)
{
    const Room *room = scene->world->room;
    for (int i = 0, count = 0; i < room->width * room->height; i++) {
        if (room->tiles[i] != TILE_DOOR) {
            continue;
        }
        const Cell cell = room_cell(room, i);
        if (paint_shows(&scene->painter, cell_centre(cell), 4)) {
            draw_at(scene, cell, look_of(room, count), openings, layer);
        }
        count++;
    }
}
