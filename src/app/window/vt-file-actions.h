/* The actions that choose the inputs and save replays.
 *
 *   open, save-replay, open-replay-beside, close-beside, show-before-edit, swap-teams, new-seed
 *   open-file (uri)          by the kind of file; rules go to red
 *   choose (input, file)     the input is "map", "red", "blue", "other", or "next" for one more
 *                            view; the file is a URI, a built-in name, or empty to ask
 *   other-team (a choice of "red" and "blue")
 */
#pragma once

#include "app/model/vt-workbench.h"

void vt_file_actions_add (VtWorkbench *workbench);

/* Opens what each of @files is. Rule files go to red, blue and further panes in turn, and
 * replays to the panes. A file of no known kind is taken for a map if it is the first, and else for
 * rules. */
void vt_open_files (VtWorkbench *workbench, GFile *const *files, guint count);
