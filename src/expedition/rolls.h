/* An expedition's random rolls. Each depends on the seed and the place alone, so two parties with
 * one seed are offered the same rooms and shop items, whatever they did on the way. */
#ifndef EXPEDITION_ROLLS_H
#define EXPEDITION_ROLLS_H

#include "expedition/expedition_run.h"
#include "generator/generator.h"

/* The two or three rooms that a crossroads offers. */
Destinations roll_rooms(const ExpeditionRun *run, const ExpeditionTables *tables);
bool roll_has_chest(const ExpeditionRun *run, const Odds *odds);

Destination roll_floor(const ExpeditionRun *run, const ExpeditionTables *tables, Floor floor);
/* The one of this Bank's shops that is no shop. */
Floor roll_mimic_floor(const ExpeditionRun *run);
HallName roll_course(const ExpeditionRun *run);

/* For the present room: what a shop sells, with one item of each kind that feeds a Mimic; and what
 * lies at the end of a hazard course. Neither has any places filled in. */
Shop roll_stock(const ExpeditionRun *run, const ExpeditionTables *tables);
Shop roll_prizes(const ExpeditionRun *run, const Rules *rules);

/* Orders the moves of a boss or the Mimic, and settles a tied vote. */
int roll_room_seed(const ExpeditionRun *run);
/* For a room with an encounter. Its seed is that room's alone. */
RoomRequest roll_room_request(const ExpeditionRun *run, const ExpeditionTables *tables);

#endif
