#include "audio/variation.h"

#include "base/maths.h"
#include "base/text.h"

/* Takes that are near in pitch are far apart in level. */
static const Variation TAKES[] = {
    {0, 0}, {-1.5, -0.5}, {-1, -2.5}, {-0.5, -1.5}, {0.5, -2}, {1, -1}, {1.5, -3},
};

/* Signals that players time by, and what plays a tune. */
static const char *const STEADY[] = {
    "count_1",       "count_2",    "count_3",   "go",           "your_cue",
    "cleared",       "wiped",      "perfect",   "set_complete", "gate_chosen",
    "king_entrance", "king_phase", "king_fall", "alarm_bell",   "kill_note",
};

/* Notes, which must stay in tune with the music. */
static const char *const TUNED[] = {
    "alert",     "ping",     "claim", "unclaim", "rescue",      "shield_restore",
    "gate_vote", "purchase", "item",  "charm",   "menu_accept", "menu_back",
};
static const double TUNED_SHARE = 0.08;

Variation variation_next(const char *sound, int *last_take, Random *random)
{
    if (text_find(sound, STEADY, COUNT_OF(STEADY)) >= 0) {
        return TAKES[0];
    }
    *last_take = (*last_take + random_int(random, 1, COUNT_OF(TAKES) - 1)) % COUNT_OF(TAKES);
    Variation take = TAKES[*last_take];
    if (text_find(sound, TUNED, COUNT_OF(TUNED)) >= 0) {
        take.semitones *= TUNED_SHARE;
    }
    return take;
}
