#include "net/transport/relay_server.h"

#include <string.h>

#include "base/memory.h"
#include "base/token_bucket.h"
#include "base/wall_clock.h"
#include "net/codec/fields.h"
#include "net/transport/udp.h"

static const double ENTRY_SECONDS = 5;
static const double UPKEEP_SECONDS = 0.05, POLL_SECONDS = 0.002;
static const double BATCH_SECONDS = 0.001;
enum { BATCH_PACKETS = 128 };
/* A host that sends its rooms to three guests at once stays within this. */
static const TokenBucket ALLOWANCE = {.per_second = 640e3, .capacity = 1280e3};
enum { PACKET_COST = 400 }; /* counted on top of its bytes, so that tiny ones are capped too */

typedef struct {
    RelayId id;
    uint32_t slots; /* a bit for each in use; none in a free table */
    int conns[RELAY_SLOTS];
} Table;

typedef struct {
    bool connected;
    double connected_at;
    Table *table; /* NULL until admitted */
    int slot;
    TokenBucket allowance;
} User;

struct Relay {
    Transport *transport;
    User users[RELAY_CONNS]; /* by connection */
    Table tables[RELAY_CONNS];
    RelayPage page;
    RelayLoad load;
    double now, swept_at;
};

static void send_status(Relay *relay, int conn, RelayStatus status)
{
    uint8_t bytes[sizeof status];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    relay_status_wire(&wire, &status);
    relay_send(relay->transport, conn, (RelayHeader){.kind = RELAY_STATUS},
               (Packet){CHANNEL_RELIABLE, bytes, wire.used});
}

static void send_page(Relay *relay, int conn)
{
    uint8_t bytes[2 * sizeof relay->page];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    relay_page_wire(&wire, &relay->page);
    relay_send(relay->transport, conn, (RelayHeader){.kind = RELAY_PAGE},
               (Packet){CHANNEL_RELIABLE, bytes, wire.used});
}

static void announce_slots(Relay *relay, const Table *table)
{
    for (int slot = 0; slot < RELAY_SLOTS; slot++) {
        if (table->slots >> slot & 1) {
            send_status(relay, table->conns[slot],
                        (RelayStatus){RELAY_ADMITTED, table->slots & ~(1U << slot)});
        }
    }
}

static void dismiss(Relay *relay, int conn)
{
    const User user = relay->users[conn];
    relay->users[conn] = (User){0};
    transport_disconnect(relay->transport, conn);
    if (user.table != NULL) {
        user.table->slots &= ~(1U << user.slot);
        relay->load.users--;
        relay->load.parties -= user.table->slots == 0;
        announce_slots(relay, user.table);
    }
}

/* The table with this id, or else a free one, of which each connection has its own to spare. */
static Table *table_for(Relay *relay, const RelayId *id)
{
    Table *spare = relay->tables;
    for (Table *table = relay->tables; table < relay->tables + RELAY_CONNS; table++) {
        if (table->slots == 0) {
            spare = table;
        } else if (memcmp(table->id.bytes, id->bytes, RELAY_ID_BYTES) == 0) {
            return table;
        }
    }
    return spare;
}

static RelayAnswer answer_to(const RelayEntry *entry, const Table *table)
{
    if (entry->version != RELAY_VERSION) {
        return RELAY_OTHER_VERSION;
    }
    if (entry->intent == RELAY_TO_JOIN && table->slots == 0) {
        return RELAY_NO_PARTY;
    }
    if (entry->intent == RELAY_TO_HOST && table->slots != 0) {
        return RELAY_CODE_IN_USE;
    }
    return table->slots == (1U << RELAY_SLOTS) - 1 ? RELAY_PARTY_FULL : RELAY_ADMITTED;
}

