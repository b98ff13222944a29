#include "app/window/vt-stage.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/view/vt-view.h"
#include "app/window/vt-view-export-dialog.h"

struct _VtStage
{
  GtkGrid parent_instance;

  VtWorkbench *workbench;
  VtPlayback *playback;
  VtSelection *selection;
  VtDisplay *display;
  VtView *views[VT_MAX_PANES]; /* those of empty panes are hidden */
  guint across;                /* views in a row */
  guint inspected;
  gboolean linked, map_first;
};

G_DEFINE_FINAL_TYPE (VtStage, vt_stage, GTK_TYPE_GRID)

static guint
get_pane (VtStage *self, VtView *view)
{
  guint pane = 0;

  while (self->views[pane] != view)
    pane++;
  return pane;
}

/* The view being inspected, to which commands apply. */
static VtView *
get_current_view (VtStage *self)
{
  return self->views[vt_selection_get_pane (self->selection)];
}

static gboolean
frame_current_view (VtStage *self, cairo_t *cr, GtkWidget *view)
{
  GdkRGBA colour;

  if (vt_playback_count_panes (self->playback) > 1 && VT_VIEW (view) == get_current_view (self)
      && gtk_style_context_lookup_color (gtk_widget_get_style_context (view),
                                         "theme_selected_bg_color", &colour))
    {
      gdk_cairo_set_source_rgba (cr, &colour);
      cairo_set_line_width (cr, 6);
      cairo_rectangle (cr, 0, 0, gtk_widget_get_allocated_width (view),
                       gtk_widget_get_allocated_height (view));
      cairo_stroke (cr);
    }
  return GDK_EVENT_PROPAGATE;
}

/* The bot that any view follows, or VT_NO_BOT. */
static int
find_followed (VtStage *self)
{
  int followed = VT_NO_BOT;

  for (guint pane = 0; pane < VT_MAX_PANES && followed == VT_NO_BOT; pane++)
    followed = vt_view_get_followed (self->views[pane]);
  return followed;
}

static void
update_link (VtStage *self)
{
  for (guint pane = 1; pane < VT_MAX_PANES; pane++)
    vt_view_link (self->views[pane], self->linked && vt_playback_shares_map (self->playback, pane)
                                         ? self->views[0]
                                         : NULL);
}

static void
update_titles (VtStage *self)
{
  guint n_panes = vt_playback_count_panes (self->playback);

  for (guint pane = 0; pane < n_panes; pane++)
    {
      g_autofree char *match = vt_word_match (vt_playback_get_recording (self->playback, pane));
      g_autofree char *title = g_strdup_printf ("%s: %s", vt_word_pane (pane), match);

      vt_view_set_title (self->views[pane], n_panes > 1 ? title : NULL);
    }
}

static void
on_recordings_changed (VtStage *self)
{
  /* A view that is linked first borrows its partner's scenery, and so shows the match at once. */
  update_link (self);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      VtRecording *recording = vt_playback_get_recording (self->playback, pane);

      vt_view_set_recording (self->views[pane], recording);
      gtk_widget_set_visible (GTK_WIDGET (self->views[pane]), recording != NULL);
    }
  update_titles (self);
}

static void
on_moved (VtStage *self)
{
  for (guint pane = 0; pane < vt_playback_count_panes (self->playback); pane++)
    vt_view_set_tick (self->views[pane], vt_playback_get_position (self->playback));
}

static void
on_follow (VtStage *self, guint pane, int bot)
{
  for (guint other = 0; other < VT_MAX_PANES; other++)
    if (other != pane)
      vt_view_follow (self->views[other], VT_NO_BOT);
  vt_view_follow (self->views[pane], bot);
}

/* The camera goes on following its bot, as it fares in the view that is now inspected. */
static void
on_pane_changed (VtStage *self)
{
  int followed = find_followed (self);

  if (followed != VT_NO_BOT)
    on_follow (self, self->inspected, followed);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Replays may differ in their number of bots, and an index then means another bot. */
static void
on_selection_changed (VtStage *self)
{
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);
  VtRecording *own =
      vt_playback_get_recording (self->playback, vt_selection_get_pane (self->selection));

  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      VtRecording *recording = vt_playback_get_recording (self->playback, pane);
      gboolean differs = own != NULL && recording != NULL
                         && vt_recording_count_bots (recording) != vt_recording_count_bots (own);

      vt_view_set_selection (self->views[pane], bots, differs ? 0 : count);
      vt_view_set_place (self->views[pane], vt_selection_get_place (self->selection));
    }
  if (self->inspected != vt_selection_get_pane (self->selection))
    {
      self->inspected = vt_selection_get_pane (self->selection);
      on_pane_changed (self);
    }
}

