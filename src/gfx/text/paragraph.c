#include "gfx/text/paragraph.h"

#include <linebreak.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/text.h"
#include "gfx/text/graphemes.h"

enum { MARK_LIMIT = 5 }; /* in a row: as many as Tibetan stacks */

static uint32_t shown_code(Character character)
{
    const utf8proc_category_t category = utf8proc_category((int32_t)character.code);
    const bool is_control = category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
                            category == UTF8PROC_CATEGORY_ZP;
    return character.is_stray ? '?' : is_control ? ' ' : character.code;
}

static bool is_mark(uint32_t code)
{
    const utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           category == UTF8PROC_CATEGORY_ME;
}

static void read_codes(Paragraph *paragraph, const char *grapheme, const char *end)
{
    int marks = 0;
    for (const char *at = grapheme; at < end; at += text_character(at).size) {
        const uint32_t code = shown_code(text_character(at));
        marks = is_mark(code) ? marks + 1 : 0;
        if (marks <= MARK_LIMIT) {
            paragraph->codes[paragraph->count++] = code;
        }
    }
}

static void read_letters(Paragraph *paragraph, Fonts *fonts, Font font, const char *text)
{
    Face *face = NULL;
    while (*text != '\0' && *text != '\n' && strncmp(text, "\r\n", 2) != 0) {
        const int first = paragraph->count;
        const char *next = text + grapheme_size(text);
        read_codes(paragraph, text, next);
        face = fonts_choose(fonts, font, &paragraph->codes[first], paragraph->count - first, face);
        for (int i = first; i < paragraph->count; i++) {
            paragraph->letters[i] =
                (Letter){text, face, .ends_grapheme = i == paragraph->count - 1};
        }
        text = next;
    }
}

static void find_scripts(Paragraph *paragraph)
{
    hb_script_t script = HB_SCRIPT_COMMON;
    for (int i = 0; i < paragraph->count; i++) {
        const hb_script_t own =
            hb_unicode_script(hb_unicode_funcs_get_default(), paragraph->codes[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) {
            for (int before = 0; script == HB_SCRIPT_COMMON && before < i; before++) {
                paragraph->letters[before].script = own;
            }
            script = own;
        }
        paragraph->letters[i].script = script;
    }
}

static void find_word_ends(Paragraph *paragraph)
{
    /* Debian 12's libunibreak aborts at a flag, so it is shown an ideograph, which breaks alike. */
    enum { FIRST_FLAG_LETTER = 0x1f1e6, LAST_FLAG_LETTER = 0x1f1ff, IDEOGRAPH = 0x4e00 };
    utf32_t *codes = NEW(utf32_t, paragraph->count);
    for (int i = 0; i < paragraph->count; i++) {
        const uint32_t code = paragraph->codes[i];
        codes[i] = code >= FIRST_FLAG_LETTER && code <= LAST_FLAG_LETTER ? IDEOGRAPH : code;
    }
    char *breaks = NEW(char, paragraph->count);
    set_linebreaks_utf32(codes, (size_t)paragraph->count, NULL, breaks);
    for (int i = 0; i < paragraph->count; i++) {
        Letter *letter = &paragraph->letters[i];
        letter->ends_word = letter->ends_grapheme && breaks[i] == LINEBREAK_ALLOWBREAK;
    }
    free(breaks);
    free(codes);
}

static void find_levels(Paragraph *paragraph)
{
    const int count = paragraph->count;
    FriBidiBracketType *brackets = NEW(FriBidiBracketType, count);
    fribidi_get_bidi_types(paragraph->codes, count, paragraph->bidi_types);
    fribidi_get_bracket_types(paragraph->codes, count, paragraph->bidi_types, brackets);
    const bool resolved =
        fribidi_get_par_embedding_levels_ex(paragraph->bidi_types, brackets, count,
                                            &paragraph->direction, paragraph->levels) != 0;
    /* An emoji that is newer than FriBidi passes for a letter, and would be torn from its parts. */
    for (int i = 1; resolved && i < count; i++) {
        if (!paragraph->letters[i - 1].ends_grapheme) {
            paragraph->levels[i] = paragraph->levels[i - 1];
        }
    }
    free(brackets);
}

Paragraph paragraph_read(Fonts *fonts, Font font, const char *text)
{
    const size_t capacity = strcspn(text, "\n") + 1;
    Paragraph paragraph = {.codes = NEW(uint32_t, capacity),
                           .letters = NEW(Letter, capacity),
                           .bidi_types = NEW(FriBidiCharType, capacity),
                           .levels = NEW(FriBidiLevel, capacity),
                           .direction = FRIBIDI_PAR_ON};
    read_letters(&paragraph, fonts, font, text);
    if (paragraph.count > 0) {
        find_scripts(&paragraph);
        find_word_ends(&paragraph);
        find_levels(&paragraph);
    }
    return paragraph;
}

void paragraph_free(Paragraph *paragraph)
{
    free(paragraph->codes);
    free(paragraph->letters);
    free(paragraph->bidi_types);
    free(paragraph->levels);
}

void paragraph_order_line(Paragraph *paragraph, int start, int end, FriBidiStrIndex *order)
{
    for (int i = start; i < end; i++) {
        order[i] = i;
    }
    /* It fails only for want of memory, and then leaves the order as it is. */
    const FriBidiLevel levels =
        fribidi_reorder_line(0, paragraph->bidi_types, end - start, start, paragraph->direction,
                             paragraph->levels, NULL, order);
    (void)levels;
}
