/* A room being generated: a grid with space to build in any direction, of which only as much as
 * fits the window may be used. It holds no pointers, so a step is undone by a copy. */
#ifndef GENERATOR_DRAFT_H
#define GENERATOR_DRAFT_H

#include "generator/encounters.h"

enum {
    DRAFT_SIDE = 64,
    DRAFT_WIDTH_LIMIT = 28, /* with the outer walls */
    DRAFT_HEIGHT_LIMIT = 15,
    NODE_CAPACITY = NODE_KIND_COUNT * NODE_COUNT_LIMIT,
    DOOR_CAPACITY = 6,
    NOBODY = -1,
};

typedef enum { ZONE_NONE, ZONE_ANTECHAMBER, ZONE_HALL, ZONE_CHAMBER, ZONE_PERCH } Zone;

/* What may still be put on a plot. */
typedef enum { CLEARANCE_ANY, CLEARANCE_LOW, CLEARANCE_NONE } Clearance;

typedef struct {
    char tile; /* as in a room file; 0 where nothing is built */
    char prop; /* a prefab's letter for it, or 0 */
    uint8_t zone, clearance;
    uint8_t gold;
} Plot;

typedef struct {
    NodeKind kind;
    Cell cell;
    int enemy; /* a kind, or NOBODY */
    AlertLevel alert;
    int armour;
} Node;

/* The main room, around whose axis the rest is laid out. */
typedef struct {
    Area area;   /* each side is odd, so that it has a centre */
    Cell inward; /* one step, away from the antechamber */
    int length;  /* in that direction */
    int half;    /* from the axis to either flank */
} Hall;

/* How a sentry on a perch is meant to be taken. */
typedef struct {
    int node;       /* or NOBODY */
    Cell threshold; /* where to wait */
    Cell stand;     /* and to shoot from */
} DrawnShot;

typedef struct {
    Plot plots[DRAFT_SIDE][DRAFT_SIDE];
    Area built; /* around all but the outer walls */
    Hall hall;
    Cell starts[HERO_COUNT];
    int door_count;
    Cell doors[DOOR_CAPACITY]; /* out of the antechamber */
    int node_count;
    Node nodes[NODE_CAPACITY];
    int quotas[NODE_KIND_COUNT]; /* the nodes that are still wanted */
    DrawnShot drawn_shot;
    SpawnCounts counts;
    Fittings fittings;
} Draft;

extern const Cell DIRECTIONS[4];

static inline Cell cell_step(Cell cell, Cell direction, int steps)
{
    return (Cell){cell.column + steps * direction.column, cell.row + steps * direction.row};
}

static inline Cell cell_turned(Cell direction)
{
    return (Cell){-direction.row, direction.column};
}

static inline Cell cell_reversed(Cell direction)
{
    return (Cell){-direction.column, -direction.row};
}

static inline double cell_distance(Cell a, Cell b)
{
    return vec2_distance(cell_centre(a), cell_centre(b));
}

Area area_between(Cell corner, Cell opposite);
Area area_around(Cell cell, int margin);
Area area_grown(Area area, int margin);
Cell area_centre(Area area);
Cell area_any(Area area, Random *random);

/* The cell `along` steps in from the hall's first row, and `across` from its axis. */
Cell hall_cell(const Hall *hall, int along, int across);

/* Anything off the board reads as unbuilt. */
Plot draft_plot(const Draft *draft, Cell cell);
/* The cell must be on the board, as all are in and around an area that fits the window. */
Plot *draft_edit(Draft *draft, Cell cell);

Area draft_outline(const Draft *draft);                  /* with the outer walls */
bool draft_would_fit(const Draft *draft, Area addition); /* the window */
void draft_build(Draft *draft, Cell cell, char tile, Zone zone);
void draft_keep_clear(Draft *draft, Area area, Clearance clearance);

bool draft_is_bare_floor(const Draft *draft, Cell cell);

/* Does nothing once the quota of that kind is used up. */
void draft_add_node(Draft *draft, NodeKind kind, Cell cell);

double draft_distance_to_node(const Draft *draft, Cell cell);
Cell draft_nearest_door(const Draft *draft, Cell cell);
double draft_distance_to_door(const Draft *draft, Cell cell);

#endif
