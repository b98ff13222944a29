#include "app/window/vt-window.h"

#include <glib/gi18n.h>

#include "app/dock/vt-dock.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/study/vt-study-actions.h"
#include "app/vt-panels.h"
#include "app/widgets/vt-keys.h"
#include "app/widgets/vt-menus.h"
#include "app/widgets/vt-recent.h"
#include "app/widgets/vt-saving.h"
#include "app/window/vt-draw-actions.h"
#include "app/window/vt-file-actions.h"
#include "app/window/vt-heat-popover.h"
#include "app/window/vt-message-bar.h"
#include "app/window/vt-stage.h"
#include "base/vt-file.h"

/* A stall moves the match on by no more than this. */
#define MAX_FRAME_SECONDS 0.25

/* Pixels on each side. */
#define FRAME 8

struct _VtWindow
{
  GtkApplicationWindow parent_instance;

  GtkHeaderBar *header_bar;
  GtkContainer *content, *tasks;
  GtkSpinner *spinner;
  GtkMenuButton *open_button, *overlays_button, *heat_button, *camera_button, *main_button;

  VtWorkbench *workbench;
  VtPlayback *playback;
  GSettings *preferences;
  VtDock *dock;
  GSignalGroup *map_signals; /* the window's data owns it */
  guint frame_callback;
  gint64 frame_time;
};

G_DEFINE_FINAL_TYPE (VtWindow, vt_window, GTK_TYPE_APPLICATION_WINDOW)

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  VtWindow *self = VT_WINDOW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) (now - self->frame_time) / G_USEC_PER_SEC;

  self->frame_time = now;
  vt_playback_advance (self->playback, CLAMP (seconds, 0, MAX_FRAME_SECONDS));
  return G_SOURCE_CONTINUE;
}

/* The frame clock runs only while the match plays, so a paused window costs nothing. */
static void
on_playing (VtWindow *self)
{
  if (self->frame_callback != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->frame_callback);
  self->frame_callback = 0;
  self->frame_time = g_get_monotonic_time ();
  if (vt_playback_get_playing (self->playback))
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

/* A map with unsaved edits has the mark that such a rule file has on its tab. */
static void
update_title (VtWindow *self)
{
  VtRecording *recording = vt_playback_get_recording (self->playback, 0);
  VtOpenMap *open_map = vt_inputs_get_map (vt_workbench_get_inputs (self->workbench));
  const VtSetup *setup = vt_recording_get_setup (recording);
  g_autofree char *match = vt_word_match (recording);
  g_autofree char *stem = vt_file_stem (vt_space_get_map (setup->space)->name);
  g_autofree char *map = g_strconcat (vt_open_map_is_dirty (open_map) ? "• " : "", stem, NULL);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, setup->seed);
  g_autofree char *inputs = g_strdup_printf (_("%s, seed %s"), map, seed);
  g_autofree char *settings = vt_settings_to_string (&setup->settings, FALSE);
  g_autofree char *subtitle = g_strjoin (", ", inputs, *settings != '\0' ? settings : NULL, NULL);
  g_autofree char *study = vt_name_study (self->workbench);
  g_autofree char *whole = g_strjoin (" · ", subtitle, study, NULL);

  gtk_header_bar_set_title (self->header_bar, match);
  gtk_header_bar_set_subtitle (self->header_bar, whole);
}

static void
on_map_changed (VtWindow *self, GParamSpec *spec, VtInputs *inputs)
{
  g_signal_group_set_target (self->map_signals, vt_inputs_get_map (inputs));
  update_title (self);
}

static void
update_spinner (VtWindow *self)
{
  gboolean busy = vt_inputs_is_busy (vt_workbench_get_inputs (self->workbench))
                  || vt_playback_is_growing (self->playback);

  g_object_set (self->spinner, "active", busy, NULL);
}

static void
vt_window_drag_data_received (GtkWidget *widget,
                              GdkDragContext *context,
                              int x,
                              int y,
                              GtkSelectionData *data,
                              guint info,
                              guint time)
{
  g_auto (GStrv) uris = gtk_selection_data_get_uris (data);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; uris != NULL && uris[i] != NULL; i++)
    g_ptr_array_add (files, g_file_new_for_uri (uris[i]));
  vt_open_files (VT_WINDOW (widget)->workbench, (GFile **) files->pdata, files->len);
}

