/* An input script: the heroes' commands by tick, written by hand or by a tool. Start from
 * `(Script){0}`. */
#ifndef CONTENT_SCRIPT_H
#define CONTENT_SCRIPT_H

#include "content/source.h"
#include "sim/world.h"

enum { SCRIPT_EXTRA_TICKS = 300 }; /* that a run goes on for after its script, by default */

enum {
    SCRIPT_FORMAT = 1,
    SCRIPT_SIZE_LIMIT = 32 << 20,
    SCRIPT_TICK_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND,
};

typedef struct {
    int last_tick;
    Command command;
} ScriptStep;

/* One hero's commands from tick 1 on. Start from `(Track){0}`. */
typedef struct {
    ScriptStep *steps;
    int count, capacity;
} Track;

typedef struct {
    HeroSet party; /* the classes named, even with no steps */
    Track tracks[HERO_COUNT];
} Script;

void track_append(Track *track, const Command *command, int ticks);
/* Forgets all after its first `ticks` ticks. */
void track_cut(Track *track, int ticks);
int track_length(const Track *track);
/* After its last step a hero stands still, and keeps its aim. */
Command track_command(const Track *track, int tick);
void track_free(Track *track);

TickInput script_input(const Script *script, int tick);
/* Steps an offline world once, with the script's commands for that tick. */
const EventList *script_step(const Script *script, World *world);
int script_length(const Script *script);
void script_free(Script *script);

/* On failure the script is left empty. */
bool script_parse(Script *script, const Source *source, Warnings *warnings, Error *err);
bool script_load(Script *script, const char *path, Warnings *warnings, Error *err);
/* Loading the file gives the same command for every tick. */
bool script_save(const Script *script, const char *path, Error *err);

#endif
