/* A key's name on a cap. PlayStation's four buttons, alone or at the end of a chord, are drawn as
 * their shapes. */
#ifndef UI_KEYCAP_H
#define UI_KEYCAP_H

#include "ui/ui.h"

/* Draws it from `left`, the middle of its left edge. Each returns its width. */
double ui_keycap(Ui *ui, const char *key, Vec2 left);
double ui_keycap_width(Ui *ui, const char *key);

#endif