static void
on_options_changed (VtStage *self)
{
  VtDrawOptions options = *vt_display_get_options (self->display);

  options.map_first = self->map_first;
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    vt_view_set_options (self->views[pane], &options);
}

static void
on_task_changed (VtStage *self, const char *action, GVariant *task)
{
  self->map_first = g_str_equal (g_variant_get_string (task, NULL), "map");
  on_options_changed (self);
}

static void
on_heatmap_changed (VtStage *self)
{
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    vt_view_set_heatmap (self->views[pane], vt_display_get_heatmap (self->display, pane),
                         pane == 0 ? vt_display_get_heatmap_title (self->display) : NULL);
}

static void
on_field_changed (VtStage *self)
{
  vt_view_set_field (self->views[0], vt_display_get_field (self->display));
}

static void
on_pointed (VtStage *self, double x, double y)
{
  vt_display_set_pointer (self->display, vt_point (x, y));
}

static void
on_markers_movable (VtStage *self)
{
  gboolean movable;

  g_object_get (self->display, "markers-movable", &movable, NULL);
  vt_view_set_markers_movable (self->views[0], movable);
}

static void
on_go_to (VtStage *self, double x, double y)
{
  vt_view_go_to (get_current_view (self), vt_point (x, y));
}

static void
on_notice (VtStage *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->workbench, "notice", &text, NULL);
  vt_view_notify (self->views[0], text);
}

static void
on_picked (VtStage *self, GArray *bots, gboolean extend, VtView *view)
{
  guint pane = get_pane (self, view);
  guint count;
  const guint *selected = vt_selection_get_bots (self->selection, &count);

  /* A click on the ground of another view asks how the same bots fare there. */
  if (bots->len == 0 && pane != vt_selection_get_pane (self->selection))
    vt_selection_set_bots (self->selection, pane, selected, count);
  else if (!extend)
    vt_selection_set_bots (self->selection, pane, (const guint *) bots->data, bots->len);
  for (guint i = 0; extend && i < bots->len; i++)
    if (bots->len == 1 || !vt_selection_contains (self->selection, g_array_index (bots, guint, i)))
      vt_selection_toggle (self->selection, pane, g_array_index (bots, guint, i));
}

/* The start-up benchmark waits for these words. */
static void
on_first_frame (VtStage *self, GdkFrameClock *clock)
{
  g_debug ("first frame");

  /* Not by data alone, which would take GTK's handler for the tick callbacks too. */
  g_signal_handlers_disconnect_by_func (clock, G_GNUC_EXTENSION (gpointer) on_first_frame, self);
}

static void
on_camera_changed (VtStage *self)
{
  VtCamera camera = vt_view_get_camera (self->views[0]);

  if (vt_display_get_camera (self->display) == NULL && gtk_widget_get_realized (GTK_WIDGET (self)))
    VT_FOLLOW (self, gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint", on_first_frame);
  vt_display_camera_moved (self->display, &camera, find_followed (self));
}

static void
on_marker_moved (VtStage *self, guint marker, double x, double y)
{
  vt_inputs_move_marker (vt_workbench_get_inputs (self->workbench), marker, vt_point (x, y));
}

static void
camera_reset (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  vt_view_reset_camera (get_current_view (stage));
}

static void
camera_top_down (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  vt_view_look_down (get_current_view (stage));
}

static void
camera_follow (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  VtStage *self = stage;
  int bot = vt_selection_get_bot (self->selection);
  int followed = vt_display_get_followed (self->display);

  if (bot == VT_NO_BOT && followed == VT_NO_BOT)
    vt_workbench_notice (self->workbench, "%s", _("Select a bot to follow"));
  else
    on_follow (self, vt_selection_get_pane (self->selection), bot == followed ? VT_NO_BOT : bot);
}

static void
camera_action (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  vt_view_watch_action (get_current_view (stage));
}

static void
camera_walk (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  vt_view_walk (get_current_view (stage));
}

static void
camera_tour (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  vt_view_tour (get_current_view (stage));
}

static void
focus_view (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  vt_workbench_show_view (VT_STAGE (stage)->workbench);
  gtk_window_present (GTK_WINDOW (gtk_widget_get_toplevel (stage)));
  gtk_widget_child_focus (stage, GTK_DIR_TAB_FORWARD);
}

static void
link_cameras (GSimpleAction *action, GVariant *state, gpointer stage)
{
  g_simple_action_set_state (action, state);
  VT_STAGE (stage)->linked = g_variant_get_boolean (state);
  update_link (stage);
}

static void
export_view (GSimpleAction *action, GVariant *unused, gpointer stage)
{
  vt_workbench_show_view (VT_STAGE (stage)->workbench);
  vt_view_export_dialog_show (VT_STAGE (stage)->workbench, VT_STAGE (stage)->views);
}

/* A single view is laid out as two would be, so that the second finds its place ready. */
static guint
count_across (VtStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return vt_count_views_across (MAX (vt_playback_count_panes (self->playback), 2),
                                gtk_widget_get_allocated_width (widget),
                                gtk_widget_get_allocated_height (widget));
}

static gboolean
arrange_views (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  VtStage *self = VT_STAGE (widget);

  self->across = count_across (self);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    gtk_container_child_set (GTK_CONTAINER (self), GTK_WIDGET (self->views[pane]), "left-attach",
                             pane % self->across, "top-attach", pane / self->across, NULL);
  return G_SOURCE_REMOVE;
}

static void
vt_stage_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  GTK_WIDGET_CLASS (vt_stage_parent_class)->size_allocate (widget, allocation);
  if (count_across (VT_STAGE (widget)) != VT_STAGE (widget)->across)
    gtk_widget_add_tick_callback (widget, arrange_views, NULL, NULL);
}

