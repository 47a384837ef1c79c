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
} Mark;

enum {
    MARK_CAPACITY = STENCIL_ROW_CAPACITY * STENCIL_WIDTH_LIMIT,
    PERCH_STEPS = 5, /* at most, from a door to a sure shot */
};

typedef struct {
    int count;
    Mark items[MARK_CAPACITY];
} Marks;

const Stencil *stencil_pick(Role role, Fittings fittings, Random *random)
{
    const Stencil *picked = NULL;
    int seen = 0;
    for (int i = 0; i < STENCIL_COUNT; i++) {
        const Stencil *stencil = &STENCILS[i];
        if (stencil->role == role && (stencil->needs & ~fittings) == 0 &&
            random_int(random, 0, seen++) == 0) {
            picked = stencil;
        }
    }
    return picked;
}

int stencil_height(const Stencil *stencil)
{
    int height = 0;
    while (height < STENCIL_ROW_CAPACITY && stencil->rows[height] != NULL) {
        height++;
    }
    return height;
}

const char *stencil_prop_name(char letter)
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

static Marks marks_of(const Stencil *stencil, Placing placing)
{
    const int last_row = stencil_height(stencil) - 1;
    const int width = (int)strlen(stencil->rows[0]);
    Marks marks = {0};
    for (int row = 0; row <= last_row; row++) {
        const Cell middle = cell_step(placing.anchor, placing.down, row - last_row);
        for (int column = 0; column < width; column++) {
            const Cell cell = cell_step(middle, placing.right, column - width / 2);
            if (stencil->rows[row][column] != ' ') {
                marks.items[marks.count++] =
                    (Mark){stencil->rows[row][column], cell, row == last_row};
            }
        }
    }
    return marks;
}

static bool is_annex(const Stencil *stencil)
{
    return stencil->role < ROLE_ISLAND;
}

/* An annex meets the hall along its last row, and leaves room for a wall everywhere else. */
static bool can_build(const Draft *draft, Mark mark, Cell down)
{
    const bool is_wall = mark.letter == '#' || mark.letter == 'E';
    const Cell inside = cell_step(mark.cell, down, 1);
    if (mark.in_last_row && !is_wall &&
        (draft_plot(draft, inside).zone != ZONE_HALL || !draft_is_bare_floor(draft, inside))) {
        return false;
    }
    const Area far_half =
        area_between(cell_step(cell_step(mark.cell, down, -1), cell_turned(down), 1),
                     cell_step(mark.cell, cell_turned(down), -1));
    const Area surroundings =
        mark.in_last_row && !is_wall ? far_half : area_around(mark.cell, is_wall ? 0 : 1);
    FOR_EACH_CELL (cell, surroundings) {
        if (draft_plot(draft, cell).tile != 0) {
            return false;
        }
    }
    return draft_would_fit(draft, area_around(mark.cell, is_wall ? -1 : 0));
}

static bool can_furnish(const Draft *draft, Mark mark)
{
    const Plot plot = draft_plot(draft, mark.cell);
    if (plot.zone != ZONE_HALL || !draft_is_bare_floor(draft, mark.cell)) {
        return false;
    }
    if (mark.letter == ',') {
        return true;
    }
    FOR_EACH_CELL (cell, area_around(mark.cell, 1)) {
        const Plot near = draft_plot(draft, cell);
        if (near.prop != 0 || (near.zone == ZONE_HALL && near.tile != '.' && near.tile != 'E')) {
            return false;
        }
    }
    const bool stops_arrows = strchr("#cbikIs", mark.letter) != NULL;
    return plot.clearance <= (stops_arrows ? CLEARANCE_ANY : CLEARANCE_LOW) &&
           (mark.letter != 's' || draft_distance_to_door(draft, mark.cell) >= SEAT_DISTANCE);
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

static bool fits(const Stencil *stencil, const Draft *draft, const Marks *marks, Cell down)
{
    for (int i = 0; i < marks->count; i++) {
        const Mark mark = marks->items[i];
        if (!(is_annex(stencil) ? can_build(draft, mark, down) : can_furnish(draft, mark)) ||
            (mark.letter == 'k' && endangers_an_archer(draft, mark.cell))) {
            return false;
        }
    }
    return true;
}

static Zone zone_of(const Stencil *stencil, char letter)
{
    if (stencil->role == ROLE_GALLERY || (stencil->role == ROLE_ISLAND && strchr("p.", letter))) {
        return ZONE_PERCH;
    }
    return stencil->role == ROLE_CHAMBER ? ZONE_CHAMBER : ZONE_HALL;
}

static void draw(const Stencil *stencil, Draft *draft, Mark mark, Cell down)
{
    static const char NODE_LETTERS[NODE_KIND_COUNT] = {
        [NODE_PERCH] = 'p', [NODE_POST] = 'g', [NODE_SEAT] = 's', [NODE_CHAMBER] = 'z'};
    const char *node = memchr(NODE_LETTERS, mark.letter, sizeof NODE_LETTERS);
    const bool is_tile = strchr("#DE~P*^", mark.letter) != NULL;
    draft_build(draft, mark.cell, is_tile ? mark.letter : '.', zone_of(stencil, mark.letter));
    if (node != NULL) {
        draft_add_node(draft, (NodeKind)(node - NODE_LETTERS), mark.cell);
    } else if (stencil_prop_name(mark.letter) != NULL) {
        draft_edit(draft, mark.cell)->prop = mark.letter;
    }
    if (mark.letter == ',' || is_annex(stencil)) {
        draft_keep_clear(draft, area_around(mark.cell, 0), CLEARANCE_NONE);
    }
    if (is_annex(stencil) && mark.in_last_row && mark.letter != '#') {
        draft_keep_clear(draft, area_around(cell_step(mark.cell, down, 1), 0), CLEARANCE_NONE);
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

bool stencil_apply(const Stencil *stencil, Draft *draft, const Placing *placings, int count)
{
    Draft trial = *draft;
    for (int i = 0; i < count; i++) {
        const Marks marks = marks_of(stencil, placings[i]);
        if (!fits(stencil, &trial, &marks, placings[i].down)) {
            return false;
        }
        for (int mark = 0; mark < marks.count; mark++) {
            draw(stencil, &trial, marks.items[mark], placings[i].down);
        }
    }
    if (!draft_would_fit(&trial, trial.built) || !lanes_reach_everywhere(&trial) ||
        !perches_can_be_shot(&trial, draft->node_count)) {
        return false;
    }
    *draft = trial;
    return true;
}
