/* Playing a batch in a terminal: with a progress bar, until it is done or interrupted. */
#pragma once

#include "experiment/vt-batch.h"

/* SIGINT and SIGTERM set @interrupted, which is no error. */
gboolean vt_progress_play (VtBatch *batch, guint jobs, gboolean *interrupted, GError **error);
