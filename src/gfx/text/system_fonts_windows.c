#include "gfx/text/system_fonts.h"

#ifdef _WIN32
#define COBJMACROS
#include <windows.h>
/* This has the next header define the interfaces' ids, which no library holds. */
#include <initguid.h>

#include <dwrite_2.h>

#include "base/maths.h"
#include "base/memory.h"

struct SystemFonts {
    IDWriteFactory2 *factory;
    IDWriteFontCollection *collection;
    IDWriteFontFallback *fallback; /* NULL before Windows 8.1 */
    WCHAR locale[LOCALE_NAME_MAX_LENGTH];
};

static void release(void *object)
{
    if (object != NULL) {
        IUnknown_Release((IUnknown *)object);
    }
}

SystemFonts *system_fonts_create(void)
{
    SystemFonts *fonts = NEW(SystemFonts, 1);
    GetUserDefaultLocaleName(fonts->locale, COUNT_OF(fonts->locale));
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory2,
                                      (IUnknown **)&fonts->factory)) &&
        SUCCEEDED(IDWriteFactory_GetSystemFontCollection((IDWriteFactory *)fonts->factory,
                                                         &fonts->collection, FALSE))) {
        IDWriteFactory2_GetSystemFontFallback(fonts->factory, &fonts->fallback);
    }
    return fonts;
}

void system_fonts_destroy(SystemFonts *fonts)
{
    if (fonts != NULL) {
        release(fonts->fallback);
        release(fonts->collection);
        release(fonts->factory);
        free(fonts);
    }
}

/* DirectWrite takes text only from an object that it can call. This one lives on the stack. */
typedef struct {
    IDWriteTextAnalysisSource base;
    const WCHAR *locale;
    WCHAR text[2 * FONT_QUERY_CAPACITY];
    UINT32 length;
} Source;

static HRESULT WINAPI source_query(IDWriteTextAnalysisSource *self, REFIID id, void **object)
{
    const bool is_known =
        IsEqualIID(id, &IID_IDWriteTextAnalysisSource) || IsEqualIID(id, &IID_IUnknown);
    *object = is_known ? self : NULL;
    return is_known ? S_OK : E_NOINTERFACE;
}

static ULONG WINAPI source_references(IDWriteTextAnalysisSource *self)
{
    (void)self;
    return 1;
}

static HRESULT WINAPI source_text_at(IDWriteTextAnalysisSource *self, UINT32 at, const WCHAR **text,
                                     UINT32 *length)
{
    const Source *source = (Source *)self;
    *text = at < source->length ? source->text + at : NULL;
    *length = at < source->length ? source->length - at : 0;
    return S_OK;
}

static HRESULT WINAPI source_text_before(IDWriteTextAnalysisSource *self, UINT32 at,
                                         const WCHAR **text, UINT32 *length)
{
    const Source *source = (Source *)self;
    *length = at <= source->length ? at : 0;
    *text = *length > 0 ? source->text : NULL;
    return S_OK;
}

static DWRITE_READING_DIRECTION WINAPI source_direction(IDWriteTextAnalysisSource *self)
{
    (void)self;
    return DWRITE_READING_DIRECTION_LEFT_TO_RIGHT;
}

static HRESULT WINAPI source_locale(IDWriteTextAnalysisSource *self, UINT32 at, UINT32 *length,
                                    const WCHAR **locale)
{
    const Source *source = (Source *)self;
    *length = source->length - at;
    *locale = source->locale;
    return S_OK;
}

static HRESULT WINAPI source_digits(IDWriteTextAnalysisSource *self, UINT32 at, UINT32 *length,
                                    IDWriteNumberSubstitution **substitution)
{
    *length = ((Source *)self)->length - at;
    *substitution = NULL;
    return S_OK;
}

static void source_add(Source *source, uint32_t code)
{
    if (code > 0xffff) {
        source->text[source->length++] = (WCHAR)(HIGH_SURROGATE_START + ((code - 0x10000) >> 10));
        code = LOW_SURROGATE_START + (code & 0x3ff);
    }
    source->text[source->length++] = (WCHAR)code;
}

static DWRITE_FONT_WEIGHT weight_of(const FontQuery *query)
{
    return query->is_bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
}

/* The one that Windows itself would use. Like the next two, for the caller to release; or NULL. */
static IDWriteFont *match_font(const SystemFonts *fonts, const FontQuery *query)
{
    IDWriteTextAnalysisSourceVtbl methods = {source_query,   source_references,  source_references,
                                             source_text_at, source_text_before, source_direction,
                                             source_locale,  source_digits};
    Source source = {{&methods}, .locale = fonts->locale};
    for (int i = 0; i < query->count; i++) {
        source_add(&source, query->codes[i]);
    }
    IDWriteFont *font = NULL;
    UINT32 matched = 0;
    FLOAT scale = 1;
    IDWriteFontFallback_MapCharacters(
        fonts->fallback, &source.base, 0, source.length, fonts->collection,
        query->is_emoji ? L"Segoe UI Emoji" : L"Segoe UI", weight_of(query),
        DWRITE_FONT_STYLE_NORMAL, DWRITE_FONT_STRETCH_NORMAL, &matched, &font, &scale);
    return font;
}

static IDWriteFont *font_of_family(const SystemFonts *fonts, UINT32 index, const FontQuery *query)
{
    IDWriteFontFamily *family = NULL;
    IDWriteFont *font = NULL;
    BOOL has_all =
        SUCCEEDED(IDWriteFontCollection_GetFontFamily(fonts->collection, index, &family)) &&
        SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(
            family, weight_of(query), DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font));
    for (int i = 0; has_all && i < query->count; i++) {
        IDWriteFont_HasCharacter(font, query->codes[i], &has_all);
    }
    release(family);
    if (!has_all) {
        release(font);
    }
    return has_all ? font : NULL;
}

/* After Windows' choice, which is only among the fonts that it ships, comes any that will do. */
static IDWriteFont *font_of_rank(const SystemFonts *fonts, const FontQuery *query, int rank)
{
    const UINT32 families = IDWriteFontCollection_GetFontFamilyCount(fonts->collection);
    for (UINT32 i = 0; i <= families; i++) {
        IDWriteFont *font = i == 0 ? match_font(fonts, query) : font_of_family(fonts, i - 1, query);
        if (font != NULL && rank-- == 0) {
            return font;
        }
        release(font);
    }
    return NULL;
}

static bool find_path(IDWriteFontFile *file, Path *path)
{
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    const void *key = NULL;
    UINT32 key_size = 0;
    WCHAR wide[sizeof path->text];
    const bool found =
        SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
        SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
        SUCCEEDED(IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader,
                                                       (void **)&local)) &&
        SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, wide,
                                                                COUNT_OF(wide))) &&
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, sizeof path->text, NULL, NULL) > 0;
    release(local);
    release(loader);
    return found;
}

bool system_fonts_find(SystemFonts *fonts, const FontQuery *query, int rank, FontFile *found)
{
    IDWriteFont *font = fonts->fallback != NULL ? font_of_rank(fonts, query, rank) : NULL;
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    const bool has_file = font != NULL && SUCCEEDED(IDWriteFont_CreateFontFace(font, &face)) &&
                          SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file)) &&
                          find_path(file, &found->path);
    found->index = has_file ? (int)IDWriteFontFace_GetIndex(face) : 0;
    release(file);
    release(face);
    release(font);
    return has_file;
}
#endif
