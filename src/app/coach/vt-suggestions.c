#include "app/coach/vt-suggestions.h"

#include <glib/gi18n.h>

#include "app/coach/vt-search-deletion.h"
#include "app/coach/vt-search-list.h"
#include "app/coach/vt-suggestion-entry.h"
#include "app/coach/vt-suggestion-row.h"
#include "app/coach/vt-unfinished-search.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "search/vt-improve.h"
#include "search/vt-tune.h"

/* Matches. Tuning shows nothing until its end, so it is shorter than a search by default is. */
#define TUNE_BUDGET 5000
#define LONGER 5

#define PANEL "suggestions"

#define VT_TYPE_SUGGESTIONS (vt_suggestions_get_type ())
G_DECLARE_FINAL_TYPE (VtSuggestions, vt_suggestions, VT, SUGGESTIONS, GtkBox)

struct _VtSuggestions
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtSearchJob *job;         /* NULL before the first, and once the pane is closed */
  VtRuleDocument *document; /* that of the job */
  VtRules *rules;           /* that it started from */
  VtSetup asked;            /* the job's, which its worker may write; empty if it was resumed */
  gboolean is_tuning;
  guint n_started;
  char *key;           /* of the search in the study */
  VtEntry *entry;      /* what the study has of it, or NULL */
  GPtrArray *findings; /* of VtFinding */
  GCancellable *reading;
  GSimpleAction *stop_action;

  GtkLabel *title, *status;
  GtkWidget *stop_button, *again_button, *resume_button, *delete_button, *progress;
  GtkContainer *list;
  GtkToggleButton *all_opponents, *all_maps, *longer;
};

G_DEFINE_FINAL_TYPE (VtSuggestions, vt_suggestions, GTK_TYPE_BOX)

static void
post_suggestion (VtSuggestion *suggestion, gpointer job)
{
  vt_search_job_post (job, vt_finding_new (suggestion->gain, suggestion->effect));
}

static gboolean
improve (VtSearchJob *job, const VtSearchOrder *order, VtTestBed *bed, GError **error)
{
  g_autoptr (VtImprovement) improvement =
      vt_improve (vt_search_job_get_search (job), bed, order->setup.rules[order->team],
                  VT_IMPROVE_DEFAULT_EDITS, NULL, post_suggestion, job, error);

  return improvement != NULL;
}

static gboolean
tune (VtSearchJob *job, const VtSearchOrder *order, VtTestBed *bed, GError **error)
{
  g_autoptr (VtGain) gain =
      vt_tune (vt_search_job_get_search (job), bed, order->setup.rules[order->team], NULL, error);

  if (gain != NULL && gain->is_confirmed)
    vt_search_job_post (job, vt_finding_new (gain, NULL));
  return gain != NULL;
}

static const char *
describe_outcome (VtSuggestions *self)
{
  if (self->findings->len > 0)
    return NULL;
  return self->is_tuning
      ? _("No better numbers were confirmed. A longer search may find a smaller gain.")
      : _("No better edit was confirmed. Another or a longer search may find one.");
}

static VtOpenStudy *
get_study (VtSuggestions *self)
{
  return vt_workbench_get_study (self->workbench);
}

/* Replaces what the study has of this search. */
static void
store (VtSuggestions *self)
{
  const char *subject = gtk_label_get_text (self->title);
  g_autofree char *title =
      g_strdup_printf (self->is_tuning ? _("Tune: %s") : _("Suggest: %s"), subject);

  g_clear_pointer (&self->entry, vt_entry_unref);
  self->entry = vt_suggestion_entry_new (self->key, self->rules, self->findings, self->is_tuning);
  vt_entry_set_heading (self->entry, title, describe_outcome (self), subject);
  vt_open_study_set_shown (get_study (self), PANEL, self->key);
  vt_open_study_add (get_study (self), self->entry);
}

