#include "replay/spool.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

bool spool_load(Spool *spool, const char *path, Error *err)
{
    *spool = (Spool){0};
    text_copy(spool->path.text, sizeof spool->path.text, path);
    const int64_t length = file_size(path);
    if (length > SPOOL_MEMORY && length <= REPLAY_SIZE_LIMIT) {
        spool->stored = (int)length;
        return true;
    }
    size_t size = 0;
    char *bytes = file_read(path, REPLAY_SIZE_LIMIT, &size, err);
    if (bytes != NULL) {
        spool->rest = (Bytes){(uint8_t *)bytes, (int)size, (int)size};
    }
    return bytes != NULL;
}

static bool read_stored(SpoolReader *reader, int offset, uint8_t *bytes, int size)
{
    if (reader->file == NULL) {
        reader->file = fopen(reader->spool->path.text, "rb");
    }
    return reader->file != NULL && fseek(reader->file, offset, SEEK_SET) == 0 &&
           fread(bytes, 1, (size_t)size, reader->file) == (size_t)size;
}

bool spool_read(SpoolReader *reader, int offset, uint8_t *bytes, int size)
{
    const Spool *spool = reader->spool;
    const int stored = int_clamp(spool->stored - offset, 0, size);
    if (size > spool_size(spool) - offset ||
        (stored > 0 && !read_stored(reader, offset, bytes, stored))) {
        return false;
    }
    if (size > stored) {
        memcpy(bytes + stored, spool->rest.data + (offset + stored - spool->stored),
               (size_t)(size - stored));
    }
    return true;
}

void spool_reader_close(SpoolReader *reader)
{
    if (reader->file != NULL) {
        fclose(reader->file);
        reader->file = NULL;
    }
}

bool spool_save(const Spool *spool, const char *path, Error *err)
{
    FileDraft draft;
    if (!file_draft_open(&draft, path, err)) {
        return false;
    }
    SpoolReader reader = {.spool = spool};
    uint8_t bytes[1 << 14];
    bool read = true;
    for (int offset = 0; offset < spool_size(spool) && read; offset += COUNT_OF(bytes)) {
        const int size = int_min(spool_size(spool) - offset, COUNT_OF(bytes));
        read = spool_read(&reader, offset, bytes, size);
        fwrite(bytes, 1, read ? (size_t)size : 0, draft.file);
    }
    spool_reader_close(&reader);
    if (!read) {
        file_draft_discard(&draft);
        return error_set(err, "%s: cannot read it again", spool->path.text);
    }
    return file_draft_commit(&draft, err);
}
