#include "render/fx/wreckage.h"

#include <string.h>

#include "base/random.h"
#include "render/fx/toss.h"

enum {
    BIT_CAPACITY = 6,
    LONGEST_FLIGHT_TICKS = 80,
    SPLASH_TICKS = 26,
    /* A room with more props than this throws fewer pieces from each. */
    LAVISH_PROP_COUNT = 60,
};

typedef struct {
    const char *sprite;
    const char *broken; /* from its first landing on; may be NULL */
} Bit;

static const Bit APPLE = {.sprite = "bit_apple"};
static const Bit BONE = {.sprite = "bit_bone"};
static const Bit BOOK = {"bit_book", "bit_book_broken"};
static const Bit BOTTLE = {.sprite = "bit_bottle"};
static const Bit CANDLE = {.sprite = "bit_candle"};
static const Bit CARD = {.sprite = "bit_card"};
static const Bit DIE = {.sprite = "bit_die"};
static const Bit FISH = {.sprite = "bit_fish"};
static const Bit HINGE = {.sprite = "bit_hinge"};
static const Bit HORSESHOE = {.sprite = "bit_horseshoe"};
static const Bit LOAF = {.sprite = "bit_loaf"};
static const Bit MIRROR = {.sprite = "bit_mirror"};
static const Bit PAN = {.sprite = "bit_pan"};
static const Bit PLATE = {"bit_plate", "bit_plate_broken"};
static const Bit RUBBLE = {.sprite = "bit_rubble"};
static const Bit SHARD = {.sprite = "shard"};
static const Bit SPLINTER = {.sprite = "splinter"};
static const Bit STAVE = {.sprite = "bit_stave"};
static const Bit TANKARD = {.sprite = "bit_tankard"};

/* The kinds are thrown in turn, until there are `count` pieces. */
typedef struct {
    const Bit *kinds[BIT_CAPACITY];
    int count;
    double reach, height; /* the most, in tiles */
    double spread;        /* radians to either side of the blow */
    double size;          /* of the largest, relative to its sprite */
} Spray;

static const Spray DOOR_SPRAY = {{&SPLINTER, &SPLINTER, &SPLINTER, &HINGE}, 8, 3.9, 0.9, 0.75, 1};
static const Spray BOSS_SPRAY = {{&MIRROR, &SHARD, &SHARD}, 15, 4.5, 3, PI, 1};
static const Spray MATERIAL_SPRAYS[MATERIAL_COUNT] = {
    [MATERIAL_WOOD] = {{&SPLINTER}, 5, 2.4, 1.3, 1.3, 0.85},
    [MATERIAL_ICE] = {{&SHARD}, 9, 2.4, 0.9, 1.7, 0.9},
    [MATERIAL_POWDER] = {{&STAVE}, 5, 3.6, 2.4, PI, 0.9},
    [MATERIAL_STONE] = {{&RUBBLE}, 9, 2.2, 1.2, 2.2, 1.1},
};

/* What stands on the furniture, or is kept in it. The first is for any other theme. */
static const struct {
    const char *theme;
    const Bit *kinds[BIT_CAPACITY];
} CONTENTS[] = {
    {"gatehouse", {&PLATE, &TANKARD, &DIE, &LOAF, &APPLE}},
    {"barracks", {&DIE, &TANKARD, &CARD, &DIE, &CARD}},
    {"kitchens", {&PLATE, &PAN, &APPLE, &PLATE, &LOAF, &FISH}},
    {"cellar", {&FISH, &BOTTLE, &APPLE}},
    {"powder", {&TANKARD, &CARD, &BOTTLE, &DIE}},
    {"chapel", {&CANDLE, &BOOK, &CANDLE}},
    {"library", {&BOOK, &BOOK, &BOOK, &CANDLE}},
    {"dungeon", {&BONE, &TANKARD, &BONE, &DIE}},
    {"armoury", {&HORSESHOE, &HINGE, &TANKARD}},
    {"throne", {&MIRROR, &PLATE, &BOTTLE, &CANDLE}},
    {"yard", {&APPLE, &HORSESHOE, &APPLE}},
    {"bank", {&BOOK, &CANDLE}},
    {"undercroft", {&BONE, &BOTTLE, &CANDLE}},
    {"belfry", {&CANDLE, &BOOK, &HINGE}},
    {"treasury", {&MIRROR, &BOOK, &PLATE}},
};

static Spray contents_spray(const Theme *theme)
{
    int row = COUNT_OF(CONTENTS) - 1;
    while (row > 0 && strcmp(CONTENTS[row].theme, theme->name) != 0) {
        row--;
    }
    Spray spray = {.count = 5, .reach = 2.9, .height = 2, .spread = 1.2, .size = 1.05};
    memcpy(spray.kinds, CONTENTS[row].kinds, sizeof spray.kinds);
    return spray;
}

typedef struct {
    const Scene *scene;
    WreckageLayer layer;
    double plenty; /* the share of each spray that is thrown */
} Pass;

