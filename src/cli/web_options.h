/* What `host` and `relay` share: the options by which they serve browsers. */
#ifndef CLI_WEB_OPTIONS_H
#define CLI_WEB_OPTIONS_H

#include "base/file.h"
#include "cli/arguments.h"

/* clang-format off */
#define WEB_OPTIONS                                                                            \
    {"--web-port", "P", "also serve the game to browsers on this TCP port (0 takes any free one)", \
     .max = PORT_MAX},                                                                         \
    {"--web", "DIR", .help = "the browser build to serve (default: this program's own)"}
/* clang-format on */

/* Where this program's own browser build is, if it has one. The game and the relay each say. */
Path cli_web_folder(void);

/* Gives the folder to serve. Fails on wrong usage. */
static inline bool web_read_folder(const Arguments *arguments, Path *folder, Error *err)
{
    const char *given = argument_text(arguments, "--web");
    *folder = given != NULL ? path_trim(given) : cli_web_folder();
    return given == NULL || argument_given(arguments, "--web-port") ||
           error_set(err, "--web needs --web-port P");
}

#endif
