/* Two transports as one, so that a party or a relay takes browsers beside its UDP peers. Calls go
 * out by the first. */
#ifndef NET_TRANSPORT_JOINED_H
#define NET_TRANSPORT_JOINED_H

#include "net/transport/transport.h"

/* Takes over `first`. The connections of all three are numbered below `conns`. */
Transport *joined_create(Transport *first, int conns);
/* Takes over `second`, which may be NULL. The one before is destroyed, and its connections close.
 */
void joined_set_second(Transport *transport, Transport *second);

#endif
