/* Visits the tiles that a hero can walk to, the nearest first. Bots mostly ask for the nearest
 * tile of some sort (with a clear shot, out of sight), which a search for one goal cannot tell. */
#ifndef BOT_FLOOD_FILL_H
#define BOT_FLOOD_FILL_H

#include "bot/survey.h"

typedef struct Flood Flood;

typedef struct {
    Shape walker;
    CellKinds solid;
    EnemySet shunned;   /* it never enters what these see with the doors shut */
    EnemySet avoided;   /* it pays extra for what these see with the doors open */
    uint32_t breakable; /* the kinds of prop that it may go through, at a price; a bit for each */
} FloodDef;

/* Working memory for one thread. Borrows the survey. The caller owns the result. */
Flood *flood_create(const Survey *survey);
void flood_destroy(Flood *flood);

/* Forgets the last flood. The world must not change until this one is done with. */
void flood_start(Flood *flood, const World *world, const FloodDef *def);

/* Gives the next tile, beginning with the walker's own. False after the last. */
bool flood_next(Flood *flood, Cell *cell);

/* How far it is to a tile, tolls included; INFINITY unless it is among the first `visit_limit`.
 * The flood goes on as far as it must. */
double flood_distance(Flood *flood, Cell cell, int visit_limit);
/* What that cannot be less than, told without flooding any further. */
double flood_least_distance(const Flood *flood, Cell cell);

/* The prop that would have to be broken to stand on the tile, or nobody. */
Actor flood_cover_at(const Flood *flood, Cell cell);

/* The way to a visited tile, from the walker's own. It lasts until the next call. */
const Cell *flood_trace(Flood *flood, Cell end, int *count);

#endif
