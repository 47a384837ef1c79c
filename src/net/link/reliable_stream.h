/* A reliable, ordered stream over unreliable packets. Each record goes in three packets running, so
 * a loss is mostly repaired by the next one. If an ack is overdue, all go again. */
#ifndef NET_LINK_RELIABLE_STREAM_H
#define NET_LINK_RELIABLE_STREAM_H

#include "net/codec/fields.h"
#include "net/codec/sequence.h"

enum {
    STREAM_RECORD_LIMIT = 255,
    STREAM_COPIES = 3,
    STREAM_WINDOW = 24000, /* bytes on their way; a Sequence tells 32,768 apart */
};

/* Whole records, each behind a byte that gives its length. */
typedef struct {
    Sequence start; /* how many bytes of the stream came before */
    Span records;
} StreamSlice;

/* Both directions of one link. Starts zeroed. */
typedef struct {
    uint8_t *bytes; /* from `first` on, the `size` that follow the acknowledged ones */
    int first, size, capacity;
    int64_t acknowledged;
    int64_t entrusted; /* bytes up to here went in reliable packets, and need no repeating */
    int64_t ends[STREAM_COPIES]; /* of the last slices, the oldest first */
    int64_t timed;               /* an ack is awaited for the bytes up to here, */
    double timed_at;             /* and has been since then */
    int64_t received;
} Stream;

void stream_free(Stream *stream);
void stream_append(Stream *stream, Span record);

/* How many bytes are to be repeated. */
int stream_backlog(const Stream *stream);
/* The oldest of them that fit in `limit`. It lasts until the stream is next changed. */
StreamSlice stream_slice(const Stream *stream, int limit);
/* Likewise for the next packet: only the records that have yet to go STREAM_COPIES times, unless
 * an ack has been awaited for longer than `patience` seconds. */
StreamSlice stream_next_slice(Stream *stream, int limit, double now, double patience);
/* Says that such a slice has gone in a reliable packet. */
void stream_entrust(Stream *stream, StreamSlice slice);
void stream_acknowledge(Stream *stream, Sequence received);

/* Returns the records of a slice that are new, for stream_next_record. */
Wire stream_receive(Stream *stream, StreamSlice slice);
/* False at the end, or with `reader->failed` on a record that is cut short. */
bool stream_next_record(Wire *reader, Span *record);

#endif
