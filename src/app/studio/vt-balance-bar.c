#include "app/studio/vt-balance-bar.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "app/widgets/vt-combo.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "search/vt-balance.h"

#define PROGRESS_INTERVAL 250 /* milliseconds */

struct _VtBalanceBar
{
  GtkBox parent_instance;

  GtkComboBox *favour;
  GtkButton *button;
  GtkProgressBar *progress;
  GtkLabel *outcome;

  GListStore *documents;
  VtInputs *inputs;
  VtPlaytester *playtester;
  VtSearch *search; /* NULL unless one runs */
  VtSpace *space;   /* that it balances */
  char *checksum;   /* of the map that the outcome tells of; NULL until that is on screen */
  guint timeout;
};

typedef struct
{
  VtSearch *search;
  VtTestBed *bed;
  VtRules *favoured; /* may be NULL */
} Job;

G_DEFINE_FINAL_TYPE (VtBalanceBar, vt_balance_bar, GTK_TYPE_BOX)

static void
job_free (gpointer data)
{
  Job *job = data;

  vt_search_unref (job->search);
  vt_test_bed_unref (job->bed);
  g_clear_pointer (&job->favoured, vt_rules_unref);
  g_free (job);
}

static void
balance_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  VtBalance *balance = vt_balance (job->search, job->bed, job->favoured, &error);

  if (balance != NULL)
    g_task_return_pointer (task, balance, (GDestroyNotify) vt_balance_free);
  else
    g_task_return_error (task, error);
}

static gboolean
show_progress (gpointer data)
{
  VtBalanceBar *self = data;
  VtSearchProgress progress = vt_search_get_progress (self->search);
  gboolean confirms = progress.is_confirming || vt_search_is_stopped (self->search);

  gtk_button_set_label (self->button, confirms ? _("Cancel") : _("Stop"));
  gtk_progress_bar_set_text (self->progress,
                             confirms ? _("Confirming on fresh seeds") : _("Trying layouts"));
  if (confirms)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress, (double) progress.played / progress.budget);
  return G_SOURCE_CONTINUE;
}

static void
drop_search (VtBalanceBar *self)
{
  if (self->search != NULL)
    vt_search_cancel (self->search);
  g_clear_pointer (&self->search, vt_search_unref);
  g_clear_pointer (&self->space, vt_space_unref);
  g_clear_pointer (&self->checksum, g_free);
  g_clear_handle_id (&self->timeout, g_source_remove);
}

/* @outcome may be NULL. */
static void
finish (VtBalanceBar *self, const char *outcome)
{
  drop_search (self);
  gtk_button_set_label (self->button, _("Balance"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->favour), TRUE);
  gtk_widget_hide (GTK_WIDGET (self->progress));
  g_object_set (self->outcome, "label", outcome, "visible", outcome != NULL, NULL);
}

static void
move_places (VtOpenMap *map, const VtMap *balanced)
{
  g_autoptr (VtMapDocument) edited = vt_map_document_copy (vt_open_map_get_document (map));
  VtLabel sites[VT_MAX_FLAG_SITES];
  guint n_sites = vt_map_get_flag_sites (balanced, sites);

  for (VtMarker base = 0; base < VT_MARKER_FLAG; base++)
    vt_map_document_set_place (edited, vt_marker_name (base),
                               vt_point_scale (balanced->markers[base], 1 / balanced->scale));
  for (guint i = 0; i < n_sites; i++)
    vt_map_document_set_place (edited, sites[i].name,
                               vt_point_scale (sites[i].position, 1 / balanced->scale));
  vt_open_map_edit (map, edited);
}

static void
on_balanced (GObject *source, GAsyncResult *result, gpointer unused)
{
  VtBalanceBar *self = VT_BALANCE_BAR (source);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (VtBalance) balance = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (VtSearchReport) report = NULL;
  g_autoptr (VtMap) balanced = NULL;

  if (job->search != self->search)
    return;
  if (balance == NULL)
    {
      finish (self, error->message);
      return;
    }
  report = vt_balance_report (job->search, balance);
  finish (self, report->sentence);
  if (!balance->is_changed)
    {
      self->checksum = g_strdup (vt_space_get_checksum (balance->before.space));
      return;
    }
  balanced = vt_balance_dup_map (balance);
  move_places (vt_inputs_get_map (self->inputs), balanced);
}

/* NULL unless it is an open rule file that can play. */
static VtRuleDocument *
get_playable (VtBalanceBar *self, guint index)
{
  gpointer document = vt_documents_get (self->documents, index);

  return VT_IS_RULE_DOCUMENT (document) && vt_rule_document_is_open (document)
                 && vt_rule_document_get_rules (document) != NULL
             ? document
             : NULL;
}

static void
add_favourite (VtBalanceBar *self, GHashTable *listed, const char *name)
{
  /* Translators: a choice of the rule file that balancing should suit. */
  g_autofree char *label = g_strdup_printf (_("Favour %s"), name);

  if (g_hash_table_add (listed, (gpointer) name))
    gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (self->favour), name, label);
}