static void draw_piece(const Pass *pass, const Bit *bit, const TossPose *pose, double size)
{
    const Painter *painter = &pass->scene->painter;
    const bool is_aloft = pose->landings == 0 && !pose->is_still;
    if (pose->sunk_ticks > 0) {
        const double life = pose->sunk_ticks / SPLASH_TICKS;
        if (life < 1 && pass->layer == WRECKAGE_FLOOR) {
            paint_ring(painter, pose->at, 0.1 + 0.3 * ease_out(life),
                       (Stroke){0.05, colour_fade(COLOUR_ICE, 1 - life)});
        }
        return;
    }
    if (!pose->is_still && pass->layer == WRECKAGE_FLOOR) {
        paint_sprite(painter, (SpriteDraw){.name = "shadow", .at = pose->at, .scale = 0.3});
    }
    if (is_aloft == (pass->layer == WRECKAGE_AIR)) {
        const Colour tint =
            colour_mix(COLOUR_WHITE, wreckage_tint(pass->scene), pose->landings / 3.0);
        paint_sprite(painter, (SpriteDraw){.name = is_aloft || bit->broken == NULL ? bit->sprite
                                                                                   : bit->broken,
                                           .at = raised(pose->at, pose->height),
                                           .zoom = size * (0.85 + 0.22 * pose->height),
                                           .radians = pose->radians,
                                           .tint = tint});
    }
}

static void draw_spray(const Pass *pass, const Spray *spray, const Knock *knock)
{
    const double age = knock_age(pass->scene, knock);
    if ((pass->layer == WRECKAGE_AIR && age > LONGEST_FLIGHT_TICKS) ||
        !paint_shows(&pass->scene->painter, knock->at, spray->reach)) {
        return;
    }
    Random random = {(uint64_t)knock->subject * 977 + (uint64_t)(spray->reach * 100)};
    const int count = (int)(spray->count * pass->plenty + random_real(&random, 0, 1));
    for (int i = 0, kind = 0; i < count; i++, kind++) {
        kind = kind < BIT_CAPACITY && spray->kinds[kind] != NULL ? kind : 0;
        const double turn = spray->spread * (2 * (i + random_real(&random, 0, 1)) / count - 1);
        Toss toss = {knock->at, vec2_rotate(knock->dir, vec2_from_radians(turn)), .margin = 0.25};
        toss.reach = spray->reach * random_real(&random, 0.35, 1);
        toss.height = spray->height * random_real(&random, 0.45, 1);
        toss.spin = random_real(&random, -16, 16);
        toss.ticks = int_min(real_round(44 * sqrt(toss.height)), LONGEST_FLIGHT_TICKS);
        const TossPose pose = toss_pose(pass->scene->world->room, &toss, age);
        const bool is_fragment = spray->kinds[kind] == &SPLINTER || spray->kinds[kind] == &SHARD ||
                                 spray->kinds[kind] == &RUBBLE;
        const double size = random_real(&random, is_fragment ? 0.55 : 1, 1);
        draw_piece(pass, spray->kinds[kind], &pose, spray->size * size);
    }
}

/* They leave at the first blow, whether or not that breaks it. */
static void draw_contents(const Pass *pass, const Knocks *dents, const Knock *breaking)
{
    const World *world = pass->scene->world;
    const int index = breaking->subject;
    const Knock untold = {index, .at = world->room->props[index].at, .dir = {0, 1}};
    const Knock *dent = knocks_find(dents, index);
    const Knock *first = prop_stands(&world->props[index]) ? &untold : breaking;
    const Spray spray = contents_spray(pass->scene->theme);
    draw_spray(pass, &spray, dent != NULL ? dent : first);
}

static void draw_prop(const Pass *pass, const Knocks *dents, int index)
{
    const World *world = pass->scene->world;
    const Prop *prop = &world->props[index];
    const PropProfile *profile = prop_profile(world, prop);
    const bool is_broken = prop->state == PROP_BROKEN;
    if (!is_broken && prop->state != PROP_FALLEN && prop->health >= profile->health) {
        return;
    }
    /* A keg and a pillar go some time after their blow. */
    Knock knock = {index, int_max(prop->hit.tick, prop->due_tick), prop->at,
                   .dir = vec2_towards(prop->hit.from, prop->at)};
    if (prop->state == PROP_FALLEN) {
        knock.dir = prop->facing;
        knock.at = vec2_along(prop->at, prop->facing, prop->length * 0.75);
    }
    if (is_broken || prop->state == PROP_FALLEN) {
        draw_spray(pass, &MATERIAL_SPRAYS[profile->material], &knock);
    }
    if (profile->material == MATERIAL_WOOD && profile->mass > 0) {
        draw_contents(pass, dents, &knock);
    }
}

void wreckage_draw(const Scene *scene, const Knocks *dents, WreckageLayer layer)
{
    const World *world = scene->world;
    Pass pass = {scene, layer,
                 real_min(1, (double)LAVISH_PROP_COUNT / int_max(world->prop_count, 1))};
    for (int i = 0; i < world->prop_count; i++) {
        draw_prop(&pass, dents, i);
    }
    pass.plenty = 1;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!enemy_is_alive(enemy) && enemy_is_boss(world, enemy)) {
            draw_spray(&pass, &BOSS_SPRAY,
                       &(Knock){i, enemy->death.tick, enemy->death.at, .dir = {1, 0}});
        }
    }
}

void wreckage_draw_of_door(const Scene *scene, const Knock *burst, WreckageLayer layer)
{
    draw_spray(&(Pass){scene, layer, 1}, &DOOR_SPRAY, burst);
}
