#include "net/transport/udp.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "net/transport/sockets.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#endif

enum {
    SPARE_PEERS = 16,            /* for connections that are still being made or ended */
    PACKET_OVERHEAD_BYTES = 200, /* about what ENet allocates beside a packet's own bytes */
    BUSY_BUFFER_BYTES = 4 << 20,
    PING_INTERVAL_MS = 1000,
    SILENCE_MS = 6000, /* after which a connection is closed */
    DOUBT_MS = 2000,   /* after which it is pinged on each sweep */
    SWEEP_MS = 250,
    FRAME_MS = 20,
    /* ENet waits twice as long after each loss of a reliable packet, and gives up when one goes
     * unanswered, though others get through. These bound the first, and put off the second. */
    RESEND_MS = 1000,
    UNANSWERED_MS = 60000,
};

typedef struct {
    bool taken;
    ENetPeer *peer; /* NULL once closed; its `data` points back here */
    enet_uint32 heard_at;
    bool is_open, is_lost; /* the second until that has been told */
} Conn;

typedef struct {
    Transport transport;
    ENetHost *host;
    ENetPacket *lent; /* holds the bytes of the last event */
    Conn *conns;
    int conn_count, lost_count;
    enet_uint32 swept_at;
    size_t *backlogs; /* bytes that ENet holds for each peer, even a disconnected one */
    UdpListener *listener;
    void *listener_context;
} Udp;

static int free_conn(const Udp *udp)
{
    for (int conn = 0; conn < udp->conn_count; conn++) {
        if (!udp->conns[conn].taken) {
            return conn;
        }
    }
    return NO_CONN;
}

static void attach(Udp *udp, int conn, ENetPeer *peer)
{
    udp->conns[conn] = (Conn){.taken = true, .peer = peer};
    peer->data = &udp->conns[conn];
}

static int udp_connect(Transport *transport, Address address)
{
    Udp *udp = (Udp *)transport;
    const ENetAddress target = address_to_enet(address);
    const int conn = free_conn(udp);
    ENetPeer *peer = conn != NO_CONN ? enet_host_connect(udp->host, &target, 1, 0) : NULL;
    if (peer == NULL) {
        return NO_CONN;
    }
    attach(udp, conn, peer);
    udp->conns[conn].heard_at = enet_time_get();
    return conn;
}

/* ENet frees a packet once it is acknowledged (or sent, if unreliable), or on disconnection. */
static void ENET_CALLBACK leave_backlog(ENetPacket *packet)
{
    size_t *backlog = packet->userData;
    *backlog -= packet->dataLength + PACKET_OVERHEAD_BYTES;
}

static void join_backlog(ENetPacket *packet, size_t *backlog)
{
    *backlog += packet->dataLength + PACKET_OVERHEAD_BYTES;
    packet->userData = backlog;
    packet->freeCallback = leave_backlog;
}

static void udp_send(Transport *transport, int conn, Packet packet)
{
    const Udp *udp = (Udp *)transport;
    ENetPeer *peer = udp->conns[conn].peer;
    const bool reliable = packet.channel == CHANNEL_RELIABLE;
    if (peer == NULL) {
        return;
    }
    size_t *backlog = &udp->backlogs[peer - udp->host->peers];
    if (*backlog > UDP_BACKLOG_LIMIT) {
        if (reliable) {
            enet_peer_disconnect(peer, 0);
        }
        return;
    }
    ENetPacket *copy =
        enet_packet_create(packet.bytes, packet.size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    join_backlog(copy, backlog);
    if (enet_peer_send(peer, 0, copy) != 0) {
        enet_packet_destroy(copy);
    }
}

static void udp_disconnect(Transport *transport, int conn)
{
    Udp *udp = (Udp *)transport;
    ENetPeer *peer = udp->conns[conn].peer;
    udp->lost_count -= udp->conns[conn].is_lost;
    udp->conns[conn] = (Conn){0};
    if (peer != NULL) {
        peer->data = NULL;
        enet_peer_timeout(peer, 0, SILENCE_MS, SILENCE_MS);
        enet_peer_disconnect_later(peer, 0);
    }
}

/* ENet shows this every datagram. One begins with the number of the peer that it is from. */
static int ENET_CALLBACK note_datagram(ENetHost *host, ENetEvent *event)
{
    (void)event;
    const Udp *udp = host->compressor.context;
    const enet_uint8 *bytes = host->receivedData;
    const Address sender = address_from_enet(host->receivedAddress);
    if (udp->listener != NULL &&
        udp->listener(udp->listener_context, (Datagram){sender, bytes, host->receivedDataLength})) {
        return 1;
    }
    const size_t number = host->receivedDataLength >= 2
                              ? (size_t)(bytes[0] << 8 | bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID
                              : host->peerCount;
    const ENetPeer *peer = number < host->peerCount ? &host->peers[number] : NULL;
    if (peer != NULL && peer->data != NULL &&
        address_same(address_from_enet(peer->address), sender)) {
        ((Conn *)peer->data)->heard_at = host->serviceTime;
    }
    return 0;
}

static void hasten_resends(ENetPeer *peer)
{
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent); at = at->next) {
        enet_uint32 *wait = &((ENetOutgoingCommand *)at)->roundTripTimeout;
        *wait = (enet_uint32)int_min((int)*wait, RESEND_MS + (int)peer->roundTripTime);
    }
}

