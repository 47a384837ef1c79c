#include "generator/walls.h"

#include "generator/lanes.h"
#include "generator/prefab.h"

enum {
    TRIES = 24,
    DRAWN_SHOT_RANGE = 6,
    DOOR_ROW = -1, /* in steps along the hall: the wall between it and the antechamber */
    ANTECHAMBER_ROW = -2,
    CROWD = 11, /* each time that there are more nodes than this, the hall is larger */
};

static void lay_floor(Draft *draft, Area area, Zone zone)
{
    FOR_EACH_CELL (cell, area) {
        draft_build(draft, cell, '.', zone);
    }
}

/* The window is wide, so a hall is entered either at the end of its length or in its long side. */
static Hall any_hall(int node_count, Random *random)
{
    static const Cell INWARDS[] = {{1, 0}, {1, 0}, {1, 0}, {-1, 0}, {0, -1}, {0, -1}, {0, 1}};
    const Cell inward = INWARDS[random_int(random, 0, COUNT_OF(INWARDS) - 1)];
    const bool lengthwise = inward.row == 0;
    const int extra = int_min((node_count - 1) / CROWD, 2);
    const int half_width = random_int(random, 5 + extra, lengthwise || extra > 0 ? 8 : 7);
    const int half_height = lengthwise ? random_int(random, 2 + extra, 4) : 3;
    const Cell centre = {DRAFT_SIDE / 2, DRAFT_SIDE / 2};
    const Cell reach = {half_width, half_height};
    return (Hall){.area = {cell_step(centre, reach, -1), cell_step(centre, reach, 1)},
                  .inward = inward,
                  .length = 2 * (lengthwise ? half_width : half_height) + 1,
                  .half = lengthwise ? half_height : half_width};
}

static void build_hall(Draft *draft, Random *random)
{
    const Hall *hall = &draft->hall;
    const int far_cut = random_int(random, 0, int_min(hall->half - 1, 2));
    const int near_cut = random_chance(random, 0.5) ? far_cut : 0;
    draft->built = hall->area;
    for (int along = 0; along < hall->length; along++) {
        const int cut = int_max(near_cut - along, far_cut - (hall->length - 1 - along));
        const int half = hall->half - int_max(cut, 0);
        lay_floor(draft, area_between(hall_cell(hall, along, -half), hall_cell(hall, along, half)),
                  ZONE_HALL);
    }
}

static void hang_door(Draft *draft, Cell cell, Cell inward)
{
    draft_build(draft, cell, 'D', ZONE_ANTECHAMBER);
    draft->doors[draft->door_count++] = cell;
    draft_keep_clear(draft, area_around(cell, 1), CLEARANCE_NONE);
    draft_keep_clear(draft, area_around(cell_step(cell, inward, 2), 0), CLEARANCE_NONE);
}

static void build_antechamber(Draft *draft, Random *random)
{
    const Hall *hall = &draft->hall;
    const bool lengthwise = hall->inward.row == 0;
    const int back = ANTECHAMBER_ROW - random_int(random, 1, 2) - lengthwise;
    const int half = random_int(random, lengthwise ? 2 : 3, int_min(hall->half, 5));
    lay_floor(draft,
              area_between(hall_cell(hall, back, -half), hall_cell(hall, ANTECHAMBER_ROW, half)),
              ZONE_ANTECHAMBER);
    draft->starts[HERO_MAGE] = hall_cell(hall, ANTECHAMBER_ROW - 1, -2);
    draft->starts[HERO_HUNTER] = hall_cell(hall, ANTECHAMBER_ROW - 1, 2);
    draft->starts[HERO_WARRIOR] = hall_cell(hall, ANTECHAMBER_ROW - 1, 0);
    draft->starts[HERO_ROGUE] = hall_cell(hall, back, 1);

    const int spread = random_int(random, 2, half);
    if (random_chance(random, 0.6) && draft_is_bare_floor(draft, hall_cell(hall, 0, spread))) {
        hang_door(draft, hall_cell(hall, DOOR_ROW, -spread), hall->inward);
        hang_door(draft, hall_cell(hall, DOOR_ROW, spread), hall->inward);
    } else {
        hang_door(draft, hall_cell(hall, DOOR_ROW, 0), hall->inward);
    }
}

static void post_sentry(Draft *draft, Cell cell)
{
    draft_add_node(draft, NODE_SENTRY, cell);
    draft_keep_clear(draft, area_around(cell, 1), CLEARANCE_LOW);
    draft_keep_clear(draft, area_around(cell_step(cell, draft->hall.inward, -1), 0),
                     CLEARANCE_NONE);
    for (int door = 0; door < draft->door_count; door++) {
        lanes_keep_open(draft, draft->doors[door], cell);
    }
}

