#include "cli/window.h"

#include "app/screens.h"
#include "cli/common.h"

App *cli_open_window(Error *err)
{
    App *app = app_create(cli_data_folder().text, err);
    if (app != NULL) {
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
