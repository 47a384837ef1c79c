/* A page cannot listen. */
#include "net/web/web_server.h"

Transport *web_server_create(const WebServerDef *def, Error *err)
{
    (void)def;
    error_set(err, "A browser cannot serve the page.");
    return NULL;
}

int web_server_port(const Transport *transport)
{
    (void)transport;
    return 0;
}

bool web_server_is_busy(const Transport *transport)
{
    (void)transport;
    return false;
}
