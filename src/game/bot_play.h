/* An attempt that bots play with nobody to lead them: they take their places, and call each count
 * themselves. */
#ifndef GAME_BOT_PLAY_H
#define GAME_BOT_PLAY_H

#include "game/match.h"

/* Whether they are ready for the first count, or wait for another. */
bool bot_play_count_is_due(const Match *match, HeroSet bots);

/* Steps the match, and returns the input that it did so with. `idle` are players who stand still,
 * and must leave a bot in the party. */
TickInput bot_play_step(Match *match, HeroSet idle);

#endif
