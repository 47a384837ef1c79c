/* Lets a command that runs until it is stopped say goodbye on Ctrl+C or a service manager's
 * request. A second signal ends the program at once. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_came(void);

#endif
