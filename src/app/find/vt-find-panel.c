#include "app/find/vt-find-panel.h"

#include <glib/gi18n.h>

#include "app/find/vt-condition-entry.h"
#include "app/find/vt-moment-list.h"
#include "app/model/vt-signal.h"
#include "base/vt-task.h"

#define VT_TYPE_FIND_PANEL (vt_find_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtFindPanel, vt_find_panel, VT, FIND_PANEL, GtkBox)

#define MAX_MOMENTS 1000000
#define POLL_MILLISECONDS 200

struct _VtFindPanel
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtFinder *finder;
  VtPlayback *playback;
  gboolean updating; /* so the controls are not being worked by the user */
  gboolean stale;    /* the search is yet to start */

  VtFind *find;
  GCancellable *searching;
  guint poll_timeout;

  GtkEntry *entry;
  GtkToggleButton *in_match, *in_seeds, *in_experiment;
  GtkWidget *filter_button, *stop_button;
  GtkLabel *filter_label, *status;
  VtMomentList *list;
};

G_DEFINE_FINAL_TYPE (VtFindPanel, vt_find_panel, GTK_TYPE_BOX)

static void
show_status (VtFindPanel *self, const char *text, gboolean is_error)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self->status));

  (is_error ? gtk_style_context_add_class : gtk_style_context_remove_class) (style, "error");
  gtk_label_set_text (self->status, text);
}

static gboolean
show_progress (gpointer panel)
{
  VtFindPanel *self = panel;
  VtFindProgress progress = vt_find_get_progress (self->find);
  g_autofree char *summary = vt_find_describe (self->find);
  g_autofree char *omission = vt_find_describe_omission (self->find);
  g_autofree char *text = g_strjoin ("\n", summary, omission, NULL);

  show_status (self, self->searching != NULL && progress.moments == 0 ? _("Searching…") : text,
                                                                           FALSE);
  gtk_entry_set_progress_fraction (
      self->entry, self->searching != NULL ? (double) progress.searched / progress.total : 0);
  vt_moment_list_update (self->list);
  return G_SOURCE_CONTINUE;
}

static void
let_go (VtFindPanel *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_clear_handle_id (&self->poll_timeout, g_source_remove);
}

/* What was found until then stays. */
static void
stop (VtFindPanel *self)
{
  let_go (self);
  gtk_widget_hide (self->stop_button);
  if (self->find != NULL)
    show_progress (self);
}

