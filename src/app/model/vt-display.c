#include "app/model/vt-display.h"

#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "base/vt-task.h"

struct _VtDisplay
{
  GObject parent_instance;

  VtPlayback *playback;
  VtDrawOptions options;

  VtHeatFilter filter;
  VtHeatmap *heatmaps[VT_MAX_PANES];
  GCancellable *counting; /* set while the heatmaps are current or being counted */
  VtHeatmap *stand_in;
  char *stand_in_title;
  char *map_checksum;
  VtFieldPicture *field;
  VtPoint pointer;

  VtCamera camera;
  gboolean has_camera;
  int followed;
  gboolean markers_movable;
};

typedef struct
{
  VtRecording *recording;
  VtHeatFilter filter;
} Count;

static guint go_to_signal, follow_signal;

G_DEFINE_FINAL_TYPE (VtDisplay, vt_display, G_TYPE_OBJECT)

static gboolean
shows_heatmap (VtDisplay *self)
{
  return self->options.values[VT_DRAW_HEATMAP] != VT_DRAW_HEATMAP_OFF;
}

static void
count_free (gpointer data)
{
  Count *count = data;

  vt_recording_unref (count->recording);
  g_free (count);
}

static void
count_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Count *count = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, vt_heatmap_from_recording (count->recording, &count->filter),
                           (GDestroyNotify) vt_heatmap_unref);
}

static void
on_counted (GObject *source, GAsyncResult *result, gpointer pane)
{
  VtDisplay *self = VT_DISPLAY (source);
  VtHeatmap *heatmap = g_task_propagate_pointer (G_TASK (result), NULL);

  if (heatmap == NULL)
    return;
  g_clear_pointer (&self->heatmaps[GPOINTER_TO_UINT (pane)], vt_heatmap_unref);
  self->heatmaps[GPOINTER_TO_UINT (pane)] = heatmap;
  vt_notify (self, "heatmaps");
}

static void
count_if_needed (VtDisplay *self)
{
  if (self->counting != NULL || !shows_heatmap (self) || vt_playback_is_growing (self->playback))
    return;

  self->counting = g_cancellable_new ();
  for (guint pane = 0; pane < vt_playback_count_panes (self->playback); pane++)
    {
      g_autoptr (GTask) task =
          g_task_new (self, self->counting, on_counted, GUINT_TO_POINTER (pane));
      Count *count = g_new (Count, 1);

      count->recording = vt_recording_ref (vt_playback_get_recording (self->playback, pane));
      count->filter = self->filter;
      g_task_set_task_data (task, count, count_free);
      vt_task_run_in_thread (task, count_in_thread);
    }
}

static void
count_again (VtDisplay *self)
{
  g_cancellable_cancel (self->counting);
  g_clear_object (&self->counting);
  count_if_needed (self);
  vt_notify (self, "heatmaps");
}

static void
clear_stand_in (VtDisplay *self)
{
  g_clear_pointer (&self->stand_in, vt_heatmap_unref);
  g_clear_pointer (&self->stand_in_title, g_free);
}

static void
clear_heatmaps (VtDisplay *self)
{
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    g_clear_pointer (&self->heatmaps[pane], vt_heatmap_unref);
}

static void
on_recordings_changed (VtDisplay *self)
{
  const VtSetup *setup = vt_recording_get_setup (vt_playback_get_recording (self->playback, 0));
  const char *checksum = vt_space_get_checksum (setup->space);

  if (g_strcmp0 (checksum, self->map_checksum) != 0)
    {
      clear_stand_in (self);
      g_free (self->map_checksum);
      self->map_checksum = g_strdup (checksum);
    }
  clear_heatmaps (self);
  count_again (self);
}

static void
vt_display_finalize (GObject *object)
{
  VtDisplay *self = VT_DISPLAY (object);

  clear_stand_in (self);
  clear_heatmaps (self);
  g_clear_object (&self->counting);
  g_clear_pointer (&self->field, vt_field_picture_unref);
  g_free (self->map_checksum);
  g_object_unref (self->playback);
  G_OBJECT_CLASS (vt_display_parent_class)->finalize (object);
}

