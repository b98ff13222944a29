#include "app/study/vt-benchmark-dialog.h"

#include <glib/gi18n.h>

#include "app/compare/vt-field-list.h"
#include "app/widgets/vt-chooser.h"
#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "sim/vt-words.h"

struct _VtBenchmarkDialog
{
  GtkDialog parent_instance;

  VtInputs *inputs;
  VtScoreboard *scoreboard;
  GCancellable *loading;

  VtFieldList *opponents;
  VtFieldList *maps;
  GtkSpinButton *seeds;
  GtkLabel *problem;
};

typedef struct
{
  GPtrArray *opponents, *maps; /* of GFile */
  VtBenchmark *benchmark;
} Choice;

G_DEFINE_FINAL_TYPE (VtBenchmarkDialog, vt_benchmark_dialog, GTK_TYPE_DIALOG)

static void
choice_free (gpointer data)
{
  Choice *choice = data;

  g_ptr_array_unref (choice->opponents);
  g_ptr_array_unref (choice->maps);
  vt_benchmark_unref (choice->benchmark);
  g_free (choice);
}

static gboolean
load_choice (const Choice *choice, GCancellable *cancellable, GError **error)
{
  VtBenchmark *benchmark = choice->benchmark;

  if (choice->opponents->len == 0 || choice->maps->len == 0)
    return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                        _("Tick at least one opponent and one map."));
  for (guint i = 0; i < choice->opponents->len; i++)
    {
      VtRules *rules = vt_rules_load (choice->opponents->pdata[i], vt_game_vocabulary (), error);

      if (rules == NULL)
        return FALSE;
      g_ptr_array_add (benchmark->opponents, rules);
    }
  for (guint i = 0; i < choice->maps->len; i++)
    {
      g_autofree char *name = vt_file_describe (choice->maps->pdata[i]);
      VtSpace *space = vt_setup_load_space (name, &benchmark->settings, cancellable, error);

      if (space == NULL)
        return FALSE;
      g_ptr_array_add (benchmark->spaces, space);
    }
  return TRUE;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer choice, GCancellable *cancellable)
{
  GError *error = NULL;

  if (load_choice (choice, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  VtBenchmarkDialog *self = VT_BENCHMARK_DIALOG (source);
  const Choice *choice = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      vt_scoreboard_set_benchmark (self->scoreboard, choice->benchmark);
      gtk_widget_destroy (GTK_WIDGET (self));
    }
  else if (!g_cancellable_is_cancelled (self->loading))
    {
      gtk_label_set_text (self->problem, error->message);
      gtk_widget_show (GTK_WIDGET (self->problem));
      gtk_dialog_set_response_sensitive (GTK_DIALOG (self), GTK_RESPONSE_ACCEPT, TRUE);
    }
}

static void
vt_benchmark_dialog_response (GtkDialog *dialog, int response)
{
  VtBenchmarkDialog *self = VT_BENCHMARK_DIALOG (dialog);
  g_autoptr (GTask) task = NULL;
  Choice *choice;

  if (response != GTK_RESPONSE_ACCEPT)
    {
      gtk_widget_destroy (GTK_WIDGET (self));
      return;
    }
  gtk_spin_button_update (self->seeds);
  choice = g_new (Choice, 1);
  *choice = (Choice){ g_ptr_array_new_with_free_func (g_object_unref),
                      g_ptr_array_new_with_free_func (g_object_unref),
                      vt_benchmark_new (&vt_inputs_get_setup (self->inputs)->settings,
                                        gtk_spin_button_get_value_as_int (self->seeds)) };
  vt_field_list_collect (self->opponents, choice->opponents);
  vt_field_list_collect (self->maps, choice->maps);
  gtk_dialog_set_response_sensitive (dialog, GTK_RESPONSE_ACCEPT, FALSE);
  task = g_task_new (self, self->loading, on_loaded, NULL);
  g_task_set_task_data (task, choice, choice_free);
  vt_task_run_in_thread (task, load_in_thread);
}

static void
tick_file (gpointer list, GFile *file)
{
  if (file != NULL)
    vt_field_list_add (list, file);
}

static void
add_opponent (VtBenchmarkDialog *self)
{
  vt_choose_file_to_open (GTK_WIDGET (self), _("Choose a Rule File"), VT_FILES_RULES, tick_file,
                                                self->opponents);
}

static void
add_map (VtBenchmarkDialog *self)
{
  vt_choose_file_to_open (GTK_WIDGET (self), _("Open a Map"), VT_FILES_MAP, tick_file, self->maps);
}

static void
vt_benchmark_dialog_dispose (GObject *object)
{
  g_cancellable_cancel (VT_BENCHMARK_DIALOG (object)->loading);
  G_OBJECT_CLASS (vt_benchmark_dialog_parent_class)->dispose (object);
}

static void
vt_benchmark_dialog_finalize (GObject *object)
{
  g_object_unref (VT_BENCHMARK_DIALOG (object)->loading);
  g_object_unref (VT_BENCHMARK_DIALOG (object)->scoreboard);
  G_OBJECT_CLASS (vt_benchmark_dialog_parent_class)->finalize (object);
}

static void
vt_benchmark_dialog_class_init (VtBenchmarkDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_benchmark_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = vt_benchmark_dialog_finalize;
  GTK_DIALOG_CLASS (klass)->response = vt_benchmark_dialog_response;

  g_type_ensure (VT_TYPE_FIELD_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/study/benchmark-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VtBenchmarkDialog, opponents);
  gtk_widget_class_bind_template_child (widget_class, VtBenchmarkDialog, maps);
  gtk_widget_class_bind_template_child (widget_class, VtBenchmarkDialog, seeds);
  gtk_widget_class_bind_template_child (widget_class, VtBenchmarkDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, add_opponent);
  gtk_widget_class_bind_template_callback (widget_class, add_map);
}

static void
vt_benchmark_dialog_init (VtBenchmarkDialog *self)
{
  self->loading = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->seeds, 2, VT_BENCHMARK_MAX_SEEDS);
}

