#include "generator/prefab.h"

#include <string.h>

#include "generator/lanes.h"

/* A keg any nearer to a sentry or a perch would let one hero do another's job. */
static const double KEG_DISTANCE = 3.5;
static const double SEAT_DISTANCE = 3; /* from a door */

typedef struct {
    char letter;
    Cell cell;
    bool in_last_row;
} PrefabCell;

enum {
    MARK_CAPACITY = PREFAB_ROW_CAPACITY * PREFAB_WIDTH_LIMIT,
    PERCH_STEPS = 5, /* at most, from a door to a sure shot */
};

typedef struct {
    int count;
    PrefabCell items[MARK_CAPACITY];
} PrefabCells;

const Prefab *prefab_pick(Role role, Fittings fittings, Random *random)
{
    const Prefab *picked = NULL;
    int seen = 0;
    for (int i = 0; i < PREFAB_COUNT; i++) {
        const Prefab *prefab = &PREFABS[i];
        if (prefab->role == role && (prefab->needs & ~fittings) == 0 &&
            random_int(random, 0, seen++) == 0) {
            picked = prefab;
        }
    }
    return picked;
}

int prefab_height(const Prefab *prefab)
{
    int height = 0;
    while (height < PREFAB_ROW_CAPACITY && prefab->rows[height] != NULL) {
        height++;
    }
    return height;
}

const char *prefab_prop_name(char letter)
{
    static const char LETTERS[] = "tcbikI";
    static const char *const NAMES[] = {"table", "crate", "barricade", "ice", "keg", "pillar"};
    const char *found = memchr(LETTERS, letter, COUNT_OF(NAMES));
    return found != NULL ? NAMES[found - LETTERS] : NULL;
}

static Cell mirrored(Cell offset, Cell axis)
{
    return axis.row == 0 ? (Cell){offset.column, -offset.row} : (Cell){-offset.column, offset.row};
}

Placing placing_mirrored(Placing placing, Cell centre, Cell axis)
{
    const Cell offset = cell_step(placing.anchor, centre, -1);
    return (Placing){cell_step(centre, mirrored(offset, axis), 1), mirrored(placing.right, axis),
                     mirrored(placing.down, axis)};
}

static PrefabCells cells_of(const Prefab *prefab, Placing placing)
{
    const int last_row = prefab_height(prefab) - 1;
    const int width = (int)strlen(prefab->rows[0]);
    PrefabCells cells = {0};
    for (int row = 0; row <= last_row; row++) {
        const Cell middle = cell_step(placing.anchor, placing.down, row - last_row);
        for (int column = 0; column < width; column++) {
            const Cell cell = cell_step(middle, placing.right, column - width / 2);
            if (prefab->rows[row][column] != ' ') {
                cells.items[cells.count++] =
                    (PrefabCell){prefab->rows[row][column], cell, row == last_row};
            }
        }
    }
    return cells;
}

static bool is_annex(const Prefab *prefab)
{
    return prefab->role < ROLE_ISLAND;
}

/* An annex meets the hall along its last row, and leaves room for a wall everywhere else. */
static bool can_build(const Draft *draft, PrefabCell spot, Cell down)
{
    const bool is_wall = spot.letter == '#' || spot.letter == 'E';
    const Cell inside = cell_step(spot.cell, down, 1);
    if (spot.in_last_row && !is_wall &&
        (draft_plot(draft, inside).zone != ZONE_HALL || !draft_is_bare_floor(draft, inside))) {
        return false;
    }
    const Area far_half =
        area_between(cell_step(cell_step(spot.cell, down, -1), cell_turned(down), 1),
                     cell_step(spot.cell, cell_turned(down), -1));
    const Area surroundings =
        spot.in_last_row && !is_wall ? far_half : area_around(spot.cell, is_wall ? 0 : 1);
    FOR_EACH_CELL (cell, surroundings) {
        if (draft_plot(draft, cell).tile != 0) {
            return false;
        }
    }
    return draft_would_fit(draft, area_around(spot.cell, is_wall ? -1 : 0));
}

