#include "search/vt-search.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"

/* The matches played and confirmed, the next trials of each, and the state. It is stored with gzip,
 * whose checksum tells a damaged file. */
#define CHECKPOINT_TYPE "(ttttv)"
#define MAX_CHECKPOINT_SIZE (256 << 20)

struct _VtSearch
{
  guint64 seed;
  VtRunner *runner;
  GCancellable *stopped, *cancelled;
  guint64 next_trial[2]; /* by freshness */

  GMutex lock; /* of the progress */
  VtSearchProgress progress;

  GFile *checkpoint;  /* may be NULL */
  GVariant *restored; /* likewise */
};

/* The caller's hooks for one batch, around which matches are counted. */
typedef struct
{
  VtSearch *search;
  gboolean fresh;
  VtRunnerHooks inner;
} Batch;

VtSearch *
vt_search_new (guint64 seed, guint64 budget, guint threads)
{
  VtSearch *search = g_atomic_rc_box_new0 (VtSearch);

  search->seed = seed;
  search->runner = vt_runner_new (threads);
  search->stopped = g_cancellable_new ();
  search->cancelled = g_cancellable_new ();
  g_mutex_init (&search->lock);
  search->progress.budget = budget;
  return search;
}

VtSearch *
vt_search_ref (VtSearch *search)
{
  return g_atomic_rc_box_acquire (search);
}

static void
clear_search (gpointer data)
{
  VtSearch *search = data;

  vt_runner_free (search->runner);
  g_object_unref (search->stopped);
  g_object_unref (search->cancelled);
  g_mutex_clear (&search->lock);
  g_clear_object (&search->checkpoint);
  g_clear_pointer (&search->restored, g_variant_unref);
}

void
vt_search_unref (VtSearch *search)
{
  g_atomic_rc_box_release_full (search, clear_search);
}

guint64
vt_search_get_seed (const VtSearch *search)
{
  return search->seed;
}

VtSearchProgress
vt_search_get_progress (VtSearch *search)
{
  VtSearchProgress progress;

  g_mutex_lock (&search->lock);
  progress = search->progress;
  g_mutex_unlock (&search->lock);
  return progress;
}

guint64
vt_search_count_left (VtSearch *search)
{
  VtSearchProgress progress = vt_search_get_progress (search);

  return vt_search_is_stopped (search) ? 0 : progress.budget - progress.played;
}

gboolean
vt_search_check_budget (const VtSearch *search, guint64 least, GError **error)
{
  return search->progress.budget >= least
         || vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                         _("The budget is too small to find anything that could be confirmed: "
                           "this search needs at least %s matches, and was given %s."),
                            vt_number_fixed (least, 0).text,
                            vt_number_fixed (search->progress.budget, 0).text);
}

void
vt_search_stop (VtSearch *search)
{
  g_cancellable_cancel (search->stopped);
}

void
vt_search_cancel (VtSearch *search)
{
  g_cancellable_cancel (search->stopped);
  g_cancellable_cancel (search->cancelled);
}

gboolean
vt_search_is_stopped (VtSearch *search)
{
  return g_cancellable_is_cancelled (search->stopped);
}

gboolean
vt_search_set_error_if_cancelled (VtSearch *search, GError **error)
{
  if (!g_cancellable_is_cancelled (search->cancelled))
    return FALSE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Interrupted."));
  return TRUE;
}

guint64
vt_search_take_trials (VtSearch *search, gboolean fresh, guint64 count)
{
  guint64 *next = &search->next_trial[fresh != FALSE];

  *next += count;
  return *next - count;
}

VtTrial
vt_search_get_trial (const VtSearch *search, const VtTestBed *bed, gboolean fresh, guint64 number)
{
  return vt_test_bed_get_trial (bed, search->seed, fresh, number);
}

static void
play_match (VtMatch *match, guint index, GCancellable *stop, gpointer data)
{
  const Batch *batch = data;

  batch->inner.play (match, index, stop, batch->inner.data);
}

static gboolean
count_match (guint index, gpointer data)
{
  const Batch *batch = data;
  VtSearch *search = batch->search;

  g_mutex_lock (&search->lock);
  *(batch->fresh ? &search->progress.confirmed : &search->progress.played) += 1;
  search->progress.is_confirming = batch->fresh;
  g_mutex_unlock (&search->lock);
  return batch->inner.collect == NULL || batch->inner.collect (index, batch->inner.data);
}

