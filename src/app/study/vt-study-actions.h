/* Choosing the window's study, saving a copy of it, and telling when it cannot be written. */
#pragma once

#include "app/model/vt-workbench.h"

/* Has @workbench work in the study in @file; or, if that is NULL or refused, in the user's own; or,
 * if that is refused too, in memory. Returns what to tell the user of refusals, or NULL. */
char *vt_choose_study (VtWorkbench *workbench, GFile *file);

/* The name of the study's file, for the title; NULL for the user's own. */
char *vt_name_study (VtWorkbench *workbench);

/* Adds app.save-study-as. */
void vt_study_actions_add (VtWorkbench *workbench);

/* Starts another process on the study in @file, or says why it is refused. */
void vt_open_study_window (VtWorkbench *workbench, GFile *file);

/* For a request to close the window: TRUE, the first time, if work would be lost. */
gboolean vt_warn_of_unwritten_work (VtWorkbench *workbench);