static void
offer_builtin (VtFieldList *list, VtBuiltinKind kind)
{
  g_auto (GStrv) names = vt_builtin_list (kind);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) file = vt_file_find (*name, kind, NULL);

      vt_field_list_offer (list, file);
    }
}

static void
tick_benchmark (VtBenchmarkDialog *self, const VtBenchmark *benchmark)
{
  gtk_spin_button_set_value (self->seeds, benchmark->seeds);
  for (guint i = 0; i < benchmark->opponents->len; i++)
    tick_file (self->opponents,
               vt_rule_source_get_file (vt_rules_get_source (benchmark->opponents->pdata[i])));
  for (guint i = 0; i < benchmark->spaces->len; i++)
    {
      g_autoptr (GFile) file =
          vt_file_find (vt_space_get_map (benchmark->spaces->pdata[i])->name, VT_BUILTIN_MAP, NULL);

      tick_file (self->maps, file);
    }
}

static void
tick_match (VtBenchmarkDialog *self, const char *studied)
{
  tick_file (self->maps, vt_inputs_get_map_file (self->inputs));
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      const VtRuleSource *source =
          vt_rules_get_source (vt_inputs_get_rules (self->inputs, (VtSlot) team));

      if (!g_str_equal (vt_rule_source_get_identity (source), studied))
        tick_file (self->opponents, vt_rule_source_get_file (source));
    }
}

void
vt_benchmark_dialog_show (VtWorkbench *workbench, VtScoreboard *scoreboard, const char *studied)
{
  VtBenchmarkDialog *self = g_object_new (VT_TYPE_BENCHMARK_DIALOG, "use-header-bar", TRUE,
                                          "transient-for", vt_get_active_window (), NULL);

  self->inputs = vt_workbench_get_inputs (workbench);
  self->scoreboard = g_object_ref (scoreboard);
  offer_builtin (self->opponents, VT_BUILTIN_RULES);
  offer_builtin (self->maps, VT_BUILTIN_MAP);
  if (vt_scoreboard_get_benchmark (scoreboard) != NULL)
    tick_benchmark (self, vt_scoreboard_get_benchmark (scoreboard));
  else
    tick_match (self, studied);
  gtk_window_present (GTK_WINDOW (self));
}
