/* What the commands share: finding the game's files, loading, and speaking to the user. */
#ifndef CLI_COMMON_H
#define CLI_COMMON_H

#include "cli/arguments.h"
#include "content/json.h"
#include "content/room_set.h"
#include "content/rules_file.h"
#include "content/script.h"

#define JSON_OPTION                                      \
    {                                                    \
        .name = "--json", .help = "print one JSON value" \
    }

/* The folder that holds assets/, rooms/, fonts/ and tiled/: data beside the program, or
 * share/games/kingsbreach in the prefix that it is installed in. */
Path cli_data_folder(void);
/* Fails if the program has been parted from that folder, as when it is started inside a zip. */
bool cli_check_data(Error *err);

/* Each prints the error, also as JSON if --json was given, and returns the status to exit with. */
Status cli_fail(const Arguments *arguments, const Error *err);
Status cli_fail_usage(const Arguments *arguments, const Error *err);

void cli_print_warnings(const Warnings *warnings);
/* To standard output. Frees the tree. */
void cli_print_json(cJSON *tree);

/* The game's own rule data, for the caller to destroy, or NULL. Prints any warnings. */
Rulebook *cli_load_rules(Error *err);

/* The rules, a room and perhaps a script. */
typedef struct {
    Rulebook *book;
    RoomSet *set; /* of that one room, which it owns */
    Room *room;
    Script script;
} Stage;

/* `script_path` may be NULL. Prints any warnings. Call stage_free whatever the result. */
bool stage_load(Stage *stage, const char *room_path, const char *script_path, Error *err);
/* With the script's party, or else all four. The caller owns the result. */
World *stage_world(const Stage *stage);
void stage_free(Stage *stage);

#endif
