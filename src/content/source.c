#include "content/source.h"

#include <string.h>

#include "base/memory.h"

static char *copy_of(const char *text, size_t size)
{
    return memcpy(NEW(char, size + 1), text, size);
}

Source source_from(const char *name, const char *text, size_t size)
{
    return (Source){copy_of(name, strlen(name)), copy_of(text, size), size, false};
}

bool source_load(Source *source, const char *path, size_t limit, Error *err)
{
    size_t size = 0;
    char *text = file_read(path, limit, &size, err);
    if (text == NULL) {
        return false;
    }
    *source = (Source){copy_of(path, strlen(path)), text, size, true};
    return true;
}

void source_free(Source *source)
{
    free(source->name);
    free(source->text);
    *source = (Source){0};
}

void warnings_add(Warnings *warnings, const Error *warning)
{
    if (warnings != NULL && warnings->count++ < WARNING_CAPACITY) {
        warnings->items[warnings->count - 1] = *warning;
    }
}
