/* A tab changes its own copy of the files, and the page passes that on to the others. So only a
 * lock that is held for long has anybody to keep out. */
#include "base/file.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/page.h"

struct Lock {
    Path held; /* empty if the page knows nothing of it */
};

Lock *lock_take(const char *path)
{
    file_drop_draft(path);
    return NEW(Lock, 1);
}

Lock *lock_try(const char *path)
{
    if (!page_lock(path)) {
        return NULL;
    }
    Lock *lock = lock_take(path);
    lock->held = path_format("%s", path);
    return lock;
}

void lock_release(Lock *lock)
{
    if (lock != NULL && lock->held.text[0] != '\0') {
        page_unlock(lock->held.text);
    }
    free(lock);
}
