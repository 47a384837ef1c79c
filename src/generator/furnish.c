#include "generator/furnish.h"

#include "generator/prefab.h"

enum { TRIES = 32, GARRISON_PROPS = 3, PILES = 4, COIN_GOLD = 5 };

static const Cell EAST = {1, 0};
static const Cell SOUTH = {0, 1};
static const Prefab KEG = {ROLE_CENTREPIECE, FITTING_BIT(FITTING_KEGS), {"k"}};
static const Prefab ICE_WALL = {ROLE_CENTREPIECE, FITTING_BIT(FITTING_ICE), {"i", "i"}};

static bool apply_twinned(const Prefab *prefab, Draft *draft, Placing placing)
{
    const Hall *hall = &draft->hall;
    const Placing pair[] = {placing,
                            placing_mirrored(placing, area_centre(hall->area), hall->inward)};
    return prefab_apply(prefab, draft, pair, 2);
}

/* Two rows down the hall's long side, evenly spaced about its middle. Returns how many stand. */
static int raise_rows(Draft *draft, const Prefab *prefab, Random *random)
{
    const Area area = draft->hall.area;
    const Cell centre = area_centre(area);
    const int pitch = random_int(random, 3, 4);
    const int aside = area.high.row - centre.row - 1;
    const int first = pitch == 4 && random_chance(random, 0.5) ? 2 : 0;
    int count = 0;
    for (int offset = first - 2 * pitch; offset <= 2 * pitch; offset += pitch) {
        const Placing one = {{centre.column + offset, centre.row + aside}, EAST, SOUTH};
        const Placing pair[] = {one, placing_mirrored(one, centre, EAST)};
        count += prefab_apply(prefab, draft, pair, 2) ? 2 : 0;
    }
    return count;
}

static void raise_columns(Draft *draft, Random *random)
{
    const Fittings upright =
        draft->fittings & (FITTING_BIT(FITTING_PILLARS) | FITTING_BIT(FITTING_ICE));
    const Fittings fittings = upright != 0 ? upright : draft->fittings;
    for (int i = 0; i < 4; i++) {
        Draft trial = *draft;
        if (raise_rows(&trial, prefab_pick(ROLE_COLUMN, fittings, random), random) >= 4) {
            *draft = trial;
            return;
        }
    }
}

/* Across the hall's long side: once, or where it is entered in that side, to left and right. */
static bool put_up_screens(Draft *draft, Random *random)
{
    const Area area = draft->hall.area;
    const Cell centre = area_centre(area);
    for (int i = 0; i < TRIES; i++) {
        const Prefab *prefab = prefab_pick(ROLE_SCREEN, draft->fittings, random);
        const int column = random_int(random, area.low.column + 3, area.high.column - 3);
        const Placing south = {{column, area.high.row}, EAST, SOUTH};
        const Placing north = placing_mirrored(south, centre, EAST);
        const Placing all[] = {south, north, placing_mirrored(south, centre, SOUTH),
                               placing_mirrored(north, centre, SOUTH)};
        if (prefab_apply(prefab, draft, all, draft->hall.inward.row == 0 ? 2 : 4)) {
            return true;
        }
    }
    return false;
}

/* On the hall's axis or as a pair to either side of it; failing that, wherever it fits. */
static bool place_on_floor(Draft *draft, Role role, bool twinned, Random *random)
{
    const Hall *hall = &draft->hall;
    for (int i = 0; i < 2 * TRIES; i++) {
        const Prefab *prefab = prefab_pick(role, draft->fittings, random);
        const int along = random_int(random, 2, hall->length - 2);
        const int across = i < TRIES && !twinned ? 0 : random_int(random, -hall->half, hall->half);
        const Cell middle = hall_cell(hall, along, across);
        const Placing placing = {cell_step(middle, SOUTH, prefab_height(prefab) / 2), EAST, SOUTH};
        if (i < TRIES && twinned ? apply_twinned(prefab, draft, placing)
                                 : prefab_apply(prefab, draft, &placing, 1)) {
            return true;
        }
    }
    return false;
}

static void line_a_wall(Draft *draft, Random *random)
{
    for (int i = 0; i < TRIES; i++) {
        const Prefab *prefab = prefab_pick(ROLE_WALLSIDE, draft->fittings, random);
        const Cell down = DIRECTIONS[random_int(random, 0, COUNT_OF(DIRECTIONS) - 1)];
        Placing placing = {area_any(draft->hall.area, random), cell_turned(down), down};
        while (draft_plot(draft, cell_step(placing.anchor, down, 1)).tile != 0) {
            placing.anchor = cell_step(placing.anchor, down, 1);
        }
        if (apply_twinned(prefab, draft, placing) ||
            (i >= TRIES / 2 && prefab_apply(prefab, draft, &placing, 1))) {
            return;
        }
    }
}

