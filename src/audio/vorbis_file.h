/* Opens Ogg Vorbis files, for libvorbisfile to decode. */
#ifndef AUDIO_VORBIS_FILE_H
#define AUDIO_VORBIS_FILE_H

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/error.h"

/* A file of one stream, which can seek. On failure returns NULL and says why in `err`. */
OggVorbis_File *vorbis_file_open(const char *path, Error *err);
void vorbis_file_close(OggVorbis_File *stream); /* Accepts NULL. */

#endif
