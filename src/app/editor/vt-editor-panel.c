#include "app/editor/vt-editor-panel.h"

#include <glib/gi18n.h>

#include "app/editor/vt-editor-page.h"
#include "app/editor/vt-find-bar.h"
#include "app/model/vt-signal.h"
#include "app/widgets/vt-saving.h"

#define NEW_RULES                                                                                  \
  "when carrying_flag then explore to own_base\n"                                                  \
  "when enemies_visible > 0 then attack\n"                                                         \
  "otherwise explore to flag\n"

#define VT_TYPE_EDITOR_PANEL (vt_editor_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtEditorPanel, vt_editor_panel, VT, EDITOR_PANEL, GtkBox)

struct _VtEditorPanel
{
  GtkBox parent_instance;

  GtkNotebook *notebook;
  VtFindBar *find_bar;
  GtkWidget *verdict_bar;
  GtkLabel *verdict;
  VtRuleDocument *judged; /* the one edited last, which the verdict is about; only compared */
  GSignalGroup *judged_signals;

  VtWorkbench *workbench;
  VtInputs *inputs;
  VtPlayback *playback;
  VtSelection *selection;
  VtSlot front_slot; /* that of the page in front, which the tabs keep to when the files change */
};

G_DEFINE_FINAL_TYPE (VtEditorPanel, vt_editor_panel, GTK_TYPE_BOX)

/* NULL past the last. */
static VtEditorPage *
get_page (VtEditorPanel *self, int index)
{
  return index >= 0 ? VT_EDITOR_PAGE (gtk_notebook_get_nth_page (self->notebook, index)) : NULL;
}

static VtEditorPage *
get_front_page (VtEditorPanel *self)
{
  return get_page (self, gtk_notebook_get_current_page (self->notebook));
}

/* A document gets its page when it is first wanted. NULL for no @document. */
static VtEditorPage *
find_page (VtEditorPanel *self, VtRuleDocument *document)
{
  VtEditorPage *page;

  if (document == NULL)
    return NULL;
  for (int i = 0; (page = get_page (self, i)) != NULL; i++)
    if (vt_editor_page_get_document (page) == document)
      return page;
  page = vt_editor_page_new (self->workbench, document);
  gtk_notebook_append_page (self->notebook, GTK_WIDGET (page), vt_editor_page_get_tab (page));
  return page;
}

static void
turn_to (VtEditorPanel *self, VtEditorPage *page)
{
  gtk_notebook_set_current_page (self->notebook,
                                 gtk_notebook_page_num (self->notebook, GTK_WIDGET (page)));
}

static void
on_switch_page (VtEditorPanel *self, VtEditorPage *page)
{
  vt_find_bar_set_view (self->find_bar, GTK_TEXT_VIEW (vt_editor_page_get_view (page)));
  /* The notebook also turns by itself, from a page that has been closed. */
  if (get_front_page (self) == NULL || gtk_widget_get_visible (GTK_WIDGET (get_front_page (self))))
    self->front_slot = vt_editor_page_get_slot (page);
}

/* The page of the selected bot's rules, if there is one, and that bot's pose. */
static VtEditorPage *
find_selected_page (VtEditorPanel *self, VtPose *pose)
{
  guint pane = vt_selection_get_pane (self->selection);
  VtRecording *recording = vt_playback_get_recording (self->playback, pane);
  int bot = vt_selection_get_bot (self->selection);

  if (recording == NULL || bot == VT_NO_BOT || (guint) bot >= vt_recording_count_bots (recording))
    return NULL;
  *pose = vt_recording_get_pose (recording, bot, vt_playback_get_tick (self->playback));
  return find_page (self, vt_inputs_get_document (
                              self->inputs, vt_inputs_find_slot (self->inputs, pane, pose->team)));
}

static void
update_current_rule (VtEditorPanel *self)
{
  VtPose pose = { 0 };
  VtEditorPage *selected = find_selected_page (self, &pose), *page;
  const VtRule *rule = NULL;

  if (selected != NULL && pose.health > 0)
    {
      VtRecording *recording =
          vt_playback_get_recording (self->playback, vt_selection_get_pane (self->selection));
      const VtRules *rules = vt_recording_get_setup (recording)->rules[pose.team];
      rule = rules != NULL ? vt_rules_find_line (rules, pose.rule_line) : NULL;
    }
  for (int i = 0; (page = get_page (self, i)) != NULL; i++)
    vt_rule_view_mark_rule (vt_editor_page_get_view (page), page == selected ? rule : NULL);
}

