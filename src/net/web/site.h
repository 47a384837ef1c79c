/* The files of the browser build: index.html, and those that its files.json lists. The list is
 * fixed when it is read, so a request only picks from it, and is never part of a path. The large
 * files are stored compressed, and go as they are.
 *
 * The game's packages leave the pack of sounds out, as they hold the same files already. So a pack
 * that is missing is served as its parts, one after another, from the folder above. */
#ifndef NET_WEB_SITE_H
#define NET_WEB_SITE_H

#include "base/file.h"

typedef struct Site Site;

typedef struct {
    const char *name; /* lasts as long as the site */
    const char *type; /* for Content-Type */
    bool is_in_parts;
    int64_t size;
    uint64_t tag; /* changes when the file does */
} SiteFile;

/* Both fail, and say how to get it, unless the folder holds the page. The first is quick. */
bool site_check(const char *folder, Error *err);
Site *site_load(const char *folder, Error *err);
void site_destroy(Site *site); /* Accepts NULL. */

/* `request` is a URL's path. */
bool site_find(const Site *site, const char *request, SiteFile *file);
/* Fails unless there are that many bytes. */
bool site_read(const Site *site, const SiteFile *file, int64_t offset, uint8_t *bytes, size_t size);

#endif
