/* The dialog that generates a maze, with a preview, and plays on it. It destroys itself. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_MAZE_DIALOG (vt_maze_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VtMazeDialog, vt_maze_dialog, VT, MAZE_DIALOG, GtkDialog)

GtkWidget *vt_maze_dialog_new (VtWorkbench *workbench);
