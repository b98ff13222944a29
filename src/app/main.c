/* The vantage program's command line. */
#include <glib/gi18n.h>

#include "app/vt-application.h"
#include "base/vt-file.h"
#include "base/vt-locale.h"
#include "config.h"

#define EXIT_USAGE 2

/* A map, a rule file for each team, and one for each further view. */
#define MAX_ARGUMENTS 6

/* A file that is not there is returned all the same, for the window to report. */
static GFile *
find_file (const char *argument)
{
  GFile *file = vt_file_find (argument, VT_BUILTIN_MAP, NULL);

  if (file == NULL)
    file = vt_file_find (argument, VT_BUILTIN_RULES, NULL);
  return file != NULL ? file : g_file_new_for_commandline_arg (argument);
}

static int
refuse (const char *message)
{
  g_printerr ("vantage: %s\n%s\n", message, _("Try “vantage --help”."));
  return EXIT_USAGE;
}

int
main (int argc, char **argv)
{
  gboolean version = FALSE;
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments },
    { NULL },
  };
  g_autoptr (GOptionContext) context = NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) study = NULL;
  g_autoptr (GApplication) application = NULL;
  g_autoptr (GError) error = NULL;

  vt_locale_init ();
  g_set_application_name ("Vantage");
  context = g_option_context_new (_("[NAME.study] [MAP] [RED.rules [BLUE.rules [OTHER.rules…]]]"));
  g_option_context_set_summary (
      context, _("Opens the workbench on a match; with no arguments, where it was left.\n"
                 "A map or rule file is a path, or the name of a built-in one. Up to three more\n"
 "rule files play in place of red, side by side.\n"
                 "\n"
                 "“vantage FILE.replay” shows a replay, and two replays are shown side by side.\n"
 "Versions and results are kept in NAME.study, or else in your own study."));
  g_option_context_set_description (context, _("vantage-cli does everything but the window."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return refuse (error->message);
  if (version)
    {
      g_print ("vantage %s\n", VT_VERSION);
      return EXIT_SUCCESS;
    }
  for (guint i = 0; arguments != NULL && arguments[i] != NULL; i++)
    if (!vt_file_has_extension (arguments[i], ".study"))
      g_ptr_array_add (files, find_file (arguments[i]));
    else if (study == NULL)
      study = g_file_new_for_commandline_arg (arguments[i]);
    else
      return refuse (_("A window holds only one study."));
  if (files->len > MAX_ARGUMENTS)
    return refuse (_("There are too many files."));

  /* Wayland takes the program's name for the id by which it finds the desktop file. */
  g_set_prgname (VT_APP_ID);
  gtk_disable_setlocale ();
  if (!gtk_init_check (NULL, NULL))
    {
      g_printerr ("vantage: %s\n",
                  _("There is no display to open a window on. vantage-cli plays matches and draws "
                    "charts without one."));
      return EXIT_FAILURE;
    }
  application = vt_application_new (study, files);
  return g_application_run (application, 0, NULL);
}
