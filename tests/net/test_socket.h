/* Stands in for a browser's WebSocket, on the client of libwebsockets. */
#ifndef NET_TEST_SOCKET_H
#define NET_TEST_SOCKET_H

#include <stdbool.h>

#include "net/web/web_socket.h"

/* It calls the loopback, whichever machine its URL names. The caller owns it. */
WebSocket *test_socket_create(void);
/* While it is held up nothing goes either way, as behind a lost segment. */
void test_socket_hold_up(WebSocket *socket, bool is_held_up);
int test_socket_received(const WebSocket *socket); /* messages, since it was made */

#endif
