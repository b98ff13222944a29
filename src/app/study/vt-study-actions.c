#include "app/study/vt-study-actions.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/widgets/vt-chooser.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "study/vt-match-cache.h"

static GFile *
get_own_file (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "vantage", "default.study", NULL);
}

char *
vt_name_study (VtWorkbench *workbench)
{
  GFile *file = vt_study_get_file (vt_open_study_get_study (vt_workbench_get_study (workbench)));
  g_autoptr (GFile) own = get_own_file ();

  return file != NULL && !g_file_equal (file, own)
             ? g_filename_display_basename (g_file_peek_path (file))
             : NULL;
}

static VtStudy *
open_own_study (GError **error)
{
  g_autoptr (GFile) file = get_own_file ();
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  g_mkdir_with_parents (folder, 0700);
  return vt_study_open (file, TRUE, error);
}

char *
vt_choose_study (VtWorkbench *workbench, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) own_error = NULL;
  g_autoptr (VtStudy) study = file != NULL ? vt_study_open (file, FALSE, &error) : NULL;
  GString *refusals = g_string_new (NULL);

  if (study == NULL)
    study = open_own_study (&own_error);
  if (error != NULL)
    g_string_append_printf (refusals,
                            _("%s. It was left alone, and this window is on your own study."),
                               error->message);
  if (error != NULL && own_error != NULL)
    g_string_append_c (refusals, '\n');
  if (own_error != NULL)
    g_string_append_printf (
        refusals, _("%s. It was left alone. Use Save Study As to keep the work of this window."),
                     own_error->message);
  else
    vt_open_study_set_study (vt_workbench_get_study (workbench), study);
  return g_string_free (refusals, refusals->len == 0);
}

void
vt_open_study_window (VtWorkbench *workbench, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtStudy) study = vt_study_open (file, FALSE, &error);
  g_autofree char *program = study != NULL ? g_file_read_link ("/proc/self/exe", &error) : NULL;
  g_autoptr (GSubprocess) process = program != NULL
                                        ? g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error,
                                                            program, g_file_peek_path (file), NULL)
                                        : NULL;

  if (process == NULL)
    vt_workbench_report (workbench, error);
}

static void
save_in_thread (GTask *task, gpointer study, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (VtStudy) copy = vt_open_study_copy (study, &error);

  if (copy != NULL && vt_match_cache_purge (copy, &error) && vt_study_save (copy, file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *study, GAsyncResult *result, gpointer workbench)
{
  g_autofree char *name = vt_file_describe (g_task_get_task_data (G_TASK (result)));
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    vt_workbench_notice (workbench, _("Saved a copy of the study as %s"), name);
  else
    vt_workbench_report (workbench, error);
  g_application_release (g_application_get_default ());
}

static void
save_as (gpointer workbench, GFile *file)
{
  VtOpenStudy *study = vt_workbench_get_study (workbench);
  GFile *own = vt_study_get_file (vt_open_study_get_study (study));
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    return;
  if (own != NULL && vt_path_is_same_file (g_file_peek_path (own), g_file_peek_path (file)))
    {
      vt_workbench_notice (workbench, "%s",
                           _("That is this window’s study, which needs no saving"));
      return;
    }
  /* The program outlives its window until the file is written. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (study, NULL, on_saved, workbench);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  vt_task_run_in_thread (task, save_in_thread);
}

static void
save_study_as (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  VtRules *rules = vt_inputs_get_rules (vt_workbench_get_inputs (workbench), VT_SLOT_RED);
  g_autofree char *stem = vt_file_stem (rules != NULL ? vt_rules_get_name (rules) : "vantage");
  g_autofree char *name = g_strconcat (stem, ".study", NULL);

  vt_choose_file_to_save (NULL, _("Save Study As"), name, save_as, workbench);
}

static void
on_error_changed (VtWorkbench *workbench)
{
  g_autofree char *error = NULL;
  g_autofree char *text = NULL;

  g_object_get (vt_workbench_get_study (workbench), "error", &error, NULL);
  g_object_set_data (G_OBJECT (workbench), "vt-warned", NULL);
  if (error == NULL)
    {
      vt_workbench_message (workbench, GTK_MESSAGE_INFO,
                            _("The study has been written, and nothing was lost."));
      return;
    }
  text = g_strdup_printf (
      _("%s. This window holds your work, and keeps trying. Save Study As can put it elsewhere."),
         error);
  vt_workbench_message (workbench, GTK_MESSAGE_ERROR, text);
}

gboolean
vt_warn_of_unwritten_work (VtWorkbench *workbench)
{
  if (vt_open_study_flush (vt_workbench_get_study (workbench))
      || g_object_get_data (G_OBJECT (workbench), "vt-warned") != NULL)
    return FALSE;
  g_object_set_data (G_OBJECT (workbench), "vt-warned", workbench);
  vt_workbench_message (workbench, GTK_MESSAGE_WARNING,
                        _("The study still cannot be written. Use Save Study As to keep your latest work, or close the window again to give it up."));
  return TRUE;
}

void
vt_study_actions_add (VtWorkbench *workbench)
{
  static const GActionEntry entries[] = { { "save-study-as", save_study_as } };

  g_action_map_add_action_entries (vt_workbench_get_actions (workbench), entries,
                                   G_N_ELEMENTS (entries), workbench);
  VT_FOLLOW (workbench, vt_workbench_get_study (workbench), "notify::error", on_error_changed);
  if (!vt_open_study_flush (vt_workbench_get_study (workbench)))
    on_error_changed (workbench);
}
