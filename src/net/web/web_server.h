/* Serves the browser build on a TCP port, and is the transport of the browsers that play through
 * it. It works only within transport_exchange, and calls nobody. A browser's address has port 0. */
#ifndef NET_WEB_WEB_SERVER_H
#define NET_WEB_WEB_SERVER_H

#include "net/transport/transport.h"

typedef struct {
    int port;           /* 0 takes any free one */
    const char *folder; /* as scripts/package-web makes it */
    int conns;          /* of players, whose numbers stay below this */
    int conns_per_ip;
    int visitors; /* room besides, for those who fetch the page or have yet to speak */
    /* Listens on the loopback alone, and takes a caller's address from X-Forwarded-For. */
    bool is_behind_proxy;
} WebServerDef;

/* Returns NULL if the port cannot be had, or the page is not in the folder. */
Transport *web_server_create(const WebServerDef *def, Error *err);

/* These take only what web_server_create returned. */
int web_server_port(const Transport *transport);
/* Whether anyone is playing or fetching, and so the next exchange should come soon. */
bool web_server_is_busy(const Transport *transport);

#endif
