/* Lets plain keys be shortcuts without taking them from text, and on any keyboard layout. */
#pragma once

#include <gtk/gtk.h>

/* Gives keys to the focused widget of @window first, if it takes text, and then to shortcuts. */
void vt_keys_prefer_focus (GtkWindow *window);

/* Has @widget get them first too, since it has shortcuts of its own. */
void vt_keys_come_first (GtkWidget *widget);

/* What the key of @event means without Shift. On a layout of another script it is the Latin
 * character on that key. */
guint vt_keys_get_plain (const GdkEventKey *event);
