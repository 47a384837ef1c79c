/* Text in every script. It needs the fonts in scripts/packages/test.txt, or any that cover as much.
 */
#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"
#include "gfx/sheet.h"
#include "gfx/text/graphemes.h"
#include "gfx/text/layout.h"

#define FAMILY "👨\u200d👩\u200d👧\u200d👦"
#define ACUTE "\u0301"

/* As string literals, these would pass for an attempt to disguise the code. */
static const char ISOLATE[] = {'\xe2', '\x81', '\xa8', '\0'};
static const char END_ISOLATE[] = {'\xe2', '\x81', '\xa9', '\0'};
static const char OVERRIDE[] = {'\xe2', '\x80', '\xae', '\0'};

static const TextStyle PLAIN = {.size = 20};

/* Two of a length in each script. */
static const char *const NAMES[][2] = {
    {"王小明", "李大龙"}, {"さくら", "ひなた"}, {"김민준", "이서연"}, {"דנה", "אבי"},
    {"ليلى", "سمير"},     {"สมชาย", "มานพล"},   {"😀", "🐉"},
};

static int set_up(void **state)
{
    *state = sheet_create(256, 128);
    return 0;
}

static int tear_down(void **state)
{
    canvas_destroy(*state);
    return 0;
}

static Layout lay_out(const Canvas *canvas, const char *text, double wrap_width)
{
    return layout_text(canvas->fonts, text, &(TextStyle){.size = 20, .wrap_width = wrap_width});
}

static uint64_t picture_of(Canvas *canvas, const char *text, TextStyle style)
{
    sheet_wipe(canvas);
    canvas_text(canvas, text, vec2(20, 64), style);
    return sheet_hash(canvas);
}

static int count_boxes(const Canvas *canvas, const char *text)
{
    Layout layout = lay_out(canvas, text, 0);
    int boxes = 0;
    for (int i = 0; i < layout.count; i++) {
        boxes += layout.glyphs[i].id == 0;
    }
    layout_free(&layout);
    return boxes;
}

/* What is seen from left to right, with a bar between lines. Each Hebrew letter is given as the
 * capital at its place in the alphabet, so that the expected text is not itself reordered. */
static Phrase as_seen(const Canvas *canvas, const char *text, double wrap_width)
{
    enum { ALEF = 0x5d0, LETTERS = 26 };
    Layout layout = lay_out(canvas, text, wrap_width);
    Phrase seen = {""};
    for (int i = 0; i < layout.count; i++) {
        const Glyph *glyph = &layout.glyphs[i];
        const Phrase letter =
            glyph->code - ALEF < LETTERS
                ? phrase("%c", 'A' + glyph->code - ALEF)
                : phrase("%.*s", (int)grapheme_size(glyph->grapheme), glyph->grapheme);
        if (i == 0 || glyph->grapheme != glyph[-1].grapheme) {
            seen = phrase("%s%s%s", seen.text, i > 0 && glyph->line != glyph[-1].line ? "|" : "",
                          letter.text);
        }
    }
    layout_free(&layout);
    return seen;
}

static void the_system_is_asked_only_for_what_the_games_own_face_lacks(void **state)
{
    Canvas *canvas = sheet_create(64, 64);
    for (Font font = 0; font < FONT_COUNT; font++) {
        canvas_text(canvas, "Zoë… 3 × 4 · “Łódź” – Ё Ф Ω\t\u2068\u2069\xff", vec2(0, 0),
                    (TextStyle){font, .size = 20});
    }
    assert_false(fonts_have_asked_system(canvas->fonts));
    assert_int_equal(count_boxes(canvas, "ש"), 0);
    assert_true(fonts_have_asked_system(canvas->fonts));
    canvas_destroy(canvas);
}

static void names_in_every_script_are_drawn_on_a_line_of_the_usual_height(void **state)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_int_equal(count_boxes(*state, NAMES[i][0]), 0);
        assert_int_not_equal(picture_of(*state, NAMES[i][0], PLAIN),
                             picture_of(*state, NAMES[i][1], PLAIN));
        assert_near(canvas_text_size(*state, NAMES[i][0], PLAIN).y,
                    canvas_text_size(*state, "Ann", PLAIN).y, 0);
    }
}

