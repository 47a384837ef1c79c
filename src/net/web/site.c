#include "net/web/site.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/maths.h"
#include "base/text.h"

#define FRONT_PAGE "index.html"
#define LIST "files.json"

enum { LIST_LIMIT = 1 << 20 };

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
                     "This copy has no page for browsers. The packages carry one, and in a clone "
                     "scripts/package-web makes it. It was looked for in %s.",
                     folder);
}

static bool add(Site *site, const char *name)
{
    const bool is_plain = name[0] != '\0' && name[0] != '.' && strpbrk(name, "/\\:") == NULL;
    return is_plain && site->count < SITE_CAPACITY &&
           text_copy(site->names[site->count++], SITE_NAME_SIZE, name);
}

static bool add_listed(Site *site, const char *path, Error *err)
{
    size_t size = 0;
    char *text = file_read(path, LIST_LIMIT, &size, err);
    if (text == NULL) {
        return false;
    }
    cJSON *list = cJSON_ParseWithLength(text, size);
    const cJSON *files = cJSON_GetObjectItemCaseSensitive(list, "files");
    bool is_sound = cJSON_IsObject(files);
    for (const cJSON *file = is_sound ? files->child : NULL; file != NULL; file = file->next) {
        is_sound = is_sound && add(site, file->string);
    }
    cJSON_Delete(list);
    free(text);
    return is_sound || error_set(err, "%s: not a list that scripts/package-web has made", path);
}

bool site_load(Site *site, const char *folder, Error *err)
{
    *site = (Site){path_format("%s", folder), {FRONT_PAGE, LIST}, .count = 2};
    const Path list = path_join(folder, LIST);
    return site_check(folder, err) && (!file_exists(list.text) || add_listed(site, list.text, err));
}

bool site_find(const Site *site, const char *request, SiteFile *file)
{
    if (request[0] != '/') {
        return false;
    }
    for (int i = 0; i < site->count; i++) {
        const char *name = site->names[i];
        struct stat status;
        if (strcmp(name, request[1] != '\0' ? request + 1 : FRONT_PAGE) == 0 &&
            stat(path_join(site->folder.text, name).text, &status) == 0 &&
            S_ISREG(status.st_mode)) {
            *file = (SiteFile){name, type_of(name), status.st_size,
                               (uint64_t)status.st_mtime << 32 | (uint32_t)status.st_size};
            return true;
        }
    }
    return false;
}

bool site_read(const Site *site, const SiteFile *file, int64_t offset, void *bytes, size_t size)
{
    /* Opened for each piece, so that a slow download holds nothing but its socket. */
    FILE *stream = fopen(path_join(site->folder.text, file->name).text, "rb");
    if (stream == NULL) {
        return false;
    }
    const bool is_read =
        fseek(stream, (long)offset, SEEK_SET) == 0 && fread(bytes, 1, size, stream) == size;
    fclose(stream);
    return is_read;
}
