#include "net/link/reliable_stream.h"

#include "base/maths.h"
#include "base/memory.h"

static int entrusted_size(const Stream *stream)
{
    return stream->entrusted > stream->acknowledged
               ? (int)(stream->entrusted - stream->acknowledged)
               : 0;
}

void stream_free(Stream *stream)
{
    free(stream->bytes);
    *stream = (Stream){0};
}

static uint8_t *make_room(Stream *stream, int size)
{
    const int end = stream->first + stream->size;
    RESERVE(stream->bytes, stream->capacity, end + size);
    return stream->bytes + end;
}

static uint8_t *pending_at(const Stream *stream, int offset)
{
    return stream->bytes + stream->first + offset;
}

void stream_append(Stream *stream, Span record)
{
    const int size = 1 + record.size;
    Wire wire = {.out = make_room(stream, size), .size = (size_t)size};
    field_span(&wire, &record, STREAM_RECORD_LIMIT);
    stream->size += span_written(&wire).size;
}

int stream_backlog(const Stream *stream)
{
    return stream->size - entrusted_size(stream);
}

static StreamSlice slice_from(const Stream *stream, int start, int limit)
{
    const int most = int_min(start + limit, STREAM_WINDOW);
    int end = start;
    while (end < stream->size && end + 1 + *pending_at(stream, end) <= most) {
        end += 1 + *pending_at(stream, end);
    }
    return (StreamSlice){sequence_of(stream->acknowledged + start),
                         {end > start ? pending_at(stream, start) : NULL, end - start}};
}

StreamSlice stream_slice(const Stream *stream, int limit)
{
    return slice_from(stream, entrusted_size(stream), limit);
}

StreamSlice stream_next_slice(Stream *stream, int limit, double now, double patience)
{
    const bool is_overdue =
        stream->timed > stream->acknowledged && now > stream->timed_at + patience;
    if (is_overdue) {
        memset(stream->ends, 0, sizeof stream->ends);
    }
    const int64_t fresh = stream->ends[0] - stream->acknowledged;
    const int start = fresh > entrusted_size(stream) ? (int)fresh : entrusted_size(stream);
    const StreamSlice slice = slice_from(stream, start, limit);
    const int64_t end = stream->acknowledged + start + slice.records.size;
    memmove(stream->ends, stream->ends + 1, sizeof stream->ends - sizeof *stream->ends);
    stream->ends[STREAM_COPIES - 1] = end;
    if (is_overdue || stream->timed <= stream->acknowledged) {
        stream->timed = end;
        stream->timed_at = now;
    }
    return slice;
}

void stream_entrust(Stream *stream, StreamSlice slice)
{
    stream->entrusted = stream->acknowledged + entrusted_size(stream) + slice.records.size;
}

void stream_acknowledge(Stream *stream, Sequence received)
{
    const int64_t acked = sequence_near(received, stream->acknowledged) - stream->acknowledged;
    int end = 0;
    while (end < acked && end < stream->size) {
        end += 1 + *pending_at(stream, end);
    }
    if (end > 0 && end == acked) {
        stream->acknowledged += end;
        stream->size -= end;
        stream->first += end;
    }
    /* Not at every ack, or a long backlog would be moved thousands of times. */
    if (stream->first > stream->size) {
        memmove(stream->bytes, pending_at(stream, 0), (size_t)stream->size);
        stream->first = 0;
    }
}

Wire stream_receive(Stream *stream, StreamSlice slice)
{
    const int64_t known = stream->received - sequence_near(slice.start, stream->received);
    if (known < 0 || known >= slice.records.size) {
        return (Wire){0};
    }
    stream->received += slice.records.size - known;
    Wire reader = span_reader(slice.records);
    reader.used = (size_t)known;
    return reader;
}

bool stream_next_record(Wire *reader, Span *record)
{
    if (reader->used == reader->size) {
        return false;
    }
    field_span(reader, record, STREAM_RECORD_LIMIT);
    return !reader->failed;
}
