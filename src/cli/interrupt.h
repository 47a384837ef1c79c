/* Lets a long-running command shut down cleanly on Ctrl+C or SIGTERM. A second signal ends the
 * program at once. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_came(void);

#endif