static void
add_finding (VtSuggestions *self, const VtFinding *finding)
{
  g_ptr_array_add (self->findings, vt_finding_new (finding->gain, finding->effect));
  gtk_container_add (self->list, vt_suggestion_row_new (self->workbench, self->document,
                                                        finding->gain, finding->effect));
}

static void
on_found (VtSuggestions *self, const VtFinding *finding)
{
  add_finding (self, finding);
  store (self);
}

static void
show_status (VtSuggestions *self, const char *text, gboolean running)
{
  gtk_label_set_text (self->status, text);
  gtk_widget_set_visible (GTK_WIDGET (self->status), text != NULL);
  gtk_widget_set_opacity (self->progress, running);
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_visible (self->again_button, !running);
  gtk_widget_set_visible (self->delete_button, !running && self->entry != NULL);
  gtk_widget_hide (self->resume_button);
}

/* @error may be NULL. */
static void
offer_to_resume (VtSuggestions *self, const GError *error)
{
  g_autofree char *text = vt_unfinished_search_describe (self->entry, error);

  show_status (self, text, FALSE);
  gtk_widget_show (self->resume_button);
}

static void
on_ended (VtSuggestions *self)
{
  const GError *error = vt_search_job_get_error (self->job);
  const VtEntry *unfinished = vt_search_job_get_order (self->job)->entry;

  g_simple_action_set_enabled (self->stop_action, FALSE);
  if (self->findings->len == 0 && error == NULL)
    store (self);
  if (unfinished != NULL && vt_unfinished_search_end (get_study (self), unfinished, error))
    {
      offer_to_resume (self, error);
      return;
    }
  if (self->entry == unfinished)
    {
      g_clear_pointer (&self->entry, vt_entry_unref);
      vt_open_study_set_shown (get_study (self), PANEL, NULL);
    }
  show_status (self, error != NULL ? error->message : describe_outcome (self), FALSE);
}

static void
show_progress (VtSuggestions *self)
{
  g_autofree char *progress = vt_search_job_describe_progress (self->job);
  g_autofree char *text =
      g_strconcat (self->is_tuning ? _("Tune") : _("Suggest"), " · ", progress, NULL);

  show_status (self, text, TRUE);
  g_simple_action_set_enabled (self->stop_action,
                               !vt_search_is_stopped (vt_search_job_get_search (self->job)));
}

static void
stop (VtSuggestions *self)
{
  vt_search_stop (vt_search_job_get_search (self->job));
  show_progress (self);
}

