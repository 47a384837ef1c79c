/* The words of the story, as read from assets/story/story.json. They are no part of the rules: two
 * peers may hold different ones. */
#ifndef APP_STORY_STORY_H
#define APP_STORY_STORY_H

#include "base/text.h"
#include "content/source.h"
#include "records/progress.h"
#include "sim/actor.h"

enum { STORY_FORMAT = 1, STORY_LINE_SIZE = 160, STORY_PICTURE_SIZE = 48, STORY_PAGE_LINES = 4 };

/* The first four are the HeroClass of the same value. */
typedef enum { SPEAKER_KING = HERO_COUNT, SPEAKER_NARRATOR, SPEAKER_COUNT } Speaker;

typedef enum {
    FACE_SMUG,
    FACE_CROSS,
    FACE_RATTLED,
    FACE_FRANTIC,
    FACE_BALD,
    FACE_FALLEN,
    FACE_COUNT
} KingFace;

extern const char *const KING_FACE_NAMES[FACE_COUNT];

typedef struct {
    Speaker speaker;
    KingFace face;
    char text[STORY_LINE_SIZE];
    char picture[STORY_PICTURE_SIZE]; /* the sprite of a page that begins with it; or empty */
} StoryLine;

/* The lines for one occasion, such as "prologue" or "03-kitchens/room 1". There is at least one. */
typedef struct {
    char name[SCENE_NAME_SIZE];
    StoryLine *lines;
    int line_count;
} StoryScene;

/* Why a bot stands still. The first three name somebody or something. */
typedef enum {
    HOLDUP_WAITS_FOR,
    HOLDUP_WAITS_UNTIL,
    HOLDUP_COVERED_BY,
    HOLDUP_NO_SAFE_SHOT,
    HOLDUP_NO_WAY,
    HOLDUP_PAUSES,
    HOLDUP_RECOVERS,
    HOLDUP_DODGES,
    HOLDUP_COUNT,
} Holdup;

typedef struct Story Story;

/* The caller owns the result. On failure returns NULL and says why in `err`. Every function below
 * takes NULL as a story with no words. */
Story *story_load(const char *path, Warnings *warnings, Error *err);
void story_destroy(Story *story);

/* NULL if there is none of that name, in any letter case. It lasts as long as the story. */
const StoryScene *story_scene(const Story *story, const char *name);
/* How many lines there are from `first` to the next that has a picture. */
int story_page_length(const StoryScene *scene, int first);

/* The holdup in that hero's voice, with all of `subject` in it; empty if the story has no such
 * line. */
Phrase story_holdup(const Story *story, HeroClass hero, Holdup holdup, const char *subject);

#endif
