#include "app/coach/vt-suggestions.h"

#include <glib/gi18n.h>

#include "app/coach/vt-search-job.h"
#include "app/coach/vt-suggestion-row.h"
#include "app/model/vt-signal.h"
#include "base/vt-file.h"
#include "search/vt-improve.h"
#include "search/vt-tune.h"

/* Matches. Tuning shows nothing until its end, so it is shorter than a search by default is. */
#define TUNE_BUDGET 5000
#define LONGER 5

struct _VtSuggestions
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtSearchJob *job;         /* NULL before the first, and once the pane is closed */
  VtRuleDocument *document; /* that of the job */
  gboolean is_tuning;
  guint n_started, n_found;
  GSimpleAction *stop_action;

  GtkLabel *title, *status;
  GtkWidget *stop_button, *again_button, *progress;
  GtkContainer *list;
  GtkToggleButton *all_opponents, *all_maps, *longer;
};

G_DEFINE_FINAL_TYPE (VtSuggestions, vt_suggestions, GTK_TYPE_BOX)

typedef struct
{
  VtGain *gain;
  char *effect; /* may be NULL */
} Finding;

static void
free_finding (gpointer data)
{
  Finding *finding = data;

  vt_gain_unref (finding->gain);
  g_free (finding->effect);
  g_free (finding);
}

static void
post (VtSearchJob *job, VtGain *gain, const char *effect)
{
  Finding finding = { vt_gain_ref (gain), g_strdup (effect) };

  vt_search_job_post (job, g_memdup2 (&finding, sizeof finding));
}

static void
post_suggestion (VtSuggestion *suggestion, gpointer job)
{
  post (job, suggestion->gain, suggestion->effect);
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
    post (job, gain, NULL);
  return gain != NULL;
}

static void
on_found (VtSuggestions *self, const Finding *finding)
{
  self->n_found++;
  gtk_container_add (self->list, vt_suggestion_row_new (self->workbench, self->document,
                                                        finding->gain, finding->effect));
}

static void
show_status (VtSuggestions *self, const char *text, gboolean running)
{
  gtk_label_set_text (self->status, text);
  gtk_widget_set_visible (GTK_WIDGET (self->status), text != NULL);
  gtk_widget_set_opacity (self->progress, running);
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_visible (self->again_button, !running);
}

static void
update (VtSuggestions *self)
{
  const GError *error = vt_search_job_get_error (self->job);
  gboolean running = vt_search_job_is_running (self->job);
  g_autofree char *progress = vt_search_job_describe_progress (self->job);
  const char *outcome =
      self->n_found > 0 ? NULL
                        : self->is_tuning
          ? _("No better numbers were confirmed. A longer search may find a smaller gain.")
          : _("No better edit was confirmed. Another or a longer search may find one.");

  show_status (self, running ? progress : error != NULL ? error->message : outcome, running);
  g_simple_action_set_enabled (
      self->stop_action, running && !vt_search_is_stopped (vt_search_job_get_search (self->job)));
}

static void
stop (VtSuggestions *self)
{
  vt_search_stop (vt_search_job_get_search (self->job));
  update (self);
}

static void
clear (VtSuggestions *self)
{
  vt_search_job_abandon (&self->job, self);
  g_simple_action_set_enabled (self->stop_action, FALSE);
  gtk_container_foreach (self->list, (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  self->n_found = 0;
}

static void
close_pane (VtSuggestions *self)
{
  clear (self);
  gtk_widget_hide (GTK_WIDGET (self));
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
start (VtSuggestions *self)
{
  VtInputs *inputs = vt_workbench_get_inputs (self->workbench);
  const VtSetup *setup = vt_inputs_get_setup (inputs);
  g_autoptr (VtRules) rules = vt_rule_document_parse (self->document, NULL);
  VtSearchOrder order = {
    .team = find_team (inputs, self->document),
    .all_maps = gtk_toggle_button_get_active (self->all_maps),
    .all_opponents = gtk_toggle_button_get_active (self->all_opponents),
    .budget = (guint64) (self->is_tuning ? TUNE_BUDGET : VT_SEARCH_DEFAULT_BUDGET)
              * (gtk_toggle_button_get_active (self->longer) ? LONGER : 1),
    .work = self->is_tuning ? tune : improve,
    .free_finding = free_finding,
  };

  clear (self);
  gtk_widget_show (GTK_WIDGET (self));
  gtk_label_set_text (self->title, NULL);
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
  self->job = vt_search_job_start (&order);
  VT_FOLLOW (self, self->job, "found", on_found);
  VT_FOLLOW (self, self->job, "notify", update);
  g_object_bind_property (self->job, "fraction", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  update (self);
}

void
vt_suggestions_suggest (VtSuggestions *self, VtRuleDocument *document)
{
  self->document = document;
  self->is_tuning = FALSE;
  start (self);
}

void
vt_suggestions_tune (VtSuggestions *self, VtRuleDocument *document)
{
  self->document = document;
  self->is_tuning = TRUE;
  start (self);
}

void
vt_suggestions_attach (VtSuggestions *self, VtWorkbench *workbench)
{
  self->workbench = workbench;
  g_simple_action_set_enabled (self->stop_action, FALSE);
  VT_FOLLOW (self, self->stop_action, "activate", stop);
  g_action_map_add_action (vt_workbench_get_actions (workbench), G_ACTION (self->stop_action));
}

static void
vt_suggestions_dispose (GObject *object)
{
  VtSuggestions *self = VT_SUGGESTIONS (object);

  vt_search_job_abandon (&self->job, self);
  g_clear_object (&self->stop_action);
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
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, progress);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, list);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, all_opponents);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, all_maps);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestions, longer);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, close_pane);
}

static void
vt_suggestions_init (VtSuggestions *self)
{
  self->stop_action = g_simple_action_new ("stop-suggesting", NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
