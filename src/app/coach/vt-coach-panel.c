#include "app/coach/vt-coach-panel.h"

#include <glib/gi18n.h>

#include "app/charts/vt-chart-view.h"
#include "app/coach/vt-search-deletion.h"
#include "app/coach/vt-search-folder.h"
#include "app/coach/vt-search-job.h"
#include "app/coach/vt-search-list.h"
#include "app/coach/vt-unfinished-search.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "app/widgets/vt-combo.h"
#include "base/vt-file.h"
#include "search/vt-league.h"
#include "search/vt-worth.h"
#include "study/vt-stored-chart.h"

#define VT_TYPE_COACH_PANEL (vt_coach_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtCoachPanel, vt_coach_panel, VT, COACH_PANEL, GtkBox)

struct _VtCoachPanel
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtSearchJob *job; /* NULL before the first */
  VtEntry *entry;   /* of the search that runs or is shown; NULL before the first */
  GFile *folder;    /* where its results are kept; NULL until it ends */
  GSimpleAction *run_action, *stop_action;

  GtkComboBox *kind;
  VtSearchList *earlier;
  GtkWidget *run_button, *stop_button, *progress, *form, *words_label, *kept;
  GtkWidget *resume_button, *delete_button;
  GtkEntry *words;
  GtkSpinButton *matches;
  GtkToggleButton *all_opponents, *all_maps;
  GtkLabel *status, *sentence;
  VtChartView *view;
  GtkContainer *files;
};

G_DEFINE_FINAL_TYPE (VtCoachPanel, vt_coach_panel, GTK_TYPE_BOX)

/* With which the keys of its searches begin. */
static const char *const kinds[] = { "league", "worth", NULL };

typedef struct
{
  VtSearchReport *report;
  VtEntry *entry; /* NULL but for the last */
} Finding;

static void
free_finding (gpointer data)
{
  Finding *finding = data;

  vt_search_report_free (finding->report);
  g_clear_pointer (&finding->entry, vt_entry_unref);
  g_free (finding);
}

/* Takes both. */
static void
post (VtSearchJob *job, VtSearchReport *report, VtEntry *entry)
{
  vt_search_job_post (job, g_memdup2 (&(Finding){ report, entry }, sizeof (Finding)));
}

static gboolean
keep (VtSearchJob *job, const VtSearchOrder *order, VtSearchReport *report)
{
  post (job, report, vt_search_folder_make_entry (report, order->entry->key));
  return TRUE;
}

static void
post_league (const VtLeague *league, gpointer job)
{
  post (job, vt_league_report (league, vt_search_job_get_search (job), NULL), NULL);
}

/* The founders are the files in play, and any other opponents. */
static gboolean
run_league (VtSearchJob *job, const VtSearchOrder *order, VtTestBed *bed, GError **error)
{
  VtSearch *search = vt_search_job_get_search (job);
  VtRules *own = order->setup.rules[order->team];
  g_autoptr (GPtrArray) founders = g_ptr_array_new ();
  g_autoptr (VtLeague) league = NULL;

  g_ptr_array_add (founders, own);
  for (guint i = 0; i < bed->opponents->len; i++)
    if (!vt_versions_play_alike (own, bed->opponents->pdata[i]))
      g_ptr_array_add (founders, bed->opponents->pdata[i]);
  league = vt_league_run (search, bed, founders, NULL, post_league, job, error);
  return league != NULL && keep (job, order, vt_league_report (league, search, NULL));
}

static void
post_worth (const VtWorth *worth, gpointer job)
{
  post (job, vt_worth_report (worth, vt_search_job_get_search (job), NULL), NULL);
}

static gboolean
run_worth (VtSearchJob *job, const VtSearchOrder *order, VtTestBed *bed, GError **error)
{
  VtSearch *search = vt_search_job_get_search (job);
  VtWorthQuestion question = { bed, .words = (const char *[]){ order->words, NULL } };
  g_autoptr (VtWorth) worth = vt_worth_run (search, &question, post_worth, job, error);

  return worth != NULL && keep (job, order, vt_worth_report (worth, search, NULL));
}

