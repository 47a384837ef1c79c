#include "records/splits_file.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { ESCAPED_SIZE = 6 * 2 * ROOM_NAME_SIZE, SEGMENT_SIZE = ESCAPED_SIZE + 512 };

typedef struct {
    char text[ESCAPED_SIZE];
} Markup;

static bool xml_can_hold(Character character)
{
    return character.code >= ' ' && character.code != 0xfffe && character.code != 0xffff;
}

static Markup escaped(const char *text)
{
    static const char SPECIAL[] = "<>&";
    static const char *const ENTITIES[] = {"&lt;", "&gt;", "&amp;"};
    Markup markup = {""};
    while (*text != '\0') {
        const Character character = text_character(text);
        const char *special = strchr(SPECIAL, *text);
        const Phrase plain =
            xml_can_hold(character) ? phrase("%.*s", (int)character.size, text) : phrase("?");
        text_append(markup.text, sizeof markup.text,
                    special != NULL ? ENTITIES[special - SPECIAL] : plain.text);
        text += character.size;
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
