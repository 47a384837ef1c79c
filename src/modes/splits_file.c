#include "modes/splits_file.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { ESCAPED_SIZE = 6 * 2 * ROOM_NAME_SIZE, SEGMENT_SIZE = ESCAPED_SIZE + 512 };

typedef struct {
    char text[ESCAPED_SIZE];
} Markup;

/* The size of the first character if XML can hold it, or else 0: it is a control character, or not
 * UTF-8. */
static size_t legal_size(const char *text)
{
    static const uint32_t LEAST[] = {0, 0x20, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text[0];
    const size_t size = 1U + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = size == 1 ? lead : lead & 0xffU >> (size + 1);
    for (size_t i = 1; i < size; i++) {
        if (((uint8_t)text[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | ((uint8_t)text[i] & 0x3f);
    }
    const bool stray = (size == 1 && lead >= 0x80) || lead >= 0xf8;
    const bool reserved = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
    return stray || reserved || code < LEAST[size] || code > 0x10ffff ? 0 : size;
}

static Markup escaped(const char *text)
{
    static const char SPECIAL[] = "<>&";
    static const char *const ENTITIES[] = {"&lt;", "&gt;", "&amp;"};
    Markup markup = {""};
    while (*text != '\0') {
        const size_t size = legal_size(text);
        const char *special = strchr(SPECIAL, *text);
        char character[5] = {0};
        memcpy(character, size > 0 ? text : "?", size > 0 ? size : 1);
        text_append(markup.text, sizeof markup.text,
                    special != NULL ? ENTITIES[special - SPECIAL] : character);
        text += size > 0 ? size : 1;
    }
    return markup;
}

/* Only game time is known: the game's clocks count ticks. */
static Markup game_time(int ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    Markup markup = {""};
    if (ticks > 0) {
        text_format(markup.text, sizeof markup.text, "<GameTime>%02d:%02d:%02d.%07d</GameTime>",
                    seconds / 3600, seconds / 60 % 60, seconds % 60,
                    ticks % TICKS_PER_SECOND * 10000000 / TICKS_PER_SECOND);
    }
    return markup;
}

bool splits_file_save(const Record *record, const Course *course, const char *path, Error *err)
{
    char category[ROOM_NAME_SIZE];
    category_describe(&record->category, category, sizeof category);
    const size_t size = (size_t)(course->room_count + 2) * SEGMENT_SIZE;
    char *xml = NEW(char, size);
    text_format(xml, size,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<Run version=\"1.7.0\">\n"
                "  <GameIcon />\n"
                "  <GameName>Kingsbreach</GameName>\n"
                "  <CategoryName>%s (%s)</CategoryName>\n"
                "  <Metadata><Run id=\"\" /><Platform usesEmulator=\"False\" /><Region />"
                "<Variables /></Metadata>\n"
                "  <Offset>00:00:00</Offset>\n"
                "  <AttemptCount>%d</AttemptCount>\n"
                "  <AttemptHistory />\n"
                "  <Segments>\n",
                escaped(course->name).text, escaped(category).text, record->attempts);
    for (int room = 0; room < course->room_count; room++) {
        char segment[SEGMENT_SIZE];
        text_format(segment, sizeof segment,
                    "    <Segment>\n"
                    "      <Name>%s</Name>\n"
                    "      <Icon />\n"
                    "      <SplitTimes><SplitTime name=\"Personal Best\">%s</SplitTime>"
                    "</SplitTimes>\n"
                    "      <BestSegmentTime>%s</BestSegmentTime>\n"
                    "      <SegmentHistory />\n"
                    "    </Segment>\n",
                    escaped(course_room(course, room)->name).text,
                    game_time(record->splits[room]).text, game_time(record->segments[room]).text);
        text_append(xml, size, segment);
    }
    text_append(xml, size, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
    const bool saved = file_write(path, xml, strlen(xml), err);
    free(xml);
    return saved;
}
