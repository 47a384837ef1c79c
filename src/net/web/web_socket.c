#include "net/web/web_socket.h"

WebSocket *web_socket_create(void)
{
    return NULL;
}
