#include "app/compare/vt-question-form.h"

#include <glib/gi18n.h>

#include "app/compare/vt-field-list.h"
#include "app/model/vt-preferences.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-combo.h"
#include "base/vt-error.h"
#include "base/vt-file.h"
#include "charts/vt-labels.h"
#include "sim/vt-words.h"

/* The ids of the rivals that are not URIs. */
#define RIVAL_BEFORE "before"
#define RIVAL_BESIDE "beside"
#define RIVAL_CHOOSE "choose"

struct _VtQuestionForm
{
  GtkGrid parent_instance;

  VtWorkbench *workbench;
  VtInputs *inputs;
  VtPlayback *playback;
  GSettings *settings;
  char *studied;     /* the name of the chosen team's file, which is followed if the teams swap */
  gboolean followed; /* the question was chosen by an edit, not by the user */

  GtkComboBox *kind; /* its rows are vt_kinds */
  GtkComboBoxText *team;
  GtkComboBoxText *rival;
  GtkComboBoxText *vary;
  GtkSpinButton *steps;
  GtkSpinButton *pairs;
  GtkSpinButton *seed;
  VtFieldList *field;
  GtkWidget *field_row;
  GtkToggleButton *all_maps;
  GtkToggleButton *all_opponents;
  GtkToggleButton *until_decided;
  GtkToggleButton *after_edit;
};

static guint kind_changed_signal;

G_DEFINE_FINAL_TYPE (VtQuestionForm, vt_question_form, GTK_TYPE_GRID)

static const VtKind *
get_kind (VtQuestionForm *self)
{
  return vt_kinds[gtk_combo_box_get_active (self->kind)];
}

static VtTeam
get_team (VtQuestionForm *self)
{
  return gtk_combo_box_get_active (GTK_COMBO_BOX (self->team)) == 1 ? VT_TEAM_BLUE : VT_TEAM_RED;
}

static gboolean
is_chosen (gpointer option)
{
  return gtk_widget_get_visible (option) && gtk_toggle_button_get_active (option);
}

/* Shows or hides @widget, and the label in its row. */
static void
show_row (VtQuestionForm *self, gpointer widget, gboolean shown)
{
  int row;

  gtk_container_child_get (GTK_CONTAINER (self), widget, "top-attach", &row, NULL);
  gtk_widget_set_visible (gtk_grid_get_child_at (GTK_GRID (self), 0, row), shown);
  gtk_widget_set_visible (widget, shown);
}

static void
show_rows (VtQuestionForm *self)
{
  const VtKind *kind = get_kind (self);
  gboolean has_field = kind->design == VT_DESIGN_ROUND_ROBIN;
  gboolean has_rival = kind->design == VT_DESIGN_PAIRED && kind->n_files == 2;

  self->followed = FALSE;
  g_signal_emit (self, kind_changed_signal, 0);
  show_row (self, self->team, !has_field);
  show_row (self, self->rival, has_rival);
  show_row (self, self->vary, kind->varies_param);
  show_row (self, self->steps, kind->varies_param);
  show_row (self, self->field_row, has_field);
  show_row (self, self->all_maps, !kind->branches);
  show_row (self, self->all_opponents, kind->design == VT_DESIGN_PAIRED && !kind->branches);
  show_row (self, self->until_decided, kind->n_files == 2);

  /* A round of two files is a few matches, and one of the other experiments is dozens. */
  g_settings_unbind (self->pairs, "value");
  g_settings_bind (self->settings,
                   gtk_widget_get_visible (GTK_WIDGET (self->until_decided)) ? "compare-seeds"
                                                                             : "survey-seeds",
                   self->pairs, "value", G_SETTINGS_BIND_DEFAULT);
}

