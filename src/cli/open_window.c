#include "cli/open_window.h"

#include "app/screens.h"
#include "cli/common.h"
#include "cli/url_scheme.h"

RoomSet *cli_load_set(const char *path, Error *err)
{
    Warnings warnings = {0};
    Rulebook *book = cli_load_rules(err);
    RoomSet *set = book != NULL ? room_set_load(path, &book->rules, &warnings, err) : NULL;
    rulebook_destroy(book);
    cli_print_warnings(&warnings);
    return set;
}

App *cli_open_window(Error *err)
{
    App *app = cli_check_data(err) ? app_create(cli_data_folder().text, err) : NULL;
    if (app != NULL) {
        url_scheme_register();
        title_screen_open(app);
    }
    return app;
}

Status cli_run_window(App *app)
{
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}
