/* Tool-assisted runs: a script put back into the replay that it came from. */
#ifndef GAME_SPLICE_H
#define GAME_SPLICE_H

#include "replay/resim.h"

/* Writes a copy of an offline replay in which the script plays that attempt, for its length or
 * until the attempt is over. The rooms, the rule data and the other attempts' commands are kept,
 * and the copy is labelled as made by a script. */
bool splice_script(const Replay *replay, int attempt, const Script *script, const char *path,
                   Error *err);

#endif
