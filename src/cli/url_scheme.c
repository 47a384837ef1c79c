#include "cli/url_scheme.h"

#ifdef _WIN32

#include <wchar.h>
#include <windows.h>

#include "base/file.h"
#include "net/party/invite.h"

#define KEY L"Software\\Classes\\" INVITE_SCHEME

static void set(const wchar_t *key, const wchar_t *name, const wchar_t *value)
{
    RegSetKeyValueW(HKEY_CURRENT_USER, key, name, REG_SZ, value,
                    (DWORD)((wcslen(value) + 1) * sizeof *value));
}

void url_scheme_register(void)
{
    wchar_t command[PATH_SIZE + 16] = L"\"";
    const DWORD length = GetModuleFileNameW(NULL, command + 1, PATH_SIZE);
    wchar_t *ending = wcsrchr(command, L'.');
    if (length == 0 || length >= PATH_SIZE || ending == NULL) {
        return;
    }
    wcscpy(ending, L".exe\" \"%1\""); /* This may be the .com, which would open a console. */
    set(KEY, NULL, L"URL:Kingsbreach invite");
    set(KEY, L"URL Protocol", L"");
    set(KEY L"\\shell\\open\\command", NULL, command);
}

#else

void url_scheme_register(void)
{
}

#endif