static void
vt_display_class_init (VtDisplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_display_finalize;
  VT_STRUCT_PROPERTY (klass, VtDisplay, options);
  VT_STRUCT_PROPERTY (klass, VtDisplay, heatmaps);
  VT_PROPERTY (klass, VtDisplay, field, G_TYPE_POINTER);
  VT_STRUCT_PROPERTY (klass, VtDisplay, pointer);
  VT_STRUCT_PROPERTY (klass, VtDisplay, camera);
  VT_SWITCH_PROPERTY (klass, VtDisplay, markers_movable);
  go_to_signal = VT_SIGNAL_NEW (klass, "go-to", 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  follow_signal = VT_SIGNAL_NEW (klass, "follow", 2, G_TYPE_UINT, G_TYPE_INT);
}

static void
vt_display_init (VtDisplay *self)
{
  self->options = vt_draw_options_default ();
  self->filter = vt_heat_filter_all ();
  self->followed = VT_NO_BOT;
}

VtDisplay *
vt_display_new (VtPlayback *playback)
{
  VtDisplay *self = g_object_new (VT_TYPE_DISPLAY, NULL);

  self->playback = g_object_ref (playback);
  VT_FOLLOW (self, playback, "notify::recordings", on_recordings_changed);
  VT_FOLLOW (self, playback, "notify::last-tick", count_if_needed);
  return self;
}

const VtDrawOptions *
vt_display_get_options (VtDisplay *self)
{
  return &self->options;
}

void
vt_display_set_options (VtDisplay *self, const VtDrawOptions *options)
{
  gboolean showed_heatmap = shows_heatmap (self);

  if (memcmp (options->values, self->options.values, sizeof options->values) == 0
      && memcmp (options->exceptions, self->options.exceptions, sizeof options->exceptions) == 0)
    return;
  self->options = *options;
  vt_notify (self, "options");

  if (showed_heatmap == shows_heatmap (self))
    return;
  if (showed_heatmap)
    clear_stand_in (self);
  count_if_needed (self);
  vt_notify (self, "heatmaps");
}

void
vt_display_set_option (VtDisplay *self, VtDrawOption option, int value)
{
  VtDrawOptions options = self->options;

  vt_draw_options_set (&options, option, value);
  vt_display_set_options (self, &options);
}

void
vt_display_show_overlay (VtDisplay *self,
                         VtDrawOption overlay,
                         VtTeam team,
                         guint number,
                         gboolean shown)
{
  VtDrawOptions options = self->options;

  vt_draw_options_show (&options, overlay, team, number, shown);
  vt_display_set_options (self, &options);
}

VtHeatmap *
vt_display_get_heatmap (VtDisplay *self, guint pane)
{
  if (!shows_heatmap (self))
    return NULL;
  return self->stand_in != NULL && pane == 0 ? self->stand_in : self->heatmaps[pane];
}

const VtHeatFilter *
vt_display_get_heat_filter (VtDisplay *self)
{
  return &self->filter;
}

void
vt_display_set_heat_filter (VtDisplay *self, const VtHeatFilter *filter)
{
  self->filter = *filter;
  clear_stand_in (self);
  count_again (self);
}

void
vt_display_show_heatmap (VtDisplay *self, VtHeatmap *heatmap, const char *title)
{
  clear_stand_in (self);
  if (heatmap != NULL)
    {
      self->stand_in = vt_heatmap_ref (heatmap);
      self->stand_in_title = g_strdup (title);
      if (!shows_heatmap (self))
        vt_display_set_option (self, VT_DRAW_HEATMAP, VT_DRAW_HEATMAP_FIGHTS);
    }
  vt_notify (self, "heatmaps");
}

const char *
vt_display_get_heatmap_title (VtDisplay *self)
{
  return self->stand_in_title;
}

void
vt_display_show_field (VtDisplay *self, VtFieldPicture *field)
{
  g_autoptr (VtFieldPicture) old = self->field;

  self->field = field != NULL ? vt_field_picture_ref (field) : NULL;
  if (field != old)
    vt_notify (self, "field");
}

VtFieldPicture *
vt_display_get_field (VtDisplay *self)
{
  return self->field;
}

void
vt_display_set_pointer (VtDisplay *self, VtPoint point)
{
  self->pointer = point;
  vt_notify (self, "pointer");
}

VtPoint
vt_display_get_pointer (VtDisplay *self)
{
  return self->pointer;
}

const VtCamera *
vt_display_get_camera (VtDisplay *self)
{
  return self->has_camera ? &self->camera : NULL;
}

int
vt_display_get_followed (VtDisplay *self)
{
  return self->followed;
}

void
vt_display_go_to (VtDisplay *self, VtPoint point)
{
  g_signal_emit (self, go_to_signal, 0, point.x, point.y);
}

void
vt_display_follow (VtDisplay *self, guint pane, int bot)
{
  g_signal_emit (self, follow_signal, 0, pane, bot);
}

void
vt_display_camera_moved (VtDisplay *self, const VtCamera *camera, int followed)
{
  self->camera = *camera;
  self->has_camera = TRUE;
  self->followed = followed;
  vt_notify (self, "camera");
}
