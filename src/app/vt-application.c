#include "app/vt-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/model/vt-drafts.h"
#include "app/model/vt-preferences.h"
#include "app/model/vt-signal.h"
#include "app/study/vt-study-actions.h"
#include "app/study/vt-workspace.h"
#include "app/vt-panels.h"
#include "app/widgets/vt-recent.h"
#include "app/widgets/vt-theme.h"
#include "app/window/vt-draw-actions.h"
#include "app/window/vt-file-actions.h"
#include "app/window/vt-playback-actions.h"
#include "app/window/vt-shortcuts.h"
#include "app/window/vt-window.h"
#include "config.h"

struct _VtApplication
{
  GtkApplication parent_instance;

  GFile *study_file; /* NULL for the user's own */
  GPtrArray *files;
  GSettings *preferences;
  VtWorkbench *workbench;
  VtDrafts *drafts;
  VtWorkspace *workspace;
  char *refusal; /* why a study did not open, until that has been said */
  GtkWindow *window;
};

G_DEFINE_FINAL_TYPE (VtApplication, vt_application, GTK_TYPE_APPLICATION)

/* GTK ignores a request to close a window that a modal dialog covers, so those are cancelled first,
 * one in each turn of the main loop. */
static gboolean
close_next_window (gpointer application)
{
  GtkWindow *window = VT_APPLICATION (application)->window;
  GtkWidget *grab = gtk_grab_get_current ();
  GtkWidget *top = grab != NULL ? gtk_widget_get_toplevel (grab) : NULL;
  gboolean covered = GTK_IS_WINDOW (top) && gtk_window_get_modal (GTK_WINDOW (top));

  if (window != NULL)
    gtk_window_close (covered ? GTK_WINDOW (top) : window);
  return window != NULL && covered;
}

static void
quit (GSimpleAction *action, GVariant *unused, gpointer application)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, close_next_window, application, NULL);
}

static void
about (GSimpleAction *action, GVariant *unused, gpointer application)
{
  gtk_show_about_dialog (VT_APPLICATION (application)->window, "version", VT_VERSION,
                         "logo-icon-name", VT_APP_ID, "license-type", GTK_LICENSE_GPL_3_0,
                         "comments",
                         _("Design game bots and maps, and see which play better"), NULL);
}

static void
shortcuts (GSimpleAction *action, GVariant *unused, gpointer application)
{
  vt_shortcuts_show (VT_APPLICATION (application)->window);
}

static void
reset_preferences (GSimpleAction *action, GVariant *unused, gpointer application)
{
  VtApplication *self = application;
  VtDrawOptions options = vt_draw_options_default ();

  vt_display_set_options (vt_workbench_get_display (self->workbench), &options);
  g_action_group_activate_action (application, "reset-layout", NULL);
  vt_preferences_reset ();
  vt_workbench_notice (self->workbench, "%s", _("Preferences reset"));
}

static void
add_style (VtApplication *self)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autoptr (GAction) theme = g_settings_create_action (self->preferences, "theme");

  gtk_css_provider_load_from_resource (provider, "/org/vantage/Vantage/style.css");
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (),
                                             GTK_STYLE_PROVIDER (provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_window_set_default_icon_name (VT_APP_ID);

  g_action_map_add_action (G_ACTION_MAP (self), theme);
  vt_theme_follow (self->preferences);
}

static void
write_study (VtApplication *self)
{
  vt_workspace_write (self->workspace);
  vt_open_study_flush (vt_workbench_get_study (self->workbench));
}

/* A log-out leaves no time to ask about unsaved edits. */
static gboolean
on_told_to_end (gpointer application)
{
  vt_drafts_write (VT_APPLICATION (application)->drafts);
  write_study (application);
  g_settings_sync ();
  _exit (EXIT_SUCCESS);
}

/* The word on recovered changes goes once they are saved or discarded. */
static void
withdraw_recovery_message (VtWorkbench *workbench)
{
  g_autofree char *message = NULL;

  g_object_get (workbench, "message", &message, NULL);
  if (g_strcmp0 (message, g_object_get_data (G_OBJECT (workbench), "vt-recovery-message")) == 0)
    vt_workbench_message (workbench, GTK_MESSAGE_INFO, NULL);
}

static void
on_first_match (VtApplication *self, GParamSpec *spec, VtInputs *inputs)
{
  g_autofree char *names = g_object_steal_data (G_OBJECT (self), "vt-recovered");
  g_autofree char *refusal = g_steal_pointer (&self->refusal);
  g_autofree char *errors = NULL;
  g_autofree char *text = NULL;
  gpointer document = vt_documents_find_dirty (vt_workbench_get_documents (self->workbench));

  if (refusal != NULL)
    vt_workbench_message (self->workbench, GTK_MESSAGE_ERROR, refusal);
  if (names == NULL || document == NULL)
    return;
  g_object_get (inputs, "errors", &errors, NULL);
  text = g_strdup_printf (_("Unsaved changes from the last run are back: %s"), names);
  if (errors == NULL && refusal == NULL)
    vt_workbench_message (self->workbench, GTK_MESSAGE_INFO, text);
  g_object_set_data_full (G_OBJECT (self->workbench), "vt-recovery-message", g_strdup (text),
                          g_free);
  g_signal_connect_object (document, "notify::dirty", G_CALLBACK (withdraw_recovery_message),
                           self->workbench, G_CONNECT_SWAPPED);
  if (VT_IS_RULE_DOCUMENT (document))
    vt_workbench_edit (self->workbench, document);
  else
    vt_workbench_show_panel (self->workbench, "plan");
}

