/* What a seed holds in store. Each draw depends on the seed and the place alone, so two parties
 * with one seed are offered the same rooms and wares, whatever they did on the way. */
#ifndef EXPEDITION_ROLLS_H
#define EXPEDITION_ROLLS_H

#include "expedition/expedition_run.h"
#include "generator/generator.h"

/* The two or three rooms that a crossroads offers. */
Ways fortune_rooms(const Journey *journey, const Almanac *almanac);
bool fortune_has_chest(const Journey *journey, const Odds *odds);

Way fortune_floor(const Journey *journey, const Almanac *almanac, Floor floor);
/* The one of this Bank's shops that is no shop. */
Floor fortune_mimic_floor(const Journey *journey);
HallName fortune_course(const Journey *journey);

/* For the present room: what a shop sells, with one item of each kind that feeds a Mimic; and what
 * lies at the end of a hazard course. Neither has any places filled in. */
Market fortune_stock(const Journey *journey, const Almanac *almanac);
Market fortune_prizes(const Journey *journey, const Rules *rules);

/* Orders the moves of a boss or the Mimic, and settles a tied vote. */
int fortune_room_seed(const Journey *journey);
/* For a room with an encounter. Its seed is that room's alone. */
RoomRequest fortune_room_request(const Journey *journey, const Almanac *almanac);

#endif