/* The open files, and then the built-in ones. */
static void
list_favourites (VtBalanceBar *self)
{
  g_autofree char *chosen = g_strdup (gtk_combo_box_get_active_id (self->favour));
  g_auto (GStrv) builtin = vt_builtin_list (VT_BUILTIN_RULES);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  gtk_combo_box_text_remove_all (GTK_COMBO_BOX_TEXT (self->favour));
  gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (self->favour), _("No Favourite"));
  for (guint i = 0; vt_documents_get (self->documents, i) != NULL; i++)
    if (get_playable (self, i) != NULL)
      add_favourite (self, listed, vt_rule_document_get_name (get_playable (self, i)));
  for (char **name = builtin; *name != NULL; name++)
    add_favourite (self, listed, *name);
  if (chosen == NULL || !gtk_combo_box_set_active_id (self->favour, chosen))
    gtk_combo_box_set_active (self->favour, 0);
}

static void
follow_document (VtBalanceBar *self, guint index)
{
  gpointer document = vt_documents_get (self->documents, index);

  if (!VT_IS_RULE_DOCUMENT (document))
    return;
  VT_FOLLOW (self, document, "notify::open", list_favourites);
  VT_FOLLOW (self, document, "notify::name", list_favourites);
  VT_FOLLOW (self, document, "notify::rules", list_favourites);
}

/* NULL if there is none. */
static VtRules *
load_favourite (VtBalanceBar *self)
{
  const char *name = gtk_combo_box_get_active_id (self->favour);

  for (guint i = 0; vt_documents_get (self->documents, i) != NULL; i++)
    {
      VtRuleDocument *document = get_playable (self, i);

      if (document != NULL && g_strcmp0 (vt_rule_document_get_name (document), name) == 0)
        return vt_rules_ref (vt_rule_document_get_rules (document));
    }
  return name != NULL ? vt_setup_load_rules (name, NULL) : NULL;
}

/* The favoured file is not its own opponent, unless it has no other. */
static void
start (VtBalanceBar *self, const VtSetup *setup)
{
  VtRules *favoured = load_favourite (self);
  VtTestBed *bed = vt_test_bed_new (&setup->space, 1, &setup->settings);
  g_autoptr (GPtrArray) players = vt_playtester_list_rules (self->playtester);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_balanced, NULL);
  Job *job = g_new (Job, 1);

  finish (self, NULL);
  self->search = vt_search_new (setup->seed, vt_balance_choose_budget (bed), 0);
  self->space = vt_space_ref (setup->space);
  *job = (Job){ vt_search_ref (self->search), bed, favoured };
  for (guint i = 0; i < players->len; i++)
    if (players->len == 1 || !vt_versions_play_alike (players->pdata[i], favoured))
      vt_test_bed_add_opponent (job->bed, players->pdata[i], 1);
  g_task_set_task_data (task, job, job_free);
  vt_task_run_in_thread (task, balance_in_thread);
  self->timeout = g_timeout_add (PROGRESS_INTERVAL, show_progress, self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->favour), FALSE);
  gtk_widget_show (GTK_WIDGET (self->progress));
}

static void
on_clicked (VtBalanceBar *self)
{
  const VtSetup *setup = vt_inputs_get_setup (self->inputs);

  if (self->search == NULL
      && (setup == NULL || vt_open_map_get_fault (vt_inputs_get_drawn_map (self->inputs)) != NULL))
    finish (self, _("The map must be playable before it can be balanced."));
  else if (self->search == NULL)
    start (self, setup);
  else if (vt_search_is_stopped (self->search)
           || vt_search_get_progress (self->search).is_confirming)
    finish (self, NULL);
  else
    vt_search_stop (self->search);
  if (self->search != NULL)
    show_progress (self);
}

/* An outcome is shown for as long as the map is the one that it tells of. */
static void
on_setup_changed (VtBalanceBar *self)
{
  const char *checksum = vt_space_get_checksum (vt_inputs_get_setup (self->inputs)->space);

  if (self->search != NULL && !g_str_equal (checksum, vt_space_get_checksum (self->space)))
    finish (self, _("Balancing was cancelled, since the map has changed."));
  else if (self->checksum != NULL && !g_str_equal (checksum, self->checksum))
    finish (self, NULL);
  if (self->search == NULL && self->checksum == NULL)
    self->checksum = g_strdup (checksum);
}

static void
vt_balance_bar_dispose (GObject *object)
{
  drop_search (VT_BALANCE_BAR (object));
  g_clear_object (&VT_BALANCE_BAR (object)->playtester);
  G_OBJECT_CLASS (vt_balance_bar_parent_class)->dispose (object);
}

static void
vt_balance_bar_class_init (VtBalanceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_balance_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/studio/balance-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, VtBalanceBar, favour);
  gtk_widget_class_bind_template_child (widget_class, VtBalanceBar, button);
  gtk_widget_class_bind_template_child (widget_class, VtBalanceBar, progress);
  gtk_widget_class_bind_template_child (widget_class, VtBalanceBar, outcome);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
vt_balance_bar_init (VtBalanceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  vt_combo_ellipsize (self->favour, PANGO_ELLIPSIZE_END);
}

GtkWidget *
vt_balance_bar_new (VtWorkbench *workbench, VtPlaytester *playtester)
{
  VtBalanceBar *self = g_object_new (VT_TYPE_BALANCE_BAR, NULL);

  self->documents = vt_workbench_get_documents (workbench);
  self->inputs = vt_workbench_get_inputs (workbench);
  self->playtester = g_object_ref (playtester);
  VT_FOLLOW (self, self->inputs, "notify::setup", on_setup_changed);
  VT_FOLLOW (self, self->documents, "items-changed", follow_document);
  for (guint i = 0; vt_documents_get (self->documents, i) != NULL; i++)
    follow_document (self, i);
  list_favourites (self);
  return GTK_WIDGET (self);
}
