#include "app/studio/vt-playtester.h"

#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "base/vt-file.h"
#include "base/vt-task.h"

#define MATCHES 400 /* on each version, unless that would be too few rounds */
#define MIN_ROUNDS 12
#define N_KEPT 8

/* Milliseconds, in which the match and the 3D view have the cores to themselves. */
#define DELAY 600

struct _VtPlaytester
{
  GObject parent_instance;

  VtWorkbench *workbench;
  VtInputs *inputs;
  gboolean active, all_files, against_saved, busy;

  VtOpenMap *map;
  VtSpace *space, *previous; /* of that map: on screen, and before the last edit or NULL */
  char *conditions;          /* the files and settings under which all that are kept were played */
  GPtrArray *kept;           /* VtPlaytest, the latest last */
  VtPlaytest *playtest;
  VtMapVerdict *verdict;

  guint timeout;
  GCancellable *playing;
};

typedef struct
{
  VtSpace *space, *before;
  VtMap *stored; /* from which to make the one before; both may be NULL */
  GPtrArray *rules;
  VtSettings settings;
  GPtrArray *kept; /* gets those that are played */
  VtPlaytest *playtest;
  VtMapVerdict *verdict;
} Job;

G_DEFINE_FINAL_TYPE (VtPlaytester, vt_playtester, G_TYPE_OBJECT)

static void
add_rules (GPtrArray *list, VtRules *rules)
{
  if (rules != NULL
      && !g_ptr_array_find_with_equal_func (list, rules, (GEqualFunc) vt_versions_play_alike, NULL))
    g_ptr_array_add (list, vt_rules_ref (rules));
}

GPtrArray *
vt_playtester_list_rules (VtPlaytester *self)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_RULES);

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    add_rules (list, vt_inputs_get_rules (self->inputs, (VtSlot) team));
  for (char **name = names; self->all_files && *name != NULL; name++)
    {
      g_autoptr (VtRules) rules = vt_setup_load_rules (*name, NULL);

      add_rules (list, rules);
    }
  return list;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  vt_space_unref (job->space);
  g_clear_pointer (&job->before, vt_space_unref);
  g_clear_pointer (&job->stored, vt_map_unref);
  g_ptr_array_unref (job->rules);
  g_ptr_array_unref (job->kept);
  g_clear_pointer (&job->verdict, vt_map_verdict_free);
  g_free (job);
}

static VtPlaytest *
find_playtest (GPtrArray *kept, const VtSpace *space)
{
  for (guint i = 0; i < kept->len; i++)
    {
      VtPlaytest *playtest = kept->pdata[i];

      if (g_str_equal (playtest->results->plan->maps[0].checksum, vt_space_get_checksum (space)))
        return playtest;
    }
  return NULL;
}

/* Leaves a core to the window. */
static VtPlaytest *
play (Job *job, VtSpace *space, GCancellable *cancellable, GError **error)
{
  guint n_rules = job->rules->len, a_round = MAX (n_rules * (n_rules - 1), 2);
  VtPlaytest *playtest = find_playtest (job->kept, space);

  if (playtest != NULL)
    return playtest;
  playtest = vt_playtest_run (space, (VtRules **) job->rules->pdata, n_rules, &job->settings, 1,
                              MAX (MATCHES / a_round, MIN_ROUNDS),
                              MAX (g_get_num_processors (), 2) - 1, cancellable, error);
  if (playtest != NULL)
    g_ptr_array_add (job->kept, playtest);
  return playtest;
}

/* A map that could not be played before the edit gets no verdict. */
static void
play_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  VtPlaytest *before = NULL;

  job->playtest = play (job, job->space, cancellable, &error);
  if (job->playtest == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  if (job->stored != NULL)
    job->before = vt_space_new (job->stored, job->settings.radius, job->settings.sight_range,
                                cancellable, NULL);
  if (job->before != NULL)
    before = play (job, job->before, cancellable, NULL);
  if (before != NULL)
    job->verdict = vt_map_verdict_new (before, job->playtest);
  g_task_return_boolean (task, TRUE);
}

/* Takes @verdict. */
static void
show (VtPlaytester *self, VtPlaytest *playtest, VtMapVerdict *verdict)
{
  G_GNUC_UNUSED g_autoptr (VtPlaytest) old_playtest = self->playtest;
  G_GNUC_UNUSED g_autoptr (VtMapVerdict) old_verdict = self->verdict;

  self->playtest = playtest != NULL ? vt_playtest_ref (playtest) : NULL;
  self->verdict = verdict;
  vt_notify (self, "playtest");
}

static void
on_played (GObject *source, GAsyncResult *result, gpointer unused)
{
  VtPlaytester *self = VT_PLAYTESTER (source);
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_clear_object (&self->playing);
  vt_set_flag (self, "busy", &self->busy, FALSE);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      vt_workbench_report (self->workbench, error);
      return;
    }
  g_ptr_array_unref (self->kept);
  self->kept = g_ptr_array_ref (job->kept);
  show (self, job->playtest, g_steal_pointer (&job->verdict));
  if (self->kept->len > N_KEPT)
    g_ptr_array_remove_range (self->kept, 0, self->kept->len - N_KEPT);
}