/* The command line, which is read later, may choose another. */
static void
open_recovered_map (VtApplication *self)
{
  GListStore *documents = vt_workbench_get_documents (self->workbench);
  gpointer document;

  for (guint i = 0; (document = vt_documents_get (documents, i)) != NULL; i++)
    if (VT_IS_OPEN_MAP (document) && vt_open_map_is_dirty (document))
      vt_inputs_set_map_file (vt_workbench_get_inputs (self->workbench),
                              vt_open_map_get_file (document));
}

static void
keep_drafts (VtApplication *self)
{
  self->drafts = vt_drafts_new (vt_workbench_get_documents (self->workbench));
  g_object_set_data_full (G_OBJECT (self), "vt-recovered", vt_drafts_recover (self->drafts),
                          g_free);
  open_recovered_map (self);
  VT_FOLLOW (self, vt_workbench_get_inputs (self->workbench), "notify::errors", on_first_match);
  g_unix_signal_add (SIGTERM, on_told_to_end, self);
  g_unix_signal_add (SIGHUP, on_told_to_end, self);
  g_unix_signal_add (SIGINT, on_told_to_end, self);
}

static void
vt_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "quit", quit },
    { "about", about },
    { "shortcuts", shortcuts },
    { "reset-preferences", reset_preferences },
  };
  VtApplication *self = VT_APPLICATION (application);

  G_APPLICATION_CLASS (vt_application_parent_class)->startup (application);
  self->preferences = vt_preferences_new ("window");
  self->workbench = vt_workbench_new (G_ACTION_MAP (self));
  VT_FOLLOW (self->preferences, vt_workbench_get_inputs (self->workbench), "file-opened",
             vt_recent_add);

  self->refusal = vt_choose_study (self->workbench, self->study_file);
  keep_drafts (self);
  self->workspace = vt_workspace_new (self->workbench);
  /* The match loads on a worker while the window is being built. */
  if (!vt_workspace_restore (self->workspace, self->files))
    vt_open_files (self->workbench, (GFile **) self->files->pdata, self->files->len);
  vt_inputs_load_now (vt_workbench_get_inputs (self->workbench));

  add_style (self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  vt_file_actions_add (self->workbench);
  vt_study_actions_add (self->workbench);
  vt_playback_actions_add (self->workbench);
  vt_draw_actions_add (self->workbench, self->preferences);
  vt_panels_add_actions (self->workbench);
  vt_shortcuts_install (GTK_APPLICATION (self));
}

static void
vt_application_activate (GApplication *application)
{
  VtApplication *self = VT_APPLICATION (application);

  if (self->window != NULL)
    return;
  g_set_weak_pointer (&self->window,
                      vt_window_new (GTK_APPLICATION (self), self->workbench, self->preferences));
  VT_FOLLOW (self->workbench, self->window, "delete-event", vt_warn_of_unwritten_work);
}

static void
vt_application_shutdown (GApplication *application)
{
  write_study (VT_APPLICATION (application));
  G_APPLICATION_CLASS (vt_application_parent_class)->shutdown (application);
}

static void
vt_application_finalize (GObject *object)
{
  VtApplication *self = VT_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->workspace);
  g_clear_object (&self->drafts);
  g_clear_object (&self->workbench);
  g_clear_object (&self->preferences);
  g_clear_object (&self->study_file);
  g_ptr_array_unref (self->files);
  g_free (self->refusal);
  G_OBJECT_CLASS (vt_application_parent_class)->finalize (object);
}

static void
vt_application_class_init (VtApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_application_finalize;
  G_APPLICATION_CLASS (klass)->startup = vt_application_startup;
  G_APPLICATION_CLASS (klass)->activate = vt_application_activate;
  G_APPLICATION_CLASS (klass)->shutdown = vt_application_shutdown;
}

static void
vt_application_init (VtApplication *self)
{
}

GApplication *
vt_application_new (GFile *study, GPtrArray *files)
{
  VtApplication *self = g_object_new (VT_TYPE_APPLICATION, "application-id", VT_APP_ID, "flags",
                                      G_APPLICATION_NON_UNIQUE, NULL);

  g_set_object (&self->study_file, study);
  self->files = g_ptr_array_ref (files);
  return G_APPLICATION (self);
}
