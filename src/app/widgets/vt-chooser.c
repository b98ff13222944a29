#include "app/widgets/vt-chooser.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "map/vt-map.h"

static const struct
{
  VtFileKinds kind;
  const char *label;
  const char *extensions[16];
} kinds_of_file[] = {
  { VT_FILES_MAP, N_ ("Maps"), { VT_MAP_EXTENSIONS } },
  { VT_FILES_RULES, N_ ("Rule files"), { ".rules" } },
  { VT_FILES_REPLAY, N_ ("Replays"), { ".replay" } },
  { VT_FILES_STUDY, N_ ("Studies"), { ".study" } },
};

VtFileKinds
vt_file_kind_of (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds_of_file); i++)
    for (const char *const *extension = kinds_of_file[i].extensions; *extension != NULL;
         extension++)
      if (vt_file_has_extension (name, *extension))
        return kinds_of_file[i].kind;
  return VT_FILES_NONE;
}

static gboolean
is_of_kind (const GtkFileFilterInfo *info, gpointer kinds)
{
  return kinds == NULL || (vt_file_kind_of (info->display_name) & GPOINTER_TO_UINT (kinds)) != 0;
}

static void
add_filter (GtkFileChooser *chooser, const char *label, VtFileKinds kinds)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, label);
  gtk_file_filter_add_custom (filter, GTK_FILE_FILTER_DISPLAY_NAME, is_of_kind,
                              GUINT_TO_POINTER (kinds), NULL);
  gtk_file_chooser_add_filter (chooser, filter);
}

/* The application keeps the folder of the last choice, where the next chooser starts. */
static GObject *
get_folder_keeper (void)
{
  return G_OBJECT (g_application_get_default ());
}

GtkWindow *
vt_get_active_window (void)
{
  return gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
}

static GtkFileChooser *
chooser_new (GtkWidget *widget, const char *title, GtkFileChooserAction action, const char *accept)
{
  GtkWidget *dialog = gtk_file_chooser_dialog_new (
      title,
      widget != NULL ? GTK_WINDOW (gtk_widget_get_toplevel (widget)) : vt_get_active_window (),
      action, _("_Cancel"), GTK_RESPONSE_CANCEL, accept, GTK_RESPONSE_ACCEPT, NULL);
  const char *folder = g_object_get_data (get_folder_keeper (), "vt-folder");
  g_autofree char *working_folder = g_get_current_dir ();

  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog),
                                       folder != NULL ? folder : working_folder);
  return GTK_FILE_CHOOSER (dialog);
}

/* Adds @extension to a name that has none. FALSE if that is the name of a file, which the chooser
 * has not asked about replacing; it then offers that name. */
static gboolean
complete_name (GtkFileChooser *chooser, GFile **file, const char *extension)
{
  g_autofree char *name = g_file_get_basename (*file);
  g_autofree char *path = NULL;

  if (extension == NULL || strchr (name, '.') != NULL)
    return TRUE;
  path = g_strconcat (g_file_peek_path (*file), extension, NULL);
  g_clear_object (file);
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    gtk_file_chooser_set_filename (chooser, path);
  else
    *file = g_file_new_for_path (path);
  return *file != NULL;
}

typedef struct
{
  VtFileChosen chosen;
  GObject *object;
  char *extension;
} Request;

static void
request_free (gpointer data, GClosure *closure)
{
  Request *request = data;

  g_object_unref (request->object);
  g_free (request->extension);
  g_free (request);
}

static void
on_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL && !complete_name (chooser, &file, request->extension))
    return;
  if (file != NULL)
    g_object_set_data_full (get_folder_keeper (), "vt-folder",
                            g_path_get_dirname (g_file_peek_path (file)), g_free);
  /* The request lives until this handler returns. */
  gtk_widget_destroy (GTK_WIDGET (chooser));
  request->chosen (request->object, file);
}

static void
show (GtkFileChooser *chooser, const char *extension, VtFileChosen chosen, gpointer object)
{
  Request request = { chosen, g_object_ref (object), g_strdup (extension) };

  g_signal_connect_data (chooser, "response", G_CALLBACK (on_response),
                         g_memdup2 (&request, sizeof request), request_free, 0);
  g_object_set (chooser, "modal", TRUE, "destroy-with-parent", TRUE, "visible", TRUE, NULL);
}

void
vt_choose_file_to_open (GtkWidget *widget,
                        const char *title,
                        VtFileKinds kinds,
                        VtFileChosen chosen,
                        gpointer object)
{
  GtkFileChooser *chooser = chooser_new (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"));

  if ((kinds & (kinds - 1)) != 0)
    add_filter (chooser, _("All supported files"), kinds);
  for (guint i = 0; i < G_N_ELEMENTS (kinds_of_file); i++)
    if (kinds & kinds_of_file[i].kind)
      add_filter (chooser, _(kinds_of_file[i].label), kinds_of_file[i].kind);
  add_filter (chooser, _("All files"), VT_FILES_NONE);
  show (chooser, NULL, chosen, object);
}

void
vt_choose_file_to_save (GtkWidget *widget,
                        const char *title,
                        const char *name,
                        VtFileChosen chosen,
                        gpointer object)
{
  GtkFileChooser *chooser = chooser_new (widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"));

  gtk_file_chooser_set_do_overwrite_confirmation (chooser, TRUE);
  gtk_file_chooser_set_current_name (chooser, name);
  show (chooser, strrchr (name, '.'), chosen, object);
}
