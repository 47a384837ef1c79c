#include "net/web/site.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

#define FRONT_PAGE "index.html"
#define LIST "files.json"

enum { LIST_LIMIT = 1 << 20 };

struct Site {
    Path folder;
    cJSON *list;
    const cJSON *files; /* an object of sizes, by name */
    const cJSON *packs; /* one of arrays, by name, of each part's path and size */
};

static const char *type_of(const char *name)
{
    static const struct {
        const char *ending, *type;
    } TYPES[] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript"},
        {".json", "application/json"},         {".svg", "image/svg+xml"},
        {".txt", "text/plain; charset=utf-8"},
    };
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_ends_with(name, TYPES[i].ending)) {
            return TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

bool site_check(const char *folder, Error *err)
{
    return file_is_regular(path_join(folder, FRONT_PAGE).text) ||
           error_set(err,
                     "This copy has no page for browsers. The package kingsbreach-web has one, and "
                     "in a clone "
                     "scripts/package-web makes it. It was looked for in %s.",
                     folder);
}

static bool read_list(Site *site, const char *path, Error *err)
{
    size_t size = 0;
    char *text = file_read(path, LIST_LIMIT, &size, err);
    if (text == NULL) {
        return false;
    }
    site->list = cJSON_ParseWithLength(text, size);
    site->files = cJSON_GetObjectItemCaseSensitive(site->list, "files");
    site->packs = cJSON_GetObjectItemCaseSensitive(site->list, "packs");
    free(text);
    return cJSON_IsObject(site->files) ||
           error_set(err, "%s: not a list that scripts/package-web has made", path);
}

Site *site_load(const char *folder, Error *err)
{
    Site *site = NEW(Site, 1);
    site->folder = path_format("%s", folder);
    const Path list = path_join(folder, LIST);
    if (!site_check(folder, err) || (file_exists(list.text) && !read_list(site, list.text, err))) {
        site_destroy(site);
        return NULL;
    }
    return site;
}

void site_destroy(Site *site)
{
    if (site != NULL) {
        cJSON_Delete(site->list);
        free(site);
    }
}

/* The list's own spelling of the name, or NULL. */
static const char *listed_name(const Site *site, const char *name)
{
    if (name[0] == '\0' || strcmp(name, FRONT_PAGE) == 0) {
        return FRONT_PAGE;
    }
    const cJSON *listed = cJSON_GetObjectItemCaseSensitive(site->files, name);
    return listed != NULL ? listed->string : strcmp(name, LIST) == 0 ? LIST : NULL;
}

static const cJSON *first_part(const Site *site, const char *name)
{
    return cJSON_GetArrayItem(cJSON_GetObjectItemCaseSensitive(site->packs, name), 0);
}

static int64_t part_size(const cJSON *part)
{
    const cJSON *size = cJSON_GetArrayItem(part, 1);
    return cJSON_IsNumber(size) ? int_max(size->valueint, 0) : 0;
}

bool site_find(const Site *site, const char *request, SiteFile *file)
{
    const char *name = request[0] == '/' ? listed_name(site, request + 1) : NULL;
    if (name == NULL) {
        return false;
    }
    *file = (SiteFile){name, .type = type_of(name)};
    file->is_in_parts = !file_is_regular(path_join(site->folder.text, name).text);
    struct stat status;
    if (stat(path_join(site->folder.text, file->is_in_parts ? LIST : name).text, &status) != 0) {
        return false;
    }
    if (file->is_in_parts) {
        for (const cJSON *part = first_part(site, name); part != NULL; part = part->next) {
            file->size += part_size(part);
        }
    } else {
        file->size = status.st_size;
    }
    file->tag = (uint64_t)status.st_mtime << 32 | (uint32_t)file->size;
    return !file->is_in_parts || file->size > 0;
}

/* Opened for each piece, so that a slow download holds nothing but its socket. */
static bool read_piece(const char *path, int64_t offset, uint8_t *bytes, size_t size)
{
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return false;
    }
    const bool is_read =
        fseek(stream, (long)offset, SEEK_SET) == 0 && fread(bytes, 1, size, stream) == size;
    fclose(stream);
    return is_read;
}

bool site_read(const Site *site, const SiteFile *file, int64_t offset, uint8_t *bytes, size_t size)
{
    if (!file->is_in_parts) {
        return read_piece(path_join(site->folder.text, file->name).text, offset, bytes, size);
    }
    for (const cJSON *part = first_part(site, file->name); part != NULL && size > 0;
         part = part->next) {
        const int64_t left = part_size(part) - offset;
        offset = left > 0 ? offset : -left;
        if (left > 0) {
            const char *name = cJSON_GetStringValue(part->child);
            const size_t taken = (size_t)left < size ? (size_t)left : size;
            if (name == NULL || !read_piece(path_format("%s/../%s", site->folder.text, name).text,
                                            offset, bytes, taken)) {
                return false;
            }
            offset = 0;
            bytes += taken;
            size -= taken;
        }
    }
    return size == 0;
}