static void
search_in_thread (GTask *task, gpointer object, gpointer find, GCancellable *cancellable)
{
  GError *error = NULL;

  if (vt_find_play (find, 0, MAX_MOMENTS, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_searched (GObject *object, GAsyncResult *result, gpointer panel)
{
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_task_propagate_boolean (G_TASK (result), &error);
  stop (panel);
  if (error != NULL)
    show_status (panel, error->message, TRUE);
}

static VtFind *
new_find (VtFindPanel *self, const VtQuery *query, const VtMatchSet *set, GError **error)
{
  VtRecording *recordings[VT_MAX_PANES];

  if (set != NULL)
    return vt_find_new_in_rows (query, set->plan, set->rows, error);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    recordings[pane] = vt_playback_get_recording (self->playback, pane);
  return vt_find_new_in_recordings (query, recordings, vt_playback_count_panes (self->playback),
                                    error);
}

/* The parser's message, less its place and its copy of the line. */
static void
show_error (VtFindPanel *self, const GError *error)
{
  g_auto (GStrv) lines = g_strsplit (error->message, "\n", 2);
  const char *rest = g_str_has_prefix (lines[0], _("condition")) ? strstr (lines[0], ": ") : NULL;

  show_status (self, rest != NULL ? rest + 2 : lines[0], TRUE);
}

/* The matches of an experiment are not those of the views. */
static VtQuery
get_query (VtFindPanel *self, VtScope *scope)
{
  VtQuery query = *vt_finder_get_query (self->finder, scope);

  if (*scope == VT_SCOPE_EXPERIMENT)
    query.view = 0;
  return query;
}

/* The matches on screen are searched once they have been played, and only while the panel shows. */
static void
start (VtFindPanel *self)
{
  VtScope scope;
  const VtQuery asked = get_query (self, &scope), *query = &asked;
  const VtMatchSet *set = scope == VT_SCOPE_EXPERIMENT ? vt_finder_get_experiment (self->finder)
                          : scope == VT_SCOPE_SEEDS    ? vt_finder_get_seeds (self->finder)
                                                       : NULL;
  g_autofree char *filter = vt_query_describe_filter (query);
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;

  if (!self->stale
      || (set == NULL
          && (!gtk_widget_get_mapped (GTK_WIDGET (self))
              || vt_playback_count_panes (self->playback) == 0
              || vt_playback_is_growing (self->playback))))
    return;
  self->stale = FALSE;
  if (filter == NULL && !vt_query_has_condition (query))
    {
      show_status (self, _("Type a condition, such as “state = flee and health > 60”, or click a count in a chart or beside a rule."),
                            FALSE);
      return;
    }
  if (set != NULL && set->plan == NULL)
    {
      show_status (self, _("Compare has no results yet. F5 starts it."), FALSE);
      return;
    }
  self->find = new_find (self, query, set, &error);
  if (self->find == NULL)
    {
      show_error (self, error);
      return;
    }

  vt_moment_list_show (self->list, self->find, set);
  self->searching = g_cancellable_new ();
  self->poll_timeout = g_timeout_add (POLL_MILLISECONDS, show_progress, self);
  gtk_widget_set_visible (self->stop_button, set != NULL);
  task = g_task_new (NULL, self->searching, on_searched, self);
  g_task_set_task_data (task, vt_find_ref (self->find), (GDestroyNotify) vt_find_unref);
  vt_task_run_in_thread (task, search_in_thread);
}

static void
start_afresh (VtFindPanel *self)
{
  stop (self);
  g_clear_pointer (&self->find, vt_find_unref);
  vt_moment_list_show (self->list, NULL, NULL);
  show_status (self, _("Searching…"), FALSE);
  self->stale = TRUE;
  start (self);
}

static void
on_recordings_changed (VtFindPanel *self)
{
  if (gtk_toggle_button_get_active (self->in_match))
    start_afresh (self);
}

static GtkToggleButton *
get_scope_button (VtFindPanel *self, VtScope scope)
{
  return (GtkToggleButton *[VT_N_SCOPES]){ self->in_match, self->in_seeds,
                                           self->in_experiment }[scope];
}

static void
on_query_changed (VtFindPanel *self)
{
  VtScope scope;
  const VtQuery asked = get_query (self, &scope), *query = &asked;
  g_autofree char *filter = vt_query_describe_filter (query);

  self->updating = TRUE;
  gtk_entry_set_text (self->entry, query->condition != NULL ? query->condition : "");
  gtk_widget_set_visible (GTK_WIDGET (self->in_seeds),
                          vt_finder_get_seeds (self->finder)->plan != NULL);
  gtk_toggle_button_set_active (get_scope_button (self, scope), TRUE);
  gtk_label_set_text (self->filter_label, filter != NULL ? filter : "");
  gtk_widget_set_visible (self->filter_button, filter != NULL);
  self->updating = FALSE;
  vt_workbench_show_panel (self->workbench, "find");
  start_afresh (self);
}

static void
ask (VtFindPanel *self, VtQuery query)
{
  query.condition = (char *) gtk_entry_get_text (self->entry);
  for (VtScope scope = 0; scope < VT_N_SCOPES; scope++)
    if (gtk_toggle_button_get_active (get_scope_button (self, scope)))
      vt_finder_ask (self->finder, &query, scope);
}

static void
ask_again (VtFindPanel *self)
{
  VtScope scope;

  if (!self->updating)
    ask (self, *vt_finder_get_query (self->finder, &scope));
}

static void
on_scope_toggled (VtFindPanel *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    ask_again (self);
}

static void
drop_filter (VtFindPanel *self)
{
  ask (self, (VtQuery){ 0 });
}

static void
focus_entry (VtFindPanel *self)
{
  vt_workbench_show_panel (self->workbench, "find");
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
vt_find_panel_dispose (GObject *object)
{
  let_go (VT_FIND_PANEL (object));
  g_clear_pointer (&VT_FIND_PANEL (object)->find, vt_find_unref);
  G_OBJECT_CLASS (vt_find_panel_parent_class)->dispose (object);
}

static void
vt_find_panel_class_init (VtFindPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_find_panel_dispose;
  g_type_ensure (VT_TYPE_MOMENT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/find/find-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, entry);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, in_match);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, in_seeds);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, in_experiment);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, filter_button);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, stop_button);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, filter_label);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, status);
  gtk_widget_class_bind_template_child (widget_class, VtFindPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, ask_again);
  gtk_widget_class_bind_template_callback (widget_class, on_scope_toggled);
  gtk_widget_class_bind_template_callback (widget_class, drop_filter);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
vt_find_panel_init (VtFindPanel *self)
{
  self->stale = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_find_panel_new (VtWorkbench *workbench)
{
  VtFindPanel *self = g_object_new (VT_TYPE_FIND_PANEL, NULL);

  self->workbench = workbench;
  self->finder = vt_workbench_get_finder (workbench);
  self->playback = vt_workbench_get_playback (workbench);
  vt_condition_entry_attach (self->entry, vt_workbench_get_inputs (workbench));
  vt_moment_list_attach (self->list, workbench);
  VT_FOLLOW (self, self->finder, "notify::query", on_query_changed);
  VT_FOLLOW (self, self->playback, "notify::recordings", on_recordings_changed);
  VT_FOLLOW (self, self->playback, "notify::last-tick", start);
  g_signal_connect_after (self, "map", G_CALLBACK (start), NULL);
  vt_workbench_add_action (workbench, "find-moments", G_CALLBACK (focus_entry), self);
  return GTK_WIDGET (self);
}