/* A file that is played more than once has the shares of the selected bot's team. */
static void
update_shares (VtEditorPanel *self)
{
  VtPose pose = { 0 };
  VtEditorPage *selected = find_selected_page (self, &pose), *page;

  for (int i = 0; (page = get_page (self, i)) != NULL; i++)
    {
      VtSlot slot = vt_editor_page_get_slot (page);
      guint pane =
          page == selected ? vt_selection_get_pane (self->selection) : VT_PANE_OF_SLOT (slot);
      VtTeam team = slot >= VT_SLOT_OTHER ? vt_inputs_get_other_team (self->inputs) : (VtTeam) slot;

      vt_rule_view_show_shares (vt_editor_page_get_view (page),
                                slot < VT_N_SLOTS ? vt_playback_get_recording (self->playback, pane)
                                                  : NULL,
                                page == selected ? pose.team : team);
    }
  update_current_rule (self);
}

/* Turns to the selected bot's rules, but never away from text that is being worked on. */
static void
on_selection_changed (VtEditorPanel *self)
{
  VtPose pose;
  VtEditorPage *page = find_selected_page (self, &pose);

  if (page != NULL
      && !vt_rule_document_is_dirty (vt_editor_page_get_document (get_front_page (self))))
    turn_to (self, page);
  update_shares (self);
}

/* The files in play come first, in the order of their slots. */
static void
on_setup_changed (VtEditorPanel *self)
{
  GListStore *documents = vt_workbench_get_documents (self->workbench);
  VtSlot front_slot = self->front_slot;
  VtEditorPage *page;
  gpointer document;

  for (VtSlot slot = VT_N_SLOTS; slot-- > 0;)
    if ((page = find_page (self, vt_inputs_get_document (self->inputs, slot))) != NULL)
      gtk_notebook_reorder_child (self->notebook, GTK_WIDGET (page), 0);
  for (guint i = 0; (document = vt_documents_get (documents, i)) != NULL; i++)
    if (VT_IS_RULE_DOCUMENT (document) && vt_rule_document_is_open (document))
      find_page (self, document);
  document = front_slot < VT_N_SLOTS ? vt_inputs_get_document (self->inputs, front_slot) : NULL;
  page = get_front_page (self);
  if (document != NULL
      && (page == NULL || !vt_rule_document_is_dirty (vt_editor_page_get_document (page))))
    turn_to (self, find_page (self, document));
  if (get_front_page (self) != NULL)
    self->front_slot = vt_editor_page_get_slot (get_front_page (self));
  update_shares (self);
}

static void
on_edited (VtEditorPanel *self)
{
  g_autoptr (VtRuleDocument) document = NULL;
  VtEditorPage *page;

  g_object_get (self->workbench, "edited", &document, NULL);
  page = find_page (self, document);
  turn_to (self, page);
  vt_rule_view_show_cursor (vt_editor_page_get_view (page));
}

/* The new file plays for red at once, as one that is opened does. */
static void
new_rules (GSimpleAction *action, GVariant *unused, gpointer panel)
{
  VtEditorPanel *self = panel;
  VtRuleDocument *document =
      vt_documents_add (vt_workbench_get_documents (self->workbench),
                        vt_rule_document_new_untitled (_("untitled"), NEW_RULES));

  vt_inputs_set_document (self->inputs, VT_SLOT_RED, document);
  vt_workbench_edit (self->workbench, document);
}

/* The Map task has no editor unless one was added, and there the same keys mean the map. */
static void
save (GSimpleAction *action, GVariant *unused, gpointer panel)
{
  VtEditorPanel *self = panel;
  VtEditorPage *page = get_front_page (self);
  GActionGroup *actions = G_ACTION_GROUP (vt_workbench_get_actions (self->workbench));
  g_autoptr (GVariant) task = g_action_group_get_action_state (actions, "task");
  gboolean ask_where = g_str_equal (g_action_get_name (G_ACTION (action)), "save-rules-as");

  if (g_str_equal (g_variant_get_string (task, NULL), "map") && !gtk_widget_get_mapped (panel))
    g_action_group_activate_action (actions, ask_where ? "save-map-as" : "save-map", NULL);
  else if (page != NULL)
    vt_save_document (self->workbench, vt_editor_page_get_document (page), ask_where);
}

