#include "gfx/text/layout.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "gfx/text/code_box.h"
#include "gfx/text/paragraph.h"

typedef struct {
    int start, end; /* indices of a paragraph's characters; `end` is after the last */
} Span;

typedef struct {
    double width;
    bool is_right_to_left;
} Line;

typedef struct {
    Layout layout;
    Line *lines;
    int line_capacity;
    hb_buffer_t *buffer;
    Paragraph paragraph; /* the one that is being set... */
    double *advances;    /* ...and the width of each of its characters */
} Typesetter;

int layout_em(const TextStyle *style)
{
    return int_clamp(real_round(style->size), 1, 1024);
}

/* A run has one face, script and direction. The rest of its line tells how its ends join. */
static void shape_run(Typesetter *setter, Span run, Span line)
{
    const Paragraph *paragraph = &setter->paragraph;
    const Letter *first = &paragraph->letters[run.start];
    const bool is_backwards = FRIBIDI_LEVEL_IS_RTL(paragraph->levels[run.start]);
    hb_buffer_t *buffer = setter->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, paragraph->codes + line.start, line.end - line.start,
                        (unsigned)(run.start - line.start), run.end - run.start);
    hb_buffer_set_direction(buffer, is_backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, first->script);
    face_shape(first->face, setter->layout.em, buffer);
}

