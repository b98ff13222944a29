#include "experiment/vt-batch.h"

#include "experiment/vt-tally.h"

/* The runner gets this many matches at a time. Only at the end of such a chunk do threads idle. */
#define CHUNK_PER_THREAD 256
#define LARGEST_CHUNK 16384

/* From a match of A in a plan to that of B with the same seed, side and opponent. */
#define RIVAL_OFFSET VT_N_TEAMS

typedef struct
{
  VtRow row;
  VtObservation observation;
  gboolean leads, follows; /* it is played together with the slot RIVAL_OFFSET on, or back */
} Slot;

struct _VtBatch
{
  VtRowFunc row_func;
  gpointer row_data;
  guint row_limit;
  VtBatchMemory memory;
  Slot *slots; /* for each match of the chunk */
  GError *error;

  GMutex lock; /* over changes to what follows, and over looks from threads that do not play */
  VtTally *tally;
  GArray *rows;
};

VtBatch *
vt_batch_new (VtPlan *plan)
{
  VtBatch *batch = g_new0 (VtBatch, 1);

  g_mutex_init (&batch->lock);
  batch->tally = vt_tally_new (plan);
  batch->rows = g_array_new (FALSE, FALSE, sizeof (VtRow));
  return batch;
}

void
vt_batch_free (VtBatch *batch)
{
  g_mutex_clear (&batch->lock);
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

void
vt_batch_set_memory (VtBatch *batch, const VtBatchMemory *memory)
{
  batch->memory = *memory;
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

static void
play_slot (VtMatch *match, guint index, GCancellable *stop, gpointer data)
{
  VtBatch *batch = data;
  Slot *slot = &batch->slots[index];

  /* Copied, since the neighbouring slots and the heatmap are being written by other threads. */
  const VtHeatmap grid = *batch->tally->heatmaps[slot->row.map];
  const VtPlan *plan = batch->tally->plan;
  VtObservation observations[2] = { { .keeps_trail = plan->kind->judges_map } };

  /* A follower is collected only after its leader, which has filled it in by then. */
  if (slot->follows)
    return;
  if (slot->leads)
    {
      vt_observation_play_both (observations, match, slot->row.side,
                                plan->players[plan->baseline].rules, &grid, stop);
      slot[RIVAL_OFFSET].observation = observations[1];
    }
  else if (batch->memory.recall == NULL
           || !batch->memory.recall (&slot->row, &grid, &observations[0], batch->memory.data))
    vt_observation_play (&observations[0], match, slot->row.seed, &grid, stop);
  slot->observation = observations[0];
}

static gboolean
is_remembered (const VtBatch *batch, const Slot *slot)
{
  return batch->memory.has != NULL && batch->memory.has (&slot->row, batch->memory.data);
}

/* A and B are often one file before and after an edit, and play alike until that matters. */
static void
pair_up (const VtBatch *batch, Slot *slots, guint count)
{
  const VtPlan *plan = batch->tally->plan;

  if (!vt_plan_is_duel (plan) || !vt_plan_has_baseline (plan) || plan->kind->branches)
    return;
  for (Slot *slot = slots; slot + RIVAL_OFFSET < slots + count; slot++)
    if (slot->row.players[slot->row.side] != plan->baseline && !is_remembered (batch, slot)
        && !is_remembered (batch, slot + RIVAL_OFFSET))
      slot->leads = slot[RIVAL_OFFSET].follows = TRUE;
}

static gboolean
collect_slot (guint index, gpointer data)
{
  VtBatch *batch = data;
  Slot *slot = &batch->slots[index];
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);

  slot->row.outcome = slot->observation.outcome;
  if (batch->row_func != NULL && !batch->row_func (&slot->row, batch->row_data, &batch->error))
    return FALSE;
  if (batch->memory.remember != NULL)
    batch->memory.remember (&slot->row, &slot->observation, batch->memory.data);
  count_row (batch, &slot->row, &slot->observation);
  vt_observation_clear (&slot->observation);
  return !batch->tally->decided;
}

gboolean
vt_batch_play (VtBatch *batch, guint threads, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtRunner) runner = vt_runner_new (threads);
  guint room = MIN (CHUNK_PER_THREAD * vt_runner_count_threads (runner), LARGEST_CHUNK);
  g_autofree VtJob *jobs = g_new (VtJob, room);
  g_autofree Slot *slots = batch->slots = g_new0 (Slot, room);
  const VtTally *tally = batch->tally;

  while (batch->error == NULL)
    {
      guint count = 0;

      for (guint64 due = tally->next; count < room && vt_tally_find_match (tally, &due); count++)
        {
          slots[count] = (Slot){ vt_plan_get_row (tally->plan, due++) };
          jobs[count] = vt_plan_get_job (tally->plan, &slots[count].row);
        }
      if (count == 0)
        return TRUE;
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      pair_up (batch, slots, count);
      vt_runner_play (runner, jobs, count, NULL, &(VtRunnerHooks){ play_slot, collect_slot, batch },
                      cancellable);
      for (guint i = 0; i < count; i++)
        vt_observation_clear (&slots[i].observation);
    }
  g_propagate_error (error, g_steal_pointer (&batch->error));
  return FALSE;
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
  if (plan->kind->confirms && plan->n_shards == 1)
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
