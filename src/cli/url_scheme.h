/* Makes a click on an invite open the game. */
#ifndef CLI_URL_SCHEME_H
#define CLI_URL_SCHEME_H

/* On Windows, where nothing installs the game, registers this copy for the present user. Elsewhere
 * the desktop entry does that, and this does nothing. */
void url_scheme_register(void);

#endif