static gboolean
destroy_window (gpointer window)
{
  gtk_widget_destroy (window);
  return G_SOURCE_REMOVE;
}

static void
close_window (gpointer window)
{
  gtk_window_close (window);
}

static gboolean
vt_window_delete_event (GtkWidget *widget, GdkEventAny *event)
{
  VtWindow *self = VT_WINDOW (widget);
  gboolean maximized = gtk_window_is_maximized (GTK_WINDOW (self));
  gpointer unsaved = vt_documents_find_dirty (vt_workbench_get_documents (self->workbench));
  int width, height;

  if (unsaved != NULL && gtk_widget_get_visible (widget))
    vt_save_or_discard (self->workbench, unsaved, close_window, self);
  if (unsaved != NULL || !gtk_widget_get_visible (widget))
    return GDK_EVENT_STOP;

  gtk_window_get_size (GTK_WINDOW (self), &width, &height);
  if (!maximized)
    g_settings_set (self->preferences, "size", "(ii)", width, height);
  g_settings_set_boolean (self->preferences, "maximized", maximized);
  vt_dock_store (self->dock);
  vt_playback_set_playing (self->playback, FALSE);

  /* The accessibility bridge may have widgets queued for an idle, and raises criticals if they are
   * gone by then. */
  gtk_widget_hide (widget);
  g_idle_add_full (G_PRIORITY_LOW, destroy_window, self, NULL);
  return GDK_EVENT_STOP;
}

static void
restore_size (VtWindow *self)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  GdkMonitor *monitor = gdk_display_get_monitor (display, 0);
  GdkRectangle room = { 0, 0, G_MAXINT, G_MAXINT };
  int width, height, header;

  if (monitor != NULL)
    gdk_monitor_get_workarea (monitor, &room);
  g_settings_get (self->preferences, "size", "(ii)", &width, &height);
  width = MAX (width, 1);
  height = MAX (height, 1);

  /* The size leaves out the header bar, and any frame. Both need room on the screen too, whether or
   * not a window manager is there to maximize the window. */
  gtk_widget_get_preferred_height (GTK_WIDGET (self->header_bar), NULL, &header);
  if (g_settings_get_boolean (self->preferences, "maximized") || width + 2 * FRAME > room.width
      || height + header + 2 * FRAME > room.height)
    gtk_window_maximize (GTK_WINDOW (self));
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (width, room.width - 2 * FRAME),
                               MIN (height, room.height - header - 2 * FRAME));
}

static void
on_front_panel (VtWindow *self)
{
  g_autofree char *id = NULL;

  g_object_get (self->workbench, "front-panel", &id, NULL);
  if (id != NULL)
    vt_dock_go_to (self->dock, id);
  else
    vt_dock_show_all (self->dock);
}

static void
on_offered_panel (VtWindow *self)
{
  g_autofree char *id = NULL;

  g_object_get (self->workbench, "offered-panel", &id, NULL);
  vt_dock_turn_to (self->dock, id);
}

static void
add_dock (VtWindow *self, GtkApplication *application)
{
  guint count;
  const VtPanelInfo *panels = vt_panels_list (&count);

  self->dock = VT_DOCK (vt_dock_new (application, vt_stage_new (self->workbench)));
  gtk_container_add (self->content, GTK_WIDGET (self->dock));
  for (guint i = 0; i < count; i++)
    vt_dock_add (self->dock, panels[i].id,
                 _(panels[i].title), panels[i].places, panels[i].create (self->workbench));
  vt_dock_add_actions (self->dock);
  vt_dock_restore (self->dock, self->preferences);
  gtk_container_add (self->tasks, vt_dock_task_switcher_new ());
  VT_FOLLOW (self, self->workbench, "notify::offered-panel", on_offered_panel);
  VT_FOLLOW (self, self->workbench, "notify::front-panel", on_front_panel);
}

