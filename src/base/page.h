/* What the game asks of the web page that it runs in. Only files named *_web.c include this.
 * packaging/web/library.js passes each call on to the page's scripts, and none keeps a pointer. */
#ifndef BASE_PAGE_H
#define BASE_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* frames.js */

/* Calls `frame` for each picture of the display, for good. It returns for how many seconds it can
 * do without the next call, which counts while the tab is hidden and a timer stands in. */
_Noreturn void page_run_frames(double (*frame)(void *context), void *context);

/* events.js, which has the same list */

typedef enum {
    PAGE_NOTHING,
    PAGE_DROPPED,       /* the text is a path, where a file or folder now is */
    PAGE_PASTED,        /* the text */
    PAGE_COMPOSING,     /* the text so far of an input method */
    PAGE_COMPOSED,      /* and its last */
    PAGE_FULL_SCREEN,   /* it now fills the screen */
    PAGE_WINDOWED,      /* it does not */
    PAGE_SOUND_ARRIVED, /* the files of the sounds and the music are in place */
    PAGE_SAVES_CHANGED, /* by another tab */
    PAGE_WARNING,       /* the text is for the player */
    PAGE_CLOSING,       /* this frame is the last */
} PageEvent;

/* Takes the oldest, with as much of its text as fits. */
PageEvent page_next_event(char *text, size_t size);

/* screen.js */

/* A browser may refuse, or wait for the next key or click. An event tells how it went. */
void page_set_full_screen(bool is_wanted);

/* typing.js */

/* Lets an input method open beside that place, in points. */
void page_set_typing(bool is_typing, int x, int y);
void page_copy_text(const char *text);

/* transfers.js */

void page_download(const char *path);
/* Lets the player choose files, which then count as dropped. */
void page_choose_files(void);

/* locks.js */

/* False if this tab or another holds it. */
bool page_lock(const char *path);
void page_unlock(const char *path);

/* jobs.js */

/* Has a Worker, which runs a copy of this program, call background_job_serve. Returns its number.
 */
int page_job_start(uintptr_t work, const void *input, size_t size);
void page_job_stop(int job);
/* Takes its latest report, for the caller to free, or returns NULL if there is no new one. */
void *page_job_take(int job);
/* From within the Worker. */
void page_job_report(const void *report, size_t size);

/* socket.js: the page's one WebSocket, as net/web/web_socket.h describes it */

void page_socket_open(const char *url);
void page_socket_close(void);
int page_socket_state(void);
void page_socket_send(const void *bytes, size_t size);
size_t page_socket_receive(void *bytes, size_t size);

/* lettering.js */

typedef struct {
    int32_t left, top, width, height; /* in pixels, from the pen on the baseline */
} PageInk;

/* Returns a number, from 1, for those characters as the browser draws them. */
uint32_t page_word(const uint32_t *codes, int count, bool is_bold, bool is_right_to_left);
/* Returns how far it moves the pen. */
double page_word_measure(uint32_t word, int em, PageInk *ink);
/* Paints it in white, as RGBA bytes with straight alpha. Emoji keep their colours. */
void page_word_paint(uint32_t word, int em, void *pixels);

#endif
