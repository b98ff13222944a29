#include "app/model/vt-playback.h"

#include "app/model/vt-signal.h"
#include "base/vt-task.h"
#include "replay/vt-difference.h"

/* Between two raisings of "ticked" while playing, and of "grown". */
#define PANEL_INTERVAL_MS 100

struct _VtPlayback
{
  GObject parent_instance;

  VtRecording *recordings[VT_MAX_PANES];
  GCancellable *players[VT_MAX_PANES]; /* set while a worker plays into the recording */
  guint growth_timer;

  GCancellable *divergence_search;
  VtDivergence divergence;

  double position;
  double speed;
  gboolean playing;
  double unshown_seconds; /* of real time since "ticked" */
  guint shown_tick;
};

enum
{
  PROP_PLAYING = 1,
  PROP_SPEED,
  N_PROPERTIES,
};

enum
{
  RECORDINGS_CHANGED,
  GROWN,
  MOVED,
  TICKED,
  FAILED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VtPlayback, vt_playback, G_TYPE_OBJECT)

static void
cancel (GCancellable **job)
{
  g_cancellable_cancel (*job);
  g_clear_object (job);
}

static void
emit_ticked (VtPlayback *self)
{
  self->unshown_seconds = 0;
  self->shown_tick = vt_playback_get_tick (self);
  g_signal_emit (self, signals[TICKED], 0);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GPtrArray *pair = data;
  VtDivergence *divergence = g_new0 (VtDivergence, 1);

  if (!vt_recording_find_divergence (pair->pdata[0], pair->pdata[1], divergence))
    divergence->tick = 0;
  g_task_return_pointer (task, divergence, g_free);
}

static void
on_divergence_found (GObject *source, GAsyncResult *result, gpointer data)
{
  VtPlayback *self = VT_PLAYBACK (source);
  g_autofree VtDivergence *divergence = g_task_propagate_pointer (G_TASK (result), NULL);

  if (divergence == NULL)
    return;
  self->divergence = *divergence;
  g_signal_emit (self, signals[GROWN], 0);
}

static void
search_divergence (VtPlayback *self)
{
  g_autoptr (GTask) task = NULL;
  GPtrArray *pair;

  if (!vt_playback_shows_one_map_twice (self) || vt_playback_is_growing (self))
    return;
  pair = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_recording_unref);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    g_ptr_array_add (pair, vt_recording_ref (self->recordings[pane]));

  cancel (&self->divergence_search);
  self->divergence_search = g_cancellable_new ();
  task = g_task_new (self, self->divergence_search, on_divergence_found, NULL);
  g_task_set_task_data (task, pair, (GDestroyNotify) g_ptr_array_unref);
  vt_task_run_in_thread (task, search_in_thread);
}

static gboolean
on_growth_timer (gpointer data)
{
  VtPlayback *self = data;

  g_signal_emit (self, signals[GROWN], 0);
  if (!self->playing)
    vt_playback_seek (self, self->position);
  return G_SOURCE_CONTINUE;
}

static void
play_in_thread (GTask *task, gpointer source, gpointer recording, GCancellable *cancellable)
{
  GError *error = NULL;

  if (vt_recording_play (recording, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_played (GObject *source, GAsyncResult *result, gpointer pane)
{
  VtPlayback *self = VT_PLAYBACK (source);
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    g_signal_emit (self, signals[FAILED], 0, error);

  g_clear_object (&self->players[GPOINTER_TO_UINT (pane)]);
  if (!vt_playback_is_growing (self))
    g_clear_handle_id (&self->growth_timer, g_source_remove);
  search_divergence (self);
  g_signal_emit (self, signals[GROWN], 0);
  vt_playback_seek (self, self->position);
}

static void
set_recording (VtPlayback *self, guint pane, VtRecording *recording)
{
  g_autoptr (GTask) task = NULL;

  if (recording == self->recordings[pane])
    return;
  cancel (&self->players[pane]);
  g_clear_pointer (&self->recordings[pane], vt_recording_unref);
  if (recording == NULL)
    return;
  self->recordings[pane] = vt_recording_ref (recording);
  if (vt_recording_get_outcome (recording) != NULL)
    return;

  self->players[pane] = g_cancellable_new ();
  task = g_task_new (self, self->players[pane], on_played, GUINT_TO_POINTER (pane));
  g_task_set_task_data (task, vt_recording_ref (recording), (GDestroyNotify) vt_recording_unref);
  vt_task_run_in_thread (task, play_in_thread);
}

static void
vt_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  VtPlayback *self = VT_PLAYBACK (object);

  if (id == PROP_PLAYING)
    g_value_set_boolean (value, self->playing);
  else
    g_value_set_double (value, self->speed);
}

static void
vt_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_PLAYING)
    vt_playback_set_playing (VT_PLAYBACK (object), g_value_get_boolean (value));
  else
    vt_playback_set_speed (VT_PLAYBACK (object), g_value_get_double (value));
}

static void
vt_playback_dispose (GObject *object)
{
  VtPlayback *self = VT_PLAYBACK (object);

  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    set_recording (self, pane, NULL);
  cancel (&self->divergence_search);
  g_clear_handle_id (&self->growth_timer, g_source_remove);
  G_OBJECT_CLASS (vt_playback_parent_class)->dispose (object);
}

