#include "cli/outputs.h"

#include "bot/plan_file.h"
#include "cli/common.h"

enum { FOLDER_DEPTH = 3 }; /* as deep as rooms/campaign/01-gatehouse */

static const char *const KIND_NAMES[FILE_KIND_COUNT] = {
    [FILE_ROOM] = "room",   [FILE_SCRIPT] = "script",   [FILE_REPLAY] = "replay",
    [FILE_PLANS] = "plans", [FILE_PICTURE] = "picture", [FILE_ASSET] = "game's own file",
};

typedef struct {
    const char *path;
    FileKind kind;
} Named;

typedef struct {
    const Arguments *arguments;
    const Option *option;
    const char *path;
} Output;

typedef bool (*Visit)(const Output *output, Named file, Error *err);

/* What lies one level further down, and may be or hold a file of that kind. */
static Listing look_inside(const Listing *paths, FileKind kind)
{
    Listing found = {0};
    for (int i = 0; i < paths->count; i++) {
        Listing inside;
        folder_list(paths->paths[i].text, &inside, IGNORE_ERROR);
        for (int j = 0; j < inside.count; j++) {
            const char *path = inside.paths[j].text;
            if (kind != FILE_ROOM || room_set_takes(path) || folder_exists(path)) {
                listing_add(&found, path);
            }
        }
        listing_free(&inside);
    }
    return found;
}

/* Visits the path and what it holds, that many folders deep, until a visit fails. */
static bool visit_files(const Output *output, Named input, int depth, Visit visit, Error *err)
{
    Listing level = {0};
    listing_add(&level, input.path);
    bool passed = true;
    while (passed && level.count > 0) {
        for (int i = 0; i < level.count && passed; i++) {
            passed = visit(output, (Named){level.paths[i].text, input.kind}, err);
        }
        const Listing next = depth-- > 0 ? look_inside(&level, input.kind) : (Listing){0};
        listing_free(&level);
        level = next;
    }
    listing_free(&level);
    return passed;
}

static bool visit_operands(const Output *output, Visit visit, Error *err)
{
    const Arguments *arguments = output->arguments;
    const FileKind kind = arguments->command->reads;
    bool passed = true;
    for (int i = 0; i < arguments->operand_count && kind != FILE_NONE && passed; i++) {
        passed =
            visit_files(output, (Named){arguments->operands[i], kind}, FOLDER_DEPTH, visit, err);
    }
    return passed;
}

static bool spares(const Output *output, Named input, Error *err)
{
    return input.kind == output->option->writes || !file_would_replace(output->path, input.path) ||
           error_set(err, "%s: %s would overwrite the %s %s. Give it another name.", output->path,
                     output->option->name, KIND_NAMES[input.kind], input.path);
}

static bool spares_other_options(const Output *output, Error *err)
{
    const Arguments *arguments = output->arguments;
    bool passed = true;
    for (int i = 0; i < OPTION_CAPACITY && passed; i++) {
        const Option *other = &arguments->command->options[i];
        const char *path = arguments->values[i];
        if (path == NULL || other == output->option) {
            continue;
        }
        if (other->reads != FILE_NONE) {
            passed = visit_files(output, (Named){path, other->reads}, 1, spares, err);
        } else if (other->writes != FILE_NONE && file_would_replace(output->path, path)) {
            passed = error_set(err, "%s: %s and %s name the same file. Give each its own.", path,
                               output->option->name, other->name);
        }
    }
    return passed;
}

static bool spares_the_game(const Output *output, Error *err)
{
    static const Named FOLDERS[] = {
        {"assets", FILE_ASSET}, {"fonts", FILE_ASSET}, {"rooms", FILE_ROOM}};
    const Path data = cli_data_folder();
    bool passed = true;
    for (int i = 0; i < COUNT_OF(FOLDERS) && passed; i++) {
        const Path folder = path_join(data.text, FOLDERS[i].path);
        passed =
            visit_files(output, (Named){folder.text, FOLDERS[i].kind}, FOLDER_DEPTH, spares, err);
    }
    return passed;
}

static bool is_harmless(const Output *output, Error *err)
{
    return spares_other_options(output, err) &&
           (!file_exists(output->path) || spares_the_game(output, err)) &&
           visit_operands(output, spares, err);
}

static bool has_harmless_plans(const Output *flag, Named room, Error *err)
{
    const Path plans = known_plans_path(room.path);
    return !file_exists(plans.text) ||
           visit_operands(&(Output){flag->arguments, flag->option, plans.text}, spares, err);
}

bool outputs_check(const Arguments *arguments, Error *err)
{
    bool passed = true;
    for (int i = 0; i < OPTION_CAPACITY && passed; i++) {
        const Output output = {arguments, &arguments->command->options[i], arguments->values[i]};
        if (output.path != NULL && output.option->writes != FILE_NONE) {
            passed = output.option->value != NULL
                         ? is_harmless(&output, err)
                         : visit_operands(&output, has_harmless_plans, err);
        }
    }
    return passed;
}
