/* Where a host or a relay serves the browser build, as in "https://relay.example.org/". */
#ifndef NET_TRANSPORT_PAGE_URL_H
#define NET_TRANSPORT_PAGE_URL_H

#include "net/transport/address.h"

#define PAGE_URL_LETTERS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ:/._-~%"
#define PAGE_SOCKET_NAME "play" /* the WebSocket, which is beside the page */

enum {
    PAGE_URL_LIMIT = 256, /* bytes of one that is parsed, with its NUL */
    PAGE_URL_SIZE = HOST_NAME_SIZE + 64,
};

/* Empty if there is none. */
typedef struct {
    char text[PAGE_URL_SIZE];
} PageUrl;

/* Takes an http or https address with no query or fragment. A folder gets its final slash. */
bool page_url_parse(const char *text, PageUrl *url, Error *err);
/* In plain HTTP, at the top of that server. */
PageUrl page_url_at(const Endpoint *server);

/* These take only what the two above gave. */
Endpoint page_url_server(const PageUrl *url);
PageUrl page_url_socket(const PageUrl *url); /* ws or wss */

#endif
