#define _XOPEN_SOURCE 700 /* NOLINT: for realpath */
#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <windows.h>
#define SEPARATORS "/\\"
#define make_folder(path) _mkdir(path)
#define full_path(path) _fullpath(NULL, path, 0)
#define sync_to_disk(file) _commit(_fileno(file))

static int replace_file(const char *from, const char *to)
{
    errno = EACCES; /* which Windows leaves unset: most likely another program has it open */
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ? 0 : -1;
}
#else
#define SEPARATORS "/"
#define make_folder(path) mkdir(path, 0777)
#define full_path(path) realpath(path, NULL)
#define sync_to_disk(file) fsync(fileno(file))
#define replace_file(from, to) rename(from, to)
#endif

#include "base/memory.h"
#include "base/text.h"

#define DRAFT_ENDING ".part"

static bool system_error(Error *err, const char *path, const char *verb)
{
    return error_set(err, "%s: cannot %s: %s", path, verb, strerror(errno));
}

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path path_join(const char *folder, const char *name)
{
    return path_format("%s/%s", folder, name);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && strchr(SEPARATORS, name[-1]) == NULL) {
        name--;
    }
    return name;
}

Path path_trim(const char *path)
{
    int length = (int)strlen(path);
    while (length > 1 && strchr(SEPARATORS, path[length - 1]) != NULL) {
        length--;
    }
    return path_format("%.*s", length, path);
}

Path path_resolve(const char *path)
{
    char *full = full_path(path);
    const Path resolved = path_format("%s", full != NULL ? full : path);
    free(full);
    return resolved;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool file_is_regular(const char *path)
{
    return file_size(path) >= 0;
}

int64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

typedef struct {
    uint64_t volume, number;
} FileId;

#ifdef _WIN32
static bool find_id(const char *path, FileId *id)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    BY_HANDLE_FILE_INFORMATION facts = {0};
    const bool found = GetFileInformationByHandle(file, &facts) != 0;
    CloseHandle(file);
    *id = (FileId){facts.dwVolumeSerialNumber,
                   (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
    return found;
}

static bool same_name(const char *a, const char *b)
{
    return lstrcmpiA(a, b) == 0;
}
#else
static bool find_id(const char *path, FileId *id)
{
    struct stat status = {0};
    const bool found = stat(path, &status) == 0;
    *id = (FileId){status.st_dev, status.st_ino};
    return found;
}

static bool same_name(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}
#endif

static bool same_file(const char *a, const char *b)
{
    FileId first;
    FileId second;
    return find_id(a, &first) && find_id(b, &second) && first.volume == second.volume &&
           first.number == second.number;
}

static Path folder_of(const char *path)
{
    return path_format("%.*s.", (int)(path_name(path) - path), path);
}

bool file_would_replace(const char *output, const char *path)
{
    if (file_exists(output)) {
        return file_is_regular(output) && same_file(output, path);
    }
    return same_name(path_name(output), path_name(path)) &&
           same_file(folder_of(output).text, folder_of(path).text);
}

/* NULL if it is longer than the limit. */
static char *read_within(FILE *file, size_t limit, size_t *size)
{
    struct stat status;
    const bool is_measured =
        fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    if (is_measured && (uintmax_t)status.st_size > limit) {
        return NULL;
    }
    /* A pipe or a device shows that it is too long by giving one byte too many. */
    const size_t most = is_measured ? (size_t)status.st_size : limit + 1;
    char *bytes = NEW(char, most + 1);
    *size = fread(bytes, 1, most, file);
    if (*size > limit) {
        free(bytes);
        return NULL;
    }
    char *fitted = realloc(bytes, *size + 1);
    return fitted != NULL ? fitted : bytes;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *err)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        system_error(err, path, "read");
        return NULL;
    }
    char *bytes = read_within(file, limit, size);
    if (bytes == NULL) {
        error_set(err, "%s: larger than the limit of %g MiB", path, (double)limit / (1 << 20));
    } else if (ferror(file) != 0) {
        system_error(err, path, "read");
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}

static bool create_new(const char *path)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return descriptor >= 0 && close(descriptor) == 0;
}

