#include "replay/spool_writer.h"

#include <errno.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

void spool_writer_fail(SpoolWriter *writer, const char *verb)
{
    if (!writer->failed) {
        error_set(&writer->error, "%s: cannot %s: %s", writer->path.text, verb, strerror(errno));
    }
    writer->failed = true;
}

static void open_in_place(SpoolWriter *writer, const char *mode)
{
    writer->spool.path = writer->path;
    writer->file = fopen(writer->path.text, mode);
    if (writer->file == NULL) {
        spool_writer_fail(writer, "write");
    }
}

void spool_writer_open(SpoolWriter *writer, const char *path)
{
    text_copy(writer->path.text, sizeof writer->path.text, path);
    if (file_size(path) <= 0) {
        open_in_place(writer, "wb");
        return;
    }
    writer->failed = !file_draft_open(&writer->draft, path, &writer->error);
    writer->file = writer->draft.file;
    writer->spool.path = writer->draft.path;
}

/* It goes on in a copy, so that two games that resume one file do not write into each other's. */
void spool_writer_resume(SpoolWriter *writer, const Spool *old, int size)
{
    Spool *spool = &writer->spool;
    *spool = *old;
    spool->stored = int_min(spool->stored, size);
    spool->rest.size = size - spool->stored;
    writer->path = spool->path;
    writer->written = size;
    writer->failed = !spool_save(spool, writer->path.text, &writer->error);
    if (!writer->failed) {
        open_in_place(writer, "ab");
    }
}

void spool_writer_flush(SpoolWriter *writer)
{
    Spool *spool = &writer->spool;
    if (writer->file == NULL || writer->failed) {
        return;
    }
    const size_t size = (size_t)(spool_size(spool) - writer->written);
    const uint8_t *fresh = spool->rest.data + (writer->written - spool->stored);
    if (fwrite(fresh, 1, size, writer->file) != size || fflush(writer->file) != 0) {
        spool_writer_fail(writer, "write");
        return;
    }
    writer->written = spool_size(spool);
    if (spool->rest.size > SPOOL_MEMORY && file_is_regular(spool->path.text)) {
        spool->stored = writer->written;
        bytes_free(&spool->rest);
    }
}

void spool_writer_abandon(SpoolWriter *writer)
{
    if (writer->draft.file != NULL) {
        file_draft_discard(&writer->draft);
        writer->file = NULL;
    }
}

void spool_writer_finish(SpoolWriter *writer)
{
    spool_writer_flush(writer);
    if (writer->failed) {
        spool_writer_abandon(writer);
    }
    if (writer->draft.file != NULL) {
        writer->failed = !file_draft_commit(&writer->draft, &writer->error);
        writer->spool.path = writer->path;
    } else if (writer->file != NULL && fclose(writer->file) != 0) {
        spool_writer_fail(writer, "write");
    }
    writer->file = NULL;
}

void spool_writer_free(SpoolWriter *writer)
{
    spool_writer_abandon(writer);
    if (writer->file != NULL) {
        fclose(writer->file);
    }
    bytes_free(&writer->spool.rest);
}