/* Returns where the pen has got to. */
static double add_run(Typesetter *setter, Span run, Span line, double pen)
{
    Layout *layout = &setter->layout;
    const Paragraph *paragraph = &setter->paragraph;
    shape_run(setter, run, line);
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(setter->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(setter->buffer, NULL);
    for (unsigned i = 0; i < count; i++) {
        const int index = line.start + (int)infos[i].cluster;
        const uint32_t code = paragraph->codes[index];
        const bool is_missing = infos[i].codepoint == 0;
        const double advance = is_missing ? code_box_advance(code, layout->em)
                                          : (double)places[i].x_advance / SUBPIXELS;
        APPEND(layout->glyphs, layout->count, layout->capacity) = (Glyph){
            .face = paragraph->letters[index].face,
            .id = infos[i].codepoint,
            .code = code,
            .grapheme = paragraph->letters[index].grapheme,
            .line = layout->line_count,
            .left = pen,
            .right = pen + advance,
            .offset = vec2_scale(vec2(places[i].x_offset, -places[i].y_offset),
                                 is_missing ? 0 : 1.0 / SUBPIXELS),
            .is_right_to_left = FRIBIDI_LEVEL_IS_RTL(paragraph->levels[index]),
        };
        setter->advances[index] += advance;
        pen += advance;
    }
    return pen;
}

static bool share_run(const Paragraph *paragraph, int a, int b)
{
    return abs(a - b) == 1 && paragraph->levels[a] == paragraph->levels[b] &&
           paragraph->letters[a].face == paragraph->letters[b].face &&
           paragraph->letters[a].script == paragraph->letters[b].script;
}

/* Adds the glyphs of the next line, and returns its width. */
static double add_glyphs(Typesetter *setter, Span line)
{
    FriBidiStrIndex *order = NEW(FriBidiStrIndex, line.end + 1);
    paragraph_order_line(&setter->paragraph, line.start, line.end, order);
    double pen = 0;
    for (int first = line.start, last = first; first < line.end; first = ++last) {
        while (last + 1 < line.end && share_run(&setter->paragraph, order[last], order[last + 1])) {
            last++;
        }
        const Span run = {int_min(order[first], order[last]),
                          int_max(order[first], order[last]) + 1};
        pen = add_run(setter, run, line, pen);
    }
    free(order);
    return pen;
}

static void end_line(Typesetter *setter, double width)
{
    APPEND(setter->lines, setter->layout.line_count, setter->line_capacity) =
        (Line){width, FRIBIDI_IS_RTL(setter->paragraph.direction)};
    setter->layout.width = int_max(setter->layout.width, real_round(width));
}

/* After the last word that fits; or else the last grapheme, or the first if none does. */
static int find_line_end(const Typesetter *setter, int start, double wrap_width)
{
    const Paragraph *paragraph = &setter->paragraph;
    int word_end = start;
    int grapheme_end = start;
    double width = 0;
    for (int i = start; i < paragraph->count; i++) {
        width += setter->advances[i];
        if (width > wrap_width && paragraph->codes[i] != ' ' && grapheme_end > start) {
            return word_end > start ? word_end : grapheme_end;
        }
        word_end = paragraph->letters[i].ends_word ? i + 1 : word_end;
        grapheme_end = paragraph->letters[i].ends_grapheme ? i + 1 : grapheme_end;
    }
    return paragraph->count;
}

static void add_wrapped_lines(Typesetter *setter, double wrap_width)
{
    const Paragraph *paragraph = &setter->paragraph;
    for (int start = 0, next = 0; start < paragraph->count; start = next) {
        next = find_line_end(setter, start, wrap_width);
        Span line = {start, next};
        while (line.end > start && paragraph->codes[line.end - 1] == ' ') {
            line.end--;
        }
        end_line(setter, add_glyphs(setter, line));
    }
}

/* Setting it as one line also measures each character, in case it must be set again as several. */
static void add_paragraph(Typesetter *setter, double wrap_width)
{
    const int glyphs_before = setter->layout.count;
    setter->advances = NEW(double, setter->paragraph.count + 1);
    const double width = add_glyphs(setter, (Span){0, setter->paragraph.count});
    if (wrap_width > 0 && real_round(width) > wrap_width) {
        setter->layout.count = glyphs_before;
        add_wrapped_lines(setter, wrap_width);
    } else {
        end_line(setter, width);
    }
    free(setter->advances);
}

/* In a block that is placed by its left edge, lines still start together where they are read. */
static void align_lines(Typesetter *setter, Align align)
{
    Layout *layout = &setter->layout;
    for (int i = 0; i < layout->count; i++) {
        Glyph *glyph = &layout->glyphs[i];
        const Line line = setter->lines[glyph->line];
        const Align side = align == ALIGN_LEFT && line.is_right_to_left ? ALIGN_RIGHT : align;
        const int indent = (layout->width - real_round(line.width)) * (int)side / 2;
        glyph->left += indent;
        glyph->right += indent;
    }
}

Layout layout_text(Fonts *fonts, const char *text, const TextStyle *style)
{
    const int em = layout_em(style);
    Typesetter setter = {{.em = em, .line = face_line_metrics(fonts_own(fonts, style->font), em)},
                         .buffer = hb_buffer_create()};
    hb_buffer_set_cluster_level(setter.buffer, HB_BUFFER_CLUSTER_LEVEL_CHARACTERS);
    hb_buffer_set_flags(setter.buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    do {
        setter.paragraph = paragraph_read(fonts, style->font, text);
        add_paragraph(&setter, real_round(style->wrap_width));
        paragraph_free(&setter.paragraph);
        text = strchr(text, '\n');
    } while (text != NULL && *++text != '\0');
    align_lines(&setter, style->align);
    hb_buffer_destroy(setter.buffer);
    free(setter.lines);
    return setter.layout;
}

void layout_free(Layout *layout)
{
    free(layout->glyphs);
}

double layout_caret(const Layout *layout, const char *place)
{
    const Glyph *latest = NULL;
    for (int i = 0; i < layout->count; i++) {
        const Glyph *glyph = &layout->glyphs[i];
        /* Of one grapheme's glyphs, it follows the furthest in the direction of reading. */
        if (glyph->grapheme < place &&
            (latest == NULL || glyph->grapheme > latest->grapheme ||
             (glyph->grapheme == latest->grapheme && !glyph->is_right_to_left))) {
            latest = glyph;
        }
    }
    return latest == NULL ? 0 : latest->is_right_to_left ? latest->left : latest->right;
}
