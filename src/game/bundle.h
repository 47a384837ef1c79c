/* A game's own copy of what it is played with: the rule data and a course of rooms. A host sends
 * one, as the texts that they were read from, so that its guests need none of its files. */
#ifndef GAME_BUNDLE_H
#define GAME_BUNDLE_H

#include "net/codec/fields.h"
#include "records/course.h"

typedef struct {
    const Rulebook *book;
    Rulebook *own_book; /* the same, if it was unpacked */
    Course course;      /* here its rooms are not borrowed */
} Bundle;

/* Borrows the book. Each returns a bundle for the caller to destroy, or NULL. */
Bundle *bundle_create(const Rulebook *book, const Course *course, Error *err);
/* Checks it all as if it were files on this machine. */
Bundle *bundle_unpack(Span bytes, Error *err);
void bundle_destroy(Bundle *bundle); /* Accepts NULL. */

/* Returns the bytes for the caller to free, or NULL if they would pass BUNDLE_LIMIT. */
uint8_t *bundle_pack(const Rulebook *book, const Course *course, int *size, Error *err);

/* Makes each of its rooms that `local` has too, to the letter, that file of this machine's. */
void bundle_find_files(Bundle *bundle, const Course *local);

#endif
