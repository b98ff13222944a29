/* The dialogs that choose a file. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  VT_FILES_NONE = 0,
  VT_FILES_MAP = 1 << 0,
  VT_FILES_RULES = 1 << 1,
  VT_FILES_REPLAY = 1 << 2,
} VtFileKinds;

/* By the extension of @name. */
VtFileKinds vt_file_kind_of (const char *name);

/* Each runs a modal chooser over @widget's window, and gives NULL if the user cancels. */
GFile *vt_choose_file_to_open (GtkWidget *widget, const char *title, VtFileKinds kinds);

/* @name is the suggestion, whose extension is added to a name typed without one. Asks before a file
 * is replaced. */
GFile *vt_choose_file_to_save (GtkWidget *widget, const char *title, const char *name);
