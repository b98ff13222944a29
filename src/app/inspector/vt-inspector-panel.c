#include "app/inspector/vt-inspector-panel.h"

#include <glib/gi18n.h>

#include "app/inspector/vt-bot-chooser.h"
#include "app/inspector/vt-insight-box.h"
#include "app/inspector/vt-sensor-grid.h"
#include "app/inspector/vt-why-list.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/widgets/vt-theme.h"
#include "base/vt-task.h"
#include "charts/vt-icons.h"
#include "charts/vt-labels.h"
#include "charts/vt-state-drawing.h"

#define VT_TYPE_INSPECTOR_PANEL (vt_inspector_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtInspectorPanel, vt_inspector_panel, VT, INSPECTOR_PANEL, GtkBox)

/* What is being inspected. */
typedef struct
{
  VtRecording *recording; /* NULL if no bot is selected */
  guint bot, tick;
} Subject;

/* What a worker finds out about it. All but the first may be NULL. */
typedef struct
{
  VtWhy *why;
  VtKnowledge *knowledge;
  VtDeath *death; /* the latest */
} Answer;

struct _VtInspectorPanel
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtPlayback *playback;
  VtSelection *selection;
  VtDisplay *display;
  int raised_for;    /* the bot whose selection last brought the panel to the front */
  gboolean updating; /* so the controls are not being worked by the user */

  GCancellable *asking; /* one question is out at a time */
  gboolean ask_again;

  GtkContainer *chooser_box;
  GtkToggleButton *path_button, *trail_button, *follow_button;
  GtkWidget *switches, *hint, *details, *drawings, *sensor_section;
  GtkLabel *state_label, *health_label, *kills_label, *beside_label, *note_label;
  GtkLevelBar *health_bar;
  VtWhyList *why_list;
  VtInsightBox *death_box, *knowledge_box;
  VtSensorGrid *sensor_grid;
};

G_DEFINE_FINAL_TYPE (VtInspectorPanel, vt_inspector_panel, GTK_TYPE_BOX)

static VtRecording *
get_recording (VtInspectorPanel *self)
{
  return vt_playback_get_recording (self->playback, vt_selection_get_pane (self->selection));
}

/* It borrows the recording. */
static Subject
get_subject (VtInspectorPanel *self)
{
  VtRecording *recording = get_recording (self);
  guint bot = vt_selection_get_bot (self->selection);

  if (recording == NULL || bot >= vt_recording_count_bots (recording))
    return (Subject){ 0 };
  return (Subject){ recording, bot, vt_playback_get_tick (self->playback) };
}

static VtPose
get_pose (const Subject *subject)
{
  return vt_recording_get_pose (subject->recording, subject->bot, subject->tick);
}

static VtBox
get_box (GtkWidget *widget)
{
  return (VtBox){ 0, 0, gtk_widget_get_allocated_width (widget),
                  gtk_widget_get_allocated_height (widget) };
}

static gboolean
draw_icon (VtInspectorPanel *self, cairo_t *cr, GtkWidget *area)
{
  Subject subject = get_subject (self);
  VtTheme theme = vt_widget_get_theme (area);
  VtBox box = get_box (area);

  if (subject.recording == NULL)
    return FALSE;

  VtPose pose = get_pose (&subject);
  if (pose.health > 0)
    vt_icon_draw_state (cr, pose.state, theme, box.width / 2, box.height / 2, box.width);
  else
    vt_icon_draw_symbol (cr, VT_SYMBOL_DEATH, vt_palette_ink (VT_INK_BAD, theme), (VtColour){ 0 },
                         box.width / 2, box.height / 2, 0.7 * box.width);
  return FALSE;
}

static gboolean
draw_shares (VtInspectorPanel *self, cairo_t *cr, GtkWidget *area)
{
  Subject subject = get_subject (self);
  guint ticks[VT_N_STATES];

  if (subject.recording == NULL)
    return FALSE;
  vt_recording_get_state_ticks (subject.recording, subject.bot, subject.tick, ticks);
  vt_draw_state_shares (cr, get_box (area), ticks, vt_widget_get_theme (area));
  return FALSE;
}

