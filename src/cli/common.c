#include "cli/common.h"

#include <SDL_filesystem.h>
#include <SDL_messagebox.h>

#include "cli/console.h"
#include "cli/web_options.h"

static bool holds_data(const Path *folder)
{
    return folder_exists(path_join(folder->text, "assets/sprites").text);
}

Path cli_data_folder(void)
{
    char *base = SDL_GetBasePath();
    const Path beside = path_format("%sdata", base != NULL ? base : "");
    const Path shared = path_format("%s../share/games/kingsbreach", base != NULL ? base : "");
    SDL_free(base);
    return !holds_data(&beside) && holds_data(&shared) ? shared : beside;
}

Path cli_web_folder(void)
{
    return path_join(cli_data_folder().text, "web");
}

bool cli_check_data(Error *err)
{
    const Path folder = cli_data_folder();
    return holds_data(&folder) ||
           error_set(err,
                     "the game's files are not in %s. Unpack the whole package first, and "
                     "start the program from there.",
                     folder.text);
}

static void print_error(const Error *err)
{
    fprintf(stderr, "error: %s\n", err->text);
    if (console_is_missing()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Kingsbreach", err->text, NULL);
    }
}

Status cli_fail(const Arguments *arguments, const Error *err)
{
    print_error(err);
    if (argument_given(arguments, "--json")) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "error", err->text);
        cli_print_json(json);
    }
    return STATUS_NO;
}

Status cli_fail_usage(const Arguments *arguments, const Error *err)
{
    fprintf(stderr, "kingsbreach %s: %s\nUsage: ", arguments->command->name, err->text);
    subcommand_print_usage(arguments->command, stderr);
    return STATUS_USAGE;
}

void cli_print_warnings(const Warnings *warnings)
{
    for (int i = 0; i < int_min(warnings->count, WARNING_CAPACITY); i++) {
        fprintf(stderr, "warning: %s\n", warnings->items[i].text);
    }
    if (warnings->count > WARNING_CAPACITY) {
        fprintf(stderr, "warning: and %d more\n", warnings->count - WARNING_CAPACITY);
    }
}

void cli_print_json(cJSON *tree)
{
    char *text = cJSON_PrintUnformatted(tree);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(tree);
}

Rulebook *cli_load_rules(Error *err)
{
    Warnings warnings = {0};
    Rulebook *book =
        rulebook_load(path_join(cli_data_folder().text, "assets/data").text, &warnings, err);
    cli_print_warnings(&warnings);
    return book;
}

bool stage_load(Stage *stage, const char *room_path, const char *script_path, Error *err)
{
    Warnings warnings = {0};
    *stage = (Stage){.book = cli_load_rules(err)};
    Source source = {0};
    stage->set = room_set_create(path_name(room_path));
    if (stage->book != NULL && source_load(&source, room_path, ROOM_SIZE_LIMIT, err) &&
        room_set_add(stage->set, &source, &stage->book->rules, &warnings, err)) {
        stage->room = stage->set->rooms[0];
    }
    source_free(&source);
    const bool loaded =
        stage->room != NULL &&
        (script_path == NULL || script_load(&stage->script, script_path, &warnings, err));
    cli_print_warnings(&warnings);
    return loaded;
}

World *stage_world(const Stage *stage)
{
    const HeroSet party = stage->script.party != 0 ? stage->script.party : ALL_HEROES;
    return world_create(&(WorldDef){&stage->book->rules, stage->room, .party = party});
}

void stage_free(Stage *stage)
{
    script_free(&stage->script);
    room_set_destroy(stage->set);
    rulebook_destroy(stage->book);
}
