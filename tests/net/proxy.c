#include "net/proxy.h"

#include <assert.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "net/transport/sockets.h"

enum { STAND_IN_CAPACITY = 256 };

typedef struct {
    double due;
    ENetSocket from;
    int to_port;
    size_t size;
    uint8_t bytes[DATAGRAM_LIMIT + 1];
} Datagram;

struct Proxy {
    LagDef def;
    Random random;
    ProxyCounts counts;
    int cut_port;
    struct pollfd stand_ins[STAND_IN_CAPACITY];
    int real_ports[STAND_IN_CAPACITY];
    int count;
    Datagram *flying;
    int flying_count, flying_capacity;
};

static ENetSocket stand_in_for(Proxy *proxy, int port)
{
    for (int i = 0; i < proxy->count; i++) {
        if (proxy->real_ports[i] == port) {
            return proxy->stand_ins[i].fd;
        }
    }
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    const ENetAddress loopback = address_to_enet((Address){.ip = IP_LOOPBACK});
    const int status = enet_socket_bind(socket, &loopback);
    assert(status == 0 && proxy->count < STAND_IN_CAPACITY);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    proxy->real_ports[proxy->count] = port;
    proxy->stand_ins[proxy->count++] = (struct pollfd){.fd = socket, .events = POLLIN};
    return socket;
}

Proxy *proxy_create(const LagDef *def)
{
    Proxy *proxy = NEW(Proxy, 1);
    proxy->def = *def;
    proxy->random = (Random){def->seed};
    return proxy;
}

void proxy_set_loss(Proxy *proxy, double share)
{
    proxy->def.loss = share;
}

void proxy_destroy(Proxy *proxy)
{
    if (proxy == NULL) {
        return;
    }
    for (int i = 0; i < proxy->count; i++) {
        enet_socket_destroy(proxy->stand_ins[i].fd);
    }
    free(proxy->flying);
    free(proxy);
}

int proxy_stand_in(Proxy *proxy, int port)
{
    ENetAddress address;
    enet_socket_get_address(stand_in_for(proxy, port), &address);
    return address.port;
}

void proxy_cut(Proxy *proxy, int port)
{
    proxy->cut_port = port;
}

static bool take_off(Proxy *proxy, int index, double now)
{
    const LagDef *def = &proxy->def;
    Datagram datagram = {.to_port = proxy->real_ports[index]};
    ENetAddress sender;
    ENetBuffer buffer = {.data = datagram.bytes, .dataLength = sizeof datagram.bytes};
    const int size = enet_socket_receive(proxy->stand_ins[index].fd, &sender, &buffer, 1);
    if (size < 0 || size > DATAGRAM_LIMIT) {
        proxy->counts.oversized++;
    } else if (size > 0 &&
               (random_chance(&proxy->random, def->loss) || proxy->cut_port == sender.port ||
                proxy->cut_port == datagram.to_port)) {
        proxy->counts.lost++;
    } else if (size > 0) {
        datagram.size = (size_t)size;
        datagram.from = stand_in_for(proxy, sender.port);
        datagram.due = now + def->delay_seconds +
                       random_real(&proxy->random, -def->jitter_seconds, def->jitter_seconds);
        proxy->flying = memory_reserve(proxy->flying, &proxy->flying_capacity,
                                       proxy->flying_count + 1, sizeof datagram);
        proxy->flying[proxy->flying_count++] = datagram;
    }
    return size > 0;
}

static void land(Proxy *proxy, Datagram *datagram)
{
    const ENetAddress to = address_to_enet((Address){IP_LOOPBACK, datagram->to_port});
    enet_socket_send(datagram->from, &to,
                     &(ENetBuffer){.data = datagram->bytes, .dataLength = datagram->size}, 1);
    proxy->counts.passed++;
}

void proxy_pump(Proxy *proxy, double now)
{
    poll(proxy->stand_ins, (nfds_t)proxy->count, 0);
    for (int i = 0; i < proxy->count; i++) {
        while ((proxy->stand_ins[i].revents & POLLIN) && take_off(proxy, i, now)) {
        }
    }
    int kept = 0;
    for (int i = 0; i < proxy->flying_count; i++) {
        if (proxy->flying[i].due <= now) {
            land(proxy, &proxy->flying[i]);
        } else if (kept++ != i) {
            proxy->flying[kept - 1] = proxy->flying[i];
        }
    }
    proxy->flying_count = kept;
}

ProxyCounts proxy_counts(const Proxy *proxy)
{
    return proxy->counts;
}
