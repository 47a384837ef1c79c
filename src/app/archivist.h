/* Keeps what a screen plays: it starts a Speedrun whenever the clock starts from zero, so that
 * every attempt leaves a replay and every best a record, and tells the player of both. */
#ifndef APP_ARCHIVIST_H
#define APP_ARCHIVIST_H

#include "app/app.h"
#include "match/expedition.h"
#include "match/practice.h"
#include "match/speedrun.h"

/* All zero is for a set played here. What is given is borrowed. */
typedef struct {
    const Course *course;     /* of the speedrun screen, which ends each run itself */
    const Practice *practice; /* each attempt is a run, and only one with takes is ranked */
    bool online;
    Expedition *expedition; /* is shown every step, and alone keeps the rooms that are its own */
} ArchivistDef;

typedef struct Archivist Archivist;

Archivist *archivist_create(App *app, ArchivistDef def);
void archivist_destroy(Archivist *archivist); /* Ends the run. */

/* For the screen's MatchDef or OnlineDef. */
MatchWatcher archivist_watcher(Archivist *archivist);

/* Once a frame, with whether play stands still. */
void archivist_update(Archivist *archivist, bool paused);

/* Nothing more is kept until an attempt's first tick. */
void archivist_end_run(Archivist *archivist);
/* The present run, or NULL. Any step may replace it. */
const Speedrun *archivist_run(const Archivist *archivist);

/* The category that the settings put a run through that course in. */
Category archivist_category(const App *app, const Course *course, Crew crew);
/* The link that the settings ask for, for the caller to destroy; NULL if none. */
LiveSplit *archivist_call_livesplit(App *app);

#endif
