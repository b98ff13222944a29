/* The one question that is asked before unsaved work is lost. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  VT_UNSAVED_CANCEL,
  VT_UNSAVED_DISCARD,
  VT_UNSAVED_SAVE,
} VtUnsavedAnswer;

/* Runs a modal dialog with the plain text @question. */
VtUnsavedAnswer vt_unsaved_ask (GtkWindow *parent, const char *question);
