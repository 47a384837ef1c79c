#include "net/web/web_line.h"

#include <assert.h>
#include <string.h>

#include "base/maths.h"

enum { RELIABLE = 1, UNRELIABLE = 2, ASKS = 4, ANSWERS = 8, ALL_FLAGS = 15 };

static const double ASK_SECONDS = 0.1;     /* along with a packet */
static const double PING_SECONDS = 1;      /* with none */
static const double OVERDUE_SECONDS = 0.2; /* past the round trip; the far end answers in a frame */
static const double SILENCE_SECONDS = 6;
static const double ROUND_TRIP_RISE = 0.1; /* of the way to a slower answer */

WebLine web_line_start(double now)
{
    return (WebLine){.heard_at = now, .asked_at = now};
}

static bool is_held_up(const WebLine *line, double now)
{
    return line->awaits_answer && line->round_trip > 0 &&
           now > line->asked_at + line->round_trip + OVERDUE_SECONDS;
}

size_t web_line_write(WebLine *line, const Packet *packet, double now, uint8_t *bytes)
{
    if (packet != NULL && packet->channel == CHANNEL_UNRELIABLE && is_held_up(line, now)) {
        return 0;
    }
    const bool asks = !line->awaits_answer &&
                      now >= line->asked_at + (packet != NULL ? ASK_SECONDS : PING_SECONDS);
    bytes[0] = (uint8_t)((asks ? ASKS : 0) | (line->owes_answer ? ANSWERS : 0));
    line->owes_answer = false;
    if (asks) {
        line->awaits_answer = true;
        line->asked_at = now;
    }
    if (packet == NULL) {
        return bytes[0] != 0;
    }
    assert(packet->size <= PACKET_LIMIT);
    bytes[0] |= packet->channel == CHANNEL_RELIABLE ? RELIABLE : UNRELIABLE;
    if (packet->size > 0) {
        memcpy(bytes + 1, packet->bytes, packet->size);
    }
    return 1 + packet->size;
}

static void note_answer(WebLine *line, double now)
{
    const double taken = real_max(now - line->asked_at, 0.001);
    const double risen = line->round_trip + ROUND_TRIP_RISE * (taken - line->round_trip);
    line->round_trip = line->round_trip > 0 ? real_min(taken, risen) : taken;
    line->awaits_answer = false;
}

WebMessageKind web_line_read(WebLine *line, const uint8_t *bytes, size_t size, double now,
                             Packet *packet)
{
    if (size == 0 || size > WEB_MESSAGE_LIMIT || bytes[0] > ALL_FLAGS) {
        return WEB_GARBAGE;
    }
    const int channel = bytes[0] & (RELIABLE | UNRELIABLE);
    if (channel == (RELIABLE | UNRELIABLE) || (channel == 0 && size > 1)) {
        return WEB_GARBAGE;
    }
    line->heard_at = now;
    line->owes_answer = line->owes_answer || (bytes[0] & ASKS) != 0;
    if ((bytes[0] & ANSWERS) != 0 && line->awaits_answer) {
        note_answer(line, now);
    }
    *packet =
        (Packet){channel == RELIABLE ? CHANNEL_RELIABLE : CHANNEL_UNRELIABLE, bytes + 1, size - 1};
    return channel != 0 ? WEB_PACKET : WEB_NO_PACKET;
}

bool web_line_is_dead(const WebLine *line, double now)
{
    return now > line->heard_at + SILENCE_SECONDS;
}
