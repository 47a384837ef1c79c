#include "replay/chunk.h"

#include <assert.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* As in PNG, a transfer that changes line ends or drops the eighth bit spoils it at once. */
static const uint8_t SIGNATURE[] = {0x89, 'K', 'B', 'R', '\r', '\n', 0x1a, '\n'};

enum { WORD_SIZE = 4, STRIDE = 1 << 14, RAW_WINDOW = -MAX_WBITS, MEMORY_LEVEL = 8 };
enum { BETWEEN_BLOCKS = 128 }; /* inflate's `data_type` there, with no bits left over */

struct ChunkWriter {
    Bytes *file;
    z_stream stream;
    uint32_t crc;
    int offset, unpacked;
};

struct ChunkReader {
    SpoolReader file;
    z_stream stream;
    uint32_t crc;
    int start, next; /* the offsets of the latest chunk and the one after */
    int fed;         /* and of the first byte that inflate has not been given */
    int unpacked, unpacked_before;
    bool drained, spoilt, flushed;
    Bytes inflated;
    uint8_t packed[STRIDE];
};

ChunkWriter *chunk_writer_resume(Bytes *file, const ChunkMark *mark)
{
    ChunkWriter *writer = NEW(ChunkWriter, 1);
    *writer =
        (ChunkWriter){file, .crc = mark->crc, .offset = mark->offset, .unpacked = mark->unpacked};
    const int status = deflateInit2(&writer->stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_WINDOW,
                                    MEMORY_LEVEL, Z_FILTERED);
    assert(status == Z_OK);
    return writer;
}

ChunkWriter *chunk_writer_create(Bytes *file)
{
    bytes_append(file, SIGNATURE, sizeof SIGNATURE);
    return chunk_writer_resume(file, &(ChunkMark){.offset = sizeof SIGNATURE});
}

void chunk_writer_destroy(ChunkWriter *writer)
{
    deflateEnd(&writer->stream);
    free(writer);
}

static void deflate_more(ChunkWriter *writer, const uint8_t *data, int size, int flush)
{
    z_stream *stream = &writer->stream;
    stream->next_in = data;
    stream->avail_in = (uInt)size;
    do {
        stream->next_out = bytes_writer(writer->file, STRIDE).out;
        stream->avail_out = STRIDE;
        deflate(stream, flush);
        writer->file->size += STRIDE - (int)stream->avail_out;
    } while (stream->avail_out == 0);
}

static void put_word(uint8_t *place, uint32_t word)
{
    wire_uint(&(Wire){.out = place, .size = WORD_SIZE}, &word, UINT32_MAX);
}

void chunk_write(ChunkWriter *writer, ChunkTag tag, const Bytes *body)
{
    static const uint8_t BLANK[WORD_SIZE] = {0};
    Bytes *file = writer->file;
    const int start = file->size;
    bytes_append(file, BLANK, WORD_SIZE);
    deflate_more(writer, &(uint8_t){(uint8_t)tag}, 1, Z_NO_FLUSH);
    deflate_more(writer, body->data, body->size, Z_SYNC_FLUSH);
    const int size = file->size - start;
    put_word(file->data + start, (uint32_t)(size - WORD_SIZE));
    writer->crc = (uint32_t)crc32(writer->crc, file->data + start, (uInt)size);
    bytes_append(file, BLANK, WORD_SIZE);
    put_word(file->data + start + size, writer->crc);
    writer->offset += size + WORD_SIZE;
    writer->unpacked += 1 + body->size;
}

void chunk_writer_mark(ChunkWriter *writer, ChunkMark *mark)
{
    *mark = (ChunkMark){writer->offset, writer->unpacked, .crc = writer->crc};
    deflateGetDictionary(&writer->stream, mark->history, &mark->history_size);
}

int chunk_writer_size(const ChunkWriter *writer)
{
    return int_max(writer->offset, writer->unpacked);
}