static gboolean
start (gpointer data)
{
  VtPlaytester *self = data;
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = NULL;

  *job =
      (Job){ .space = vt_space_ref (self->space),
             .rules = vt_playtester_list_rules (self),
             .settings = vt_inputs_get_setup (self->inputs)->settings,
             .kept = g_ptr_array_copy (self->kept, (GCopyFunc) (GCallback) vt_playtest_ref, NULL) };
  if (self->against_saved && vt_open_map_is_dirty (self->map))
    job->stored = vt_map_ref (vt_open_map_get_stored (self->map));
  else if (!self->against_saved && self->previous != NULL)
    job->before = vt_space_ref (self->previous);
  self->timeout = 0;
  self->playing = g_cancellable_new ();
  task = g_task_new (self, self->playing, on_played, NULL);
  g_task_set_task_data (task, job, job_free);
  vt_task_run_in_thread (task, play_in_thread);
  return G_SOURCE_REMOVE;
}

static void
stop (VtPlaytester *self)
{
  g_cancellable_cancel (self->playing);
  g_clear_object (&self->playing);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

static void
restart (VtPlaytester *self)
{
  stop (self);
  if (self->active && self->space != NULL)
    self->timeout = g_timeout_add (DELAY, start, self);
  vt_set_flag (self, "busy", &self->busy, self->timeout != 0);
}

static char *
describe_conditions (VtPlaytester *self, const VtSetup *setup)
{
  g_autofree char *settings = vt_settings_to_string (&setup->settings, TRUE);
  GString *text = g_string_new (settings);

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (setup->rules[team] != NULL)
      g_string_append (text, vt_rules_get_checksum (setup->rules[team]));
  g_string_append (text, self->all_files ? "all" : "");
  return g_string_free (text, FALSE);
}

static void
follow_inputs (VtPlaytester *self)
{
  const VtSetup *setup = vt_inputs_get_setup (self->inputs);
  g_autofree char *conditions = setup != NULL ? describe_conditions (self, setup) : NULL;
  gboolean is_same_map = self->map == vt_inputs_get_map (self->inputs);
  gboolean is_same_game = g_strcmp0 (conditions, self->conditions) == 0;

  if (setup == NULL
      || (is_same_map && is_same_game
          && g_str_equal (vt_space_get_checksum (setup->space),
                          vt_space_get_checksum (self->space))))
    return;
  if (!is_same_game)
    {
      g_free (self->conditions);
      self->conditions = g_steal_pointer (&conditions);
      g_ptr_array_set_size (self->kept, 0);
    }
  /* A space that the settings have made anew has no earlier version that fits them. */
  if (setup->space != self->space || !is_same_map)
    {
      g_clear_pointer (&self->previous, vt_space_unref);
      if (is_same_map && is_same_game)
        self->previous = g_steal_pointer (&self->space);
      g_clear_pointer (&self->space, vt_space_unref);
      self->space = vt_space_ref (setup->space);
    }
  self->map = vt_inputs_get_map (self->inputs);
  restart (self);
  show (self, NULL, NULL);
}

static void
vt_playtester_dispose (GObject *object)
{
  stop (VT_PLAYTESTER (object));
  G_OBJECT_CLASS (vt_playtester_parent_class)->dispose (object);
}

static void
vt_playtester_finalize (GObject *object)
{
  VtPlaytester *self = VT_PLAYTESTER (object);

  g_clear_pointer (&self->space, vt_space_unref);
  g_clear_pointer (&self->previous, vt_space_unref);
  g_clear_pointer (&self->playtest, vt_playtest_unref);
  g_clear_pointer (&self->verdict, vt_map_verdict_free);
  g_ptr_array_unref (self->kept);
  g_free (self->conditions);
  G_OBJECT_CLASS (vt_playtester_parent_class)->finalize (object);
}

static void
vt_playtester_class_init (VtPlaytesterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vt_playtester_dispose;
  G_OBJECT_CLASS (klass)->finalize = vt_playtester_finalize;
  VT_SWITCH_PROPERTY (klass, VtPlaytester, active);
  VT_SWITCH_PROPERTY (klass, VtPlaytester, all_files);
  VT_SWITCH_PROPERTY (klass, VtPlaytester, against_saved);
  VT_PROPERTY (klass, VtPlaytester, busy, G_TYPE_BOOLEAN);
  VT_PROPERTY (klass, VtPlaytester, playtest, G_TYPE_POINTER);
}

static void
vt_playtester_init (VtPlaytester *self)
{
  self->kept = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_playtest_unref);
  g_signal_connect (self, "notify::active", G_CALLBACK (restart), NULL);
  g_signal_connect (self, "notify::against-saved", G_CALLBACK (restart), NULL);
  g_signal_connect (self, "notify::all-files", G_CALLBACK (follow_inputs), NULL);
}

VtPlaytester *
vt_playtester_new (VtWorkbench *workbench)
{
  VtPlaytester *self = g_object_new (VT_TYPE_PLAYTESTER, NULL);

  self->workbench = workbench;
  self->inputs = vt_workbench_get_inputs (workbench);
  VT_FOLLOW (self, self->inputs, "notify::setup", follow_inputs);
  follow_inputs (self);
  return self;
}

VtPlaytest *
vt_playtester_get_playtest (VtPlaytester *self)
{
  return self->playtest;
}

const VtMapVerdict *
vt_playtester_get_verdict (VtPlaytester *self)
{
  return self->verdict;
}