static void names_differ_even_on_a_machine_with_no_fonts(void **state)
{
    setenv("FONTCONFIG_FILE", SOURCE_DIR "/tests/gfx/no-fonts.conf", true);
    Canvas *canvas = sheet_create(256, 128);
    const TextStyle smallest = {.size = 13};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_true(count_boxes(canvas, NAMES[i][0]) > 0);
        assert_int_not_equal(picture_of(canvas, NAMES[i][0], smallest),
                             picture_of(canvas, NAMES[i][1], smallest));
    }
    canvas_destroy(canvas);
    unsetenv("FONTCONFIG_FILE");
}

static void arabic_letters_join(void **state)
{
    Layout word = lay_out(*state, "ببب", 0);
    assert_int_equal(word.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_not_equal(word.glyphs[i].id, word.glyphs[(i + 1) % 3].id);
    }
    layout_free(&word);
}

static void a_paragraph_runs_the_way_its_first_letter_does(void **state)
{
    assert_string_equal(as_seen(*state, "go אבג 12!", 0).text, "go 12 CBA!");
    assert_string_equal(as_seen(*state, "אבג go 12!", 0).text, "!go 12 CBA");
    assert_string_equal(as_seen(*state, "אבג דהו\nab cd", 50).text, "CBA|FED|ab cd");
}

static void a_name_cannot_reorder_the_sentence_around_it(void **state)
{
    const Phrase names =
        phrase("%s, %s: 3 of 4", phrase_isolated("אב!").text, phrase_isolated("גד").text);
    assert_string_equal(as_seen(*state, names.text, 0).text, "!BA, DC: 3 of 4");

    const Phrase breaks_out = phrase("%s%sx", END_ISOLATE, OVERRIDE);
    const Phrase notice = phrase("%s has gone", phrase_isolated(breaks_out.text).text);
    assert_string_equal(as_seen(*state, notice.text, 0).text, "x has gone");
}

static void text_with_no_spaces_wraps_where_its_script_allows(void **state)
{
    assert_string_equal(as_seen(*state, "明日は。晴れです", 65).text, "明日|は。晴|れです");
    assert_string_equal(as_seen(*state, "ที่นี่ดี", 1).text, "ที่|นี่|ดี");
    assert_string_equal(as_seen(*state, "🇯🇵🇧🇷" FAMILY, 30).text, "🇯🇵|🇧🇷|" FAMILY);
}

static void an_emoji_of_many_parts_is_one_picture_of_the_texts_size(void **state)
{
    static const char *const EMOJI[] = {FAMILY, "👍🏽", "🇯🇵", "1\ufe0f\u20e3", "❤\ufe0f"};
    for (int i = 0; i < COUNT_OF(EMOJI); i++) {
        Layout layout = lay_out(*state, EMOJI[i], 0);
        assert_int_equal(layout.count, 1);
        const GlyphImage image = face_glyph_image(layout.glyphs[0].face, layout.glyphs[0].id, 20);
        assert_true(image.is_coloured);
        assert_in_range(image.pixels->w, 18, 27);
        assert_in_range(layout.width, 18, 27);
        layout_free(&layout);
    }
}

static void an_emoji_keeps_its_colours_but_fades_and_has_an_edge_as_letters_do(void **state)
{
    TextStyle style = {.size = 40, .colour = COLOUR_MAGE};
    const uint64_t in_blue = picture_of(*state, "😀", style);
    const double ink = sheet_ink(*state);
    style.colour = COLOUR_DANGER;
    assert_int_equal(picture_of(*state, "😀", style), in_blue);
    style.colour = colour_fade(COLOUR_DANGER, 0.5);
    picture_of(*state, "😀", style);
    assert_near(sheet_ink(*state), ink / 2, ink / 20);
    for (TextEdge edge = EDGE_SHADOW; edge <= EDGE_OUTLINE; edge++) {
        assert_int_not_equal(picture_of(*state, "😀", (TextStyle){.size = 40, .edge = edge}),
                             in_blue);
    }
}

