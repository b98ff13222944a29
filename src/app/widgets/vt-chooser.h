/* The dialogs that choose a file. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  VT_FILES_NONE = 0,
  VT_FILES_MAP = 1 << 0,
  VT_FILES_RULES = 1 << 1,
  VT_FILES_REPLAY = 1 << 2,
  VT_FILES_STUDY = 1 << 3,
} VtFileKinds;

/* By the extension of @name. */
VtFileKinds vt_file_kind_of (const char *name);

/* Hears the answer of a chooser. @file is borrowed, and NULL if the user cancels. */
typedef void (*VtFileChosen) (gpointer object, GFile *file);

/* Each shows a modal chooser over @widget's window, or the active one if @widget is NULL, and
 * returns at once. It holds a reference to the GObject @object until it has called @chosen. */
void vt_choose_file_to_open (GtkWidget *widget,
                             const char *title,
                             VtFileKinds kinds,
                             VtFileChosen chosen,
                             gpointer object);
/* @name is the suggestion, whose extension is added to a name typed without one. Asks before a file
 * is replaced. */
void vt_choose_file_to_save (GtkWidget *widget,
                             const char *title,
                             const char *name,
                             VtFileChosen chosen,
                             gpointer object);

/* The parent for a dialog that belongs to no widget. */
GtkWindow *vt_get_active_window (void);