/* Each has a view of every door. The Rogue can stab only one, so another must stand near enough to
 * a door for the Warrior to reach it before it has reloaded. */
static void post_sentries(Draft *draft, Random *random)
{
    const Hall *hall = &draft->hall;
    if (draft->quotas[NODE_SENTRY] > 1) {
        post_sentry(draft, cell_step(draft->doors[0], hall->inward, 3));
    }
    for (int i = 0; i < TRIES && draft->quotas[NODE_SENTRY] > 0; i++) {
        const int along = random_int(random, 2, 4) + draft->node_count;
        const Cell cell = hall_cell(hall, along, random_int(random, -1, 1));
        if (draft_is_bare_floor(draft, cell) && draft_distance_to_node(draft, cell) >= 2) {
            post_sentry(draft, cell);
        }
    }
}

static Placing in_far_wall(const Hall *hall, int across)
{
    return (Placing){hall_cell(hall, hall->length, across), cell_turned(hall->inward),
                     cell_reversed(hall->inward)};
}

static Placing in_flank(const Hall *hall, int along, int side)
{
    return (Placing){hall_cell(hall, along, side * (hall->half + 1)), hall->inward,
                     cell_step((Cell){0}, cell_turned(hall->inward), -side)};
}

static int any_side(Random *random)
{
    return random_chance(random, 0.5) ? 1 : -1;
}

static Placing in_any_wall(const Hall *hall, Random *random)
{
    if (random_int(random, 1, hall->length + hall->half) <= hall->half) {
        return in_far_wall(hall, random_int(random, -hall->half, hall->half));
    }
    const int along = random_int(random, 1, hall->length - 2);
    return in_flank(hall, along, any_side(random));
}

/* Builds one onto any wall. With `twinned`, its mirror image across the axis is tried for first. */
static bool build_annex(Draft *draft, Role role, bool twinned, Random *random)
{
    const Hall *hall = &draft->hall;
    for (int i = twinned ? 0 : TRIES; i < 2 * TRIES; i++) {
        const Prefab *prefab = prefab_pick(role, draft->fittings, random);
        const Placing placing = in_any_wall(hall, random);
        const Placing pair[] = {placing,
                                placing_mirrored(placing, area_centre(hall->area), hall->inward)};
        if (prefab != NULL && prefab_apply(prefab, draft, pair, i < TRIES ? 2 : 1)) {
            return true;
        }
    }
    return false;
}

static bool build_exit(Draft *draft, Random *random)
{
    const Placing placing = in_far_wall(&draft->hall, 0);
    for (int i = 0; i < 2 * TRIES; i++) {
        if (prefab_apply(prefab_pick(ROLE_APSE, draft->fittings, random), draft, &placing, 1)) {
            return true;
        }
    }
    return false;
}

static bool build_island(Draft *draft, Random *random)
{
    const Hall *hall = &draft->hall;
    const Prefab *prefab = prefab_pick(ROLE_ISLAND, draft->fittings, random);
    for (int i = 0; prefab != NULL && i < TRIES; i++) {
        const Placing placing = {hall_cell(hall, random_int(random, 4, hall->length - 2), 0),
                                 cell_turned(hall->inward), hall->inward};
        if (prefab_apply(prefab, draft, &placing, 1)) {
            return true;
        }
    }
    return false;
}

static bool build_perches(Draft *draft, Random *random)
{
    const int wanted = draft->quotas[NODE_PERCH];
    if (wanted > 0 && random_chance(random, 0.35)) {
        build_island(draft, random);
    }
    while (draft->quotas[NODE_PERCH] > 0 &&
           build_annex(draft, ROLE_GALLERY, draft->quotas[NODE_PERCH] > 1, random)) {
    }
    return 2 * draft->quotas[NODE_PERCH] <= wanted;
}

/* Hands a perch to a sentry, if there is one that the Hunter can hit within a reload of the door.
 */
static bool perch_a_sentry(Draft *draft)
{
    for (int i = 0; i < draft->node_count; i++) {
        Node *node = &draft->nodes[i];
        const Stand stand = lanes_nearest_stand(draft, node->cell);
        const Cell door = draft_nearest_door(draft, stand.cell);
        if (node->kind == NODE_PERCH && stand.steps <= 1 &&
            cell_distance(door, node->cell) <= DRAWN_SHOT_RANGE) {
            node->kind = NODE_SENTRY;
            draft->drawn_shot = (DrawnShot){i, cell_step(door, draft->hall.inward, -1),
                                            cell_step(door, draft->hall.inward, 1)};
            lanes_keep_open(draft, draft->drawn_shot.stand, node->cell);
            return true;
        }
    }
    return false;
}

