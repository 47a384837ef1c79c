/* A lock on a stored file, so that only one copy of the game changes it at a time. The system
 * releases it when its holder dies. Readers need none, since file_write replaces a file in one
 * step.
 *
 * The file need not exist, but its folder must: the locks of a folder are bytes of its ".lock".
 * Where that cannot be opened or locked, nobody is kept out, and the write tells what is wrong. */
#ifndef BASE_LOCK_H
#define BASE_LOCK_H

typedef struct Lock Lock;

/* Waits for it, even if the holder is this process. The caller releases the result. */
Lock *lock_take(const char *path);
/* Returns NULL at once if it is held. */
Lock *lock_try(const char *path);
void lock_release(Lock *lock); /* Accepts NULL. */

#endif