static gboolean
describe_shares (VtInspectorPanel *self, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  Subject subject = get_subject (self);
  guint ticks[VT_N_STATES];

  if (subject.recording == NULL)
    return FALSE;
  vt_recording_get_state_ticks (subject.recording, subject.bot, subject.tick, ticks);

  g_autofree char *text = vt_describe_state_shares (_("Time in each state so far"), ticks);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static gboolean
on_shares_pressed (VtInspectorPanel *self, GdkEventButton *event, GtkWidget *area)
{
  Subject subject = get_subject (self);
  VtPose pose = get_pose (&subject);
  VtQuery query = { .teams = 1u << pose.team, .number = pose.number };
  guint ticks[VT_N_STATES];

  vt_recording_get_state_ticks (subject.recording, subject.bot, subject.tick, ticks);
  query.states = vt_state_shares_pick (ticks, event->x / get_box (area).width);
  if (query.states != 0)
    vt_finder_ask (vt_workbench_get_finder (self->workbench), &query, VT_SCOPE_MATCH);
  return TRUE;
}

/* The whole match, with the playhead on it. */
static gboolean
draw_strip (VtInspectorPanel *self, cairo_t *cr, GtkWidget *area)
{
  Subject subject = get_subject (self);
  guint last_tick = MAX (vt_playback_get_last_tick (self->playback), 1);
  VtTheme theme = vt_widget_get_theme (area);
  VtBox box = get_box (area);

  if (subject.recording == NULL)
    return FALSE;

  g_autoptr (GArray) spells = vt_recording_list_spells (subject.recording, subject.bot, last_tick);
  vt_draw_state_strip (cr, (VtBox){ 0, 3, box.width, box.height - 6 }, spells, last_tick, theme);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_TEXT, theme));
  cairo_rectangle (cr, round ((box.width - 2) * subject.tick / last_tick), 0, 2, box.height);
  cairo_fill (cr);
  return FALSE;
}

static gboolean
on_strip_pressed (VtInspectorPanel *self, GdkEventButton *event, GtkWidget *area)
{
  vt_playback_seek (self->playback, round (event->x / get_box (area).width
                                           * vt_playback_get_last_tick (self->playback)));
  return TRUE;
}

static void
free_question (gpointer data)
{
  vt_recording_unref (((Subject *) data)->recording);
  g_free (data);
}

static void
answer_free (Answer *answer)
{
  vt_why_free (answer->why);
  g_clear_pointer (&answer->knowledge, vt_knowledge_free);
  g_clear_pointer (&answer->death, vt_death_free);
  g_free (answer);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Answer, answer_free)

static void
answer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Subject *question = data;
  VtRecording *recording = question->recording;
  guint death_tick = vt_recording_find_death (recording, question->bot, question->tick);
  Answer *answer = g_new0 (Answer, 1);

  answer->why = vt_why_new (recording, question->bot, question->tick, cancellable);
  if (get_pose (question).health > 0)
    answer->knowledge = vt_knowledge_new (recording, question->bot, question->tick, cancellable);
  if (death_tick > 0)
    answer->death = vt_death_new (recording, question->bot, death_tick, cancellable);
  g_task_return_pointer (task, answer, (GDestroyNotify) answer_free);
}

static void
show_answer (VtInspectorPanel *self, const Subject *question, const Answer *answer)
{
  const VtWhy *why = answer->why;
  VtPose pose = get_pose (question);

  vt_why_list_show (self->why_list, question->recording, pose.team, why);
  gtk_widget_set_visible (GTK_WIDGET (self->note_label), why->note != NULL);
  gtk_label_set_text (self->note_label, why->note != NULL ? why->note : "");
  vt_insight_box_show (self->death_box, NULL, pose.health == 0 ? answer->death : NULL, FALSE);
  vt_insight_box_show (self->knowledge_box, answer->knowledge,
                       pose.health > 0 ? answer->death : NULL, TRUE);
  gtk_widget_set_visible (self->sensor_section, why->sensors != NULL);
  if (why->sensors != NULL)
    vt_sensor_grid_show (self->sensor_grid, why->sensors);
}

