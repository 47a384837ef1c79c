/* What both ends of a WebSocket do alike. A message is one byte of flags, and perhaps a packet.
 *
 * TCP delivers everything, so whatever is sent while a lost segment holds the line up arrives late,
 * in a heap, and ahead of the news. No browser or proxy tells of that. So each end keeps asking the
 * other for an answer, and drops its unreliable packets for as long as one is overdue. */
#ifndef NET_WEB_WEB_LINE_H
#define NET_WEB_WEB_LINE_H

#include "net/transport/transport.h"

enum { WEB_MESSAGE_LIMIT = 1 + PACKET_LIMIT };

typedef struct {
    double heard_at, asked_at;
    double round_trip; /* the quickest of late; 0 until the first answer */
    bool awaits_answer, owes_answer;
} WebLine;

typedef enum { WEB_GARBAGE, WEB_NO_PACKET, WEB_PACKET } WebMessageKind;

WebLine web_line_start(double now);

/* Puts a message in `bytes`, which hold WEB_MESSAGE_LIMIT, and returns its size: 0 if the packet is
 * dropped. Call it with NULL on each exchange too, for what the line itself may have to say. */
size_t web_line_write(WebLine *line, const Packet *packet, double now, uint8_t *bytes);
/* `*packet` points into `bytes`. */
WebMessageKind web_line_read(WebLine *line, const uint8_t *bytes, size_t size, double now,
                             Packet *packet);

/* Whether the far end has been silent for so long that it is to be given up. */
bool web_line_is_dead(const WebLine *line, double now);

#endif