gboolean
vt_search_play (VtSearch *search,
                gboolean fresh,
                const VtJob *jobs,
                guint n_jobs,
                VtOutcome *outcomes,
                const VtRunnerHooks *hooks)
{
  Batch batch = { search, fresh, hooks != NULL ? *hooks : (VtRunnerHooks){ 0 } };
  VtRunnerHooks counting = { batch.inner.play != NULL ? play_match : NULL, count_match, &batch };

  return (fresh || n_jobs <= vt_search_count_left (search))
         && vt_runner_play (search->runner, jobs, n_jobs, outcomes, &counting,
                            fresh ? search->cancelled : search->stopped)
                == n_jobs;
}

gboolean
vt_search_play_trials (VtSearch *search,
                       const VtTestBed *bed,
                       gboolean fresh,
                       VtRules *const *candidates,
                       guint n_candidates,
                       guint64 first,
                       guint n_trials,
                       guint8 *points)
{
  guint n_pairs = n_candidates * n_trials;
  g_autofree VtJob *jobs = g_new0 (VtJob, (gsize) n_pairs * VT_TRIAL_MATCHES);
  g_autofree VtOutcome *outcomes = g_new (VtOutcome, (gsize) n_pairs * VT_TRIAL_MATCHES);

  for (guint pair = 0; pair < n_pairs; pair++)
    for (VtTeam side = 0; side < VT_N_TEAMS; side++)
      jobs[pair * VT_TRIAL_MATCHES + side].setup = vt_test_bed_get_setup (
          bed, vt_search_get_trial (search, bed, fresh, first + pair % n_trials),
          candidates[pair / n_trials], side);
  if (!vt_search_play (search, fresh, jobs, n_pairs * VT_TRIAL_MATCHES, outcomes, NULL))
    return FALSE;

  for (guint pair = 0; pair < n_pairs; pair++)
    {
      points[pair] = 0;
      for (VtTeam side = 0; side < VT_N_TEAMS; side++)
        points[pair] += vt_outcome_get_points (&outcomes[pair * VT_TRIAL_MATCHES + side], side);
    }
  return TRUE;
}

gboolean
vt_search_set_checkpoint (VtSearch *search, GFile *file, gboolean resume)
{
  g_autoptr (GBytes) stored = resume ? vt_file_read (file, MAX_CHECKPOINT_SIZE, NULL, NULL) : NULL;
  g_autoptr (GBytes) bytes =
      stored != NULL ? vt_bytes_inflate (stored, MAX_CHECKPOINT_SIZE, "", NULL) : NULL;

  g_set_object (&search->checkpoint, file);
  if (bytes == NULL)
    return FALSE;

  g_autoptr (GVariant) checkpoint = g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE (CHECKPOINT_TYPE), bytes, FALSE));
  g_variant_get (checkpoint, CHECKPOINT_TYPE, &search->progress.played, &search->progress.confirmed,
                 &search->next_trial[0], &search->next_trial[1], &search->restored);
  return TRUE;
}

void
vt_search_save (VtSearch *search, GVariant *state)
{
  g_autoptr (GVariant) checkpoint = g_variant_ref_sink (
      g_variant_new (CHECKPOINT_TYPE, search->progress.played, search->progress.confirmed,
                     search->next_trial[0], search->next_trial[1], state));
  g_autoptr (GError) error = NULL;

  if (search->checkpoint == NULL || vt_search_is_stopped (search))
    return;

  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (checkpoint);
  g_autoptr (GBytes) stored = vt_bytes_deflate (bytes);

  /* The search itself is worth more than its checkpoint. */
  if (!vt_file_write (search->checkpoint, g_bytes_get_data (stored, NULL),
                      g_bytes_get_size (stored), &error))
    {
      g_printerr (_("The search goes on, but cannot be resumed: %s\n"), error->message);
      g_clear_object (&search->checkpoint);
    }
}

GVariant *
vt_search_restore (VtSearch *search)
{
  return g_steal_pointer (&search->restored);
}
