/* A browser's transport: one connection, to the host or relay that serves its page. */
#ifndef NET_WEB_WEB_CLIENT_H
#define NET_WEB_WEB_CLIENT_H

#include "net/transport/page_url.h"
#include "net/transport/transport.h"
#include "net/web/web_socket.h"

/* Stands for that server, whose real address a page is not told. No other can be called. */
#define WEB_SERVER_ADDRESS ((Address){IP_LOOPBACK, 1})

/* Takes over `socket`. */
Transport *web_client_create(WebSocket *socket, const PageUrl *page);

#endif
