/* What Suggest or Tune has found, as the study keeps it. */
#pragma once

#include "search/vt-confirmation.h"
#include "study/vt-entries.h"

typedef struct
{
  VtGain *gain;
  char *effect; /* may be NULL */
} VtFinding;

VtFinding *vt_finding_new (VtGain *gain, const char *effect);
void vt_finding_free (gpointer data);

/* With no heading yet. The search started from @rules, and @findings are VtFinding. */
VtEntry *vt_suggestion_entry_new (const char *key,
                                  const VtRules *rules,
                                  const GPtrArray *findings,
                                  gboolean is_tuning);

/* Appends to @findings, and returns the rules. An unfinished tuning has no findings. It may prepare
 * maps, so call it on a worker. */
VtRules *vt_suggestion_entry_read (VtStudy *study,
                                   const VtEntry *entry,
                                   GPtrArray *findings,
                                   GCancellable *cancellable,
                                   GError **error);

gboolean vt_suggestion_entry_is_tuning (const VtEntry *entry);