static void stand_at(ChunkReader *reader, const ChunkMark *mark)
{
    inflateReset(&reader->stream);
    inflateSetDictionary(&reader->stream, mark->history, mark->history_size);
    reader->next = mark->offset;
    reader->unpacked = reader->unpacked_before = mark->unpacked;
    reader->crc = mark->crc;
    reader->drained = reader->flushed = true;
    reader->spoilt = false;
}

ChunkReader *chunk_reader_create(const Spool *spool)
{
    ChunkReader *reader = NEW(ChunkReader, 1);
    reader->file.spool = spool;
    const int status = inflateInit2(&reader->stream, RAW_WINDOW);
    assert(status == Z_OK);
    stand_at(reader, &(ChunkMark){.offset = sizeof SIGNATURE});
    return reader;
}

void chunk_reader_destroy(ChunkReader *reader)
{
    if (reader != NULL) {
        spool_reader_close(&reader->file);
        inflateEnd(&reader->stream);
        bytes_free(&reader->inflated);
        free(reader);
    }
}

static bool fail_to_read(const ChunkReader *reader, Error *err)
{
    return error_set(err, "cannot read on from byte %d", reader->start);
}

bool chunk_check_signature(ChunkReader *reader, Error *err)
{
    const int size = int_min(spool_size(reader->file.spool), sizeof SIGNATURE);
    if (!spool_read(&reader->file, 0, reader->packed, size)) {
        return fail_to_read(reader, err);
    }
    for (int i = 0; i < (int)sizeof SIGNATURE; i++) {
        if (i == size || reader->packed[i] != SIGNATURE[i]) {
            return error_set(err, "not a Kingsbreach replay, or %s at byte %d",
                             i == size ? "cut off" : "damaged", i);
        }
    }
    return true;
}

static bool is_too_large(const ChunkReader *reader)
{
    return reader->unpacked - reader->unpacked_before > CHUNK_SIZE_LIMIT ||
           reader->unpacked > REPLAY_SIZE_LIMIT;
}

static void inflate_stride(ChunkReader *reader)
{
    z_stream *stream = &reader->stream;
    const int end = reader->next - WORD_SIZE;
    if (stream->avail_in == 0) {
        const int size = int_min(end - reader->fed, STRIDE);
        reader->spoilt = !spool_read(&reader->file, reader->fed, reader->packed, size);
        reader->fed += size;
        stream->next_in = reader->packed;
        stream->avail_in = reader->spoilt ? 0 : (uInt)size;
    }
    stream->next_out = bytes_writer(&reader->inflated, STRIDE).out;
    stream->avail_out = STRIDE;
    const int status = inflate(stream, Z_SYNC_FLUSH);
    reader->inflated.size += STRIDE - (int)stream->avail_out;
    reader->unpacked += STRIDE - (int)stream->avail_out;
    reader->flushed = status == Z_OK ? stream->data_type == BETWEEN_BLOCKS : reader->flushed;
    reader->spoilt = reader->spoilt || (status != Z_OK && status != Z_BUF_ERROR);
    reader->drained = reader->spoilt || is_too_large(reader) ||
                      (reader->fed == end && stream->avail_in == 0 && stream->avail_out > 0);
}

void chunk_fill(ChunkReader *reader, Chunk *chunk, int size)
{
    if (reader->drained || chunk->body.failed) {
        return;
    }
    Bytes *inflated = &reader->inflated;
    if (chunk->body.used > 0) {
        inflated->size -= (int)chunk->body.used;
        memmove(inflated->data, inflated->data + chunk->body.used, (size_t)inflated->size);
    }
    while (!reader->drained && inflated->size < size) {
        inflate_stride(reader);
    }
    chunk->body = bytes_reader(inflated);
}