static void
vt_playback_class_init (VtPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = vt_playback_get_property;
  object_class->set_property = vt_playback_set_property;
  object_class->dispose = vt_playback_dispose;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, VT_MIN_SPEED, VT_MAX_SPEED, 1, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[RECORDINGS_CHANGED] = VT_SIGNAL_NEW (klass, "recordings-changed", 0);
  signals[GROWN] = VT_SIGNAL_NEW (klass, "grown", 0);
  signals[MOVED] = VT_SIGNAL_NEW (klass, "moved", 0);
  signals[TICKED] = VT_SIGNAL_NEW (klass, "ticked", 0);
  signals[FAILED] = VT_SIGNAL_NEW (klass, "failed", 1, G_TYPE_ERROR);
}

static void
vt_playback_init (VtPlayback *self)
{
  self->speed = 1;
}

VtPlayback *
vt_playback_new (void)
{
  return g_object_new (VT_TYPE_PLAYBACK, NULL);
}

guint
vt_playback_count_panes (VtPlayback *self)
{
  return (self->recordings[0] != NULL) + (self->recordings[1] != NULL);
}

VtRecording *
vt_playback_get_recording (VtPlayback *self, guint pane)
{
  g_return_val_if_fail (pane < VT_MAX_PANES, NULL);
  return self->recordings[pane];
}

void
vt_playback_set_recordings (VtPlayback *self,
                            VtRecording *first,
                            VtRecording *second,
                            gboolean keep_playhead)
{
  g_return_if_fail (first != NULL);

  if (first == self->recordings[0] && second == self->recordings[1])
    return;
  set_recording (self, 0, first);
  set_recording (self, 1, second);

  g_clear_handle_id (&self->growth_timer, g_source_remove);
  if (vt_playback_is_growing (self))
    self->growth_timer = g_timeout_add (PANEL_INTERVAL_MS, on_growth_timer, self);
  cancel (&self->divergence_search);
  self->divergence = (VtDivergence){ 0 };
  search_divergence (self);

  if (!keep_playhead)
    self->position = 0;
  g_signal_emit (self, signals[RECORDINGS_CHANGED], 0);
  vt_playback_seek (self, self->position);
  if (!keep_playhead)
    vt_playback_set_playing (self, TRUE);
}

gboolean
vt_playback_shows_one_map_twice (VtPlayback *self)
{
  return self->recordings[1] != NULL
         && g_str_equal (
             vt_space_get_checksum (vt_recording_get_setup (self->recordings[0])->space),
             vt_space_get_checksum (vt_recording_get_setup (self->recordings[1])->space));
}

gboolean
vt_playback_is_growing (VtPlayback *self)
{
  return self->players[0] != NULL || self->players[1] != NULL;
}

guint
vt_playback_get_last_tick (VtPlayback *self)
{
  guint last = 0;

  for (guint pane = 0; pane < vt_playback_count_panes (self); pane++)
    {
      guint tick = vt_recording_get_last_tick (self->recordings[pane]);
      last = MAX (last, tick);
    }
  return last;
}

double
vt_playback_get_position (VtPlayback *self)
{
  return self->position;
}

guint
vt_playback_get_tick (VtPlayback *self)
{
  return (guint) self->position;
}

void
vt_playback_seek (VtPlayback *self, double position)
{
  /* A playhead may wait ahead of a recording that has yet to reach it. */
  if (!vt_playback_is_growing (self))
    position = fmin (position, vt_playback_get_last_tick (self));
  self->position = fmax (position, 0);
  g_signal_emit (self, signals[MOVED], 0);
  emit_ticked (self);
}

void
vt_playback_pause_at (VtPlayback *self, double position)
{
  vt_playback_set_playing (self, FALSE);
  vt_playback_seek (self, position);
}

static gboolean
is_at_end (VtPlayback *self)
{
  return !vt_playback_is_growing (self) && self->position >= vt_playback_get_last_tick (self);
}

gboolean
vt_playback_get_playing (VtPlayback *self)
{
  return self->playing;
}

void
vt_playback_set_playing (VtPlayback *self, gboolean playing)
{
  if (self->playing == playing)
    return;
  self->playing = playing;
  vt_playback_seek (self, playing && is_at_end (self) ? 0 : self->position);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

double
vt_playback_get_speed (VtPlayback *self)
{
  return self->speed;
}

void
vt_playback_set_speed (VtPlayback *self, double speed)
{
  speed = CLAMP (speed, VT_MIN_SPEED, VT_MAX_SPEED);
  if (self->speed == speed)
    return;
  self->speed = speed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

const double *
vt_playback_list_speeds (guint *count)
{
  static const double speeds[] = { VT_MIN_SPEED, 0.25, 0.5, 1, 2, 4, 8, 16, VT_MAX_SPEED };

  *count = G_N_ELEMENTS (speeds);
  return speeds;
}

void
vt_playback_advance (VtPlayback *self, double seconds)
{
  double last = vt_playback_get_last_tick (self);

  if (!self->playing)
    return;
  if (self->position < last)
    self->position = fmin (self->position + seconds * self->speed * VT_TICKS_PER_SECOND, last);
  if (is_at_end (self))
    {
      vt_playback_set_playing (self, FALSE);
      return;
    }

  g_signal_emit (self, signals[MOVED], 0);
  self->unshown_seconds += seconds;
  if (self->unshown_seconds * 1000 >= PANEL_INTERVAL_MS
      && self->shown_tick != vt_playback_get_tick (self))
    emit_ticked (self);
}

gboolean
vt_playback_get_divergence (VtPlayback *self, guint *tick, guint *bot)
{
  const VtDivergence *divergence = &self->divergence;

  if (divergence->tick == 0)
    return FALSE;
  *tick = divergence->tick;
  *bot = divergence->team * vt_recording_count_bots (self->recordings[0]) / VT_N_TEAMS
         + divergence->number - 1;
  return TRUE;
}
