/* A player's bests in one category. Each has a file of its own, named after the category, so no
 * two can mix and a damaged one costs no other. */
#ifndef RECORDS_RECORD_H
#define RECORDS_RECORD_H

#include "records/stopwatch.h"

enum { RECORD_FORMAT = 1 };

typedef enum { CREW_SOLO, CREW_TAKES, CREW_TWO, CREW_THREE, CREW_FOUR, CREW_COUNT } Crew;

extern const char *const CREW_NAMES[CREW_COUNT];  /* as written in files */
extern const char *const CREW_TITLES[CREW_COUNT]; /* as shown */

Crew crew_of(int players);

typedef struct {
    Scope scope;
    char course[COURSE_ID_SIZE];
    Crew crew;
    int game_speed; /* percent; an assist, as is the next */
    bool room_checkpoints;
    uint64_t edition; /* of the rules and rooms */
} Category;

/* With no assist, and for one player with bots. */
Category category_of(const Course *course, const Rulebook *book);
bool category_same(const Category *a, const Category *b);
/* Its file in that folder, with that ending. */
Path category_path(const Category *category, const char *folder, const char *ending);
/* "Solo with bots, 70 % speed" */
void category_describe(const Category *category, char *text, size_t size);

/* Every time is 0 until there is one. */
typedef struct {
    Category category;
    int attempts, finishes;
    int room_count;
    int splits[COURSE_ROOM_CAPACITY];   /* the best run's clock at each room's last kill */
    int segments[COURSE_ROOM_CAPACITY]; /* the best from each split to the next, in any run */
    int breach_ticks;                   /* of the best run, as are the next two */
    bool paused;
    int64_t date;
} Record;

int record_best_ticks(const Record *record);
int record_sum_of_best(const Record *record);

/* Keeps the stopwatch's latest segment if it is the best so far. */
void record_note_split(Record *record, const Stopwatch *watch);
/* Counts a finished run. If it is the best, takes its splits and returns true. */
bool record_note_finish(Record *record, const Stopwatch *watch);
/* Adds what a run changed, from `before` to `after`, to a record that other runs may have changed
 * since. Returns whether that run is now the best. */
bool record_merge(Record *record, const Record *before, const Record *after);

bool record_load(Record *record, const char *path, Error *err);
bool record_save(const Record *record, const char *path, Error *err);

/* The category's record from that folder; empty if there is none yet, or on failure. */
bool record_find(Record *record, const Category *category, int room_count, const char *folder,
                 Error *err);
/* The latest best in any other edition of the category; 0 if there is none. */
int record_older_best_ticks(const Category *category, const char *folder);

#endif