static void
on_team_changed (VtQuestionForm *self)
{
  VtRules *rules = vt_inputs_get_saved_rules (self->inputs, (VtSlot) get_team (self));
  g_autofree char *chosen = g_strdup (gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->vary)));
  guint count = 0;
  const VtParam *params = rules != NULL ? vt_rules_get_params (rules, &count) : NULL;

  g_free (self->studied);
  self->studied = g_strdup (rules != NULL ? vt_rules_get_name (rules) : NULL);
  gtk_combo_box_text_remove_all (self->vary);
  for (guint i = 0; i < count; i++)
    if (params[i].has_range)
      {
        g_autofree char *label = g_strdup_printf (_("%s, from %g to %g"), params[i].name,
                                                     params[i].low, params[i].high);

        gtk_combo_box_text_append (self->vary, params[i].name, label);
      }
  if (chosen == NULL || !gtk_combo_box_set_active_id (GTK_COMBO_BOX (self->vary), chosen))
    gtk_combo_box_set_active (GTK_COMBO_BOX (self->vary), 0);
}

static gboolean
plays_studied_file (VtQuestionForm *self, VtTeam team)
{
  VtRules *rules = vt_inputs_get_saved_rules (self->inputs, (VtSlot) team);

  return rules != NULL && g_strcmp0 (vt_rules_get_name (rules), self->studied) == 0;
}

static void
on_inputs_changed (VtQuestionForm *self)
{
  VtTeam chosen = get_team (self);

  if (!plays_studied_file (self, chosen) && plays_studied_file (self, vt_team_other (chosen)))
    chosen = vt_team_other (chosen);
  if (self->followed && vt_inputs_get_previous_rules (self->inputs, (VtSlot) chosen) == NULL)
    gtk_combo_box_set_active_id (self->kind, vt_kind_compare.name);

  gtk_combo_box_text_remove_all (self->team);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      VtRules *rules = vt_inputs_get_saved_rules (self->inputs, (VtSlot) team);
      g_autofree char *stem = vt_file_stem (rules != NULL ? vt_rules_get_name (rules) : "");
      g_autofree char *label = g_strdup_printf ("%s: %s", vt_label_team (team), stem);

      gtk_combo_box_text_append_text (self->team, label);
    }
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->team), chosen);
}

/* Lists @file above the last row, which opens the chooser. */
static void
add_rival (VtQuestionForm *self, GFile *file, gboolean choose)
{
  GtkComboBox *combo = GTK_COMBO_BOX (self->rival);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = vt_file_describe (file);
  int count = gtk_tree_model_iter_n_children (gtk_combo_box_get_model (combo), NULL);

  if (choose && gtk_combo_box_set_active_id (combo, uri))
    return;
  gtk_combo_box_text_insert (self->rival, count - 1, uri, name);
  if (choose)
    gtk_combo_box_set_active_id (combo, uri);
}

static void
on_rival_chosen (gpointer form, GFile *file)
{
  if (file != NULL)
    add_rival (form, file, TRUE);
  else
    gtk_combo_box_set_active_id (GTK_COMBO_BOX (VT_QUESTION_FORM (form)->rival), RIVAL_BEFORE);
}

static void
on_rival_changed (VtQuestionForm *self)
{
  if (g_strcmp0 (gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->rival)), RIVAL_CHOOSE) == 0)
    vt_choose_file_to_open (GTK_WIDGET (self), _("Choose a Rule File"), VT_FILES_RULES,
                                                  on_rival_chosen, self);
}

static void
on_entrant_chosen (gpointer field, GFile *file)
{
  if (file != NULL)
    vt_field_list_add (field, file);
}

static void
add_to_field (VtQuestionForm *self)
{
  vt_choose_file_to_open (GTK_WIDGET (self), _("Choose a Rule File"), VT_FILES_RULES,
                                                on_entrant_chosen, self->field);
}