/* A tuning that is still running stays in the study, to be resumed or deleted. */
static void
clear (VtSuggestions *self)
{
  g_clear_pointer (&self->entry, vt_entry_unref);
  vt_search_job_abandon (&self->job, self);
  g_simple_action_set_enabled (self->stop_action, FALSE);
  gtk_container_foreach (self->list, (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  g_ptr_array_set_size (self->findings, 0);
  g_clear_pointer (&self->rules, vt_rules_unref);
  vt_setup_clear (&self->asked);
  g_clear_pointer (&self->key, g_free);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  gtk_label_set_text (self->title, NULL);
  show_status (self, _("Press Suggest or Tune, above the rules, to search for a better file."),
                        FALSE);
  gtk_widget_hide (self->again_button);
}

static void
close_pane (VtSuggestions *self)
{
  clear (self);
  g_action_group_change_action_state (G_ACTION_GROUP (vt_workbench_get_actions (self->workbench)),
                                      "panel-" PANEL, g_variant_new_boolean (FALSE));
  vt_open_study_set_shown (get_study (self), PANEL, NULL);
}

/* A file that plays for neither team is taken for a contender. */
static VtTeam
find_team (VtInputs *inputs, VtRuleDocument *document)
{
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    if (vt_inputs_get_document (inputs, (VtSlot) team) == document)
      return team;
  return vt_inputs_get_other_team (inputs);
}

static void
show_title (VtSuggestions *self, const VtSearchOrder *order)
{
  g_autofree char *file = vt_file_stem (vt_rule_document_get_name (self->document));
  g_autofree char *opponent =
      vt_file_stem (vt_rules_get_name (order->setup.rules[vt_team_other (order->team)]));
  g_autofree char *map = vt_file_stem (vt_space_get_map (order->setup.space)->name);
  g_autofree char *title =
      g_strdup_printf (_("%s against %s on %s"), file,
                          order->all_opponents
                          ? _("all opponents") : opponent, order->all_maps ? _("all maps") : map);

  gtk_label_set_text (self->title, title);
}

static void
run (VtSuggestions *self, VtSearchOrder *order)
{
  order->work = self->is_tuning ? tune : improve;
  order->free_finding = vt_finding_free;
  vt_search_job_abandon (&self->job, self);
  self->job = vt_search_job_start (order);
  VT_FOLLOW (self, self->job, "found", on_found);
  VT_FOLLOW (self, self->job, "notify::fraction", show_progress);
  VT_FOLLOW (self, self->job, "notify::running", on_ended);
  g_object_bind_property (self->job, "fraction", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  show_progress (self);
}

static void
resume (VtSuggestions *self)
{
  g_autoptr (GFile) checkpoint = vt_unfinished_search_get_checkpoint (self->entry);
  VtSearchOrder order;

  vt_unfinished_search_read (vt_open_study_get_study (get_study (self)), self->entry, &order);
  order.checkpoint = checkpoint;
  run (self, &order);
}

/* It shows nothing until its end, so it is kept from its start. */
static void
start_tuning (VtSuggestions *self, const VtSearchOrder *order)
{
  const char *subject = gtk_label_get_text (self->title);
  g_autofree char *title = g_strdup_printf (_("Unfinished: tuning %s"), subject);

  vt_open_study_set_shown (get_study (self), PANEL, self->key);
  self->entry = vt_unfinished_search_add (get_study (self), self->key, title, subject, order);
  resume (self);
}

static guint64
choose_budget (VtSuggestions *self)
{
  return (guint64) (self->is_tuning ? TUNE_BUDGET : VT_SEARCH_DEFAULT_BUDGET)
         * (gtk_toggle_button_get_active (self->longer) ? LONGER : 1);
}

static void
start (VtSuggestions *self)
{
  VtInputs *inputs = vt_workbench_get_inputs (self->workbench);
  const VtSetup *setup = vt_inputs_get_setup (inputs);
  g_autoptr (VtRules) rules = vt_rule_document_parse (self->document, NULL);
  VtSearchOrder order = {
    .team = find_team (inputs, self->document),
    .all_maps = gtk_toggle_button_get_active (self->all_maps),
    .all_opponents = gtk_toggle_button_get_active (self->all_opponents),
    .budget = choose_budget (self),
  };

  clear (self);
  vt_workbench_show_panel (self->workbench, PANEL);
  if (rules == NULL || setup == NULL || setup->rules[vt_team_other (order.team)] == NULL)
    {
      show_status (self, rules == NULL ? _("Mend the errors in the text first.")
                                       : _("Choose a map and an opponent first."), FALSE);
      return;
    }

  /* Asking again is to give other ideas. */
  order.setup = *setup;
  order.setup.seed = ++self->n_started;
  order.setup.rules[order.team] = rules;
  show_title (self, &order);
  self->key = g_uuid_string_random ();
  self->rules = vt_rules_ref (rules);
  self->asked = vt_setup_copy (&order.setup);
  if (self->is_tuning)
    start_tuning (self, &order);
  else
    run (self, &order);
}

static gboolean
is_running (VtSuggestions *self)
{
  return self->job != NULL && vt_search_job_is_running (self->job);
}

/* Whether the search that runs is of this kind, on the text of @document and the match on screen.
 */
static gboolean
is_under_way (VtSuggestions *self, VtRuleDocument *document, gboolean is_tuning)
{
  if (!is_running (self) || self->asked.space == NULL || document != self->document
      || is_tuning != self->is_tuning)
    return FALSE;

  VtInputs *inputs = vt_workbench_get_inputs (self->workbench);
  const VtSearchOrder *order = vt_search_job_get_order (self->job);
  VtTeam opponent = vt_team_other (order->team);
  g_autoptr (VtRules) rules = vt_rule_document_parse (document, NULL);

  return vt_versions_play_alike (rules, self->rules)
         && vt_versions_play_alike (vt_inputs_get_setup (inputs)->rules[opponent],
                                    self->asked.rules[opponent])
         && vt_inputs_describe_change (inputs, &self->asked, FALSE) == NULL
         && order->all_maps == gtk_toggle_button_get_active (self->all_maps)
         && order->all_opponents == gtk_toggle_button_get_active (self->all_opponents)
         && order->budget == choose_budget (self);
}

static void
on_search_asked (VtSuggestions *self, GVariant *is_tuning)
{
  g_autoptr (VtRuleDocument) document = NULL;

  g_object_get (self->workbench, "edited", &document, NULL);
  if (document == NULL)
    return;
  if (is_under_way (self, document, g_variant_get_boolean (is_tuning)))
    {
      vt_workbench_show_panel (self->workbench, PANEL);
      return;
    }
  self->document = document;
  self->is_tuning = g_variant_get_boolean (is_tuning);
  start (self);
}

/* A stored search, as it is read on a worker. */
typedef struct
{
  VtStudy *study;
  char *key;
  gboolean was_asked_for;
  VtEntry *entry;
  VtRules *rules;
  GPtrArray *findings;
} Reading;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  vt_study_unref (reading->study);
  g_free (reading->key);
  g_clear_pointer (&reading->entry, vt_entry_unref);
  g_clear_pointer (&reading->rules, vt_rules_unref);
  g_ptr_array_unref (reading->findings);
  g_free (reading);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  GError *error = NULL;

  reading->entry = vt_entries_find (reading->study, VT_SEARCH_ENTRY_KIND, reading->key, &error);
  if (reading->entry != NULL)
    reading->rules = vt_suggestion_entry_read (reading->study, reading->entry, reading->findings,
                                               cancellable, &error);
  if (reading->rules != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The document of their file; or one in play that has no file, and their text; or else a copy. */
static VtRuleDocument *
find_document (VtSuggestions *self, VtRules *rules)
{
  GListStore *documents = vt_workbench_get_documents (self->workbench);
  GFile *file = vt_rule_source_get_file (vt_rules_get_source (rules));
  VtRuleDocument *document = file != NULL ? vt_documents_open_rules (documents, file, NULL) : NULL;
  VtInputs *inputs = vt_workbench_get_inputs (self->workbench);

  for (VtSlot slot = 0; slot < VT_N_SLOTS && document == NULL; slot++)
    if (vt_versions_play_alike (vt_inputs_get_rules (inputs, slot), rules))
      document = vt_inputs_get_document (inputs, slot);
  return document != NULL ? document : vt_documents_open_copy (documents, rules);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  VtSuggestions *self = VT_SUGGESTIONS (source);
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  VtSearchOrder order;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      if (!g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
        vt_workbench_report (self->workbench, error);
      return;
    }
  self->document = find_document (self, reading->rules);
  self->is_tuning = vt_suggestion_entry_is_tuning (reading->entry);
  self->key = g_strdup (reading->key);
  self->rules = vt_rules_ref (reading->rules);
  self->entry = vt_entry_ref (reading->entry);
  for (guint i = 0; i < reading->findings->len; i++)
    add_finding (self, reading->findings->pdata[i]);
  gtk_label_set_text (self->title, reading->entry->detail);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), reading->entry->detail);
  if (vt_unfinished_search_read (reading->study, reading->entry, &order))
    offer_to_resume (self, NULL);
  else
    show_status (self, describe_outcome (self), FALSE);
  if (!reading->was_asked_for)
    return;
  vt_open_study_set_shown (get_study (self), PANEL, reading->key);
  vt_workbench_edit (self->workbench, self->document);
  vt_workbench_show_panel (self->workbench, PANEL);
}

static void
show_stored (VtSuggestions *self, const char *key, gboolean was_asked_for)
{
  Reading reading = { vt_study_ref (vt_open_study_get_study (get_study (self))), g_strdup (key),
                      was_asked_for, .findings = g_ptr_array_new_with_free_func (vt_finding_free) };
  g_autoptr (GTask) task = NULL;

  clear (self);
  self->reading = g_cancellable_new ();
  task = g_task_new (self, self->reading, on_read, NULL);
  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), free_reading);
  vt_task_run_in_thread (task, read_in_thread);
}

