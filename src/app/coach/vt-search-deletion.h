/* Asking whether to delete a search from the study, and doing so. */
#pragma once

#include "app/model/vt-workbench.h"

/* Returns at once. After a deletion it calls @then on @panel, over whose window it asks. */
void
vt_search_ask_to_delete (VtWorkbench *workbench, VtEntry *entry, GCallback then, gpointer panel);