static void sweep(Udp *udp)
{
    const enet_uint32 now = udp->swept_at = udp->host->serviceTime;
    for (Conn *conn = udp->conns; conn < udp->conns + udp->conn_count; conn++) {
        if (conn->peer == NULL || !conn->is_open) {
            continue;
        }
        hasten_resends(conn->peer);
        const enet_uint32 silence = now - conn->heard_at;
        if (silence > DOUBT_MS && silence <= SILENCE_MS) {
            enet_peer_ping(conn->peer);
        } else if (silence > SILENCE_MS) {
            conn->peer->data = NULL;
            enet_peer_reset(conn->peer);
            conn->peer = NULL;
            conn->is_lost = true;
            udp->lost_count++;
        }
    }
}

static bool next_loss(Udp *udp, ConnEvent *event)
{
    for (int conn = 0; udp->lost_count > 0; conn++) {
        if (udp->conns[conn].is_lost) {
            udp->conns[conn].is_lost = false;
            udp->lost_count--;
            *event = (ConnEvent){.kind = CONN_CLOSED, .conn = conn};
            return true;
        }
    }
    return false;
}

static void udp_exchange(Transport *transport, double now)
{
    Udp *udp = (Udp *)transport;
    (void)now;
    /* It fails on one oversized datagram or one unreachable peer, and works on the next call. */
    enet_host_service(udp->host, NULL, 0);
    if (udp->host->serviceTime - udp->swept_at >= SWEEP_MS) {
        sweep(udp);
    }
}

/* The far end drops a packet that comes right behind the handshake, and a caller has no round trip
 * yet to time the resend by. ENet would guess half a second. */
static void guess_round_trip(const Udp *udp, ENetPeer *peer)
{
    const enet_uint32 taken = udp->host->serviceTime - ((Conn *)peer->data)->heard_at + FRAME_MS;
    peer->roundTripTime = taken < peer->roundTripTime ? taken : peer->roundTripTime;
}