static bool admit(Relay *relay, int conn, Wire *wire)
{
    RelayEntry entry = {0};
    relay_entry_wire(wire, &entry);
    if (entry.version == RELAY_VERSION && !read_whole(wire)) {
        return false;
    }
    Table *table = table_for(relay, &entry.id);
    const RelayAnswer answer = answer_to(&entry, table);
    if (answer != RELAY_ADMITTED) {
        send_status(relay, conn, (RelayStatus){.answer = answer});
        return false;
    }
    User *user = &relay->users[conn];
    while (table->slots >> user->slot & 1) {
        user->slot++;
    }
    user->table = table;
    relay->load.users++;
    relay->load.parties += table->slots == 0;
    table->id = entry.id;
    table->slots |= 1U << user->slot;
    table->conns[user->slot] = conn;
    if (relay->page.port != 0) {
        send_page(relay, conn);
    }
    announce_slots(relay, table);
    return true;
}

/* Returns whether the sender may stay. */
static bool receive(Relay *relay, int conn, Packet packet)
{
    User *user = &relay->users[conn];
    Wire wire = {.in = packet.bytes, .size = packet.size};
    RelayHeader header = {0};
    relay_header_wire(&wire, &header);
    /* Unreliable packets give way first, so that a host is never thrown out for busy guests. */
    const bool unreliable = packet.channel == CHANNEL_UNRELIABLE;
    if (unreliable && bucket_level(&user->allowance, relay->now) < ALLOWANCE.capacity / 2) {
        return true;
    }
    if (wire.failed || (unreliable && packet.size > DATAGRAM_LIMIT) ||
        !bucket_allows(&user->allowance, (double)packet.size + PACKET_COST, relay->now)) {
        return false;
    }
    if (user->table == NULL) {
        return header.kind == RELAY_ENTER && admit(relay, conn, &wire);
    }
    if (header.kind != RELAY_DATA && header.kind != RELAY_DISCONNECT) {
        return false;
    }
    if (header.slot != user->slot && (user->table->slots >> header.slot & 1)) {
        relay_send(relay->transport, user->table->conns[header.slot],
                   (RelayHeader){header.kind, header.client, user->slot},
                   (Packet){packet.channel, packet.bytes + 1, packet.size - 1});
        relay->load.packets++;
    }
    return true;
}

static void drop_idle_users(Relay *relay)
{
    for (int conn = 0; conn < RELAY_CONNS; conn++) {
        const User *user = &relay->users[conn];
        if (user->connected && user->table == NULL &&
            relay->now > user->connected_at + ENTRY_SECONDS) {
            dismiss(relay, conn);
        }
    }
}

Relay *relay_create(Transport *transport)
{
    Relay *relay = NEW(Relay, 1);
    relay->transport = transport;
    return relay;
}

void relay_destroy(Relay *relay)
{
    free(relay);
}

void relay_set_page(Relay *relay, const RelayPage *page)
{
    relay->page = *page;
}

bool relay_update(Relay *relay, double now)
{
    relay->now = now;
    if (now > relay->swept_at + 1) {
        relay->swept_at = now;
        drop_idle_users(relay);
    }
    bool busy = false;
    transport_exchange(relay->transport, now);
    for (ConnEvent event; transport_next(relay->transport, &event); busy = true) {
        if (event.kind == CONN_OPENED) {
            relay->users[event.conn] =
                (User){.connected = true, .connected_at = now, .allowance = ALLOWANCE};
        } else if (event.kind == CONN_CLOSED || !receive(relay, event.conn, event.packet)) {
            dismiss(relay, event.conn);
        }
    }
    return busy;
}

void relay_serve(Relay *relay, Transport *socket, bool has_others)
{
    const double now = wall_seconds();
    const int64_t before = relay->load.packets;
    if (!relay_update(relay, now)) {
        udp_wait(socket, has_others ? POLL_SECONDS : UPKEEP_SECONDS);
    } else if (relay->load.packets - before < BATCH_PACKETS) {
        /* An exchange visits every connection, however little it finds, so let some work gather. */
        wall_sleep(BATCH_SECONDS);
    }
}

RelayLoad relay_load(const Relay *relay)
{
    return relay->load;
}
