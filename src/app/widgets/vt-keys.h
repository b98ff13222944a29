/* Lets plain keys be shortcuts without taking them from text. */
#pragma once

#include <gtk/gtk.h>

/* Gives keys to the focused widget of @window first, if it takes text, and then to shortcuts. */
void vt_keys_prefer_focus (GtkWindow *window);
