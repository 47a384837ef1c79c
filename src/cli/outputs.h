/* Keeps a command from writing over what it reads. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "cli/arguments.h"

/* Fails if two outputs are one file, or if an output is an input of another kind: a file that was
 * named, a room in a folder that was named, or one of the game's own. */
bool outputs_check(const Arguments *arguments, Error *err);

#endif
