/* The benchmarks. Each group is a function in a file of its own, listed in bench_command.c. */
#ifndef CLI_BENCH_BENCH_H
#define CLI_BENCH_BENCH_H

#include "app/app.h"
#include "cli/common.h"

typedef struct {
    enum { TARGET_NONE, TARGET_AT_LEAST, TARGET_AT_MOST } kind;
    double limit;
} Target;

#define NO_LIMIT ((Target){TARGET_NONE, 0})
#define AT_LEAST(limit) ((Target){TARGET_AT_LEAST, limit})
#define AT_MOST(limit) ((Target){TARGET_AT_MOST, limit})

typedef struct {
    Stage mess_hall; /* the standard room, with a script in which four heroes clear it */
    cJSON *metrics;  /* NULL when they are printed as they come */
} Bench;

/* The name is a key in the JSON output, so it is never changed. */
void bench_report(Bench *bench, const char *name, double value, const char *unit, Target target);

/* This process's processor time, which other work on the machine disturbs least. */
double bench_cpu_seconds(void);

/* The game at its title screen, with default settings and none of the player's files. It draws into
 * memory unless SDL_VIDEODRIVER names a real display's driver. NULL on failure. */
App *bench_open_window(Error *err);
/* Runs a frame of one tick, and returns the processor time that it took. */
double bench_frame_ms(App *app);

typedef struct {
    int side; /* in tiles */
    int enemies, props;
    const char *prop_kind;
} HallDef;

/* One square hall, strewn at random, behind a door that the first hero stands at. The caller owns
 * the result; NULL on failure. */
RoomSet *bench_hall(const Rules *rules, HallDef def, Error *err);

/* Each returns false if it could not measure. */
bool bench_window(Bench *bench, Error *err);
bool bench_crowd(Bench *bench, Error *err);
bool bench_entry(Bench *bench, Error *err);
bool bench_simulation(Bench *bench, Error *err);
bool bench_garrison(Bench *bench, Error *err);
bool bench_solver(Bench *bench, Error *err);
bool bench_generator(Bench *bench, Error *err);
bool bench_online(Bench *bench, Error *err);
bool bench_lag(Bench *bench, Error *err);
bool bench_relay(Bench *bench, Error *err);
bool bench_picture(Bench *bench, Error *err);
bool bench_replay(Bench *bench, Error *err);

#endif
