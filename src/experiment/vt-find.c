#include "experiment/vt-find.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"

/* The runner gets this many matches at a time. */
#define CHUNK 2048

typedef struct
{
  guint match;
  VtScan scan;
  VtOutcome outcome;
} Slot;

struct _VtFind
{
  VtQuery *query;
  GHashTable *conditions; /* as for vt_scan_match() */
  GPtrArray *omitted;     /* labels */
  GError *error;          /* first of parsing, and then of playing */
  guint limit;

  VtPlan *plan;
  GArray *rows;
  Slot *slots;
  GPtrArray *recordings; /* in place of those */

  GMutex lock; /* over what follows */
  VtFindProgress progress;
  GArray *moments;
};

static void
free_condition (gpointer condition)
{
  if (condition != NULL)
    vt_rules_unref (condition);
}

static VtFind *
find_new (const VtQuery *query, guint total)
{
  VtFind *find = g_atomic_rc_box_new0 (VtFind);

  find->query = vt_query_copy (query);
  find->conditions = g_hash_table_new_full (NULL, NULL, NULL, free_condition);
  find->omitted = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  find->recordings = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_recording_unref);
  find->moments = g_array_new (FALSE, FALSE, sizeof (VtMoment));
  find->progress.total = total;
  g_mutex_init (&find->lock);
  return find;
}

static void
clear_find (gpointer data)
{
  VtFind *find = data;

  vt_query_free (find->query);
  g_hash_table_unref (find->conditions);
  g_ptr_array_unref (find->omitted);
  g_clear_error (&find->error);
  g_clear_pointer (&find->plan, vt_plan_unref);
  g_clear_pointer (&find->rows, g_array_unref);
  g_ptr_array_unref (find->recordings);
  g_array_unref (find->moments);
  g_mutex_clear (&find->lock);
}

VtFind *
vt_find_ref (VtFind *find)
{
  return g_atomic_rc_box_acquire (find);
}

void
vt_find_unref (VtFind *find)
{
  g_atomic_rc_box_release_full (find, clear_find);
}

/* The text counts too, since a query's lines are lines of it. */
static gboolean
play_alike (const VtRules *a, const VtRules *b)
{
  return g_str_equal (vt_rules_get_checksum (a), vt_rules_get_checksum (b))
         && g_str_equal (vt_rules_get_text (a), vt_rules_get_text (b));
}

/* Has the bots that play by @rules count, if the query is about them. */
static void
add_rules (VtFind *find, VtRules *rules)
{
  const VtQuery *query = find->query;
  VtRules *condition = NULL;

  if (rules == NULL || g_hash_table_contains (find->conditions, rules)
      || (query->rules != NULL && !play_alike (query->rules, rules)))
    return;
  if (vt_query_has_condition (query))
    {
      condition =
          vt_rules_parse_condition (_("condition"), query->condition, rules, vt_game_vocabulary (),
                                       find->error == NULL ? &find->error : NULL);
      if (condition == NULL)
        {
          g_autofree char *label = vt_rule_source_dup_label (vt_rules_get_source (rules));

          if (!g_ptr_array_find_with_equal_func (find->omitted, label, g_str_equal, NULL))
            g_ptr_array_add (find->omitted, g_steal_pointer (&label));
          return;
        }
    }
  g_hash_table_insert (find->conditions, rules, condition);
}

static VtFind *
finish_new (VtFind *find, GError **error)
{
  if (find->error != NULL && g_hash_table_size (find->conditions) == 0)
    {
      g_propagate_error (error, g_steal_pointer (&find->error));
      g_clear_pointer (&find, vt_find_unref);
      return NULL;
    }
  g_clear_error (&find->error);
  return find;
}