/* Only in its far corners, where nobody waits for GO. */
static void furnish_antechamber(Draft *draft, Random *random)
{
    const char prop = (draft->fittings & FITTING_BIT(FITTING_CRATES)) != 0 ? 'c' : 't';
    FOR_EACH_CELL (cell, draft->built) {
        int walls = 0;
        for (int i = 0; i < COUNT_OF(DIRECTIONS); i++) {
            walls += draft_plot(draft, cell_step(cell, DIRECTIONS[i], 1)).tile == 0;
        }
        bool is_free = draft_plot(draft, cell).zone == ZONE_ANTECHAMBER &&
                       draft_distance_to_door(draft, cell) >= 3;
        FOR_EACH_HERO (seat) {
            is_free = is_free && cell_distance(cell, draft->starts[seat]) > 1;
        }
        if (is_free && walls == 2 && random_chance(random, 0.4)) {
            draft_edit(draft, cell)->prop = prop;
        }
    }
}

static bool suits_a_post(const Draft *draft, Cell cell, double elbow_room)
{
    const Plot plot = draft_plot(draft, cell);
    return plot.zone == ZONE_HALL && plot.clearance == CLEARANCE_ANY &&
           draft_is_bare_floor(draft, cell) && draft_distance_to_door(draft, cell) >= 4 &&
           draft_distance_to_node(draft, cell) >= elbow_room;
}

static void post_guards(Draft *draft, Random *random)
{
    const Hall *hall = &draft->hall;
    for (int i = 0; i < 4 * TRIES && draft->quotas[NODE_POST] > 0; i++) {
        const double elbow_room = i < TRIES ? 2.5 : 1.4;
        const int along = random_int(random, 0, hall->length - 1);
        const int across = random_int(random, -hall->half, hall->half);
        for (int side = -1; side <= 1; side += 2) {
            const Cell cell = hall_cell(hall, along, side * across);
            if (suits_a_post(draft, cell, elbow_room)) {
                draft_add_node(draft, NODE_POST, cell);
            }
        }
    }
}

/* Kegs and ice matter only next to enemies. */
static void set_among_the_garrison(Draft *draft, const Prefab *prefab, Random *random)
{
    const bool is_wanted = (draft->fittings & prefab->needs) != 0 && draft->node_count > 0;
    for (int i = 0, count = 0; is_wanted && i < 2 * TRIES && count < GARRISON_PROPS; i++) {
        const Node *node = &draft->nodes[random_int(random, 0, draft->node_count - 1)];
        const Placing placing = {area_any(area_around(node->cell, 1), random), EAST, SOUTH};
        count += prefab_apply(prefab, draft, &placing, 1);
    }
}

void furnish_hall(Draft *draft, Random *random)
{
    const bool screened = random_chance(random, 0.45) && put_up_screens(draft, random);
    if (random_chance(random, screened ? 0.3 : 0.85)) {
        raise_columns(draft, random);
    }
    while (draft->quotas[NODE_SEAT] > 1 &&
           place_on_floor(draft, ROLE_MESS, draft->quotas[NODE_SEAT] > 4, random)) {
    }
    const bool twinned = random_chance(random, 0.6);
    place_on_floor(draft, ROLE_CENTREPIECE, twinned, random);
    for (int i = random_int(random, 1, 2); i > 0; i--) {
        line_a_wall(draft, random);
    }
    furnish_antechamber(draft, random);
    /* Whoever has no seat or chamber stands guard, so that a cramped room is no weaker. */
    draft->quotas[NODE_POST] += draft->quotas[NODE_SEAT] + draft->quotas[NODE_CHAMBER];
    post_guards(draft, random);
    set_among_the_garrison(draft, &KEG, random);
    set_among_the_garrison(draft, &ICE_WALL, random);
}

static bool suits_a_coin(const Draft *draft, Cell cell)
{
    const Zone zone = draft_plot(draft, cell).zone;
    return (zone == ZONE_HALL || zone == ZONE_CHAMBER) && draft_is_bare_floor(draft, cell) &&
           draft_distance_to_node(draft, cell) >= 1;
}

void furnish_with_gold(Draft *draft, Random *random)
{
    int piles = 0;
    for (int i = 0; i < 4 * TRIES && piles < PILES; i++) {
        const Cell middle = area_any(draft->built, random);
        if (!suits_a_coin(draft, middle) || draft_distance_to_door(draft, middle) < 4) {
            continue;
        }
        const Cell beside = area_any(area_around(middle, 1), random);
        draft_edit(draft, middle)->gold = COIN_GOLD;
        draft_edit(draft, beside)->gold = suits_a_coin(draft, beside) ? COIN_GOLD : 0;
        piles++;
    }
}
