/* Settings that load give no control two actions, and are the same once saved. */
#include "app/settings.h"
#include "fuzz/fuzz.h"

static void check_bindings(const Bindings *bindings)
{
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        bool taken[CONTROL_COUNT] = {false};
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const Control control = bindings->controls[scheme][action];
            assert(control == CONTROL_NONE ||
                   (!taken[control] && control_scheme(control) == scheme));
            taken[control] = true;
        }
    }
}

static Source saved(const Settings *settings, const char *path)
{
    Error err;
    Source source = {0};
    const bool kept =
        settings_save(settings, path, &err) && source_load(&source, path, UINT16_MAX, &err);
    assert(kept);
    return source;
}

FUZZ_TARGET(bytes, size)
{
    Error err = {""};
    Settings settings;
    const char *path = fuzz_file(bytes, size);
    if (fuzz_accepted(settings_load(&settings, path, &(Warnings){0}, &err), &err)) {
        check_bindings(&settings.bindings);
        Source first = saved(&settings, path);
        const bool loaded = settings_load(&settings, path, NULL, &err);
        Source second = saved(&settings, path);
        assert(loaded && strcmp(first.text, second.text) == 0);
        source_free(&first);
        source_free(&second);
    }
    return 0;
}