static void
add_draw_group (GMenu *menu, VtDrawGroup group, gboolean as_submenu)
{
  g_autoptr (GMenuModel) items = vt_draw_actions_create_menu (group);

  if (as_submenu)
    g_menu_append_submenu (menu, vt_draw_group_label (group), items);
  else
    g_menu_append_section (menu, NULL, items);
}

static void
add_menus (VtWindow *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/vantage/Vantage/ui/window/menus.ui");
  g_autoptr (GMenuModel) panels = vt_dock_create_menu (self->dock);
  g_autoptr (GMenu) overlays = g_menu_new ();
  GMenu *open = G_MENU (gtk_builder_get_object (builder, "open"));
  GMenu *camera = G_MENU (gtk_builder_get_object (builder, "camera"));
  GMenu *more;

  vt_recent_bind_menu (vt_menu_add_section (open, NULL),
                       VT_FILES_MAP | VT_FILES_RULES | VT_FILES_REPLAY, NULL);
  add_draw_group (overlays, VT_DRAW_GROUP_BOTS, FALSE);
  add_draw_group (overlays, VT_DRAW_GROUP_MAP, FALSE);
  more = vt_menu_add_section (overlays, NULL);
  add_draw_group (more, VT_DRAW_GROUP_QUALITY, TRUE);
  add_draw_group (more, VT_DRAW_GROUP_DEBUG, TRUE);
  add_draw_group (camera, VT_DRAW_GROUP_CAMERA, FALSE);
  g_menu_append_section (G_MENU (gtk_builder_get_object (builder, "panels")), NULL, panels);

  vt_menu_button_offer (self->open_button, G_MENU_MODEL (open));
  vt_menu_button_offer (self->overlays_button, G_MENU_MODEL (overlays));
  vt_menu_button_offer (self->camera_button, G_MENU_MODEL (camera));
  vt_menu_button_offer (self->main_button, G_MENU_MODEL (gtk_builder_get_object (builder, "main")));
  gtk_menu_button_set_popover (self->heat_button, vt_heat_popover_new (self->workbench));
}

/* Showing starts OpenGL, which is slow. From an idle, a match that has loaded meanwhile is handed
 * on first, and its terrain is then prepared on a worker during that time. */
static void
show_window (gpointer window)
{
  gtk_widget_show (window);
  g_action_group_activate_action (G_ACTION_GROUP (gtk_window_get_application (window)),
                                  "focus-view", NULL);
}

static void
vt_window_class_init (VtWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->delete_event = vt_window_delete_event;
  widget_class->drag_data_received = vt_window_drag_data_received;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, VtWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, content);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, tasks);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, overlays_button);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, heat_button);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, camera_button);
  gtk_widget_class_bind_template_child (widget_class, VtWindow, main_button);
}

static void
vt_window_init (VtWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  vt_keys_prefer_focus (GTK_WINDOW (self));
  gtk_drag_dest_set (GTK_WIDGET (self), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (self));
}

GtkWindow *
vt_window_new (GtkApplication *application, VtWorkbench *workbench, GSettings *preferences)
{
  VtWindow *self = g_object_new (VT_TYPE_WINDOW, "application", application, NULL);

  self->workbench = workbench;
  self->playback = vt_workbench_get_playback (workbench);
  self->preferences = preferences;
  gtk_container_add (self->content, vt_message_bar_new (workbench));
  add_dock (self, application);
  add_menus (self);
  restore_size (self);

  VT_FOLLOW (self, self->playback, "notify::playing", on_playing);
  VT_FOLLOW (self, self->playback, "notify::recordings", update_title);
  self->map_signals = g_signal_group_new (VT_TYPE_OPEN_MAP);
  g_object_set_data_full (G_OBJECT (self), "vt-map-signals", self->map_signals, g_object_unref);
  g_signal_group_connect_object (self->map_signals, "notify::dirty", G_CALLBACK (update_title),
                                 self, G_CONNECT_SWAPPED);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::map", on_map_changed);
  VT_FOLLOW (self, self->playback, "notify::last-tick", update_spinner);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::busy", update_spinner);
  g_idle_add_once (show_window, self);
  return GTK_WINDOW (self);
}