static bool can_furnish(const Draft *draft, PrefabCell spot)
{
    const Plot plot = draft_plot(draft, spot.cell);
    if (plot.zone != ZONE_HALL || !draft_is_bare_floor(draft, spot.cell)) {
        return false;
    }
    if (spot.letter == ',') {
        return true;
    }
    FOR_EACH_CELL (cell, area_around(spot.cell, 1)) {
        const Plot near = draft_plot(draft, cell);
        if (near.prop != 0 || (near.zone == ZONE_HALL && near.tile != '.' && near.tile != 'E')) {
            return false;
        }
    }
    const bool stops_arrows = strchr("#cbikIs", spot.letter) != NULL;
    return plot.clearance <= (stops_arrows ? CLEARANCE_ANY : CLEARANCE_LOW) &&
           (spot.letter != 's' || draft_distance_to_door(draft, spot.cell) >= SEAT_DISTANCE);
}

static bool endangers_an_archer(const Draft *draft, Cell keg)
{
    for (int i = 0; i < draft->node_count; i++) {
        const Node *node = &draft->nodes[i];
        if (node->kind <= NODE_PERCH && cell_distance(node->cell, keg) < KEG_DISTANCE) {
            return true;
        }
    }
    return false;
}

static bool fits(const Prefab *prefab, const Draft *draft, const PrefabCells *cells, Cell down)
{
    for (int i = 0; i < cells->count; i++) {
        const PrefabCell spot = cells->items[i];
        if (!(is_annex(prefab) ? can_build(draft, spot, down) : can_furnish(draft, spot)) ||
            (spot.letter == 'k' && endangers_an_archer(draft, spot.cell))) {
            return false;
        }
    }
    return true;
}

static Zone zone_of(const Prefab *prefab, char letter)
{
    if (prefab->role == ROLE_GALLERY || (prefab->role == ROLE_ISLAND && strchr("p.", letter))) {
        return ZONE_PERCH;
    }
    return prefab->role == ROLE_CHAMBER ? ZONE_CHAMBER : ZONE_HALL;
}

static void draw(const Prefab *prefab, Draft *draft, PrefabCell spot, Cell down)
{
    static const char NODE_LETTERS[NODE_KIND_COUNT] = {
        [NODE_PERCH] = 'p', [NODE_POST] = 'g', [NODE_SEAT] = 's', [NODE_CHAMBER] = 'z'};
    const char *node = memchr(NODE_LETTERS, spot.letter, sizeof NODE_LETTERS);
    const bool is_tile = strchr("#DE~P*^", spot.letter) != NULL;
    draft_build(draft, spot.cell, is_tile ? spot.letter : '.', zone_of(prefab, spot.letter));
    if (node != NULL) {
        draft_add_node(draft, (NodeKind)(node - NODE_LETTERS), spot.cell);
    } else if (prefab_prop_name(spot.letter) != NULL) {
        draft_edit(draft, spot.cell)->prop = spot.letter;
    }
    if (spot.letter == ',' || is_annex(prefab)) {
        draft_keep_clear(draft, area_around(spot.cell, 0), CLEARANCE_NONE);
    }
    if (is_annex(prefab) && spot.in_last_row && spot.letter != '#') {
        draft_keep_clear(draft, area_around(cell_step(spot.cell, down, 1), 0), CLEARANCE_NONE);
    }
}

/* Of the nodes from `first` on. Their lanes are kept open from now on. */
static bool perches_can_be_shot(Draft *draft, int first)
{
    for (int i = first; i < draft->node_count; i++) {
        const Node *node = &draft->nodes[i];
        if (node->kind != NODE_PERCH) {
            continue;
        }
        const Stand stand = lanes_nearest_stand(draft, node->cell);
        if (stand.steps > PERCH_STEPS) {
            return false;
        }
        lanes_keep_open(draft, stand.cell, node->cell);
        lanes_keep_open(draft, stand.cell, draft_nearest_door(draft, stand.cell));
    }
    return true;
}

bool prefab_apply(const Prefab *prefab, Draft *draft, const Placing *placings, int count)
{
    Draft trial = *draft;
    for (int i = 0; i < count; i++) {
        const PrefabCells cells = cells_of(prefab, placings[i]);
        if (!fits(prefab, &trial, &cells, placings[i].down)) {
            return false;
        }
        for (int spot = 0; spot < cells.count; spot++) {
            draw(prefab, &trial, cells.items[spot], placings[i].down);
        }
    }
    if (!draft_would_fit(&trial, trial.built) || !lanes_reach_everywhere(&trial) ||
        !perches_can_be_shot(&trial, draft->node_count)) {
        return false;
    }
    *draft = trial;
    return true;
}