static void greet(Udp *udp, ENetPeer *peer)
{
    if (peer->data != NULL) {
        guess_round_trip(udp, peer);
    }
    const int conn = peer->data == NULL ? free_conn(udp) : NO_CONN;
    if (conn != NO_CONN) {
        attach(udp, conn, peer);
    }
    if (peer->data == NULL) {
        enet_peer_disconnect_now(peer, 0);
        return;
    }
    ((Conn *)peer->data)->is_open = true;
    ((Conn *)peer->data)->heard_at = udp->host->serviceTime;
    enet_peer_timeout(peer, 0, UNANSWERED_MS, UNANSWERED_MS);
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
    /* Left alone, the throttle drops unreliable packets unsent whenever the delay rises. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
}

static bool translate(Udp *udp, const ENetEvent *from, ConnEvent *event)
{
    if (from->type == ENET_EVENT_TYPE_CONNECT) {
        greet(udp, from->peer);
    }
    Conn *conn = from->peer->data;
    if (conn == NULL) {
        return false;
    }
    *event = (ConnEvent){.kind = CONN_OPENED,
                         .conn = (int)(conn - udp->conns),
                         .address = address_from_enet(from->peer->address)};
    if (from->type == ENET_EVENT_TYPE_RECEIVE) {
        const bool reliable = (from->packet->flags & ENET_PACKET_FLAG_RELIABLE) != 0;
        event->kind = CONN_PACKET;
        event->packet = (Packet){reliable ? CHANNEL_RELIABLE : CHANNEL_UNRELIABLE,
                                 from->packet->data, from->packet->dataLength};
    } else if (from->type == ENET_EVENT_TYPE_DISCONNECT) {
        event->kind = CONN_CLOSED;
        from->peer->data = NULL;
        conn->peer = NULL;
    }
    return true;
}

static bool udp_next(Transport *transport, ConnEvent *event)
{
    Udp *udp = (Udp *)transport;
    for (;;) {
        enet_packet_destroy(udp->lent);
        udp->lent = NULL;
        ENetEvent next;
        if (enet_host_check_events(udp->host, &next) <= 0) {
            return next_loss(udp, event);
        }
        udp->lent = next.packet;
        if (translate(udp, &next, event)) {
            return true;
        }
    }
}

static void udp_destroy(Transport *transport)
{
    Udp *udp = (Udp *)transport;
    enet_host_flush(udp->host);
    for (size_t i = 0; i < udp->host->peerCount; i++) {
        enet_peer_disconnect_now(&udp->host->peers[i], 0);
    }
    enet_packet_destroy(udp->lent);
    enet_host_destroy(udp->host);
    enet_deinitialize();
    free(udp->backlogs);
    free(udp->conns);
    free(udp);
}

static void set_limits(ENetHost *host, const UdpDef *def)
{
    host->intercept = note_datagram;
    host->maximumPacketSize = PACKET_LIMIT;
    host->maximumWaitingData = (size_t)4 * PACKET_LIMIT;
    if (def->conns_per_ip > 0) {
        host->duplicatePeers = (size_t)def->conns_per_ip;
    }
    if (def->busy) {
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, BUSY_BUFFER_BYTES);
        enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, BUSY_BUFFER_BYTES);
    }
    host->mtu = DATAGRAM_LIMIT;
    for (size_t i = 0; i < host->peerCount; i++) {
        enet_peer_reset(&host->peers[i]); /* Each has already copied the default MTU. */
    }
}

Transport *udp_create(const UdpDef *def, Error *err)
{
    const ENetAddress address = address_to_enet(def->address);
    enet_initialize();
    ENetHost *host = enet_host_create(&address, (size_t)def->conns + SPARE_PEERS, 1, 0, 0);
    if (host == NULL) {
        error_set(err, "UDP port %d is %s. Choose another port.", def->address.port,
                  errno == EACCES ? "reserved for the system"
                                  : "in use by another program, or another copy of the game");
        enet_deinitialize();
        return NULL;
    }
    set_limits(host, def);

    Udp *udp = NEW(Udp, 1);
    *udp = (Udp){
        .transport = {udp_connect, udp_send, udp_disconnect, udp_exchange, udp_next, udp_destroy},
        .host = host,
        .conns = NEW(Conn, def->conns),
        .conn_count = def->conns,
        .backlogs = NEW(size_t, host->peerCount),
    };
    /* A host has no pointer for its user, but with no compressor this one is never read. */
    host->compressor.context = udp;
    return &udp->transport;
}

int udp_port(const Transport *transport)
{
    return ((const Udp *)transport)->host->address.port;
}

UdpTraffic udp_traffic(const Transport *transport)
{
    const ENetHost *host = ((const Udp *)transport)->host;
    return (UdpTraffic){.sent = host->totalSentData, .received = host->totalReceivedData};
}

void udp_listen(Transport *transport, UdpListener *listener, void *context)
{
    Udp *udp = (Udp *)transport;
    udp->listener = listener;
    udp->listener_context = context;
}

void udp_send_datagram(Transport *transport, Datagram datagram, int hops)
{
    const ENetSocket socket = ((Udp *)transport)->host->socket;
    const ENetAddress target = address_to_enet(datagram.address);
    uint8_t bytes[DATAGRAM_LIMIT];
    assert(datagram.size <= sizeof bytes);
    memcpy(bytes, datagram.bytes, datagram.size);
    int usual_hops = 0;
    const bool is_limited =
        hops != ANY_HOPS &&
        getsockopt(socket, IPPROTO_IP, IP_TTL, (char *)&usual_hops, &(socklen_t){sizeof(int)}) ==
            0 &&
        setsockopt(socket, IPPROTO_IP, IP_TTL, (const char *)&hops, sizeof hops) == 0;
    enet_socket_send(socket, &target, &(ENetBuffer){.data = bytes, .dataLength = datagram.size}, 1);
    if (is_limited) {
        setsockopt(socket, IPPROTO_IP, IP_TTL, (const char *)&usual_hops, sizeof usual_hops);
    }
}

void udp_wait(Transport *transport, double seconds)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(((Udp *)transport)->host->socket, &condition, (enet_uint32)(seconds * 1000));
}
