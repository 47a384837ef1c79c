#include "replay/chunk.h"

#include <assert.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"

/* As in PNG, a transfer that changes line ends or drops the eighth bit spoils it at once. */
static const uint8_t SIGNATURE[] = {0x89, 'K', 'B', 'R', '\r', '\n', 0x1a, '\n'};

enum { WORD_SIZE = 4, STRIDE = 1 << 14, RAW_WINDOW = -MAX_WBITS, MEMORY_LEVEL = 8 };
enum { CHUNK_SIZE_LIMIT = 65 << 20 }; /* a full set of the largest rooms */

struct ChunkWriter {
    Bytes *file;
    z_stream stream;
    uint32_t crc;
};

struct ChunkReader {
    Wire file;
    z_stream stream;
    uint32_t crc;
    Bytes inflated;
};

ChunkWriter *chunk_writer_create(Bytes *file)
{
    ChunkWriter *writer = NEW(ChunkWriter, 1);
    writer->file = file;
    const int status = deflateInit2(&writer->stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_WINDOW,
                                    MEMORY_LEVEL, Z_FILTERED);
    assert(status == Z_OK);
    bytes_append(file, SIGNATURE, sizeof SIGNATURE);
    return writer;
}

void chunk_writer_destroy(ChunkWriter *writer)
{
    deflateEnd(&writer->stream);
    free(writer);
}

static void squeeze(ChunkWriter *writer, const uint8_t *data, int size, int flush)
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
    squeeze(writer, &(uint8_t){(uint8_t)tag}, 1, Z_NO_FLUSH);
    squeeze(writer, body->data, body->size, Z_SYNC_FLUSH);
    const int size = file->size - start;
    put_word(file->data + start, (uint32_t)(size - WORD_SIZE));
    writer->crc = (uint32_t)crc32(writer->crc, file->data + start, (uInt)size);
    bytes_append(file, BLANK, WORD_SIZE);
    put_word(file->data + start + size, writer->crc);
}

ChunkReader *chunk_reader_create(const uint8_t *file, size_t size, Error *err)
{
    for (size_t i = 0; i < sizeof SIGNATURE; i++) {
        if (i == size || file[i] != SIGNATURE[i]) {
            error_set(err, "not a Kingsbreach replay, or %s at byte %d",
                      i == size ? "cut off" : "damaged", (int)i);
            return NULL;
        }
    }
    ChunkReader *reader = NEW(ChunkReader, 1);
    reader->file = (Wire){.in = file, .size = size, .used = sizeof SIGNATURE};
    const int status = inflateInit2(&reader->stream, RAW_WINDOW);
    assert(status == Z_OK);
    return reader;
}

void chunk_reader_destroy(ChunkReader *reader)
{
    if (reader != NULL) {
        inflateEnd(&reader->stream);
        bytes_free(&reader->inflated);
        free(reader);
    }
}

static bool expand(ChunkReader *reader, const uint8_t *data, uint32_t size)
{
    z_stream *stream = &reader->stream;
    stream->next_in = data;
    stream->avail_in = size;
    reader->inflated.size = 0;
    int status = Z_OK;
    do {
        stream->next_out = bytes_writer(&reader->inflated, STRIDE).out;
        stream->avail_out = STRIDE;
        status = inflate(stream, Z_SYNC_FLUSH);
        reader->inflated.size += STRIDE - (int)stream->avail_out;
    } while (status == Z_OK && stream->avail_out == 0 && reader->inflated.size <= CHUNK_SIZE_LIMIT);
    return (status == Z_OK || status == Z_BUF_ERROR) && reader->inflated.size > 0;
}

bool chunk_read(ChunkReader *reader, Chunk *chunk, Error *err)
{
    Wire *file = &reader->file;
    const size_t start = file->used;
    uint32_t size = 0;
    wire_uint(file, &size, UINT32_MAX);
    if (file->failed || (uint64_t)size + WORD_SIZE > file->size - file->used) {
        return error_set(err, "cut off after byte %d of %d", (int)start, (int)file->size);
    }
    file->used += size;
    uint32_t crc = 0;
    wire_uint(file, &crc, UINT32_MAX);
    reader->crc = (uint32_t)crc32(reader->crc, file->in + start, WORD_SIZE + size);
    if (crc != reader->crc || !expand(reader, file->in + start + WORD_SIZE, size)) {
        return error_set(err, "damaged between bytes %d and %d", (int)start, (int)file->used - 1);
    }
    if (reader->inflated.size > CHUNK_SIZE_LIMIT) {
        return error_set(err, "a part is over the limit of %d MiB once unpacked, at byte %d",
                         CHUNK_SIZE_LIMIT >> 20, (int)start);
    }
    if (reader->stream.total_out > REPLAY_SIZE_LIMIT) {
        return error_set(err, "over the limit of %d MiB once unpacked, at byte %d",
                         REPLAY_SIZE_LIMIT >> 20, (int)start);
    }
    *chunk = (Chunk){(ChunkTag)reader->inflated.data[0], bytes_reader(&reader->inflated)};
    chunk->body.used = 1;
    return true;
}

size_t chunk_reader_offset(const ChunkReader *reader)
{
    return reader->file.used;
}
