/* A search on a worker, while the window goes on. It holds no widget.
 *
 * Properties:
 *   running    FALSE once all that it found has been announced
 *   fraction   of its budget that is spent; notified a few times a second
 *
 * Signals:
 *   found (gpointer finding)    on the main thread, for each that the worker posts; borrowed
 */
#pragma once

#include "search/vt-search.h"
#include "study/vt-entries.h"

#define VT_TYPE_SEARCH_JOB (vt_search_job_get_type ())
G_DECLARE_FINAL_TYPE (VtSearchJob, vt_search_job, VT, SEARCH_JOB, GObject)

typedef struct _VtSearchOrder VtSearchOrder;

/* What to search for. The job copies it, and all that it points to. */
struct _VtSearchOrder
{
  VtSetup setup; /* the map, the settings, the search's seed and the files in play */
  VtTeam team;   /* whose file is searched from; the other's is the opponent */
  gboolean all_maps, all_opponents; /* the built-in ones too */
  guint64 budget;
  char *words; /* for the search's own use; may be NULL */

  /* For a search that can be resumed, or else NULL. Of the setup only the seed is then given, and
   * the worker reads the rest from the entry. */
  VtStudy *study;
  VtEntry *entry;
  GFile *checkpoint;

  /* Called on the worker. */
  gboolean (*work) (VtSearchJob *job, const VtSearchOrder *order, VtTestBed *bed, GError **error);
  GDestroyNotify free_finding;
};

VtSearchJob *vt_search_job_start (const VtSearchOrder *order);

const VtSearchOrder *vt_search_job_get_order (VtSearchJob *self);

/* For stopping, and for the worker. */
VtSearch *vt_search_job_get_search (VtSearchJob *self);

/* Called by the worker. It takes @finding. */
void vt_search_job_post (VtSearchJob *self, gpointer finding);

gboolean vt_search_job_is_running (VtSearchJob *self);

/* Why it ended early, or NULL. */
const GError *vt_search_job_get_error (VtSearchJob *self);

/* "3200 of 24000 matches" and the like, while it runs. */
char *vt_search_job_describe_progress (VtSearchJob *self);

/* Cancels and lets go of the job at @job, if there is one. @listener hears no more of it. */
void vt_search_job_abandon (VtSearchJob **job, gpointer listener);
