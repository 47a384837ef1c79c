#define _GNU_SOURCE /* NOLINT: for locks that belong to an open file, and not to a whole process \
                     */
#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"

struct Lock {
    int descriptor; /* or -1 */
};

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define O_CLOEXEC _O_NOINHERIT

/* Returns false only if another holds it. */
static bool lock_byte(int descriptor, int32_t byte, bool wait)
{
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx((HANDLE)_get_osfhandle(descriptor), flags, 0, 1, 0,
                      &(OVERLAPPED){.Offset = (DWORD)byte}) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}
#else
static bool lock_byte(int descriptor, int32_t byte, bool wait)
{
    struct flock range = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    while (fcntl(descriptor, wait ? F_OFD_SETLKW : F_OFD_SETLK, &range) != 0) {
        if (errno != EINTR) {
            return errno != EAGAIN;
        }
    }
    return true;
}
#endif

static Lock *acquire(const char *path, bool wait)
{
    const char *name = path_name(path);
    const Path locks = path_format("%.*s.lock", (int)(name - path), path);
    const Hash hash = hash_of_text(name);

    Lock *lock = NEW(Lock, 1);
    lock->descriptor = open(locks.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock->descriptor >= 0 &&
        !lock_byte(lock->descriptor, (int32_t)(hash.value % INT32_MAX), wait)) {
        lock_release(lock);
        return NULL;
    }
    file_drop_draft(path); /* Nobody else is writing it, so a crash left any that there is. */
    return lock;
}

Lock *lock_take(const char *path)
{
    return acquire(path, true);
}

Lock *lock_try(const char *path)
{
    return acquire(path, false);
}

void lock_release(Lock *lock)
{
    if (lock != NULL && lock->descriptor >= 0) {
        close(lock->descriptor);
    }
    free(lock);
}
