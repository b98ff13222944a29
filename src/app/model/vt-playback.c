#include "app/model/vt-playback.h"

#include "app/model/vt-property.h"
#include "base/vt-task.h"
#include "replay/vt-difference.h"

/* Between two notifications of "tick" while playing, and of "last-tick". */
#define PANEL_INTERVAL_MS 100

struct _VtPlayback
{
  GObject parent_instance;

  VtRecording *recordings[VT_MAX_PANES];
  GCancellable *players[VT_MAX_PANES]; /* set while a worker plays into the recording */
  guint growth_timer;

  GCancellable *divergence_search;
  GArray *partings;

  double position;
  double speed;
  gboolean playing;
  double unshown_seconds; /* of real time since "tick" was notified */
  guint tick, last_tick;  /* as notified */
  GError *error;
};

G_DEFINE_FINAL_TYPE (VtPlayback, vt_playback, G_TYPE_OBJECT)

static void
cancel (GCancellable **job)
{
  g_cancellable_cancel (*job);
  g_clear_object (job);
}

static void
notify_tick (VtPlayback *self)
{
  self->unshown_seconds = 0;
  self->tick = vt_playback_get_tick (self);
  vt_notify (self, "tick");
}

static void
notify_growth (VtPlayback *self)
{
  self->last_tick = vt_playback_get_last_tick (self);
  vt_notify (self, "last-tick");
}

static gboolean
are_on_one_map (const VtRecording *a, const VtRecording *b)
{
  return g_str_equal (vt_space_get_checksum (vt_recording_get_setup (a)->space),
                      vt_space_get_checksum (vt_recording_get_setup (b)->space));
}

static void
add_parting (GArray *partings, VtRecording *const *recordings, guint pane, guint other_pane)
{
  VtParting parting = { .pane = pane, .other_pane = other_pane };
  VtDivergence found;
  guint at = 0;

  if (!are_on_one_map (recordings[pane], recordings[other_pane])
      || !vt_recording_find_divergence (recordings[pane], recordings[other_pane], &found))
    return;
  parting.tick = found.tick;
  parting.bot =
      found.team * vt_recording_count_bots (recordings[other_pane]) / VT_N_TEAMS + found.number - 1;
  while (at < partings->len && g_array_index (partings, VtParting, at).tick < found.tick)
    at++;
  if (at == partings->len || g_array_index (partings, VtParting, at).tick != found.tick)
    g_array_insert_val (partings, at, parting);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GPtrArray *recordings = data;
  GArray *partings = g_array_new (FALSE, FALSE, sizeof (VtParting));

  for (guint pane = 0; pane < recordings->len; pane++)
    for (guint other_pane = pane + 1; other_pane < recordings->len; other_pane++)
      add_parting (partings, (VtRecording **) recordings->pdata, pane, other_pane);
  g_task_return_pointer (task, partings, (GDestroyNotify) g_array_unref);
}

static void
on_divergence_found (GObject *source, GAsyncResult *result, gpointer data)
{
  VtPlayback *self = VT_PLAYBACK (source);
  GArray *partings = g_task_propagate_pointer (G_TASK (result), NULL);

  if (partings == NULL)
    return;
  g_clear_pointer (&self->partings, g_array_unref);
  self->partings = partings;
  notify_growth (self);
}

static void
search_divergence (VtPlayback *self)
{
  g_autoptr (GTask) task = NULL;
  GPtrArray *recordings;

  if (vt_playback_count_panes (self) < 2 || vt_playback_is_growing (self))
    return;
  recordings = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_recording_unref);
  for (guint pane = 0; pane < vt_playback_count_panes (self); pane++)
    g_ptr_array_add (recordings, vt_recording_ref (self->recordings[pane]));

  cancel (&self->divergence_search);
  self->divergence_search = g_cancellable_new ();
  task = g_task_new (self, self->divergence_search, on_divergence_found, NULL);
  g_task_set_task_data (task, recordings, (GDestroyNotify) g_ptr_array_unref);
  vt_task_run_in_thread (task, search_in_thread);
}

