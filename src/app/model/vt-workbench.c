#include "app/model/vt-workbench.h"

#include "app/model/vt-property.h"
#include "app/model/vt-signal.h"
#include "base/vt-task.h"
#include "experiment/vt-flapping.h"
#include "rules/vt-glossary.h"

struct _VtWorkbench
{
  GObject parent_instance;

  GActionMap *actions;
  VtOpenStudy *study;
  GListStore *documents;
  VtPlayback *playback;
  VtInputs *inputs;
  VtSelection *selection;
  VtDisplay *display;
  VtFinder *finder;
  guint n_bots;                        /* that the selection was made among */
  VtRecording *examined[VT_MAX_PANES]; /* for flapping */

  char *message, *notice, *verdict;
  guint message_type;
  gboolean is_about_inputs; /* the message goes when they next load cleanly */
  const char *front_panel, *offered_panel;
  VtRuleDocument *edited;
};

G_DEFINE_FINAL_TYPE (VtWorkbench, vt_workbench, G_TYPE_OBJECT)

/* Keeps the selection valid in every pane. */
static void
on_recordings_changed (VtWorkbench *self)
{
  guint n_panes = vt_playback_count_panes (self->playback);
  guint n_bots = G_MAXUINT;
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);

  for (guint pane = 0; pane < n_panes; pane++)
    {
      VtRecording *recording = vt_playback_get_recording (self->playback, pane);
      n_bots = MIN (n_bots, vt_recording_count_bots (recording));
    }
  for (guint i = 0; i < count; i++)
    if (bots[i] >= n_bots)
      count = 0;

  if (count == 0 || n_bots != self->n_bots)
    vt_selection_set_bot (self->selection, 0, VT_NO_BOT);
  else if (vt_selection_get_pane (self->selection) >= n_panes)
    vt_selection_set_bots (self->selection, 0, bots, count);
  self->n_bots = n_bots;
  memset (self->examined, 0, sizeof self->examined);
}

/* Two replays may differ in their number of bots. */
static void
on_selection_changed (VtWorkbench *self)
{
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);
  guint pane = vt_selection_get_pane (self->selection);
  VtRecording *recording = vt_playback_get_recording (self->playback, pane);

  for (guint i = 0; recording != NULL && i < count; i++)
    if (bots[i] >= vt_recording_count_bots (recording))
      {
        vt_selection_set_bot (self->selection, pane, VT_NO_BOT);
        return;
      }
}

/* Both rules of a pair are marked. */
static void
mark_flapping (VtWorkbench *self,
               const VtRecording *recording,
               const GArray *flaps,
               guint pane,
               VtTeam team)
{
  VtSlot slot = vt_inputs_find_slot (self->inputs, pane, team);
  VtRuleDocument *document = vt_inputs_get_document (self->inputs, slot);
  VtRules *const *rules = vt_recording_get_setup (recording)->rules;
  g_autoptr (GPtrArray) warnings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) vt_diagnostic_free);

  if (VT_PANE_OF_SLOT (slot) != pane || rules[team] == NULL)
    return;
  for (guint i = 0; i < 2 * flaps->len; i++)
    {
      const VtFlap *flap = &g_array_index (flaps, VtFlap, i / 2);
      VtDiagnostic warning = { .line = flap->lines[i % 2], .column = 1 };

      if (warning.line == 0 || rules[flap->team] != rules[team])
        continue;
      warning.message = vt_flap_describe (flap);
      g_ptr_array_add (warnings, g_memdup2 (&warning, sizeof warning));
    }
  vt_rule_document_set_match_warnings (document, rules[team], warnings);
}

static void
find_flaps_in_thread (GTask *task, gpointer source, gpointer recording, GCancellable *cancellable)
{
  g_task_return_pointer (task, vt_flaps_from_recording (recording), (GDestroyNotify) g_array_unref);
}

static void
on_flaps_found (GObject *source, GAsyncResult *result, gpointer pane)
{
  VtWorkbench *self = VT_WORKBENCH (source);
  VtRecording *recording = g_task_get_task_data (G_TASK (result));
  g_autoptr (GArray) flaps = g_task_propagate_pointer (G_TASK (result), NULL);

  if (recording == vt_playback_get_recording (self->playback, GPOINTER_TO_UINT (pane)))
    for (VtTeam team = 0; team < VT_N_TEAMS; team++)
      mark_flapping (self, recording, flaps, GPOINTER_TO_UINT (pane), team);
}