bool file_claim(Path *path, const char *stem, const char *ending, Error *err)
{
    for (int number = 0;; number++) {
        if (!text_format(path->text, sizeof path->text, "%s_%03d%s", stem, number, ending)) {
            errno = ENAMETOOLONG;
        } else if (create_new(path->text)) {
            return true;
        }
        if (errno != EEXIST) {
            return system_error(err, path->text, "write");
        }
    }
}

bool file_touch(const char *path, Error *err)
{
    return create_new(path) || errno == EEXIST || system_error(err, path, "write");
}

void file_drop_draft(const char *path)
{
    remove(path_format("%s_000" DRAFT_ENDING, path).text);
}

bool file_write(const char *path, const void *bytes, size_t size, Error *err)
{
    FileDraft draft;
    if (!file_draft_open(&draft, path, err)) {
        return false;
    }
    fwrite(bytes, 1, size, draft.file);
    return file_draft_commit(&draft, err);
}

static bool fail_draft(FileDraft *draft, Error *err)
{
    system_error(err, draft->name.text, "write");
    file_draft_discard(draft);
    return false;
}

bool file_draft_open(FileDraft *draft, const char *path, Error *err)
{
    *draft = (FileDraft){0};
    text_copy(draft->name.text, sizeof draft->name.text, path);
    draft->path = draft->name;
    if (!file_exists(path) || file_is_regular(path)) {
        draft->target = path_resolve(path);
        if (!file_claim(&draft->path, draft->target.text, DRAFT_ENDING, err)) {
            return system_error(err, path, "write");
        }
    }
    draft->file = fopen(draft->path.text, "wb");
    return draft->file != NULL || fail_draft(draft, err);
}

bool file_draft_commit(FileDraft *draft, Error *err)
{
    const bool replaces = draft->target.text[0] != '\0';
    const bool written = fflush(draft->file) == 0 && ferror(draft->file) == 0 &&
                         (!replaces || sync_to_disk(draft->file) == 0);
    const bool closed = fclose(draft->file) == 0;
    draft->file = NULL;
    return (written && closed &&
            (!replaces || replace_file(draft->path.text, draft->target.text) == 0)) ||
           fail_draft(draft, err);
}

void file_draft_discard(FileDraft *draft)
{
    if (draft->file != NULL) {
        fclose(draft->file);
        draft->file = NULL;
    }
    if (draft->target.text[0] != '\0') {
        remove(draft->path.text);
    }
}

bool file_set_aside(const char *path, Error *err)
{
    const Error reason = *err;
    Path aside;
    int number = 0;
    do {
        aside = path_format("%s.unread-%d", path, ++number);
    } while (file_exists(aside.text));
    if (rename(path, aside.text) != 0) {
        return error_set(err, "%s. It is left as it is, and not saved to.", reason.text);
    }
    error_set(err, "%s. It is kept as %s.", reason.text, path_name(aside.text));
    return true;
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make(const char *path, Error *err)
{
    /* Another copy of the game may make it at the same moment. */
    return folder_exists(path) || make_folder(path) == 0 ||
           (errno == EEXIST && folder_exists(path)) || system_error(err, path, "create");
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const Path *)a)->text, ((const Path *)b)->text);
}

bool folder_list(const char *path, Listing *listing, Error *err)
{
    *listing = (Listing){0};
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return system_error(err, path, "list");
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            listing_add(listing, path_join(path, entry->d_name).text);
        }
    }
    closedir(folder);
    if (listing->count > 0) {
        qsort(listing->paths, (size_t)listing->count, sizeof(Path), compare_paths);
    }
    return true;
}

Listing folder_list_ending(const char *path, const char *ending)
{
    Listing all;
    Listing kept = {0};
    folder_list(path, &all, IGNORE_ERROR);
    for (int i = 0; i < all.count; i++) {
        if (text_ends_with(all.paths[i].text, ending)) {
            listing_add(&kept, all.paths[i].text);
        }
    }
    listing_free(&all);
    return kept;
}

void listing_add(Listing *listing, const char *path)
{
    APPEND(listing->paths, listing->count, listing->capacity) = path_format("%s", path);
}

void listing_free(Listing *listing)
{
    free(listing->paths);
    *listing = (Listing){0};
}