VtFind *
vt_find_new_in_rows (const VtQuery *query, VtPlan *plan, const GArray *rows, GError **error)
{
  VtFind *find;

  if (plan->engine_version != VT_ENGINE_VERSION)
    {
      vt_error_at (error, VT_ERROR_VERSION, NULL, 0, 0,
                   _("the matches were played by engine version %u, and this is version %d"),
                      plan->engine_version, VT_ENGINE_VERSION);
      return NULL;
    }
  if (plan->kind->branches && plan->branch == NULL)
    {
      vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                   _("The match that this what-if went on from is gone"));
      return NULL;
    }
  find = find_new (query, rows->len);
  find->plan = vt_plan_ref (plan);
  find->rows = g_array_copy ((GArray *) rows);
  for (guint i = 0; i < plan->n_players; i++)
    add_rules (find, plan->players[i].rules);
  return finish_new (find, error);
}

VtFind *
vt_find_new_in_recordings (const VtQuery *query,
                           VtRecording *const *recordings,
                           guint count,
                           GError **error)
{
  VtFind *find = find_new (query, count);

  for (guint i = 0; i < count; i++)
    {
      const GArray *branches = vt_recording_get_branches (recordings[i]);

      g_ptr_array_add (find->recordings, vt_recording_ref (recordings[i]));
      for (VtTeam team = 0; team < VT_N_TEAMS; team++)
        add_rules (find, vt_recording_get_setup (recordings[i])->rules[team]);
      for (guint k = 0; k < branches->len; k++)
        add_rules (find, g_array_index (branches, VtBranch, k).rules);
    }
  return finish_new (find, error);
}

char *
vt_find_describe_omission (const VtFind *find)
{
  g_autofree char *list =
      find->omitted->len > 0 ? g_strjoinv (", ", (char **) find->omitted->pdata) : NULL;

  return list != NULL
      ? g_strdup_printf (_("Left out, for lack of a name in the condition: %s."), list)
      : NULL;
}

static gboolean
is_asked_about (const VtQuery *query, guint index, const VtSpace *space)
{
  return (query->view == 0 || query->view == index + 1)
         && (query->space == NULL
             || g_str_equal (vt_space_get_checksum (query->space), vt_space_get_checksum (space)));
}

/* FALSE once the limit is reached. */
static gboolean
add_scan (VtFind *find, guint match, const VtScan *scan)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&find->lock);
  VtFindProgress *progress = &find->progress;
  guint kept = MIN (scan->moments->len, find->limit - find->moments->len);

  for (guint i = 0; i < kept; i++)
    {
      VtMoment moment = g_array_index (scan->moments, VtMoment, i);

      moment.match = match;
      progress->ticks += moment.ticks;
      g_array_append_val (find->moments, moment);
    }
  progress->searched = match + 1;
  progress->matches_found += kept > 0;
  progress->moments = find->moments->len;
  progress->bot_ticks += scan->bot_ticks;
  progress->is_full = kept < scan->moments->len;
  return !progress->is_full;
}

static gboolean
play_recordings (VtFind *find, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < find->recordings->len; i++)
    {
      VtRecording *recording = find->recordings->pdata[i];
      g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (VtMoment));
      g_autoptr (VtMatch) match = vt_recording_branch (recording, 0, cancellable, error);
      VtScan scan = { moments };

      if (match == NULL
          || (is_asked_about (find->query, i, vt_recording_get_setup (recording)->space)
              && !vt_scan_match (&scan, find->query, find->conditions, match, recording,
                                 cancellable, error)))
        return FALSE;
      if (!add_scan (find, i, &scan))
        break;
    }
  return TRUE;
}

static void
play_slot (VtMatch *match, guint index, GCancellable *stop, gpointer data)
{
  VtFind *find = data;
  Slot *slot = &find->slots[index];
  VtScan scan = { g_array_new (FALSE, FALSE, sizeof (VtMoment)) };

  if (vt_scan_match (&scan, find->query, find->conditions, match, NULL, stop, NULL))
    slot->outcome = *vt_match_get_outcome (match);
  slot->scan = scan;
}

