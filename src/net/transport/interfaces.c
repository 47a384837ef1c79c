#define _DEFAULT_SOURCE /* NOLINT: the C library's name, for getifaddrs */

#include "net/transport/interfaces.h"

#include "net/transport/sockets.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#endif

static uint32_t ip_of(const void *socket_address)
{
    return ENET_NET_TO_HOST_32(((const struct sockaddr_in *)socket_address)->sin_addr.s_addr);
}

static void add(Interfaces *interfaces, uint32_t ip, uint32_t mask, bool broadcasts)
{
    if (interfaces->count < INTERFACE_CAPACITY && ip != IP_ANY && !ip_is_loopback(ip)) {
        interfaces->items[interfaces->count++] =
            (Interface){ip, broadcasts && ~mask > 1 ? ip | ~mask : IP_ANY};
    }
}

#ifdef _WIN32

static void ask_system(Interfaces *interfaces)
{
    INTERFACE_INFO all[4 * INTERFACE_CAPACITY];
    DWORD size = 0;
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (WSAIoctl(socket, SIO_GET_INTERFACE_LIST, NULL, 0, all, sizeof all, &size, NULL, NULL) ==
        0) {
        for (const INTERFACE_INFO *one = all; one < all + size / sizeof *all; one++) {
            if ((one->iiFlags & IFF_UP) != 0) {
                add(interfaces, ip_of(&one->iiAddress), ip_of(&one->iiNetmask),
                    (one->iiFlags & IFF_BROADCAST) != 0);
            }
        }
    }
    enet_socket_destroy(socket);
}

#else

static void ask_system(Interfaces *interfaces)
{
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) {
        return;
    }
    for (const struct ifaddrs *one = all; one != NULL; one = one->ifa_next) {
        if (one->ifa_addr != NULL && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & IFF_RUNNING) != 0) {
            add(interfaces, ip_of(one->ifa_addr), ip_of(one->ifa_netmask),
                (one->ifa_flags & IFF_BROADCAST) != 0);
        }
    }
    freeifaddrs(all);
}

#endif

/* Connecting a UDP socket only picks the route, and with it the address to send from. Returns the
 * index of the interface that has it, or -1. */
static int route_to(const Interfaces *interfaces, Address target)
{
    enet_initialize();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    ENetAddress address = address_to_enet(target);
    const bool routed = enet_socket_connect(socket, &address) == 0 &&
                        enet_socket_get_address(socket, &address) == 0;
    enet_socket_destroy(socket);
    enet_deinitialize();
    for (int i = 0; routed && i < interfaces->count; i++) {
        if (interfaces->items[i].ip == address_from_enet(address).ip) {
            return i;
        }
    }
    return -1;
}

Interfaces interfaces_list(void)
{
    Interfaces interfaces = {0};
    enet_initialize();
    ask_system(&interfaces);
    enet_deinitialize();
    const int usual = route_to(&interfaces, (Address){IP_BROADCAST, LAN_PORT});
    if (usual > 0) {
        const Interface first = interfaces.items[0];
        interfaces.items[0] = interfaces.items[usual];
        interfaces.items[usual] = first;
    }
    return interfaces;
}

bool interfaces_lead_to(const Interfaces *interfaces, Address address)
{
    return ip_is_loopback(address.ip) || route_to(interfaces, address) >= 0;
}