static void
on_resume_clicked (VtSuggestions *self)
{
  g_autoptr (VtEntry) results =
      vt_unfinished_search_find_results (vt_open_study_get_study (get_study (self)), self->entry);

  if (results != NULL)
    show_stored (self, results->key, TRUE);
  else
    resume (self);
}

static void
on_delete_clicked (VtSuggestions *self)
{
  vt_search_ask_to_delete (self->workbench, self->entry, G_CALLBACK (close_pane), self);
}

static void
on_show_asked (VtSuggestions *self, GVariant *key)
{
  if (!is_running (self))
    {
      show_stored (self, g_variant_get_string (key, NULL), TRUE);
      return;
    }
  vt_workbench_show_panel (self->workbench, PANEL);
  if (g_strcmp0 (self->key, g_variant_get_string (key, NULL)) != 0)
    vt_workbench_notice (self->workbench, "%s", _("Stop the search that is running first"));
}

static void
on_first_match (VtSuggestions *self, GParamSpec *spec, VtInputs *inputs)
{
  g_autofree char *key = vt_open_study_dup_shown (get_study (self), PANEL);

  g_signal_handlers_disconnect_by_data (inputs, self);
  if (key != NULL && self->job == NULL)
    show_stored (self, key, FALSE);
}

static void
vt_suggestions_dispose (GObject *object)
{
  VtSuggestions *self = VT_SUGGESTIONS (object);

  vt_search_job_abandon (&self->job, self);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->findings, g_ptr_array_unref);
  g_clear_pointer (&self->rules, vt_rules_unref);
  vt_setup_clear (&self->asked);
  g_clear_pointer (&self->key, g_free);
  g_clear_pointer (&self->entry, vt_entry_unref);
  G_OBJECT_CLASS (vt_suggestions_parent_class)->dispose (object);
}

