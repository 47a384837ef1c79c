/* Whole files and folders. Every error starts with the path. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* Cuts what is too long, as text_format does. */
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* "<folder>/<name>" */
Path path_join(const char *folder, const char *name);
/* What follows the last separator; points into `path`. */
const char *path_name(const char *path);
/* Without separators at its end, unless it is only one. */
Path path_trim(const char *path);
/* Its full spelling, with links followed where the system can; as it is, if that fails. */
Path path_resolve(const char *path);

bool file_exists(const char *path);
/* Whether it can be read again and again, as a pipe cannot. */
bool file_is_regular(const char *path);
/* In bytes; -1 unless it is a regular file. */
int64_t file_size(const char *path);
/* Whether writing to `output` would replace the file at `path`, however either is spelt or linked.
 * Neither need exist yet. A device or a pipe is never replaced. */
bool file_would_replace(const char *output, const char *path);

/* Returns the contents with a NUL after them, for the caller to free, and their length in
 * `*size`. Returns NULL if the file is unreadable or longer than `limit` bytes. */
char *file_read(const char *path, size_t limit, size_t *size, Error *err);

/* Replaces the file in one step, by way of a draft that no other writer shares: a crash or a full
 * disk leaves the old contents whole. */
bool file_write(const char *path, const void *bytes, size_t size, Error *err);
/* Removes what a crash in file_write left. Nobody may be writing the file. */
void file_drop_draft(const char *path);

/* Creates an empty "<stem>_000<ending>", or the first free one after it, and gives its path. No two
 * callers get the same. */
bool file_claim(Path *path, const char *stem, const char *ending, Error *err);
/* Creates an empty file unless there is one. Having no contents, it fits on a full disk. */
bool file_touch(const char *path, Error *err);

/* The new contents of a file, which replace the old in one step once they are all written. A pipe
 * or a device is written to directly. */
typedef struct {
    FILE *file;  /* to write to; NULL once it is committed or discarded */
    Path name;   /* as given */
    Path path;   /* where they are meanwhile */
    Path target; /* with its links followed; empty for a pipe or a device */
} FileDraft;

bool file_draft_open(FileDraft *draft, const char *path, Error *err);
/* Fails, and discards it, if any write has failed. */
bool file_draft_commit(FileDraft *draft, Error *err);
void file_draft_discard(FileDraft *draft);

/* Renames a file that could not be read, so that saving cannot overwrite it, and adds to the
 * reason in `err` where it went. Returns false if it is still in the way. */
bool file_set_aside(const char *path, Error *err);

typedef struct {
    Path *paths;
    int count, capacity;
} Listing;

/* Makes the folder unless it exists. Its parent must. */
bool folder_make(const char *path, Error *err);
bool folder_exists(const char *path);

/* The paths in a folder, in byte order, without those whose names start with a dot. */
bool folder_list(const char *path, Listing *listing, Error *err);
/* Those of them with that ending; none if the folder cannot be read. */
Listing folder_list_ending(const char *path, const char *ending);
/* Start from zero. */
void listing_add(Listing *listing, const char *path);
void listing_free(Listing *listing);

#endif
