#include "app/panels/vt-timeline-panel.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/panels/vt-event-marks.h"
#include "charts/vt-labels.h"

#define VT_TYPE_TIMELINE_PANEL (vt_timeline_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtTimelinePanel, vt_timeline_panel, VT, TIMELINE_PANEL, GtkBox)

struct _VtTimelinePanel
{
  GtkBox parent_instance;

  GtkImage *play_icon;
  GtkComboBoxText *speed_combo;
  GtkLabel *time_label, *tick_label, *outcome_label;
  GtkContainer *track_box;
  GtkRange *scale;
  GtkAdjustment *position;
  GtkWidget *divergence_button;

  VtPlayback *playback;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (VtTimelinePanel, vt_timeline_panel, GTK_TYPE_BOX)

static void
on_ticked (VtTimelinePanel *self)
{
  guint tick = vt_playback_get_tick (self->playback);
  g_autofree char *time = vt_word_time (tick);
  g_autofree char *ticks = g_strdup_printf (_("tick %u"), tick);

  gtk_label_set_text (self->time_label, time);
  gtk_label_set_text (self->tick_label, ticks);
  self->updating = TRUE;
  gtk_adjustment_set_upper (self->position, fmax (vt_playback_get_last_tick (self->playback), 1));
  gtk_adjustment_set_value (self->position, tick);
  self->updating = FALSE;
}

static void
on_scrub (VtTimelinePanel *self)
{
  if (!self->updating)
    vt_playback_pause_at (self->playback, round (gtk_adjustment_get_value (self->position)));
}

static void
update_outcomes (VtTimelinePanel *self)
{
  guint n_panes = vt_playback_count_panes (self->playback);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint pane = 0; pane < n_panes; pane++)
    {
      const VtRecording *recording = vt_playback_get_recording (self->playback, pane);
      const VtOutcome *outcome = vt_recording_get_outcome (recording);
      g_autofree char *time = outcome != NULL ? vt_word_time (outcome->ticks) : NULL;
      g_autofree char *result = outcome != NULL ? vt_label_outcome (recording) : NULL;

      if (n_panes > 1)
        g_string_append_printf (text, "%s: ", vt_word_pane (pane));
      if (outcome == NULL)
        g_string_append_printf (text, "%s\n", _("Still being played…"));
      else
        g_string_append_printf (text, "%s · %s\n", result, time);
    }
  gtk_label_set_text (self->outcome_label, g_strchomp (text->str));
  (n_panes > 2 ? gtk_style_context_add_class : gtk_style_context_remove_class) (
      gtk_widget_get_style_context (GTK_WIDGET (self->outcome_label)), "caption");
  gtk_widget_set_visible (self->divergence_button, n_panes > 1);
}

static void
on_playing (VtTimelinePanel *self)
{
  gtk_image_set_from_icon_name (self->play_icon,
                                vt_playback_get_playing (self->playback)
                                    ? "media-playback-pause-symbolic"
                                    : "media-playback-start-symbolic",
                                GTK_ICON_SIZE_BUTTON);
}

static void
on_speed (VtTimelinePanel *self)
{
  guint count;
  const double *speeds = vt_playback_list_speeds (&count);

  for (guint i = 0; i < count; i++)
    if (speeds[i] == vt_playback_get_speed (self->playback))
      gtk_combo_box_set_active (GTK_COMBO_BOX (self->speed_combo), (int) i);
}

static void
on_speed_chosen (VtTimelinePanel *self)
{
  guint count;
  int index = gtk_combo_box_get_active (GTK_COMBO_BOX (self->speed_combo));

  vt_playback_set_speed (self->playback, vt_playback_list_speeds (&count)[index]);
}

static void
vt_timeline_panel_class_init (VtTimelinePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/panels/timeline-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, play_icon);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, speed_combo);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, time_label);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, tick_label);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, outcome_label);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, track_box);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, scale);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, position);
  gtk_widget_class_bind_template_child (widget_class, VtTimelinePanel, divergence_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scrub);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
vt_timeline_panel_init (VtTimelinePanel *self)
{
  guint count;
  const double *speeds = vt_playback_list_speeds (&count);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *text = g_strdup_printf ("%g×", speeds[i]);
      gtk_combo_box_text_append_text (self->speed_combo, text);
    }
}

GtkWidget *
vt_timeline_panel_new (VtWorkbench *workbench)
{
  VtTimelinePanel *self = g_object_new (VT_TYPE_TIMELINE_PANEL, NULL);

  self->playback = vt_workbench_get_playback (workbench);
  gtk_container_add (self->track_box, vt_event_marks_new (self->playback, self->scale));
  on_speed (self);
  VT_FOLLOW (self, self->playback, "notify::tick", on_ticked);
  VT_FOLLOW (self, self->playback, "notify::recordings", update_outcomes);
  VT_FOLLOW (self, self->playback, "notify::last-tick", update_outcomes);
  VT_FOLLOW (self, self->playback, "notify::playing", on_playing);
  VT_FOLLOW (self, self->playback, "notify::speed", on_speed);
  return GTK_WIDGET (self);
}