static void
vt_stage_class_init (VtStageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->size_allocate = vt_stage_size_allocate;
}

static void
vt_stage_init (VtStage *self)
{
  self->linked = TRUE;
  self->across = 2;
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      self->views[pane] = VT_VIEW (vt_view_new ());
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->views[pane]), pane % self->across,
                       pane / self->across, 1, 1);
      gtk_widget_set_visible (GTK_WIDGET (self->views[pane]), pane == 0);
      g_signal_connect_object (self->views[pane], "draw", G_CALLBACK (frame_current_view), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      VT_FOLLOW (self, self->views[pane], "picked", on_picked);
      VT_FOLLOW (self, self->views[pane], "camera-changed", on_camera_changed);
      VT_FOLLOW (self, self->views[pane], "marker-moved", on_marker_moved);
    }
}

GtkWidget *
vt_stage_new (VtWorkbench *workbench)
{
  static const GActionEntry entries[] = {
    { "camera-reset", camera_reset },   { "camera-top-down", camera_top_down },
    { "camera-follow", camera_follow }, { "camera-action", camera_action },
    { "camera-walk", camera_walk },     { "camera-tour", camera_tour },
    { "focus-view", focus_view },       { "link-cameras", NULL, NULL, "true", link_cameras },
    { "export-view", export_view },
  };
  VtStage *self = g_object_new (VT_TYPE_STAGE, "visible", TRUE, "column-homogeneous", TRUE,
                                "row-homogeneous", TRUE, "column-spacing", 2, "row-spacing", 2,
                                "width-request", 320, "height-request", 200, NULL);

  self->workbench = workbench;
  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  self->display = vt_workbench_get_display (workbench);
  on_options_changed (self);

  VT_FOLLOW (self, workbench, "notify::notice", on_notice);
  VT_FOLLOW (self, vt_workbench_get_actions (workbench), "action-state-changed::task",
             on_task_changed);
  VT_FOLLOW (self, self->playback, "notify::recordings", on_recordings_changed);
  VT_FOLLOW (self, self->playback, "notify::position", on_moved);
  VT_FOLLOW (self, self->selection, "notify::bots", on_selection_changed);
  VT_FOLLOW (self, self->selection, "notify::place", on_selection_changed);
  VT_FOLLOW (self, self->display, "notify::options", on_options_changed);
  VT_FOLLOW (self, self->display, "notify::field", on_field_changed);
  VT_FOLLOW (self, self->views[0], "pointed", on_pointed);
  VT_FOLLOW (self, self->display, "notify::heatmaps", on_heatmap_changed);
  VT_FOLLOW (self, self->display, "notify::markers-movable", on_markers_movable);
  VT_FOLLOW (self, self->display, "go-to", on_go_to);
  VT_FOLLOW (self, self->display, "follow", on_follow);
  g_action_map_add_action_entries (vt_workbench_get_actions (workbench), entries,
                                   G_N_ELEMENTS (entries), self);
  return GTK_WIDGET (self);
}