static VtChart *
get_chart (gconstpointer data)
{
  return vt_chart_ref (*(VtChart *const *) data);
}

static void
clear_chart (gpointer data)
{
  vt_chart_unref (*(VtChart **) data);
}

static void
open_file (VtCoachPanel *self, GtkButton *button)
{
  vt_inputs_set_rules_file (vt_workbench_get_inputs (self->workbench), VT_SLOT_RED,
                            g_object_get_data (G_OBJECT (button), "file"));
}

static void
list_files (VtCoachPanel *self, const GPtrArray *labels)
{
  g_autofree char *path = g_file_get_parse_name (self->folder);

  for (guint i = 0; i < labels->len; i++)
    {
      GtkWidget *button = gtk_button_new_with_label (labels->pdata[i]);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (button))),
                               PANGO_ELLIPSIZE_END);
      g_object_set_data_full (G_OBJECT (button), "file",
                              vt_search_folder_get_rules (self->folder, labels->pdata[i]),
                              g_object_unref);
      VT_FOLLOW (self, button, "clicked", open_file);
      gtk_widget_show (button);
      gtk_container_add (self->files, button);
    }
  gtk_widget_set_tooltip_text (self->kept, path);
  gtk_widget_show (self->kept);
}

static void
show_folder (VtCoachPanel *self)
{
  g_autofree char *uri = g_file_get_uri (self->folder);
  g_autoptr (GError) error = NULL;

  if (!gtk_show_uri_on_window (NULL, uri, GDK_CURRENT_TIME, &error))
    vt_workbench_report (self->workbench, error);
}

/* Takes @chart, which may be NULL. */
static void
show_result (VtCoachPanel *self, const char *sentence, VtChart *chart)
{
  g_autoptr (VtChartSource) source =
      chart != NULL ? vt_chart_source_new ("search", get_chart,
                                           g_memdup2 (&chart, sizeof (VtChart *)), clear_chart)
                    : NULL;

  gtk_label_set_text (self->sentence, sentence);
  vt_chart_view_set_source (self->view, source);
  g_clear_object (&self->folder);
  gtk_container_foreach (self->files, (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  gtk_widget_hide (self->kept);
  gtk_widget_hide (self->resume_button);
  gtk_widget_hide (self->delete_button);
}

static VtStudy *
get_study (VtCoachPanel *self)
{
  return vt_open_study_get_study (vt_workbench_get_study (self->workbench));
}

/* @error may be NULL. */
static void
offer_to_resume (VtCoachPanel *self, const GError *error)
{
  g_autofree char *sentence = vt_unfinished_search_describe (self->entry, error);

  show_result (self, sentence, NULL);
  gtk_widget_show (self->resume_button);
  gtk_widget_show (self->delete_button);
}

static void
set_entry (VtCoachPanel *self, VtEntry *entry)
{
  G_GNUC_UNUSED g_autoptr (VtEntry) replaced = self->entry;

  self->entry = vt_entry_ref (entry);
}

/* The others are those of Suggest and Tune. */
static gboolean
is_own (const VtEntry *entry)
{
  return g_str_has_prefix (entry->key, kinds[0]) || g_str_has_prefix (entry->key, kinds[1]);
}

static void
show_entry (VtCoachPanel *self, VtEntry *entry)
{
  g_autoptr (GVariant) chart = g_variant_lookup_value (entry->contents, "chart", NULL);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  VtSearchOrder order;

  if (!is_own (entry))
    {
      g_action_group_activate_action (G_ACTION_GROUP (vt_workbench_get_actions (self->workbench)),
                                      "show-suggestions", g_variant_new_string (entry->key));
      return;
    }
  set_entry (self, entry);
  if (vt_unfinished_search_read (get_study (self), entry, &order))
    {
      offer_to_resume (self, NULL);
      return;
    }
  show_result (self, entry->answer, vt_stored_chart_unpack (chart));
  gtk_widget_show (self->delete_button);
  self->folder = vt_search_folder_fill (entry, labels, &error);
  if (self->folder != NULL)
    list_files (self, labels);
  else
    vt_workbench_report (self->workbench, error);
}

static void
on_found (VtCoachPanel *self, const Finding *finding)
{
  if (finding->entry == NULL)
    {
      show_result (self, finding->report->sentence, vt_chart_ref (finding->report->chart));
      return;
    }
  vt_open_study_add (vt_workbench_get_study (self->workbench), finding->entry);
  show_entry (self, finding->entry);
}

static void
show_newest (VtCoachPanel *self)
{
  if (self->entry == NULL)
    vt_search_list_choose_newest (self->earlier, kinds);
}

static void
update (VtCoachPanel *self)
{
  gboolean running = vt_search_job_is_running (self->job);
  g_autofree char *progress = vt_search_job_describe_progress (self->job);

  gtk_label_set_text (self->status, progress);
  gtk_widget_set_visible (GTK_WIDGET (self->status), running);
  gtk_widget_set_opacity (self->progress, running);
  gtk_widget_set_visible (self->run_button, !running);
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_sensitive (self->form, !running);
  gtk_widget_set_sensitive (GTK_WIDGET (self->earlier), !running);
  gtk_widget_set_sensitive (GTK_WIDGET (self->kind), !running);
  g_simple_action_set_enabled (self->run_action, !running);
  g_simple_action_set_enabled (
      self->stop_action, running && !vt_search_is_stopped (vt_search_job_get_search (self->job)));
}

static gboolean
asks_for_league (VtCoachPanel *self)
{
  return g_strcmp0 (gtk_combo_box_get_active_id (self->kind), "league") == 0;
}

static void
show_rows (VtCoachPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->words), !asks_for_league (self));
  gtk_widget_set_visible (self->words_label, !asks_for_league (self));
  gtk_widget_set_visible (GTK_WIDGET (self->all_opponents), asks_for_league (self));
}

