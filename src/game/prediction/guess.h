/* What a prediction takes unheard heroes to be doing. In a fight, or just after GO, a bot does what
 * it would do here, a player who is due to set off follows their orders, and any other walks on.
 * At other times all stand, so that nobody who runs up to a door is seen to open it. */
#ifndef GAME_PREDICTION_GUESS_H
#define GAME_PREDICTION_GUESS_H

#include "game/match.h"
#include "net/party/journal.h"

/* Call before each step of a world, with a memory that has followed it from its first tick. Gives
 * commands to some of the remote heroes that are unheard, and makes them guessed instead. */
void guess_commands(const Match *match, const Journal *journal, const World *world,
                    BotMemory *memory, TickInput *input);

#endif
