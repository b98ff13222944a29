/* Finds where two matches part ways. */
#pragma once

#include "replay/vt-recording.h"

typedef struct
{
  guint tick; /* 0 if they never do, or are not of one map and team size */
  guint bot;
} VtDivergence;

/* Both recordings are finished. Line numbers do not count, since an edit shifts them. */
void vt_divergence_find_async (gpointer source,
                               VtRecording *a,
                               VtRecording *b,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback);

/* FALSE, with @divergence untouched, if cancelled. */
gboolean vt_divergence_find_finish (GAsyncResult *result, VtDivergence *divergence);
