/* A WebSocket of binary messages, as a browser gives one. It can be opened again and again. */
#ifndef NET_WEB_WEB_SOCKET_H
#define NET_WEB_WEB_SOCKET_H

#include <stddef.h>
#include <stdint.h>

typedef enum { SOCKET_OPENING, SOCKET_OPEN, SOCKET_CLOSED } WebSocketState;

/* The first member of each kind. Nothing blocks. */
typedef struct WebSocket WebSocket;
struct WebSocket {
    void (*open)(WebSocket *socket, const char *url);
    void (*close)(WebSocket *socket); /* What was sent still goes, and what has come is dropped. */
    WebSocketState (*poll)(WebSocket *socket); /* It is open while a message waits. */
    void (*send)(WebSocket *socket, const uint8_t *bytes, size_t size);
    /* Takes the oldest message, and returns its size: 0 for none, and `size` if it is longer. */
    size_t (*receive)(WebSocket *socket, uint8_t *bytes, size_t size);
    void (*destroy)(WebSocket *socket);
};

/* The browser's own, for the caller to destroy. NULL anywhere else. */
WebSocket *web_socket_create(void);

#endif
