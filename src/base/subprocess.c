#include "base/subprocess.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "base/text.h"

/* popen would open a console window over the game. */
Subprocess subprocess_start(const char *command)
{
    STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    HANDLE input = NULL;
    if (!CreatePipe(&startup.hStdInput, &input, NULL, 1 << 20)) {
        return (Subprocess){0};
    }
    SetHandleInformation(startup.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    char line[1024];
    text_format(line, sizeof line, "cmd.exe /d /c %s >NUL 2>NUL", command);
    PROCESS_INFORMATION child;
    const bool started = CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL,
                                        &startup, &child);
    CloseHandle(startup.hStdInput);
    if (!started) {
        CloseHandle(input);
        return (Subprocess){0};
    }
    CloseHandle(child.hThread);
    return (Subprocess){_fdopen(_open_osfhandle((intptr_t)input, _O_BINARY), "wb"), child.hProcess};
}

bool subprocess_finish(Subprocess process)
{
    fclose(process.input);
    WaitForSingleObject(process.process, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.process, &status);
    CloseHandle(process.process);
    return status == 0;
}

#else

#include <signal.h>

Subprocess subprocess_start(const char *command)
{
    signal(SIGPIPE, SIG_IGN); /* a missing program must fail a write, not end the game */
    return (Subprocess){.input =
                            popen(command, "w")}; /* NOLINT(cert-env33-c): the command is ours */
}

bool subprocess_finish(Subprocess process)
{
    return pclose(process.input) == 0;
}

#endif