/* Adds the file under study, with its unsaved changes, and what it is to be held against. */
static gboolean
add_two_files (VtQuestionForm *self, VtQuestion *question, GError **error)
{
  VtSlot slot = (VtSlot) question->team;
  const char *id = gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->rival));
  VtRules *saved = question->setup.rules[slot];
  g_autofree char *text = vt_workbench_get_unsaved_text (self->workbench, slot);
  g_autoptr (VtRules) draft = NULL;
  g_autoptr (VtRules) baseline = NULL;
  VtRules *rival = vt_inputs_get_rules (self->inputs, VT_SLOT_OTHER);

  if (text != NULL)
    {
      draft = vt_rule_document_parse (vt_inputs_get_document (self->inputs, slot), error);
      if (draft == NULL)
        return FALSE;
    }
  if (vt_versions_play_alike (draft, saved))
    g_clear_pointer (&draft, vt_rules_unref);
  g_ptr_array_add (question->rules, vt_rules_ref (draft != NULL ? draft : saved));

  question->is_edit = g_str_equal (id, RIVAL_BEFORE);
  if (!question->is_edit && !g_str_equal (id, RIVAL_BESIDE))
    {
      g_ptr_array_add (question->files, g_file_new_for_uri (id));
      return TRUE;
    }

  if (question->is_edit)
    {
      baseline = vt_open_study_read_baseline (vt_workbench_get_study (self->workbench),
                                              question->rules->pdata[0]);
      rival = draft != NULL ? saved : vt_inputs_get_previous_rules (self->inputs, slot);
    }
  if (baseline != NULL)
    rival = baseline;
  if (rival == NULL)
    return vt_error_at (
        error, VT_ERROR_INVALID, NULL, 0, 0,
        question->is_edit
        ? _("%s has not been edited. Change it in the editor, or choose another file to "
                "compare it with.")
        : _("No other rule file is shown beside %s. Choose one to compare it with."),
             vt_rules_get_name (saved));
  g_ptr_array_add (question->rules, vt_rules_ref (rival));
  return TRUE;
}

static gboolean
add_files (VtQuestionForm *self, VtQuestion *question, GError **error)
{
  VtRules *const *rules = question->setup.rules;
  gboolean has_field = gtk_widget_get_visible (self->field_row);

  if (gtk_widget_get_visible (GTK_WIDGET (self->rival)))
    return add_two_files (self, question, error);

  g_ptr_array_add (question->rules, vt_rules_ref (rules[question->team]));
  if (question->kind->design != VT_DESIGN_PAIRED)
    g_ptr_array_add (question->rules, vt_rules_ref (rules[vt_team_other (question->team)]));
  if (has_field)
    vt_field_list_collect (self->field, question->files);
  if (!question->kind->varies_param)
    return TRUE;

  question->vary = g_strdup (gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->vary)));
  return question->vary != NULL
         || vt_error_at (
             error, VT_ERROR_INVALID, NULL, 0, 0,
             _("%s has no parameter with a range to sweep. Declare one, such as “param "
                           "low_health = 30 in 10..60”."),
                vt_rules_get_name (rules[question->team]));
}

VtQuestion *
vt_question_form_ask (VtQuestionForm *self, GError **error)
{
  const VtSetup *setup = vt_inputs_get_setup (self->inputs);
  g_autoptr (VtQuestion) question = NULL;
  VtSetup saved;

  if (setup == NULL || setup->rules[VT_TEAM_RED] == NULL || setup->rules[VT_TEAM_BLUE] == NULL)
    {
      vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                   _("Choose a map and two rule files first."));
      return NULL;
    }

  gtk_spin_button_update (self->pairs);
  gtk_spin_button_update (self->seed);
  gtk_spin_button_update (self->steps);
  saved = *setup;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    saved.rules[team] = vt_inputs_get_saved_rules (self->inputs, (VtSlot) team);
  question = vt_question_new (get_kind (self), &saved, get_team (self));
  question->setup.seed = gtk_spin_button_get_value (self->seed);
  question->pairs = gtk_spin_button_get_value_as_int (self->pairs);
  question->steps = gtk_spin_button_get_value_as_int (self->steps);
  question->all_maps = is_chosen (self->all_maps);
  question->all_opponents = is_chosen (self->all_opponents);
  question->until_decided = is_chosen (self->until_decided);
  if (question->kind->branches)
    {
      question->recording = vt_recording_ref (vt_playback_get_recording (self->playback, 0));
      question->tick = MIN (vt_playback_get_tick (self->playback),
                            vt_recording_get_last_tick (question->recording));
    }
  return add_files (self, question, error) ? g_steal_pointer (&question) : NULL;
}

