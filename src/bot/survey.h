/* A bot's map of a room: which enemies see each tile, and which tiles can be reached. It is made
 * from the room as designed and only guides the choice of a route; each step is still checked
 * against the live world. */
#ifndef BOT_SURVEY_H
#define BOT_SURVEY_H

#include "base/halt.h"
#include "sim/world.h"

/* A set of enemies, a bit for each. In a huge garrison several share a bit. */
typedef uint64_t EnemySet;

static inline EnemySet enemy_bit(int index)
{
    return (EnemySet)1 << ((unsigned)index % 64);
}

typedef struct {
    EnemySet seen_shut, seen_open; /* who sees its centre, with every door shut or open */
    bool near_sight;               /* with doors shut, it or a neighbour is seen */
    bool reachable; /* from a start, once every prop and portcullis is out of the way */
    bool is_way_in; /* a door, or wood that hides what is behind it until it is broken */
} SurveyCell;

typedef struct {
    Room open_room;
    World *open_world; /* with every door open, and never stepped */
    SurveyCell *cells;
    int door_count;
    Cell *doors;
} Survey;

/* Borrows the rules and the room. The caller owns the result, which lacks lines of sight if `halt`
 * (which may be NULL) fell due meanwhile. */
Survey *survey_create(const Rules *rules, const Room *room, const Halt *halt);
void survey_destroy(Survey *survey);

const SurveyCell *survey_at(const Survey *survey, Vec2 point);

/* Whether the tile is one step from a way in, or from an enemy's sight. */
bool survey_is_threshold(const Survey *survey, Cell cell);

/* A stand-in for `world`, good only for casting rays, until the next call. */
const World *survey_with_open_doors(Survey *survey, const World *world);

#endif
