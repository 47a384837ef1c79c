/* The inside of a web server, on libwebsockets, shared by the files that make it up:
 *
 *   server.c     the port, and handing the library's calls on
 *   visitors.c   who may connect, how often and for how long
 *   downloads.c  answering requests for files
 *   players.c    WebSockets as a transport */
#ifndef NET_WEB_SERVER_SERVER_INTERNAL_H
#define NET_WEB_SERVER_SERVER_INTERNAL_H

#include "net/transport/sockets.h"

#include <libwebsockets.h>

#include "base/token_bucket.h"
#include "net/web/site.h"
#include "net/web/web_line.h"
#include "net/web/web_server.h"

enum { QUOTA_COUNT = 256, CHUNK_BYTES = 16 << 10 };

/* A message on its way out, or an event on its way in. */
typedef struct Parcel Parcel;
struct Parcel {
    Parcel *next;
    ConnEvent event; /* of one that comes in */
    size_t size;
    uint8_t bytes[]; /* after LWS_PRE, in which the library writes a frame's header */
};

typedef struct {
    Parcel *first, *last;
    size_t bytes;
} ParcelQueue;

typedef enum {
    VISITOR_NONE,
    VISITOR_CALLING,  /* it has asked for nothing yet */
    VISITOR_FETCHING, /* one file, and then it is hung up on */
    VISITOR_UPGRADED, /* a WebSocket that has sent no packet */
    VISITOR_PLAYING,
    VISITOR_LEAVING, /* what is queued for it still goes */
} VisitorStage;

/* One TCP connection. */
typedef struct {
    VisitorStage stage;
    struct lws *wsi; /* whose opaque user data points back here */
    uint32_t ip;
    double active_at; /* when it came to this stage, or was last sent part of a file */

    SiteFile file;
    int64_t sent;
    bool is_throttled;

    int conn; /* while playing */
    WebLine line;
    TokenBucket allowance;
    ParcelQueue outbox;
    uint8_t *message; /* as far as it has come */
    size_t message_size;
} Visitor;

/* Shared by the addresses that hash alike. */
typedef struct {
    TokenBucket requests, bytes;
} Quota;

typedef struct {
    bool taken;
    Visitor *visitor; /* NULL once closed */
} PlayerConn;

typedef struct {
    Transport transport;
    WebServerDef def;
    Site *site;
    ENetSocket listener;
    struct lws_context *context;
    struct lws_vhost *vhost;
    double now;
    bool is_stirred; /* the library has called since this was cleared */

    Visitor *visitors;
    int visitor_count;
    Quota quotas[QUOTA_COUNT];
    uint32_t quota_key; /* so that nobody can pick an address that shares a friend's */

    PlayerConn *conns;
    ParcelQueue inbox;
    Parcel *lent; /* holds the bytes of the last event */
} WebServer;

/* Those below that return bool are the library's calls, and false hangs up. */

/* visitors.c */
void visitors_start(WebServer *server);
void visitors_accept(WebServer *server);
void visitors_sweep(WebServer *server);
Quota *visitor_quota(WebServer *server, const Visitor *visitor);
bool visitor_on_request(WebServer *server, Visitor *visitor);
void visitor_forget(WebServer *server, Visitor *visitor); /* as the library is closing it */
void visitor_hang_up(WebServer *server, Visitor *visitor);

/* downloads.c */
bool download_on_request(WebServer *server, Visitor *visitor, const char *path);
bool download_on_writable(WebServer *server, Visitor *visitor);
void download_update(WebServer *server, Visitor *visitor);

/* players.c */
bool player_on_upgrade(WebServer *server, Visitor *visitor);
bool player_on_bytes(WebServer *server, Visitor *visitor, const uint8_t *bytes, size_t size);
bool player_on_writable(Visitor *visitor);
void player_update(WebServer *server, Visitor *visitor);
void player_end(WebServer *server, Visitor *visitor);
void players_send(Transport *transport, int conn, Packet packet);
void players_disconnect(Transport *transport, int conn);
bool players_next(Transport *transport, ConnEvent *event);

#endif