/* Looks once at each match that has been played to its end. */
static void
examine_matches (VtWorkbench *self)
{
  for (guint pane = 0; pane < vt_playback_count_panes (self->playback); pane++)
    {
      VtRecording *recording = vt_playback_get_recording (self->playback, pane);
      g_autoptr (GTask) task = NULL;

      if (recording == self->examined[pane] || vt_recording_get_outcome (recording) == NULL)
        continue;
      self->examined[pane] = recording;
      task = g_task_new (self, NULL, on_flaps_found, GUINT_TO_POINTER (pane));
      g_task_set_task_data (task, vt_recording_ref (recording),
                            (GDestroyNotify) vt_recording_unref);
      vt_task_run_in_thread (task, find_flaps_in_thread);
    }
}

static void
on_playback_failed (VtWorkbench *self)
{
  g_autoptr (GError) error = NULL;

  g_object_get (self->playback, "error", &error, NULL);
  vt_workbench_report (self, error);
}

static void
on_inputs_loaded (VtWorkbench *self)
{
  g_autofree char *errors = NULL;
  g_autofree char *warnings = NULL;

  g_object_get (self->inputs, "errors", &errors, "warnings", &warnings, NULL);
  if (errors == NULL && warnings == NULL && !self->is_about_inputs)
    return;
  g_object_freeze_notify (G_OBJECT (self));
  vt_workbench_message (self, errors != NULL ? GTK_MESSAGE_ERROR : GTK_MESSAGE_WARNING,
                        errors != NULL ? errors : warnings);
  self->is_about_inputs = TRUE;
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_document_added (VtWorkbench *self, guint index)
{
  gpointer document = vt_documents_get (self->documents, index);

  if (VT_IS_RULE_DOCUMENT (document))
    vt_rule_document_set_study (document, self->study);
}

static void
vt_workbench_finalize (GObject *object)
{
  VtWorkbench *self = VT_WORKBENCH (object);

  /* Workers hold references to these two; disposing cancels them. */
  g_object_run_dispose (G_OBJECT (self->inputs));
  g_object_run_dispose (G_OBJECT (self->playback));
  g_object_unref (self->finder);
  g_object_unref (self->display);
  g_object_unref (self->selection);
  g_object_unref (self->inputs);
  g_object_unref (self->playback);
  g_object_unref (self->documents);
  g_object_unref (self->study);
  g_free (self->message);
  g_free (self->notice);
  g_free (self->verdict);
  G_OBJECT_CLASS (vt_workbench_parent_class)->finalize (object);
}

static void
vt_workbench_class_init (VtWorkbenchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_workbench_finalize;

  VT_PROPERTY (klass, VtWorkbench, message, G_TYPE_STRING);
  VT_PROPERTY (klass, VtWorkbench, message_type, G_TYPE_UINT);
  VT_PROPERTY (klass, VtWorkbench, notice, G_TYPE_STRING);
  VT_PROPERTY (klass, VtWorkbench, front_panel, G_TYPE_STRING);
  VT_PROPERTY (klass, VtWorkbench, offered_panel, G_TYPE_STRING);
  VT_PROPERTY (klass, VtWorkbench, verdict, G_TYPE_STRING);
  VT_PROPERTY (klass, VtWorkbench, edited, VT_TYPE_RULE_DOCUMENT);
}

static void
vt_workbench_init (VtWorkbench *self)
{
  self->playback = vt_playback_new ();
  self->documents = g_list_store_new (G_TYPE_OBJECT);
  self->study = vt_open_study_new ();
  VT_FOLLOW (self, self->documents, "items-changed", on_document_added);
  self->inputs = vt_inputs_new (self->documents, self->playback);
  self->selection = vt_selection_new ();
  VT_FOLLOW (self, self->playback, "notify::recordings", on_recordings_changed);
  VT_FOLLOW (self, self->playback, "notify::error", on_playback_failed);
  VT_FOLLOW (self, self->playback, "notify::last-tick", examine_matches);
  VT_FOLLOW (self, self->inputs, "notify::errors", on_inputs_loaded);
  VT_FOLLOW (self, self->selection, "notify::bots", on_selection_changed);
  self->display = vt_display_new (self->playback);
  self->finder = vt_finder_new (self->inputs, self->playback, self->selection);
}

VtWorkbench *
vt_workbench_new (GActionMap *actions)
{
  VtWorkbench *self = g_object_new (VT_TYPE_WORKBENCH, NULL);

  self->actions = actions;
  return self;
}

VtOpenStudy *
vt_workbench_get_study (VtWorkbench *self)
{
  return self->study;
}

VtInputs *
vt_workbench_get_inputs (VtWorkbench *self)
{
  return self->inputs;
}

VtPlayback *
vt_workbench_get_playback (VtWorkbench *self)
{
  return self->playback;
}

VtSelection *
vt_workbench_get_selection (VtWorkbench *self)
{
  return self->selection;
}

VtDisplay *
vt_workbench_get_display (VtWorkbench *self)
{
  return self->display;
}

VtFinder *
vt_workbench_get_finder (VtWorkbench *self)
{
  return self->finder;
}

GActionMap *
vt_workbench_get_actions (VtWorkbench *self)
{
  return self->actions;
}

GSimpleAction *
vt_workbench_add_action (VtWorkbench *self, const char *name, GCallback handler, gpointer object)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  VT_FOLLOW (object, action, "activate", handler);
  g_action_map_add_action (self->actions, G_ACTION (action));
  return action;
}