static void
on_ended (VtCoachPanel *self)
{
  const GError *error = vt_search_job_get_error (self->job);

  if (vt_unfinished_search_end (vt_workbench_get_study (self->workbench),
                                vt_search_job_get_order (self->job)->entry, error))
    offer_to_resume (self, error);
  else if (error != NULL)
    show_result (self, error->message, NULL);
}

/* A new search starts this way too, so the two cannot differ. */
static void
resume (VtCoachPanel *self)
{
  g_autoptr (GFile) checkpoint = vt_unfinished_search_get_checkpoint (self->entry);
  gboolean is_league = g_str_has_prefix (self->entry->key, "league");
  VtSearchOrder order;

  vt_unfinished_search_read (get_study (self), self->entry, &order);
  order.checkpoint = checkpoint;
  order.work = is_league ? run_league : run_worth;
  order.free_finding = free_finding;

  gtk_combo_box_set_active_id (self->kind, is_league ? "league" : "worth");
  gtk_entry_set_text (self->words, order.words);
  gtk_spin_button_set_value (self->matches, (double) order.budget);
  gtk_toggle_button_set_active (self->all_maps, order.all_maps);
  gtk_toggle_button_set_active (self->all_opponents, order.all_opponents);
  show_result (self, NULL, NULL);

  vt_search_job_abandon (&self->job, self);
  self->job = vt_search_job_start (&order);
  VT_FOLLOW (self, self->job, "found", on_found);
  VT_FOLLOW (self, self->job, "notify::running", on_ended);
  VT_FOLLOW (self, self->job, "notify", update);
  g_object_bind_property (self->job, "fraction", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  update (self);
}

static void
on_resume_clicked (VtCoachPanel *self)
{
  g_autoptr (VtEntry) results = vt_unfinished_search_find_results (get_study (self), self->entry);

  if (results != NULL)
    show_entry (self, results);
  else
    resume (self);
}

static void
on_deleted (VtCoachPanel *self)
{
  show_result (self, _("The search has been deleted."), NULL);
}

static void
on_delete_clicked (VtCoachPanel *self)
{
  vt_search_ask_to_delete (self->workbench, self->entry, G_CALLBACK (on_deleted), self);
}

static void
run (VtCoachPanel *self)
{
  const VtSetup *setup = vt_inputs_get_setup (vt_workbench_get_inputs (self->workbench));
  g_autofree char *words = g_strdup (gtk_entry_get_text (self->words));
  g_autofree char *map = NULL;
  g_autofree char *title = NULL;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  g_autofree char *key = g_strjoin ("-", gtk_combo_box_get_active_id (self->kind), time, NULL);
  g_autoptr (VtEntry) entry = NULL;
  VtSearchOrder order = {
    .all_maps = gtk_toggle_button_get_active (self->all_maps),
    .all_opponents = gtk_toggle_button_get_active (self->all_opponents),
    .words = words,
  };

  vt_workbench_show_panel (self->workbench, "coach");
  if (setup == NULL || setup->rules[VT_TEAM_RED] == NULL || setup->rules[VT_TEAM_BLUE] == NULL)
    {
      vt_workbench_message (self->workbench, GTK_MESSAGE_INFO,
                            _("Choose a map and two rule files first."));
      return;
    }

  gtk_spin_button_update (self->matches);
  order.budget = gtk_spin_button_get_value (self->matches);
  order.setup = *setup;
  map = vt_file_stem (vt_space_get_map (setup->space)->name);
  title = asks_for_league (self)
      ? g_strdup_printf (_("Unfinished: a league on %s"), map)
      : g_strdup_printf (_("Unfinished: the worth of “%s” on %s"), words, map);
  entry =
      vt_unfinished_search_add (vt_workbench_get_study (self->workbench), key, title, NULL, &order);
  set_entry (self, entry);
  resume (self);
}

static void
stop (VtCoachPanel *self)
{
  vt_search_stop (vt_search_job_get_search (self->job));
  update (self);
}

static void
vt_coach_panel_dispose (GObject *object)
{
  VtCoachPanel *self = VT_COACH_PANEL (object);

  vt_search_job_abandon (&self->job, self);
  g_clear_object (&self->folder);
  g_clear_pointer (&self->entry, vt_entry_unref);
  G_OBJECT_CLASS (vt_coach_panel_parent_class)->dispose (object);
}

static void
vt_coach_panel_class_init (VtCoachPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_coach_panel_dispose;
  g_type_ensure (VT_TYPE_CHART_VIEW);
  g_type_ensure (VT_TYPE_SEARCH_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/coach/coach-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, kind);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, run_button);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, stop_button);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, form);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, words_label);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, words);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, matches);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, all_opponents);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, all_maps);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, status);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, sentence);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, view);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, kept);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, resume_button);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, delete_button);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, files);
  gtk_widget_class_bind_template_child (widget_class, VtCoachPanel, earlier);
  gtk_widget_class_bind_template_callback (widget_class, show_rows);
  gtk_widget_class_bind_template_callback (widget_class, show_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_resume_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
vt_coach_panel_init (VtCoachPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  vt_combo_ellipsize (self->kind, PANGO_ELLIPSIZE_END);
  gtk_combo_box_set_active (self->kind, 0);
  gtk_spin_button_set_value (self->matches, VT_SEARCH_DEFAULT_BUDGET);
}

GtkWidget *
vt_coach_panel_new (VtWorkbench *workbench)
{
  VtCoachPanel *self = g_object_new (VT_TYPE_COACH_PANEL, NULL);

  self->workbench = workbench;
  vt_search_list_attach (self->earlier, workbench);
  VT_FOLLOW (self, self->earlier, "chosen", show_entry);
  g_signal_connect (self, "map", G_CALLBACK (show_newest), NULL);
  self->run_action = vt_workbench_add_action (workbench, "breed", G_CALLBACK (run), self);
  self->stop_action = vt_workbench_add_action (workbench, "stop-breeding", G_CALLBACK (stop), self);
  g_simple_action_set_enabled (self->stop_action, FALSE);
  return GTK_WIDGET (self);
}