static void a_pile_of_marks_stays_by_its_line(void **state)
{
    Canvas *canvas = *state;
    char pile[240] = "A";
    while (text_append(pile, sizeof pile, ACUTE)) {
    }
    picture_of(canvas, pile, PLAIN);
    assert_true(sheet_ink(canvas) > 20);
    canvas_rect(canvas, (Rect){10, 64 - 18, 40, 36}, BLACK);
    assert_near(sheet_ink(canvas), 0, 0);
}

static void stray_bytes_and_control_characters_are_shown_as_harmless_ones(void **state)
{
    assert_int_equal(picture_of(*state, "a\xff\xe7\x8e\x1b!", PLAIN),
                     picture_of(*state, "a??? !", PLAIN));
}

static void any_jumble_is_set_within_its_width(void **state)
{
    static const char *const PIECES[] = {
        "a", " ",   "1",      "(",      ")",     "\n",        "\r",     "ש", "ب", "王",  "ก",
        "้",  ACUTE, "\u200d", "\ufe0f", ISOLATE, END_ISOLATE, OVERRIDE, "🇯", "👍", "\xf0"};
    Random random = {21};
    for (int round = 0; round < 300; round++) {
        char text[160] = "";
        for (int i = 0; i < round % 40; i++) {
            text_append(text, sizeof text, PIECES[random_int(&random, 0, COUNT_OF(PIECES) - 1)]);
        }
        Layout layout = lay_out(*state, text, 200);
        assert_in_range(layout.width, 0, 210);
        layout_free(&layout);
    }
}

static void the_caret_follows_the_last_letter_whichever_way_it_runs(void **state)
{
    const double width = canvas_text_size(*state, "go ", PLAIN).x;
    assert_near(canvas_text_caret(*state, "go ", 3, PLAIN), width, 0.5);
    assert_near(canvas_text_caret(*state, "go 東京", 3, PLAIN), width, 0.5);
    assert_near(canvas_text_caret(*state, "go אב", strlen("go אב"), PLAIN), width, 0.5);
    assert_near(canvas_text_caret(*state, "אב ", strlen("אב "), PLAIN), 0, 0);
}

static void erasing_and_limits_take_whole_graphemes(void **state)
{
    static const char *const GRAPHEMES[] = {"a",  "e\u0301", FAMILY,     "🇯🇵",
                                            "🇧🇷", "ที่",       "👍🏽", "\xff"};
    char text[80] = "";
    for (int i = 0; i < COUNT_OF(GRAPHEMES); i++) {
        const size_t length = strlen(text);
        graphemes_append(text, length + strlen(GRAPHEMES[i]), GRAPHEMES[i]);
        assert_int_equal(strlen(text), length);
        graphemes_append(text, length + strlen(GRAPHEMES[i]) + 1, GRAPHEMES[i]);
        assert_string_equal(text + length, GRAPHEMES[i]);
    }
    for (int i = COUNT_OF(GRAPHEMES) - 1; i >= 0; i--) {
        const size_t length = strlen(text);
        graphemes_drop_last(text);
        assert_int_equal(length - strlen(text), strlen(GRAPHEMES[i]));
    }
    graphemes_drop_last(text);
    assert_string_equal(text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_system_is_asked_only_for_what_the_games_own_face_lacks),
        cmocka_unit_test(names_in_every_script_are_drawn_on_a_line_of_the_usual_height),
        cmocka_unit_test(names_differ_even_on_a_machine_with_no_fonts),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(a_paragraph_runs_the_way_its_first_letter_does),
        cmocka_unit_test(a_name_cannot_reorder_the_sentence_around_it),
        cmocka_unit_test(text_with_no_spaces_wraps_where_its_script_allows),
        cmocka_unit_test(an_emoji_of_many_parts_is_one_picture_of_the_texts_size),
        cmocka_unit_test(an_emoji_keeps_its_colours_but_fades_and_has_an_edge_as_letters_do),
        cmocka_unit_test(a_pile_of_marks_stays_by_its_line),
        cmocka_unit_test(stray_bytes_and_control_characters_are_shown_as_harmless_ones),
        cmocka_unit_test(any_jumble_is_set_within_its_width),
        cmocka_unit_test(the_caret_follows_the_last_letter_whichever_way_it_runs),
        cmocka_unit_test(erasing_and_limits_take_whole_graphemes),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