static gboolean
on_growth_timer (gpointer data)
{
  VtPlayback *self = data;

  notify_growth (self);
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

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_clear_error (&self->error);
  if (!g_task_propagate_boolean (G_TASK (result), &self->error))
    vt_notify (self, "error");

  g_clear_object (&self->players[GPOINTER_TO_UINT (pane)]);
  if (!vt_playback_is_growing (self))
    g_clear_handle_id (&self->growth_timer, g_source_remove);
  search_divergence (self);
  notify_growth (self);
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
vt_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (G_VALUE_HOLDS_BOOLEAN (value))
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
  g_clear_pointer (&self->partings, g_array_unref);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (vt_playback_parent_class)->dispose (object);
}

static void
vt_playback_class_init (VtPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = vt_playback_set_property;
  G_OBJECT_CLASS (klass)->dispose = vt_playback_dispose;
  VT_STRUCT_PROPERTY (klass, VtPlayback, recordings);
  VT_PROPERTY (klass, VtPlayback, last_tick, G_TYPE_UINT);
  VT_PROPERTY (klass, VtPlayback, position, G_TYPE_DOUBLE);
  VT_PROPERTY (klass, VtPlayback, tick, G_TYPE_UINT);
  VT_PROPERTY (klass, VtPlayback, error, G_TYPE_ERROR);
  VT_SWITCH_PROPERTY (klass, VtPlayback, playing);
  vt_property_install (G_OBJECT_CLASS (klass), "speed", G_TYPE_DOUBLE,
                       G_STRUCT_OFFSET (VtPlayback, speed), G_PARAM_READWRITE);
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
  guint count = 0;

  while (count < VT_MAX_PANES && self->recordings[count] != NULL)
    count++;
  return count;
}

VtRecording *
vt_playback_get_recording (VtPlayback *self, guint pane)
{
  g_return_val_if_fail (pane < VT_MAX_PANES, NULL);
  return self->recordings[pane];
}

void
vt_playback_set_recordings (VtPlayback *self,
                            VtRecording *const recordings[VT_MAX_PANES],
                            gboolean keep_playhead)
{
  VtRecording *shown[VT_MAX_PANES] = { NULL };

  g_return_if_fail (recordings[0] != NULL);

  for (guint pane = 0; pane < VT_MAX_PANES && recordings[pane] != NULL; pane++)
    shown[pane] = recordings[pane];
  if (memcmp (shown, self->recordings, sizeof shown) == 0)
    return;
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    set_recording (self, pane, shown[pane]);

  g_clear_handle_id (&self->growth_timer, g_source_remove);
  if (vt_playback_is_growing (self))
    self->growth_timer = g_timeout_add (PANEL_INTERVAL_MS, on_growth_timer, self);
  cancel (&self->divergence_search);
  g_clear_pointer (&self->partings, g_array_unref);
  search_divergence (self);

  if (!keep_playhead)
    self->position = 0;
  vt_notify (self, "recordings");
  notify_growth (self);
  vt_playback_seek (self, self->position);
  if (!keep_playhead)
    vt_playback_set_playing (self, TRUE);
}

gboolean
vt_playback_shares_map (VtPlayback *self, guint pane)
{
  return self->recordings[pane] != NULL
         && are_on_one_map (self->recordings[0], self->recordings[pane]);
}

gboolean
vt_playback_is_growing (VtPlayback *self)
{
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    if (self->players[pane] != NULL)
      return TRUE;
  return FALSE;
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
  vt_notify (self, "position");
  notify_tick (self);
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
  vt_notify (self, "playing");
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
  vt_notify (self, "speed");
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

  vt_notify (self, "position");
  self->unshown_seconds += seconds;
  if (self->unshown_seconds * 1000 >= PANEL_INTERVAL_MS
      && self->tick != vt_playback_get_tick (self))
    notify_tick (self);
}

const VtParting *
vt_playback_list_partings (VtPlayback *self, guint *count)
{
  *count = self->partings != NULL ? self->partings->len : 0;
  return *count > 0 ? &g_array_index (self->partings, VtParting, 0) : NULL;
}
