#include "audio/vorbis_file.h"

#include "base/memory.h"

OggVorbis_File *vorbis_file_open(const char *path, Error *err)
{
    OggVorbis_File *stream = NEW(OggVorbis_File, 1);
    if (ov_fopen(path, stream) != 0 || !ov_seekable(stream) || ov_streams(stream) != 1) {
        vorbis_file_close(stream);
        error_set(err, "%s: missing, or not an Ogg Vorbis file of one stream", path);
        return NULL;
    }
    return stream;
}

void vorbis_file_close(OggVorbis_File *stream)
{
    if (stream != NULL) {
        ov_clear(stream);
        free(stream);
    }
}