static void
find (GSimpleAction *action, GVariant *unused, gpointer panel)
{
  VtEditorPanel *self = panel;

  if (get_front_page (self) == NULL)
    return;
  vt_workbench_show_panel (self->workbench, "editor");
  vt_find_bar_open (self->find_bar,
                    g_str_equal (g_action_get_name (G_ACTION (action)), "replace-text"));
}

static void
coach (GSimpleAction *action, GVariant *unused, gpointer panel)
{
  VtEditorPanel *self = panel;
  VtEditorPage *page = get_front_page (self);

  if (page == NULL)
    return;
  vt_workbench_edit (self->workbench, vt_editor_page_get_document (page));
  g_action_group_activate_action (
      G_ACTION_GROUP (vt_workbench_get_actions (self->workbench)), "coach-edited",
      g_variant_new_boolean (g_str_equal (g_action_get_name (G_ACTION (action)), "tune")));
}

static void
on_verdict (VtEditorPanel *self)
{
  VtEditorPage *page = get_front_page (self);
  g_autofree char *text = NULL;

  g_object_get (self->workbench, "verdict", &text, NULL);
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_visible (self->verdict_bar,
                          text != NULL && page != NULL
                              && vt_editor_page_get_document (page) == self->judged
                              && !vt_rule_document_is_dirty (self->judged));
}

static void
on_rules_edited (VtEditorPanel *self, guint slot)
{
  self->judged = vt_inputs_get_document (self->inputs, slot);
  g_signal_group_set_target (self->judged_signals, self->judged);
  vt_workbench_set_verdict (self->workbench, NULL);
}

/* With a screen reader running, GTK 3.24 raises a critical if a page goes while tabs show. */
static void
on_notebook_destroy (GtkNotebook *notebook, VtEditorPanel *self)
{
  g_signal_handlers_disconnect_by_data (notebook, self);
  gtk_notebook_set_show_tabs (notebook, FALSE);
}

static void
vt_editor_panel_class_init (VtEditorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VT_TYPE_FIND_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/editor/editor-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtEditorPanel, notebook);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPanel, find_bar);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPanel, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPanel, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_switch_page);
  gtk_widget_class_bind_template_callback (widget_class, on_notebook_destroy);
}

static void
vt_editor_panel_init (VtEditorPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_editor_panel_new (VtWorkbench *workbench)
{
  static const GActionEntry actions[] = {
    { "new-rules", new_rules }, { "save-rules", save },   { "save-rules-as", save },
    { "find-text", find },      { "replace-text", find }, { "suggest", coach },
    { "tune", coach },
  };
  VtEditorPanel *self = g_object_new (VT_TYPE_EDITOR_PANEL, NULL);

  self->workbench = workbench;
  self->inputs = vt_workbench_get_inputs (workbench);
  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  g_action_map_add_action_entries (vt_workbench_get_actions (workbench), actions,
                                   G_N_ELEMENTS (actions), self);
  VT_FOLLOW (self, self->inputs, "notify::setup", on_setup_changed);
  VT_FOLLOW (self, self->playback, "notify::last-tick", update_shares);
  VT_FOLLOW (self, self->playback, "notify::tick", update_current_rule);
  VT_FOLLOW (self, self->selection, "notify::bots", on_selection_changed);
  VT_FOLLOW (self, workbench, "notify::edited", on_edited);
  VT_FOLLOW (self, self->inputs, "rules-edited", on_rules_edited);
  VT_FOLLOW (self, self->inputs, "notify::setup", on_verdict);
  VT_FOLLOW (self, self->notebook, "notify::page", on_verdict);
  VT_FOLLOW (self, workbench, "notify::verdict", on_verdict);

  /* Under text that has changed since, the verdict would seem to be about that change. */
  self->judged_signals = g_signal_group_new (VT_TYPE_RULE_DOCUMENT);
  g_object_set_data_full (G_OBJECT (self), "vt-judged", self->judged_signals, g_object_unref);
  g_signal_group_connect_object (self->judged_signals, "notify::dirty", G_CALLBACK (on_verdict),
                                 self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
