#include "app/story/story.h"

#include <string.h>

#include "base/memory.h"
#include "content/json.h"
#include "ui/phrases.h"

enum { SCENE_LINE_LIMIT = 32, HOLDUP_TEXT_SIZE = 48 };

#define SUBJECT_MARK "{}"

struct Story {
    StoryScene *scenes;
    int scene_count;
    char holdups[HERO_COUNT][HOLDUP_COUNT][HOLDUP_TEXT_SIZE];
};

const char *const KING_FACE_NAMES[FACE_COUNT] = {"smug",    "cross", "rattled",
                                                 "frantic", "bald",  "fallen"};

static const char *const HOLDUP_KEYS[HOLDUP_COUNT] = {
    [HOLDUP_WAITS_FOR] = "waits_for",   [HOLDUP_WAITS_UNTIL] = "waits_until",
    [HOLDUP_COVERED_BY] = "covered_by", [HOLDUP_NO_SAFE_SHOT] = "no_safe_shot",
    [HOLDUP_NO_WAY] = "no_way",         [HOLDUP_PAUSES] = "pauses",
    [HOLDUP_RECOVERS] = "recovers",     [HOLDUP_DODGES] = "dodges",
};

static Speaker read_speaker(Json json)
{
    const char *names[SPEAKER_COUNT] = {[SPEAKER_KING] = "King", [SPEAKER_NARRATOR] = "narrator"};
    FOR_EACH_HERO (hero) {
        names[hero] = HERO_GIVEN_NAMES[hero];
    }
    return (Speaker)json_choice(json, "speaker", names, SPEAKER_COUNT);
}

static void read_line(Json json, StoryLine *line)
{
    static const char *const KEYS[] = {"who", "face", "says", "picture"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    line->speaker = read_speaker(json_get(json, "who"));
    line->face = (KingFace)json_choice_or(json_get(json, "face"), FACE_SMUG, "face",
                                          KING_FACE_NAMES, FACE_COUNT);
    json_text(json_get(json, "says"), line->text, sizeof line->text);
    if (json_exists(json_get(json, "picture"))) {
        json_text(json_get(json, "picture"), line->picture, sizeof line->picture);
    }
}

static void read_scene(Json json, StoryScene *scene)
{
    static const char *const KEYS[] = {"name", "lines"};
    const Json lines = json_get(json, "lines");
    json_object(json, KEYS, COUNT_OF(KEYS));
    json_text(json_get(json, "name"), scene->name, sizeof scene->name);
    scene->line_count = json_list(lines, SCENE_LINE_LIMIT, "lines");
    scene->lines = NEW(StoryLine, scene->line_count);
    for (Json line = json_first(lines); json_more(line); line = json_next(line)) {
        read_line(line, &scene->lines[line.index]);
    }
    if (scene->line_count == 0) {
        json_fail(lines, "a scene needs a line");
    }
    for (int first = 0; first < scene->line_count; first += story_page_length(scene, first)) {
        if (story_page_length(scene, first) > STORY_PAGE_LINES) {
            json_fail(lines, "more than %d lines follow one another with no new picture",
                      STORY_PAGE_LINES);
        }
    }
}

static void read_scenes(Json list, Story *story)
{
    story->scenes = NEW(StoryScene, json_list(list, SEEN_CAPACITY, "scenes"));
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        StoryScene *scene = &story->scenes[story->scene_count++];
        read_scene(item, scene);
        if (story_scene(story, scene->name) != scene) {
            json_fail(json_get(item, "name"), "there is already a scene \"%s\"", scene->name);
        }
    }
}

/* A voice may not leave out whom the bot waits for. */
static void read_voice(Json json, char holdups[HOLDUP_COUNT][HOLDUP_TEXT_SIZE])
{
    json_object(json, HOLDUP_KEYS, HOLDUP_COUNT);
    for (Holdup holdup = 0; holdup < HOLDUP_COUNT; holdup++) {
        const Json text = json_get(json, HOLDUP_KEYS[holdup]);
        json_text(text, holdups[holdup], HOLDUP_TEXT_SIZE);
        const bool has_mark = strstr(holdups[holdup], SUBJECT_MARK) != NULL;
        if (has_mark != (holdup <= HOLDUP_COVERED_BY)) {
            json_fail(text, has_mark ? "this has no subject to put in place of " SUBJECT_MARK
                                     : "expected " SUBJECT_MARK " where the subject goes");
        }
    }
}

Story *story_load(const char *path, Warnings *warnings, Error *err)
{
    static const char *const KEYS[] = {"format", "scenes", "voices"};
    Story *story = NEW(Story, 1);
    JsonFile file;
    const Json root = json_load(&file, path, STORY_FORMAT, warnings, err);
    const Json voices = json_get(root, "voices");
    json_object(root, KEYS, COUNT_OF(KEYS));
    read_scenes(json_get(root, "scenes"), story);
    json_object(voices, HERO_GIVEN_NAMES, HERO_COUNT);
    FOR_EACH_HERO (hero) {
        read_voice(json_get(voices, HERO_GIVEN_NAMES[hero]), story->holdups[hero]);
    }
    if (!json_close(&file)) {
        story_destroy(story);
        return NULL;
    }
    return story;
}

void story_destroy(Story *story)
{
    if (story == NULL) {
        return;
    }
    for (int i = 0; i < story->scene_count; i++) {
        free(story->scenes[i].lines);
    }
    free(story->scenes);
    free(story);
}

const StoryScene *story_scene(const Story *story, const char *name)
{
    for (int i = 0; story != NULL && i < story->scene_count; i++) {
        if (text_same(story->scenes[i].name, name)) {
            return &story->scenes[i];
        }
    }
    return NULL;
}

int story_page_length(const StoryScene *scene, int first)
{
    int end = first + 1;
    while (end < scene->line_count && scene->lines[end].picture[0] == '\0') {
        end++;
    }
    return end - first;
}

Phrase story_holdup(const Story *story, HeroClass hero, Holdup holdup, const char *subject)
{
    const char *text = story != NULL ? story->holdups[hero][holdup] : "";
    const char *mark = strstr(text, SUBJECT_MARK);
    return mark == NULL ? phrase("%s", text)
                        : phrase_capitalised(phrase("%.*s%s%s", (int)(mark - text), text, subject,
                                                    mark + strlen(SUBJECT_MARK)));
}
