/* How one line of the story looks and sounds. */
#ifndef APP_STORY_SPEECH_H
#define APP_STORY_SPEECH_H

#include "app/story/story.h"
#include "ui/ui.h"

/* In units. */
typedef struct {
    double width; /* at most */
    double text_size;
    double portrait_size; /* 0 for none */
} SpeechStyle;

/* Of the card that holds the portrait, the name and the words, in pixels. */
Vec2 speech_card_size(Ui *ui, const StoryLine *line, SpeechStyle style);
void speech_draw_card(Ui *ui, const StoryLine *line, Rect card, SpeechStyle style);
/* The same on one row, with no card, and set smaller if the screen is too narrow. Returns what it
 * covers. */
Rect speech_draw_row(Ui *ui, const StoryLine *line, Vec2 centre);
/* The narrator has none. */
void speech_draw_portrait(Ui *ui, const StoryLine *line, Vec2 centre, double height_pixels);

void speech_play_voice(Audio *audio, const StoryLine *line);

#endif
