/* A file's text, from a disk, a host or a replay, and the warnings from parsing it. */
#ifndef CONTENT_SOURCE_H
#define CONTENT_SOURCE_H

#include "base/file.h"

typedef struct {
    char *name; /* for messages; usually the path */
    char *text; /* with a NUL after it */
    size_t size;
    bool is_a_file; /* on this machine, and `name` is its path */
} Source;

bool source_load(Source *source, const char *path, size_t limit, Error *err);
/* Copies both the name and the text. */
Source source_from(const char *name, const char *text, size_t size);
void source_free(Source *source); /* Accepts a zeroed one. */

enum { WARNING_CAPACITY = 20 };

/* Start from zero. Wherever a function takes these, NULL discards them. */
typedef struct {
    int count; /* may pass the capacity: only the first are kept */
    Error items[WARNING_CAPACITY];
} Warnings;

void warnings_add(Warnings *warnings, const Error *warning);

#endif