static void
choose_edit (VtQuestionForm *self, VtTeam team)
{
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->team), team);
  gtk_combo_box_set_active_id (GTK_COMBO_BOX (self->rival), RIVAL_BEFORE);
}

void
vt_question_form_choose (VtQuestionForm *self, const VtKind *kind)
{
  gtk_combo_box_set_active_id (self->kind, kind->name);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_autofree char *text = vt_workbench_get_unsaved_text (self->workbench, (VtSlot) team);

      if (text != NULL)
        choose_edit (self, team);
    }
}

gboolean
vt_question_form_follow_edit (VtQuestionForm *self, VtTeam team)
{
  if (!is_chosen (self->after_edit))
    return FALSE;
  gtk_combo_box_set_active_id (self->kind, vt_kind_against.name);
  choose_edit (self, team);
  self->followed = TRUE;
  return TRUE;
}

static void
vt_question_form_finalize (GObject *object)
{
  g_object_unref (VT_QUESTION_FORM (object)->settings);
  g_free (VT_QUESTION_FORM (object)->studied);
  G_OBJECT_CLASS (vt_question_form_parent_class)->finalize (object);
}

static void
vt_question_form_class_init (VtQuestionFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_question_form_finalize;

  kind_changed_signal = VT_SIGNAL_NEW (klass, "kind-changed", 0);

  g_type_ensure (VT_TYPE_FIELD_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/compare/question-form.ui");
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, kind);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, team);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, rival);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, vary);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, steps);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, pairs);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, seed);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, field);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, field_row);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, all_maps);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, all_opponents);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, until_decided);
  gtk_widget_class_bind_template_child (widget_class, VtQuestionForm, after_edit);
  gtk_widget_class_bind_template_callback (widget_class, show_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_team_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rival_changed);
  gtk_widget_class_bind_template_callback (widget_class, add_to_field);
}

static void
vt_question_form_init (VtQuestionForm *self)
{
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_RULES);

  self->settings = vt_preferences_new ("charts");
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (self->settings, "until-decided", self->until_decided, "active", 0);
  g_settings_bind (self->settings, "compare-after-edit", self->after_edit, "active", 0);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) file = vt_file_find (*name, VT_BUILTIN_RULES, NULL);

      add_rival (self, file, FALSE);
      vt_field_list_add (self->field, file);
    }

  for (guint i = 0; vt_kinds[i] != NULL; i++)
    gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (self->kind), vt_kinds[i]->name,
                               _(vt_kinds[i]->question));

  vt_combo_ellipsize (self->kind, PANGO_ELLIPSIZE_END);
  vt_combo_ellipsize (self->team, PANGO_ELLIPSIZE_END);
  vt_combo_ellipsize (self->rival, PANGO_ELLIPSIZE_END);
  vt_combo_ellipsize (self->vary, PANGO_ELLIPSIZE_END);
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->rival), 0);
  gtk_combo_box_set_active_id (self->kind, vt_kind_compare.name);
}

void
vt_question_form_attach (VtQuestionForm *self, VtWorkbench *workbench)
{
  self->workbench = workbench;
  self->inputs = vt_workbench_get_inputs (workbench);
  self->playback = vt_workbench_get_playback (workbench);
  VT_FOLLOW (self, self->inputs, "notify::setup", on_inputs_changed);
  on_inputs_changed (self);
}
