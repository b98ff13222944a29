/* The stretches of one match in which a query holds for a bot, found by playing it. */
#pragma once

#include "experiment/vt-query.h"

typedef struct
{
  guint match; /* the finder's index of it */
  VtTeam team;
  guint number;
  guint tick, ticks; /* the first, and how many */
} VtMoment;

typedef struct
{
  GArray *moments;   /* of VtMoment, by tick and then by bot */
  guint64 bot_ticks; /* of the bots that were looked at */
} VtScan;

/* Plays @match to its end, or to that of the @recording that it follows, which may be NULL.
 * @conditions has a key for each VtRules whose bots count; its value is the query's condition in
 * their scope, or NULL if it has none. Fails if cancelled, or if the recording differs. */
gboolean vt_scan_match (VtScan *scan,
                        const VtQuery *query,
                        GHashTable *conditions,
                        VtMatch *match,
                        const VtRecording *recording,
                        GCancellable *cancellable,
                        GError **error);
