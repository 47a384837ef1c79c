#include "net/stream.h"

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
    free(stream->pending);
    *stream = (Stream){0};
}

void stream_append(Stream *stream, Span record)
{
    const int size = 1 + record.size;
    stream->pending = memory_reserve(stream->pending, &stream->capacity, stream->size + size, 1);
    Wire wire = {.out = stream->pending + stream->size, .size = (size_t)size};
    field_span(&wire, &record, STREAM_RECORD_LIMIT);
    stream->size += span_written(&wire).size;
}

int stream_backlog(const Stream *stream)
{
    return stream->size - entrusted_size(stream);
}

StreamSlice stream_slice(const Stream *stream, int limit)
{
    const int start = entrusted_size(stream);
    const int most = int_min(start + limit, STREAM_WINDOW);
    int end = start;
    while (end < stream->size && end + 1 + stream->pending[end] <= most) {
        end += 1 + stream->pending[end];
    }
    return (StreamSlice){serial_of(stream->acknowledged + start),
                         {end > start ? stream->pending + start : NULL, end - start}};
}

void stream_entrust(Stream *stream, StreamSlice slice)
{
    stream->entrusted = stream->acknowledged + entrusted_size(stream) + slice.records.size;
}

void stream_acknowledge(Stream *stream, Serial received)
{
    const int64_t news = serial_near(received, stream->acknowledged) - stream->acknowledged;
    int end = 0;
    while (end < news && end < stream->size) {
        end += 1 + stream->pending[end];
    }
    if (end > 0 && end == news) {
        stream->acknowledged += end;
        stream->size -= end;
        memmove(stream->pending, stream->pending + end, (size_t)stream->size);
    }
}

Wire stream_receive(Stream *stream, StreamSlice slice)
{
    const int64_t known = stream->received - serial_near(slice.start, stream->received);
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