static void
vt_suggestions_class_init (VtSuggestionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_suggestions_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/coach/suggestions.ui");
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, title);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, status);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, stop_button);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, again_button);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, resume_button);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, delete_button);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, progress);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, list);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, all_opponents);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, all_maps);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, longer);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, close_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_resume_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
vt_suggestions_init (VtSuggestions *self)
{
  self->findings = g_ptr_array_new_with_free_func (vt_finding_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_suggestions_new (VtWorkbench *workbench)
{
  VtSuggestions *self = g_object_new (VT_TYPE_SUGGESTIONS, NULL);
  GActionMap *actions = vt_workbench_get_actions (workbench);
  g_autoptr (GSimpleAction) search = g_simple_action_new ("coach-edited", G_VARIANT_TYPE_BOOLEAN);
  g_autoptr (GSimpleAction) show = g_simple_action_new ("show-suggestions", G_VARIANT_TYPE_STRING);

  self->workbench = workbench;
  VT_FOLLOW (self, search, "activate", on_search_asked);
  g_action_map_add_action (actions, G_ACTION (search));
  VT_FOLLOW (self, show, "activate", on_show_asked);
  g_action_map_add_action (actions, G_ACTION (show));
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::setup", on_first_match);
  self->stop_action =
      vt_workbench_add_action (workbench, "stop-suggesting", G_CALLBACK (stop), self);
  clear (self);
  return GTK_WIDGET (self);
}
