#include "net/transport/relay_wire.h"

#include <assert.h>
#include <string.h>

#include "net/codec/fields.h"
#include "net/codec/typed_text.h"

void relay_header_wire(Wire *wire, RelayHeader *header)
{
    const unsigned written =
        header->kind << 4 | (unsigned)header->client << 3 | (unsigned)header->slot;
    const unsigned byte = field_choice(wire, written, RELAY_PAGE << 4 | 15);
    *header = (RelayHeader){.kind = byte >> 4, .client = (byte & 8) != 0, .slot = (int)(byte & 7)};
}

void relay_entry_wire(Wire *wire, RelayEntry *entry)
{
    wire_int(wire, &entry->version, 0, 255);
    entry->intent = field_choice(wire, entry->intent, RELAY_TO_RETURN);
    wire_bytes(wire, entry->id.bytes, RELAY_ID_BYTES);
}

void relay_status_wire(Wire *wire, RelayStatus *status)
{
    status->answer = field_choice(wire, status->answer, RELAY_PARTY_FULL);
    wire_uint(wire, &status->neighbours, (1U << RELAY_SLOTS) - 1);
}

void relay_page_wire(Wire *wire, RelayPage *page)
{
    version_wire(wire, &page->version);
    wire_int(wire, &page->port, 0, PORT_MAX);
    PageUrl url = page->url;
    typed_text_wire(wire, url.text, PAGE_URL_LIMIT);
    wire->failed = wire->failed ||
                   (url.text[0] != '\0' && !page_url_parse(url.text, &page->url, IGNORE_ERROR));
}

void relay_send(Transport *transport, int conn, RelayHeader header, Packet packet)
{
    uint8_t bytes[PACKET_LIMIT];
    assert(packet.size < sizeof bytes);
    relay_header_wire(&(Wire){.out = bytes, .size = 1}, &header);
    if (packet.size > 0) {
        memcpy(bytes + 1, packet.bytes, packet.size);
    }
    transport_send(transport, conn, (Packet){packet.channel, bytes, packet.size + 1});
}

void relay_send_entry(Transport *transport, int conn, RelayEntry entry)
{
    uint8_t bytes[sizeof entry];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    relay_entry_wire(&wire, &entry);
    relay_send(transport, conn, (RelayHeader){.kind = RELAY_ENTER},
               (Packet){CHANNEL_RELIABLE, bytes, wire.used});
}
