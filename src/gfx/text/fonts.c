#include "gfx/text/fonts.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "gfx/text/face.h"

enum { AS_TEXT = 0xfe0e, AS_EMOJI = 0xfe0f }; /* the variation selectors */

typedef struct {
    FontFile file;
    Face *face; /* NULL remembers that it cannot be drawn */
} Fallback;

struct Fonts {
    FT_Library library;
    Face *own[FONT_COUNT];
    SystemFonts *system; /* NULL until it is needed */
    Fallback *fallbacks;
    int fallback_count, fallback_capacity;
};

Fonts *fonts_create(const char *data_folder, Error *err)
{
    static const char *const FILES[FONT_COUNT] = {
        [FONT_REGULAR] = "fonts/Vollkorn-Regular.ttf",
        [FONT_BOLD] = "fonts/Vollkorn-Bold.ttf",
        [FONT_BLACK] = "fonts/Vollkorn-Black.ttf",
    };
    Fonts *fonts = NEW(Fonts, 1);
    const bool has_library = FT_Init_FreeType(&fonts->library) == 0;
    for (int i = 0; i < FONT_COUNT; i++) {
        const FontFile file = {.path = path_join(data_folder, FILES[i])};
        fonts->own[i] = has_library ? face_open(fonts->library, &file) : NULL;
        if (fonts->own[i] == NULL) {
            error_set(err, "%s: is missing, or is not a font", file.path.text);
            fonts_destroy(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_destroy(Fonts *fonts)
{
    if (fonts == NULL) {
        return;
    }
    for (int i = 0; i < FONT_COUNT; i++) {
        face_close(fonts->own[i]);
    }
    for (int i = 0; i < fonts->fallback_count; i++) {
        face_close(fonts->fallbacks[i].face);
    }
    free(fonts->fallbacks);
    system_fonts_destroy(fonts->system);
    FT_Done_FreeType(fonts->library);
    free(fonts);
}

Face *fonts_own(const Fonts *fonts, Font font)
{
    return fonts->own[font];
}

bool fonts_have_asked_system(const Fonts *fonts)
{
    return fonts->system != NULL;
}

static Face *open_fallback(Fonts *fonts, const FontFile *file)
{
    for (int i = 0; i < fonts->fallback_count; i++) {
        const Fallback *known = &fonts->fallbacks[i];
        if (known->file.index == file->index &&
            strcmp(known->file.path.text, file->path.text) == 0) {
            return known->face;
        }
    }
    Face *face = face_open(fonts->library, file);
    APPEND(fonts->fallbacks, fonts->fallback_count, fonts->fallback_capacity) =
        (Fallback){*file, face};
    return face;
}

/* Or NULL. */
static Face *ask_system(Fonts *fonts, const FontQuery *query)
{
    if (fonts->system == NULL) {
        fonts->system = system_fonts_create();
    }
    FontFile file = {0};
    for (int rank = 0; system_fonts_find(fonts->system, query, rank, &file); rank++) {
        Face *face = open_fallback(fonts, &file);
        if (face != NULL && face_covers(face, query)) {
            return face;
        }
    }
    return NULL;
}

static bool holds(const uint32_t *codes, int count, uint32_t code)
{
    while (count > 0 && codes[count - 1] != code) {
        count--;
    }
    return count > 0;
}

static FontQuery query_of(Font font, const uint32_t *codes, int count)
{
    const unsigned kind = utf8proc_get_property((int32_t)codes[0])->boundclass;
    const bool is_picture = kind == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
                            kind == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
    FontQuery query = {.is_bold = font != FONT_REGULAR,
                       .is_emoji = is_picture ? !holds(codes, count, AS_TEXT)
                                              : holds(codes, count, AS_EMOJI)};
    for (int i = 0; i < count && query.count < FONT_QUERY_CAPACITY; i++) {
        if (!utf8proc_get_property((int32_t)codes[i])->ignorable) {
            query.codes[query.count++] = codes[i];
        }
    }
    return query;
}

Face *fonts_choose(Fonts *fonts, Font font, const uint32_t *codes, int count, Face *previous)
{
    Face *own = fonts->own[font];
    FontQuery query = query_of(font, codes, count);
    if (query.count == 0 || (face_covers(own, &query) && !holds(codes, count, AS_EMOJI))) {
        return own;
    }
    /* A word stays in one face if it can, since letters join only within one. */
    if (previous != NULL && !query.is_emoji && face_covers(previous, &query)) {
        return previous;
    }
    Face *face = ask_system(fonts, &query);
    if (face == NULL && query.count > 1) {
        query.count = 1; /* The letter matters more than its marks. */
        face = face_covers(own, &query) ? own : ask_system(fonts, &query);
    }
    return face != NULL ? face : own;
}