GListStore *
vt_workbench_get_documents (VtWorkbench *self)
{
  return self->documents;
}

void
vt_workbench_message (VtWorkbench *self, GtkMessageType type, const char *text)
{
  g_free (self->message);
  self->message = g_strdup (text);
  self->message_type = type;
  self->is_about_inputs = FALSE;
  vt_notify (self, "message-type");
  vt_notify (self, "message");
}

void
vt_workbench_report (VtWorkbench *self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    vt_workbench_message (self, GTK_MESSAGE_ERROR, error->message);
}

void
vt_workbench_notice (VtWorkbench *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->notice);
  va_start (arguments, format);
  self->notice = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  vt_notify (self, "notice");
}

VtRuleDocument *
vt_workbench_get_faulty_document (VtWorkbench *self)
{
  for (VtSlot slot = 0; self->is_about_inputs && slot < VT_N_SLOTS; slot++)
    {
      VtRuleDocument *document = vt_inputs_get_document (self->inputs, slot);

      if (document != NULL && vt_rule_document_get_error (document) != NULL)
        return document;
    }
  return NULL;
}

void
vt_workbench_show_panel (VtWorkbench *self, const char *id)
{
  self->front_panel = id;
  vt_notify (self, "front-panel");
}

void
vt_workbench_offer_panel (VtWorkbench *self, const char *id)
{
  self->offered_panel = id;
  vt_notify (self, "offered-panel");
}

void
vt_workbench_set_verdict (VtWorkbench *self, const char *text)
{
  g_free (self->verdict);
  self->verdict = g_strdup (text);
  vt_notify (self, "verdict");
}

void
vt_workbench_show_view (VtWorkbench *self)
{
  vt_workbench_show_panel (self, NULL);
}

void
vt_workbench_edit (VtWorkbench *self, VtRuleDocument *document)
{
  g_object_set (document, "open", TRUE, NULL);
  vt_workbench_show_panel (self, "editor");
  self->edited = document;
  vt_notify (self, "edited");
}

void
vt_workbench_show_rule_line (VtWorkbench *self, VtRules *rules, guint line)
{
  const VtRule *rule = vt_rules_find_line (rules, line);
  g_autofree char *quote = rule != NULL ? vt_statement_quote (rule->text) : NULL;
  VtRuleDocument *document = NULL;
  GtkTextIter place;

  for (VtSlot slot = 0; slot < VT_N_SLOTS && document == NULL; slot++)
    if (vt_inputs_get_rules (self->inputs, slot) == rules)
      document = vt_inputs_get_document (self->inputs, slot);
  if (document == NULL)
    document = vt_documents_open_copy (self->documents, rules);
  if (quote == NULL || !vt_rule_document_find_statement (document, quote, line, &place))
    gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (document), &place, MAX (line, 1) - 1);
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (document), &place);
  vt_workbench_edit (self, document);
}

char *
vt_workbench_get_unsaved_text (VtWorkbench *self, VtSlot slot)
{
  VtRuleDocument *document = vt_inputs_get_document (self->inputs, slot);

  return document != NULL && vt_rule_document_is_dirty (document)
             ? vt_rule_document_dup_text (document)
             : NULL;
}
