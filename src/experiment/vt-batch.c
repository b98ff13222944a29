/* Workers claim matches in order and play them into a ring of slots. Whoever finishes the oldest
 * one moves it, and any that are ready behind it, into the tally. */
#include "experiment/vt-batch.h"

#include "experiment/vt-tally.h"

/* How far the others may run ahead while one thread plays a long match. */
#define SLOTS_PER_JOB 64

typedef struct
{
  VtRow row;
  VtObservation observation;
  gboolean ready;
} Slot;

struct _VtBatch
{
  VtRowFunc row_func;
  gpointer row_data;
  guint row_limit;
  GCancellable *stop; /* ends the matches in progress */

  GMutex lock; /* over all that follows */
  GCond counted;
  VtTally *tally;
  GArray *rows;
  Slot *slots;
  guint n_slots;
  guint64 n_claimed, n_counted;
  guint64 unclaimed; /* no match numbered below this is left to claim */
  GError *error;
};

VtBatch *
vt_batch_new (VtPlan *plan)
{
  VtBatch *batch = g_new0 (VtBatch, 1);

  g_mutex_init (&batch->lock);
  g_cond_init (&batch->counted);
  batch->stop = g_cancellable_new ();
  batch->tally = vt_tally_new (plan);
  batch->rows = g_array_new (FALSE, FALSE, sizeof (VtRow));
  return batch;
}

void
vt_batch_free (VtBatch *batch)
{
  g_mutex_clear (&batch->lock);
  g_cond_clear (&batch->counted);
  g_object_unref (batch->stop);
  vt_tally_free (batch->tally);
  g_array_unref (batch->rows);
  g_clear_error (&batch->error);
  g_free (batch);
}

void
vt_batch_keep_rows (VtBatch *batch, guint limit)
{
  batch->row_limit = limit;
}

void
vt_batch_set_row_func (VtBatch *batch, VtRowFunc func, gpointer data)
{
  batch->row_func = func;
  batch->row_data = data;
}

static void
count_row (VtBatch *batch, const VtRow *row, const VtObservation *observation)
{
  vt_tally_add (batch->tally, row, observation);
  if (batch->rows->len < batch->row_limit)
    g_array_append_vals (batch->rows, row, 1);
}

gboolean
vt_batch_add_row (VtBatch *batch, const VtRow *row)
{
  guint64 due = batch->tally->next;

  if (!vt_tally_find_match (batch->tally, &due)
      || due != vt_plan_get_number (batch->tally->plan, row))
    return FALSE;
  count_row (batch, row, NULL);
  return TRUE;
}

/* The slot of the next match to play, or NULL when there is none. Holds the lock. */
static Slot *
claim_slot (VtBatch *batch)
{
  while (!g_cancellable_is_cancelled (batch->stop))
    {
      guint64 in_progress = batch->n_claimed - batch->n_counted;

      if (in_progress < batch->n_slots && vt_tally_find_match (batch->tally, &batch->unclaimed))
        {
          Slot *slot = &batch->slots[batch->n_claimed++ % batch->n_slots];

          slot->row = vt_plan_get_row (batch->tally->plan, batch->unclaimed++);
          return slot;
        }
      if (in_progress == 0)
        break;
      g_cond_wait (&batch->counted, &batch->lock);
    }
  return NULL;
}

/* Holds the lock. */
static void
count_ready_slots (VtBatch *batch)
{
  while (batch->error == NULL && !batch->tally->decided)
    {
      Slot *slot = &batch->slots[batch->n_counted % batch->n_slots];

      if (!slot->ready)
        return;
      slot->ready = FALSE;
      slot->row.outcome = slot->observation.outcome;
      if (batch->row_func == NULL || batch->row_func (&slot->row, batch->row_data, &batch->error))
        count_row (batch, &slot->row, &slot->observation);
      batch->n_counted++;
    }
  g_cancellable_cancel (batch->stop);
}

static gboolean
play_slot (VtBatch *batch, Slot *slot)
{
  g_autoptr (VtMatch) match = vt_plan_start_match (batch->tally->plan, &slot->row);

  /* Copied, since the neighbouring slots and the heatmap are being written by other threads. */
  VtObservation observation = slot->observation;
  const VtHeatmap grid = *batch->tally->heatmaps[slot->row.map];
  gboolean played = vt_observation_play (&observation, match, slot->row.seed, &grid, batch->stop);

  slot->observation = observation;
  return played;
}

static gpointer
work (gpointer data)
{
  VtBatch *batch = data;
  Slot *slot;

  g_mutex_lock (&batch->lock);
  while ((slot = claim_slot (batch)) != NULL)
    {
      gboolean played;

      g_mutex_unlock (&batch->lock);
      played = play_slot (batch, slot);
      g_mutex_lock (&batch->lock);
      slot->ready = played;
      count_ready_slots (batch);
      g_cond_broadcast (&batch->counted);
    }
  g_mutex_unlock (&batch->lock);
  return NULL;
}

static void
work_on_threads (VtBatch *batch, guint jobs)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  batch->n_slots = jobs * SLOTS_PER_JOB;
  batch->slots = g_new0 (Slot, batch->n_slots);
  batch->unclaimed = batch->tally->next;

  /* Where the system allows fewer threads, those give the same results. */
  for (guint i = 1; i < jobs; i++)
    {
      GThread *thread = g_thread_try_new ("match", work, batch, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }
  work (batch);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

  for (guint i = 0; i < batch->n_slots; i++)
    vt_observation_clear (&batch->slots[i].observation);
  g_clear_pointer (&batch->slots, g_free);
}

static void
stop_batch (GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel (stop);
}

gboolean
vt_batch_play (VtBatch *batch, guint jobs, GCancellable *cancellable, GError **error)
{
  gulong handler = 0;
  guint64 due;

  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (stop_batch), batch->stop, NULL);
  work_on_threads (batch, MIN (jobs > 0 ? jobs : g_get_num_processors (), VT_MAX_JOBS));
  g_cancellable_disconnect (cancellable, handler);

  if (batch->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&batch->error));
      return FALSE;
    }
  due = batch->tally->next;
  return !vt_tally_find_match (batch->tally, &due)
         || !g_cancellable_set_error_if_cancelled (cancellable, error);
}

void
vt_batch_get_progress (VtBatch *batch, guint64 *done, guint64 *total)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);
  const VtTally *tally = batch->tally;
  const VtPlan *plan = tally->plan;

  *done = tally->matches;
  *total = vt_plan_count_rounds (plan) * vt_plan_count_round_matches (plan);
  if (tally->decided)
    *total = *done;
  if (plan->kind == VT_EXPERIMENT_SWEEP && plan->n_shards == 1)
    {
      gboolean baseline_alone = vt_tally_has_all_rounds (tally)
                                && vt_sums_find_best (&tally->overall, plan) == plan->baseline;

      *total += *total / plan->n_candidates * (baseline_alone ? 1 : 2);
    }
}

VtResults *
vt_batch_get_results (VtBatch *batch)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);

  return vt_results_new (batch->tally);
}

GArray *
vt_batch_list_rows (VtBatch *batch, guint first)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (VtRow));

  if (first < batch->rows->len)
    g_array_append_vals (rows, &g_array_index (batch->rows, VtRow, first),
                         batch->rows->len - first);
  return rows;
}
