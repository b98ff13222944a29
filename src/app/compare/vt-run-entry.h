/* A run as an entry of the study. */
#pragma once

#include "app/compare/vt-run.h"
#include "study/vt-entries.h"

#define VT_RUN_ENTRY_KIND "experiment"

/* Gives @entry the heading of @run as it now stands. */
void vt_run_entry_describe (VtEntry *entry, VtRun *run);

/* Gives it the question and the results of @run, which has ended with some. */
void vt_run_entry_fill (VtEntry *entry, VtRun *run);

/* The run of the entry with @key. It may prepare maps, so call it on a worker. */
VtRun *
vt_run_entry_read (VtStudy *study, const char *key, GCancellable *cancellable, GError **error);