bool chunk_close(ChunkReader *reader, Error *err)
{
    while (!reader->drained) {
        reader->inflated.size = 0;
        inflate_stride(reader);
    }
    if (reader->spoilt) {
        return error_set(err, "damaged between bytes %d and %d", reader->start, reader->next - 1);
    }
    if (reader->unpacked - reader->unpacked_before > CHUNK_SIZE_LIMIT) {
        return error_set(err, "a part is over the limit of %d MiB once unpacked, at byte %d",
                         CHUNK_SIZE_LIMIT >> 20, reader->start);
    }
    return !is_too_large(reader) ||
           error_set(err, "over the limit of %d MiB once unpacked, at byte %d",
                     REPLAY_SIZE_LIMIT >> 20, reader->start);
}

static bool read_word(ChunkReader *reader, int offset, uint32_t *word)
{
    uint8_t bytes[WORD_SIZE] = {0};
    const bool read = spool_read(&reader->file, offset, bytes, WORD_SIZE);
    wire_uint(&(Wire){.in = bytes, .size = WORD_SIZE}, word, UINT32_MAX);
    return read;
}

/* Finds the chunk's end, and whether it is spoilt, before any of it is believed. */
static bool check_frame(ChunkReader *reader, Error *err)
{
    const int file_size = spool_size(reader->file.spool);
    const int most = file_size - reader->start - 2 * WORD_SIZE;
    uint32_t size = 0;
    bool read = most < 0 || read_word(reader, reader->start, &size);
    if (most < 0 || size > (uint32_t)most) {
        return error_set(err, "cut off after byte %d of %d", reader->start, file_size);
    }
    const int end = reader->start + WORD_SIZE + (int)size;
    for (int at = reader->start; at < end && read; at += STRIDE) {
        const int stride = int_min(end - at, STRIDE);
        read = spool_read(&reader->file, at, reader->packed, stride);
        reader->crc = (uint32_t)crc32(reader->crc, reader->packed, (uInt)stride);
    }
    uint32_t crc = 0;
    read = read && read_word(reader, end, &crc);
    reader->next = end + WORD_SIZE;
    reader->spoilt = crc != reader->crc || !read;
    return read || fail_to_read(reader, err);
}

bool chunk_open(ChunkReader *reader, Chunk *chunk, Error *err)
{
    if (!chunk_close(reader, err)) {
        return false;
    }
    reader->start = reader->next;
    if (!check_frame(reader, err)) {
        return false;
    }
    reader->fed = reader->start + WORD_SIZE;
    reader->stream.avail_in = 0;
    reader->unpacked_before = reader->unpacked;
    reader->inflated.size = 0;
    reader->drained = reader->spoilt;
    *chunk = (Chunk){0};
    chunk_fill(reader, chunk, CHUNK_WINDOW);
    uint8_t tag = 0;
    wire_bytes(&chunk->body, &tag, 1);
    chunk->tag = (ChunkTag)tag;
    reader->spoilt = reader->spoilt || chunk->body.failed;
    return !reader->drained || chunk_close(reader, err);
}

int chunk_reader_offset(const ChunkReader *reader)
{
    return reader->next;
}

int chunk_reader_size(const ChunkReader *reader)
{
    return int_max(reader->next, reader->unpacked);
}

bool chunk_reader_mark(ChunkReader *reader, ChunkMark *mark)
{
    assert(reader->drained);
    if (reader->flushed) {
        *mark = (ChunkMark){reader->next, reader->unpacked, .crc = reader->crc};
        inflateGetDictionary(&reader->stream, mark->history, &mark->history_size);
    }
    return reader->flushed;
}

bool chunk_seek(ChunkReader *reader, const ChunkMark *mark, int offset, Error *err)
{
    if (reader->spoilt || reader->next < mark->offset || reader->next > offset) {
        stand_at(reader, mark);
    }
    bool sound = true;
    for (Chunk passed; sound && reader->next < offset;) {
        sound = chunk_open(reader, &passed, err);
    }
    return sound;
}
