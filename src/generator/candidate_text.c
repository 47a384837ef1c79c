/* cJSON would give every number a line of its own, and these files are for people to read. */
#include "generator/candidate.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "content/json.h"
#include "content/room_file.h"
#include "generator/prefab.h"

enum { PAGE_SIZE = 1 << 16 };

typedef struct {
    const Draft *draft;
    Area area;             /* the part of the draft that is the room */
    const char *separator; /* before the next item of a list */
    size_t size;
    char text[PAGE_SIZE];
} Page;

static void put(Page *page, const char *format, ...) PRINTF_LIKE(2, 3);
static void put(Page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    page->size +=
        (size_t)vsnprintf(page->text + page->size, PAGE_SIZE - page->size, format, arguments);
    va_end(arguments);
    assert(page->size < PAGE_SIZE);
}

static void put_string(Page *page, const char *key, const char *text)
{
    cJSON *string = cJSON_CreateString(text);
    char *quoted = cJSON_PrintUnformatted(string);
    put(page, "\"%s\": %s", key, quoted);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

/* The centre of the cell, written with no help from the locale. */
static void put_point(Page *page, const char *key, Cell cell)
{
    put(page, "\"%s\": [%d.5, %d.5]", key, cell.column - page->area.low.column,
        cell.row - page->area.low.row);
}

static void open_list(Page *page, const char *key)
{
    put(page, ",\n  \"%s\": [", key);
    page->separator = "";
}

static void open_item(Page *page, char bracket)
{
    put(page, "%s\n    %c", page->separator, bracket);
    page->separator = ",";
}

static void put_tiles(Page *page)
{
    open_list(page, "tiles");
    for (Cell cell = page->area.low; cell.row <= page->area.high.row; cell.row++) {
        open_item(page, '"');
        for (cell.column = page->area.low.column; cell.column <= page->area.high.column;
             cell.column++) {
            const char tile = draft_plot(page->draft, cell).tile;
            put(page, "%c", tile != 0 ? tile : ' ');
        }
        put(page, "\"");
    }
    put(page, "\n  ]");
}

static void put_starts(Page *page)
{
    FOR_EACH_HERO (seat) {
        put(page, "%s", seat == 0 ? ",\n  \"starts\": {" : ", ");
        put_point(page, HERO_NAMES[seat], page->draft->starts[seat]);
    }
    put(page, "}");
}

static void put_kind_at(Page *page, const char *kind, Cell cell)
{
    open_item(page, '{');
    put_string(page, "kind", kind);
    put(page, ", ");
    put_point(page, "at", cell);
}

static void put_enemies(Page *page, const Rules *rules)
{
    open_list(page, "enemies");
    for (int i = 0; i < page->draft->node_count; i++) {
        const Node *node = &page->draft->nodes[i];
        if (node->enemy != NOBODY) {
            put_kind_at(page, rules->enemy_kinds[node->enemy].name, node->cell);
            put(page, ", \"alert\": \"%s\"", ALERT_NAMES[node->alert]);
            put(page, node->armour > 0 ? ", \"armour\": %d}" : "}", node->armour);
        }
    }
    put(page, "\n  ]");
}

static void put_props(Page *page)
{
    open_list(page, "props");
    FOR_EACH_CELL (cell, page->area) {
        const char *kind = prefab_prop_name(draft_plot(page->draft, cell).prop);
        if (kind != NULL) {
            put_kind_at(page, kind, cell);
            put(page, "}");
        }
    }
    put(page, "\n  ]");
}

static void put_gold(Page *page)
{
    put(page, ",\n  \"party\": {}");
    open_list(page, "coins");
    FOR_EACH_CELL (cell, page->area) {
        const int gold = draft_plot(page->draft, cell).gold;
        if (gold > 0) {
            open_item(page, '{');
            put_point(page, "at", cell);
            put(page, ", \"gold\": %d}", gold);
        }
    }
    put(page, "\n  ]");
}

static const char *any_word(const Words *words, Random *random)
{
    return words->items[random_int(random, 0, words->count - 1)];
}

Source candidate_write(const Draft *draft, const CandidateDef *def, Random *random)
{
    const Encounter *encounter = def->encounter;
    const char *epithet = any_word(&def->tables->epithets, random);
    char name[ROOM_NAME_SIZE];
    text_format(name, sizeof name, "The %s %s", epithet, any_word(&encounter->rooms, random));

    Page *page = NEW(Page, 1);
    page->draft = draft;
    page->area = draft_outline(draft);
    put(page, "{\n  \"format\": %d,\n  ", ROOM_FORMAT);
    put_string(page, "name", name);
    put(page, ",\n  ");
    put_string(page, "hint", encounter->warning);
    put(page, ",\n  ");
    put_string(page, "theme", encounter->theme);
    put_tiles(page);
    put_starts(page);
    put_enemies(page, def->rules);
    put_props(page);
    if (encounter->place == PLACE_BANK) {
        put_gold(page);
    }
    put(page, "\n}\n");
    const Source source = source_from(name, page->text, page->size);
    free(page);
    return source;
}