static void ask_why (VtInspectorPanel *self);

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Answer) answer = g_task_propagate_pointer (G_TASK (result), NULL);
  const Subject *question = g_task_get_task_data (G_TASK (result));
  VtInspectorPanel *self = data;

  /* A question is only cancelled when the panel goes. */
  if (answer == NULL)
    return;

  Subject subject = get_subject (self);
  g_clear_object (&self->asking);
  if (subject.recording == question->recording && subject.bot == question->bot)
    show_answer (self, question, answer);
  if (self->ask_again)
    ask_why (self);
}

static void
ask_why (VtInspectorPanel *self)
{
  Subject subject = get_subject (self);

  self->ask_again = self->asking != NULL;
  if (subject.recording == NULL || self->asking != NULL)
    return;

  self->asking = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, self->asking, on_answered, self);
  vt_recording_ref (subject.recording);
  g_task_set_task_data (task, g_memdup2 (&subject, sizeof subject), free_question);
  vt_task_run_in_thread (task, answer_in_thread);
}

static void
update_controls (VtInspectorPanel *self)
{
  const VtDrawOptions *options = vt_display_get_options (self->display);
  Subject subject = get_subject (self);
  gboolean has_bot = subject.recording != NULL;
  VtPose pose = has_bot ? get_pose (&subject) : (VtPose){ 0 };

  self->updating = TRUE;
  gtk_widget_set_sensitive (self->switches, has_bot);
  gtk_toggle_button_set_active (
      self->path_button,
      has_bot && vt_draw_options_shows (options, VT_DRAW_PATHS, pose.team, pose.number));
  gtk_toggle_button_set_active (
      self->trail_button,
      has_bot && vt_draw_options_shows (options, VT_DRAW_TRAILS, pose.team, pose.number));
  gtk_toggle_button_set_active (
      self->follow_button, has_bot && vt_display_get_followed (self->display) == (int) subject.bot);
  self->updating = FALSE;
}

/* What the same bot does in the first view, or from there in the second; NULL if there is no such
 * bot. */
static char *
describe_counterpart (VtInspectorPanel *self, const Subject *subject)
{
  guint pane = vt_selection_get_pane (self->selection) == 0;
  VtRecording *other = vt_playback_get_recording (self->playback, pane);
  g_autofree char *rule = NULL;
  const char *deed;
  VtPose pose;

  if (other == NULL
      || vt_recording_count_bots (other) != vt_recording_count_bots (subject->recording))
    return NULL;
  pose = vt_recording_get_pose (other, subject->bot, subject->tick);
  rule = vt_why_quote_rule (other, pose.team, subject->tick, pose.rule_line);
  deed = *rule != '\0' ? rule : vt_state_name (pose.state);
  if (pose.health <= 0)
    deed = _("dead");
  /* Translators: what the selected bot does in the other view, A or B. */
  return g_strdup_printf (_("In view %s: %s"), vt_word_pane (pane), deed);
}

static char *
describe_death (const Subject *subject)
{
  guint tick = vt_recording_find_death (subject->recording, subject->bot, subject->tick);
  g_autoptr (GArray) events = vt_recording_list_events (subject->recording, tick, tick);

  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL && event->other == (int) subject->bot)
        {
          g_autofree char *killer = vt_word_bot (subject->recording, event->bot);

          return g_strdup_printf (_("killed by %s"), killer);
        }
    }
  return g_strdup (_("dead"));
}