static gboolean
collect_slot (guint index, gpointer data)
{
  VtFind *find = data;
  const Slot *slot = &find->slots[index];
  const VtRow *row = &g_array_index (find->rows, VtRow, slot->match);

  if (slot->outcome.ticks == 0)
    return FALSE;
  if (slot->outcome.ticks != row->outcome.ticks || slot->outcome.winner != row->outcome.winner)
    return vt_error_at (&find->error, VT_ERROR_VERSION, NULL, 0, 0,
                        _("match %u of seed %s does not end as it did when it was first played"),
                           row->match + 1, vt_number_fixed (row->seed, 0).text);
  return add_scan (find, slot->match, &slot->scan);
}

static gboolean
may_hold (const VtFind *find, const VtRow *row)
{
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if ((find->query->teams == 0 || find->query->teams & 1u << team)
        && g_hash_table_contains (find->conditions, find->plan->players[row->players[team]].rules))
      return is_asked_about (find->query, row->match, find->plan->maps[row->map].space);
  return FALSE;
}

static gboolean
play_rows (VtFind *find, guint threads, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtRunner) runner = vt_runner_new (threads);
  g_autofree VtJob *jobs = g_new (VtJob, CHUNK);
  g_autofree Slot *slots = find->slots = g_new (Slot, CHUNK);

  for (guint next = 0; next < find->rows->len && !find->progress.is_full;)
    {
      guint count = 0;

      for (; next < find->rows->len && count < CHUNK; next++)
        if (may_hold (find, &g_array_index (find->rows, VtRow, next)))
          {
            slots[count] = (Slot){ next };
            jobs[count++] = vt_plan_get_job (find->plan, &g_array_index (find->rows, VtRow, next));
          }
      vt_runner_play (runner, jobs, count, NULL, &(VtRunnerHooks){ play_slot, collect_slot, find },
                      cancellable);
      for (guint i = 0; i < count; i++)
        g_clear_pointer (&slots[i].scan.moments, g_array_unref);
      if (find->error != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&find->error));
          return FALSE;
        }
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&find->lock);
  if (!find->progress.is_full)
    find->progress.searched = find->progress.total;
  return TRUE;
}

gboolean
vt_find_play (VtFind *find, guint threads, guint limit, GCancellable *cancellable, GError **error)
{
  find->limit = limit;
  return find->plan != NULL ? play_rows (find, threads, cancellable, error)
                            : play_recordings (find, cancellable, error);
}

VtFindProgress
vt_find_get_progress (VtFind *find)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&find->lock);

  return find->progress;
}

VtMoment
vt_find_get_moment (VtFind *find, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&find->lock);

  g_assert (index < find->moments->len);
  return g_array_index (find->moments, VtMoment, index);
}

char *
vt_find_describe (VtFind *find)
{
  VtFindProgress progress = vt_find_get_progress (find);
  guint count = progress.moments;
  GString *text = g_string_new (NULL);

  if (progress.is_full)
    g_string_printf (text, ngettext ("The first %u moment", "The first %u moments", count), count);
  else if (count == 0)
    g_string_assign (text, _("No moment"));
  else
    g_string_printf (text, ngettext ("%u moment", "%u moments", count), count);

  if (progress.total > 1 && count == 0)
    g_string_append_printf (text, ngettext (" in %u match", " in %u matches", progress.searched),
                            progress.searched);
  else if (progress.total > 1)
    g_string_append_printf (
        text, ngettext (" in %u of %u match", " in %u of %u matches", progress.searched),
        progress.matches_found, progress.searched);
  if (count > 0 && !progress.is_full && find->query->deeds == 0)
    {
      double share = 100.0 * (double) progress.ticks / (double) progress.bot_ticks;

      g_string_append_printf (text, _(", %.*f%% of the time alive"), share < 0.1 ? 3 : 1, share);
    }
  return g_string_free (text, FALSE);
}