static bool can_dig(const Draft *draft, Area area)
{
    FOR_EACH_CELL (cell, area_grown(area, 1)) {
        const Plot plot = draft_plot(draft, cell);
        if (plot.tile != 0 && plot.zone != ZONE_ANTECHAMBER) {
            return false;
        }
    }
    return draft_would_fit(draft, area);
}

/* A second way in: out of the antechamber's side, along the outside of the hall as far as `end`,
 * and through a door that faces `inward`. */
static bool dig_passage(Draft *draft, int side, int end, Cell door, Cell inward)
{
    const Hall *hall = &draft->hall;
    const Cell corner = hall_cell(hall, ANTECHAMBER_ROW - 1, side * (hall->half + 3));
    const Area out = area_between(hall_cell(hall, ANTECHAMBER_ROW, 0), corner);
    const Area along = area_between(corner, hall_cell(hall, end, side * (hall->half + 2)));
    if (!can_dig(draft, out) || !can_dig(draft, along) || draft_plot(draft, door).tile != 0 ||
        !draft_is_bare_floor(draft, cell_step(door, inward, 1))) {
        return false;
    }
    lay_floor(draft, out, ZONE_ANTECHAMBER);
    lay_floor(draft, along, ZONE_ANTECHAMBER);
    hang_door(draft, door, inward);
    return true;
}

static bool dig_to_chamber(Draft *draft, int side)
{
    const Hall *hall = &draft->hall;
    for (int along = 0; along < hall->length; along++) {
        for (int across = hall->half + 2; across <= hall->half + 3; across++) {
            const Cell cell = hall_cell(hall, along, side * across);
            if (draft_plot(draft, cell).zone == ZONE_CHAMBER &&
                dig_passage(draft, side, along - 2, cell_step(cell, hall->inward, -1),
                            hall->inward)) {
                return true;
            }
        }
    }
    return false;
}

static void dig_passages(Draft *draft, Random *random)
{
    for (int side = -1; side <= 1; side += 2) {
        const int along = random_int(random, 3, draft->hall.length / 2 + 1);
        const Placing door = in_flank(&draft->hall, along, side);
        if (random_chance(random, 0.7) && !dig_to_chamber(draft, side) &&
            random_chance(random, 0.4)) {
            dig_passage(draft, side, along + 1, door.anchor, door.down);
        }
    }
}

bool walls_build(Draft *draft, const WallsDef *def, Random *random)
{
    int node_count = 0;
    *draft = (Draft){.fittings = def->fittings, .drawn_shot.node = NOBODY};
    for (int kind = 0; kind < NODE_KIND_COUNT; kind++) {
        draft->quotas[kind] = def->tier->nodes[kind];
        node_count += def->tier->nodes[kind];
    }
    draft->quotas[NODE_SENTRY] -= def->perches_a_sentry;
    draft->hall = any_hall(node_count, random);
    build_hall(draft, random);
    build_antechamber(draft, random);
    post_sentries(draft, random);
    if (!build_exit(draft, random) || !build_perches(draft, random) ||
        (def->perches_a_sentry && !perch_a_sentry(draft))) {
        return false;
    }
    const int wanted = draft->quotas[NODE_CHAMBER];
    while (draft->quotas[NODE_CHAMBER] > 0 &&
           build_annex(draft, ROLE_CHAMBER, draft->quotas[NODE_CHAMBER] > 3, random)) {
    }
    dig_passages(draft, random);
    for (int i = random_int(random, 0, 2); i > 0; i--) {
        build_annex(draft, ROLE_NICHE, true, random);
    }
    return 2 * draft->quotas[NODE_CHAMBER] <= wanted;
}

static bool is_indoors(const Draft *draft, Cell cell)
{
    const char tile = draft_plot(draft, cell).tile;
    return tile != 0 && tile != '#' && tile != 'E';
}

/* A slit of nothing between two walls would look like a crack in the picture. */
static bool is_slit(const Draft *draft, Cell cell)
{
    bool between = false;
    for (int i = 0; i < 2; i++) {
        between = between || (draft_plot(draft, cell_step(cell, DIRECTIONS[i], 1)).tile == '#' &&
                              draft_plot(draft, cell_step(cell, DIRECTIONS[i], -1)).tile == '#');
    }
    return between && draft_plot(draft, cell).tile == 0;
}

void walls_enclose(Draft *draft)
{
    FOR_EACH_CELL (cell, draft->built) {
        FOR_EACH_CELL (near, area_around(cell, is_indoors(draft, cell))) {
            if (is_indoors(draft, cell) && draft_plot(draft, near).tile == 0) {
                draft_build(draft, near, '#', ZONE_NONE);
            }
        }
    }
    FOR_EACH_CELL (cell, draft_outline(draft)) {
        if (is_slit(draft, cell)) {
            draft_build(draft, cell, '#', ZONE_NONE);
        }
    }
}