static void
update_details (VtInspectorPanel *self)
{
  Subject subject = get_subject (self);

  gtk_widget_set_visible (self->hint, subject.recording == NULL);
  gtk_widget_set_visible (self->details, subject.recording != NULL);
  if (subject.recording == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  VtPose pose = get_pose (&subject);
  guint kills = vt_recording_count_kills (subject.recording, subject.bot, subject.tick);
  g_autofree char *state =
      pose.health > 0 ? g_strdup (vt_state_name (pose.state)) : describe_death (&subject);
  g_autofree char *state_text =
      pose.has_flag ? g_strdup_printf (_("%s, with the flag"), state) : g_strdup (state);
  g_autofree char *beside = describe_counterpart (self, &subject);
  g_autofree char *health_text = g_strdup_printf (_("Health %d"), pose.health);
  g_autofree char *kills_text = g_strdup_printf (ngettext ("%u kill", "%u kills", kills), kills);

  gtk_label_set_text (self->state_label, state_text);
  gtk_label_set_text (self->beside_label, beside != NULL ? beside : "");
  gtk_widget_set_visible (GTK_WIDGET (self->beside_label), beside != NULL);
  gtk_label_set_text (self->health_label, health_text);
  gtk_label_set_text (self->kills_label, kills_text);
  gtk_level_bar_set_value (self->health_bar, pose.health);
  gtk_widget_queue_draw (self->drawings);
  ask_why (self);
}

static void
on_selection_changed (VtInspectorPanel *self)
{
  int bot = vt_selection_get_bot (self->selection);

  if (bot != VT_NO_BOT && bot != self->raised_for)
    vt_workbench_offer_panel (self->workbench, "inspector");
  self->raised_for = bot;
  update_controls (self);
  update_details (self);
}

/* An overlay is switched for all the selected bots. */
static void
on_switch_toggled (VtInspectorPanel *self, GtkToggleButton *button)
{
  gboolean on = gtk_toggle_button_get_active (button);
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);

  if (self->updating || count == 0)
    return;
  if (button == self->follow_button)
    {
      vt_display_follow (self->display, vt_selection_get_pane (self->selection),
                         on ? vt_selection_get_bot (self->selection) : VT_NO_BOT);
      return;
    }
  for (guint i = 0; i < count; i++)
    {
      VtPose pose = vt_recording_get_pose (get_recording (self), bots[i], 0);
      vt_display_show_overlay (self->display,
                               button == self->path_button ? VT_DRAW_PATHS : VT_DRAW_TRAILS,
                               pose.team, pose.number, on);
    }
}

static void
vt_inspector_panel_dispose (GObject *object)
{
  VtInspectorPanel *self = VT_INSPECTOR_PANEL (object);

  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  G_OBJECT_CLASS (vt_inspector_panel_parent_class)->dispose (object);
}

static void
vt_inspector_panel_class_init (VtInspectorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_inspector_panel_dispose;
  g_type_ensure (VT_TYPE_INSIGHT_BOX);
  g_type_ensure (VT_TYPE_SENSOR_GRID);
  g_type_ensure (VT_TYPE_WHY_LIST);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/vantage/Vantage/ui/inspector/inspector-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, chooser_box);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, beside_label);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, path_button);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, trail_button);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, follow_button);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, switches);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, details);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, drawings);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, sensor_section);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, state_label);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, health_label);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, kills_label);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, note_label);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, health_bar);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, why_list);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, death_box);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, knowledge_box);
  gtk_widget_class_bind_template_child (widget_class, VtInspectorPanel, sensor_grid);
  gtk_widget_class_bind_template_callback (widget_class, draw_icon);
  gtk_widget_class_bind_template_callback (widget_class, draw_shares);
  gtk_widget_class_bind_template_callback (widget_class, draw_strip);
  gtk_widget_class_bind_template_callback (widget_class, describe_shares);
  gtk_widget_class_bind_template_callback (widget_class, on_shares_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_strip_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_switch_toggled);
}

static void
vt_inspector_panel_init (VtInspectorPanel *self)
{
  self->raised_for = VT_NO_BOT;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_inspector_panel_new (VtWorkbench *workbench)
{
  VtInspectorPanel *self = g_object_new (VT_TYPE_INSPECTOR_PANEL, NULL);

  self->workbench = workbench;
  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  self->display = vt_workbench_get_display (workbench);
  gtk_container_add (self->chooser_box, vt_bot_chooser_new (workbench));
  vt_insight_box_attach (self->death_box, workbench);
  vt_insight_box_attach (self->knowledge_box, workbench);
  VT_FOLLOW (self, self->selection, "notify::place", update_details);
  VT_FOLLOW (self, self->selection, "notify::bots", on_selection_changed);
  VT_FOLLOW (self, self->playback, "notify::recordings", update_controls);
  VT_FOLLOW (self, self->playback, "notify::tick", update_details);
  VT_FOLLOW (self, self->display, "notify::options", update_controls);
  VT_FOLLOW (self, self->display, "notify::camera", update_controls);
  VT_FOLLOW (workbench, self->why_list, "line-activated", vt_workbench_show_rule_line);
  g_signal_connect_after (self, "map", G_CALLBACK (update_details), NULL);
  update_controls (self);
  return GTK_WIDGET (self);
}
