#include "content/source.h"

#include <string.h>

#include "base/memory.h"

Source source_from(const char *name, const char *text, size_t size)
{
    const Source source = {NEW(char, strlen(name) + 1), NEW(char, size + 1), size};
    memcpy(source.name, name, strlen(name) + 1);
    memcpy(source.text, text, size);
    return source;
}

bool source_load(Source *source, const char *path, size_t limit, Error *err)
{
    size_t size = 0;
    char *text = file_read(path, limit, &size, err);
    if (text == NULL) {
        return false;
    }
    *source = source_from(path, text, size);
    free(text);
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
