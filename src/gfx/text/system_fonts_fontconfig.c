#include "gfx/text/system_fonts.h"

#ifndef _WIN32
#include <fontconfig/fontconfig.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum { LIST_REGULAR, LIST_BOLD, LIST_EMOJI, LIST_COUNT } FontList;

struct SystemFonts {
    FcConfig *config;
    FcFontSet *lists[LIST_COUNT]; /* each of all fonts, best first; sorted when first needed */
};

SystemFonts *system_fonts_create(void)
{
    SystemFonts *fonts = NEW(SystemFonts, 1);
    fonts->config = FcInitLoadConfigAndFonts();
    return fonts;
}

void system_fonts_destroy(SystemFonts *fonts)
{
    if (fonts == NULL) {
        return;
    }
    for (int i = 0; i < LIST_COUNT; i++) {
        if (fonts->lists[i] != NULL) {
            FcFontSetDestroy(fonts->lists[i]);
        }
    }
    if (fonts->config != NULL) {
        FcConfigDestroy(fonts->config);
    }
    free(fonts);
}

/* The user's language and settings have a say, as between Chinese and Japanese forms of a sign. */
static FcFontSet *sort_fonts(FcConfig *config, FontList list)
{
    static const char *const PATTERNS[LIST_COUNT] = {
        [LIST_REGULAR] = "sans\\-serif:color=false",
        [LIST_BOLD] = "sans\\-serif:bold:color=false",
        [LIST_EMOJI] = "emoji:color=true",
    };
    FcPattern *pattern = FcNameParse((const FcChar8 *)PATTERNS[list]);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *sorted = FcFontSort(config, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    return sorted;
}

static const char *text_property(const FcPattern *font, const char *name)
{
    FcChar8 *text = NULL;
    return FcPatternGetString(font, name, 0, &text) == FcResultMatch ? (const char *)text : "";
}

static bool answers(const FcPattern *font, const FontQuery *query)
{
    FcCharSet *characters = NULL;
    bool has_all = FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch;
    for (int i = 0; has_all && i < query->count; i++) {
        has_all = FcCharSetHasChar(characters, query->codes[i]);
    }
    /* HarfBuzz reads no older format. */
    return has_all && (strcmp(text_property(font, FC_FONTFORMAT), "TrueType") == 0 ||
                       strcmp(text_property(font, FC_FONTFORMAT), "CFF") == 0);
}

bool system_fonts_find(SystemFonts *fonts, const FontQuery *query, int rank, FontFile *found)
{
    const FontList list = query->is_emoji ? LIST_EMOJI : query->is_bold ? LIST_BOLD : LIST_REGULAR;
    if (fonts->lists[list] == NULL && fonts->config != NULL) {
        fonts->lists[list] = sort_fonts(fonts->config, list);
    }
    const FcFontSet *sorted = fonts->lists[list];
    for (int i = 0; sorted != NULL && i < sorted->nfont; i++) {
        const FcPattern *font = sorted->fonts[i];
        if (answers(font, query) && rank-- == 0) {
            found->index = 0;
            FcPatternGetInteger(font, FC_INDEX, 0, &found->index);
            return text_copy(found->path.text, sizeof found->path.text,
                             text_property(font, FC_FILE));
        }
    }
    return false;
}
#endif
