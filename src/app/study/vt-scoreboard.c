#include "app/study/vt-scoreboard.h"

#include "app/model/vt-signal.h"
#include "base/vt-task.h"

struct _VtScoreboard
{
  GObject parent_instance;

  VtOpenStudy *study;
  char *file;
  GArray *versions;

  VtBenchmark *benchmark;
  gboolean has_looked; /* for the study's benchmark */
  GHashTable *points;  /* GBytes by checksum; NULL for what the study turned out to lack */
  GHashTable *refused; /* the checksums of versions that could not be read */

  GCancellable *working;
  guint playing;
};

/* One step, on a worker. With no benchmark it reads that; with no version to play, it reads the
 * points of all versions. */
typedef struct
{
  VtStudy *study;
  VtBenchmark *benchmark;
  char *file;
  GArray *versions;
  const VtVersion *played;
  GHashTable *points;
} Step;

static guint changed_signal, failed_signal;

G_DEFINE_FINAL_TYPE (VtScoreboard, vt_scoreboard, G_TYPE_OBJECT)

static void go_on (VtScoreboard *self);

static GHashTable *
new_points_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  vt_study_unref (step->study);
  g_clear_pointer (&step->benchmark, vt_benchmark_unref);
  g_free (step->file);
  g_array_unref (step->versions);
  g_hash_table_unref (step->points);
  g_free (step);
}

static void
step_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Step *step = data;
  g_autoptr (VtRules) rules = NULL;
  GError *error = NULL;

  if (step->benchmark == NULL)
    step->benchmark = vt_benchmark_read (step->study, cancellable, &error);
  else if (step->played != NULL)
    rules = vt_history_read (step->study, step->file, step->played->number, &error);
  else
    for (guint i = 0; i < step->versions->len; i++)
      {
        const char *checksum = g_array_index (step->versions, VtVersion, i).checksum;

        g_hash_table_insert (step->points, g_strdup (checksum),
                             vt_benchmark_read_points (step->benchmark, step->study, checksum));
      }
  if (rules != NULL)
    g_hash_table_insert (step->points, g_strdup (step->played->checksum),
                         vt_benchmark_play (step->benchmark, rules, cancellable));
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
take_points (VtScoreboard *self, const Step *step)
{
  GHashTableIter iter;
  gpointer checksum, points;

  g_hash_table_iter_init (&iter, step->points);
  while (g_hash_table_iter_next (&iter, &checksum, &points))
    if (g_hash_table_lookup (self->points, checksum) == NULL)
      {
        g_autoptr (VtEntry) entry =
            step->played != NULL ? vt_benchmark_points_to_entry (self->benchmark, checksum, points)
                                 : NULL;

        g_hash_table_insert (self->points, g_strdup (checksum),
                             points != NULL ? g_bytes_ref (points) : NULL);
        if (entry != NULL)
          vt_open_study_add (self->study, entry);
      }
}

static void
on_stepped (GObject *source, GAsyncResult *result, gpointer data)
{
  VtScoreboard *self = VT_SCOREBOARD (source);
  const Step *step = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_clear_object (&self->working);
  self->playing = 0;
  self->has_looked = TRUE;
  if (self->benchmark == NULL && step->benchmark != NULL)
    self->benchmark = vt_benchmark_ref (step->benchmark);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    take_points (self, step);
  else if (step->played != NULL)
    g_hash_table_add (self->refused, g_strdup (step->played->checksum));
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_signal_emit (self, failed_signal, 0, error);
  go_on (self);
  g_signal_emit (self, changed_signal, 0);
}

/* FALSE if all are scored. Else @next is the version to play, or NULL if some are to be read. */
static gboolean
find_work (VtScoreboard *self, const VtVersion **next)
{
  *next = NULL;
  for (guint i = self->versions->len; i-- > 0;)
    {
      const VtVersion *version = &g_array_index (self->versions, VtVersion, i);

      if (!g_hash_table_contains (self->points, version->checksum))
        {
          *next = NULL;
          return TRUE;
        }
      if (vt_scoreboard_get_points (self, version) == NULL
          && !g_hash_table_contains (self->refused, version->checksum)
          && (*next == NULL || version->is_baseline))
        *next = version;
    }
  return *next != NULL;
}

static void
go_on (VtScoreboard *self)
{
  const VtVersion *next = NULL;
  g_autoptr (GTask) task = NULL;
  Step *step;

  if (self->working != NULL || self->versions == NULL
      || (self->benchmark != NULL ? !find_work (self, &next) : self->has_looked))
    return;
  step = g_new (Step, 1);
  *step = (Step){ vt_study_ref (vt_open_study_get_study (self->study)),
                  self->benchmark != NULL ? vt_benchmark_ref (self->benchmark) : NULL,
                  g_strdup (self->file),
                  g_array_ref (self->versions),
                  next,
                  new_points_table () };
  self->playing = next != NULL ? next->number : 0;
  self->working = g_cancellable_new ();
  task = g_task_new (self, self->working, on_stepped, NULL);
  g_task_set_task_data (task, step, step_free);
  vt_task_run_in_thread (task, step_in_thread);
}

static void
stop (VtScoreboard *self)
{
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  self->playing = 0;
}

void
vt_scoreboard_follow (VtScoreboard *self, const char *file, GArray *versions)
{
  G_GNUC_UNUSED g_autoptr (GArray) replaced = self->versions;

  if (g_strcmp0 (file, self->file) != 0)
    {
      stop (self);
      g_free (self->file);
      self->file = g_strdup (file);
    }
  self->versions = versions != NULL ? g_array_ref (versions) : NULL;
  go_on (self);
}

VtBenchmark *
vt_scoreboard_get_benchmark (VtScoreboard *self)
{
  return self->benchmark;
}

void
vt_scoreboard_set_benchmark (VtScoreboard *self, VtBenchmark *benchmark)
{
  g_autoptr (VtEntry) entry = vt_benchmark_to_entry (benchmark);

  stop (self);
  g_clear_pointer (&self->benchmark, vt_benchmark_unref);
  self->benchmark = vt_benchmark_ref (benchmark);
  g_hash_table_remove_all (self->points);
  vt_open_study_add (self->study, entry);
  go_on (self);
  g_signal_emit (self, changed_signal, 0);
}

GBytes *
vt_scoreboard_get_points (VtScoreboard *self, const VtVersion *version)
{
  return g_hash_table_lookup (self->points, version->checksum);
}

guint
vt_scoreboard_get_playing (VtScoreboard *self)
{
  return self->playing;
}

static void
vt_scoreboard_finalize (GObject *object)
{
  VtScoreboard *self = VT_SCOREBOARD (object);

  vt_scoreboard_follow (self, NULL, NULL);
  g_clear_pointer (&self->benchmark, vt_benchmark_unref);
  g_hash_table_unref (self->points);
  g_hash_table_unref (self->refused);
  g_object_unref (self->study);
  G_OBJECT_CLASS (vt_scoreboard_parent_class)->finalize (object);
}

static void
vt_scoreboard_class_init (VtScoreboardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_scoreboard_finalize;
  changed_signal = VT_SIGNAL_NEW (klass, "changed", 0);
  failed_signal = VT_SIGNAL_NEW (klass, "failed", 1, G_TYPE_ERROR);
}

static void
vt_scoreboard_init (VtScoreboard *self)
{
  self->points = new_points_table ();
  self->refused = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

VtScoreboard *
vt_scoreboard_new (VtOpenStudy *study)
{
  VtScoreboard *self = g_object_new (VT_TYPE_SCOREBOARD, NULL);

  self->study = g_object_ref (study);
  return self;
}
