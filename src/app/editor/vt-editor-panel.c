#include "app/editor/vt-editor-panel.h"

#include <glib/gi18n.h>

#include "app/editor/vt-editor-page.h"
#include "app/model/vt-signal.h"
#include "charts/vt-labels.h"

#define VT_TYPE_EDITOR_PANEL (vt_editor_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtEditorPanel, vt_editor_panel, VT, EDITOR_PANEL, GtkBox)

struct _VtEditorPanel
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtInputs *inputs;
  VtPlayback *playback;
  VtSelection *selection;
  GtkNotebook *notebook;

  VtEditorPage *slots[VT_N_SLOTS]; /* slots with one file share a page */
  GHashTable *pinned;              /* the pages that stay until they are closed or played */
  guint n_dialogs;                 /* no page may go while one is being asked about */
};

G_DEFINE_FINAL_TYPE (VtEditorPanel, vt_editor_panel, GTK_TYPE_BOX)

/* NULL past the last. */
static VtEditorPage *
get_page (VtEditorPanel *self, int index)
{
  return index >= 0 ? VT_EDITOR_PAGE (gtk_notebook_get_nth_page (self->notebook, index)) : NULL;
}

static void
turn_to (VtEditorPanel *self, VtEditorPage *page)
{
  gtk_notebook_set_current_page (self->notebook,
                                 gtk_notebook_page_num (self->notebook, GTK_WIDGET (page)));
}

/* The first slot that @page is for, or VT_N_SLOTS. */
static VtSlot
find_slot (VtEditorPanel *self, VtEditorPage *page)
{
  VtSlot slot = 0;

  while (slot < VT_N_SLOTS && self->slots[slot] != page)
    slot++;
  return slot;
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
  if (pane > 0 && self->slots[VT_SLOT_OTHER] != NULL
      && pose->team == vt_inputs_get_other_team (self->inputs))
    return self->slots[VT_SLOT_OTHER];
  return self->slots[pose->team];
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
      VtSlot slot = find_slot (self, page);
      guint pane =
          page == selected ? vt_selection_get_pane (self->selection) : slot == VT_SLOT_OTHER;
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
  VtEditorPage *current = get_page (self, gtk_notebook_get_current_page (self->notebook));

  if (page != NULL
      && !gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (vt_editor_page_get_document (current))))
    turn_to (self, page);
  update_shares (self);
}

static char *
get_unsaved_text (VtEditorPanel *self, guint slot)
{
  VtEditorPage *page = self->slots[slot];

  return page != NULL ? vt_rule_document_get_unsaved_text (vt_editor_page_get_document (page))
                      : NULL;
}

static void
on_saved (VtEditorPanel *self, VtEditorPage *page)
{
  GFile *file = vt_rule_document_get_file (vt_editor_page_get_document (page));

  g_hash_table_add (self->pinned, page);
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (self->slots[slot] == page)
      vt_inputs_rules_saved (self->inputs, slot, file);
}

static gboolean
may_close (VtEditorPanel *self, VtEditorPage *page)
{
  self->n_dialogs++;
  gboolean may = vt_editor_page_may_close (page);
  self->n_dialogs--;
  return may;
}

/* With a screen reader running, GTK 3.24 raises a critical if a page goes while tabs show. */
static void
hide_tabs (GtkNotebook *notebook)
{
  gtk_notebook_set_show_tabs (notebook, FALSE);
}

static void
remove_page (VtEditorPanel *self, VtEditorPage *page)
{
  g_hash_table_remove (self->pinned, page);
  hide_tabs (self->notebook);
  gtk_widget_destroy (GTK_WIDGET (page));
  gtk_notebook_set_show_tabs (self->notebook, TRUE);
}

static void
on_close_requested (VtEditorPanel *self, VtEditorPage *page)
{
  if (!may_close (self, page) || find_slot (self, page) < VT_N_SLOTS)
    return;
  remove_page (self, page);
}

static gboolean
on_keep_open (VtEditorPanel *self)
{
  VtEditorPage *page;

  for (int i = 0; (page = get_page (self, i)) != NULL; i++)
    if (!may_close (self, page))
      return TRUE;
  return FALSE;
}

/* Takes @document. */
static VtEditorPage *
add_page (VtEditorPanel *self, VtRuleDocument *document)
{
  VtEditorPage *page = vt_editor_page_new (self->workbench, document);

  gtk_notebook_append_page (self->notebook, GTK_WIDGET (page), vt_editor_page_get_tab (page));
  VT_FOLLOW (self, page, "saved", on_saved);
  VT_FOLLOW (self, page, "close-requested", on_close_requested);
  g_object_unref (document);
  return page;
}

static VtEditorPage *
open_file (VtEditorPanel *self, GFile *file, GError **error)
{
  VtEditorPage *page;

  for (int i = 0; (page = get_page (self, i)) != NULL; i++)
    {
      GFile *open = vt_rule_document_get_file (vt_editor_page_get_document (page));
      if (open != NULL && g_file_equal (open, file))
        return page;
    }

  VtRuleDocument *document = vt_rule_document_open (file, error);
  return document != NULL ? add_page (self, document) : NULL;
}

/* Slots do not share a copy, so that saving it changes the rules of one team only. */
static VtEditorPage *
open_copy (VtEditorPanel *self, const VtRules *rules)
{
  VtEditorPage *page;

  for (int i = 0; (page = get_page (self, i)) != NULL; i++)
    if (find_slot (self, page) == VT_N_SLOTS
        && vt_rule_document_is_copy_of (vt_editor_page_get_document (page), rules))
      return page;
  return add_page (self, vt_rule_document_new_copy (rules));
}

static const char *
describe_role (VtEditorPanel *self, VtSlot slot)
{
  if (slot == VT_SLOT_RED && self->slots[VT_SLOT_RED] == self->slots[VT_SLOT_BLUE])
    return _("Both");
  if (slot == VT_SLOT_OTHER)
    return _("View B");
  return slot < VT_N_SLOTS ? vt_label_team ((VtTeam) slot) : NULL;
}

static void
on_inputs_changed (VtEditorPanel *self)
{
  VtEditorPage *current = get_page (self, gtk_notebook_get_current_page (self->notebook)), *page;
  VtSlot current_slot = current != NULL ? find_slot (self, current) : VT_SLOT_RED;

  memset (self->slots, 0, sizeof self->slots);
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    {
      VtRules *rules = vt_inputs_get_saved_rules (self->inputs, slot);
      GFile *file = vt_inputs_get_rules_file (self->inputs, slot);

      if (rules == NULL)
        continue;
      page = file != NULL && !g_file_has_uri_scheme (file, "resource")
                 ? open_file (self, file, NULL)
                 : NULL;
      self->slots[slot] = page != NULL ? page : open_copy (self, rules);
      g_hash_table_remove (self->pinned, self->slots[slot]);
      if (find_slot (self, self->slots[slot]) == slot)
        gtk_notebook_reorder_child (self->notebook, GTK_WIDGET (self->slots[slot]), slot);
    }

  for (int i = gtk_notebook_get_n_pages (self->notebook) - 1; (page = get_page (self, i)); i--)
    {
      VtSlot slot = find_slot (self, page);

      vt_editor_page_set_role (page, describe_role (self, slot));
      if (slot < VT_N_SLOTS || self->n_dialogs > 0 || g_hash_table_contains (self->pinned, page)
          || gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (vt_editor_page_get_document (page))))
        continue;
      if (page == current && current_slot < VT_N_SLOTS && self->slots[current_slot] != NULL)
        turn_to (self, self->slots[current_slot]);
      remove_page (self, page);
    }
  update_shares (self);
}

static void
present (VtEditorPanel *self, VtEditorPage *page)
{
  if (find_slot (self, page) == VT_N_SLOTS)
    g_hash_table_add (self->pinned, page);
  vt_workbench_show_panel (self->workbench, "editor");
  turn_to (self, page);
}

static void
on_edit_file (VtEditorPanel *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  VtEditorPage *page = NULL;

  for (VtSlot slot = VT_N_SLOTS; slot-- > 0;)
    if (vt_inputs_get_rules_file (self->inputs, slot) == file)
      page = self->slots[slot];
  if (page == NULL)
    page = open_file (self, file, &error);
  if (page == NULL)
    {
      vt_workbench_report (self->workbench, error);
      return;
    }
  present (self, page);
  gtk_widget_grab_focus (GTK_WIDGET (vt_editor_page_get_view (page)));
  vt_editor_page_go_to_problem (page);
}

/* The page in play whose file @rules came from: by name, as they may be an earlier version. */
static VtEditorPage *
find_page_in_play (VtEditorPanel *self, const VtRules *rules)
{
  for (guint by_name = 0; by_name < 2; by_name++)
    for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
      {
        const VtRules *played = vt_inputs_get_rules (self->inputs, slot);
        if (played == rules
            || (by_name && played != NULL
                && g_str_equal (vt_rules_get_name (played), vt_rules_get_name (rules))))
          return self->slots[slot];
      }
  return NULL;
}

static void
on_show_rule_line (VtEditorPanel *self, VtRules *rules, guint line)
{
  const VtRule *rule = vt_rules_find_line (rules, line);
  VtEditorPage *page = find_page_in_play (self, rules);
  GtkTextIter place;

  if (page == NULL)
    page = open_copy (self, rules);
  if (rule == NULL || !vt_rule_view_find_rule (vt_editor_page_get_view (page), rule, &place))
    gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (vt_editor_page_get_document (page)), &place,
                                      MAX (line, 1) - 1);
  present (self, page);
  vt_rule_view_go_to (vt_editor_page_get_view (page), &place);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VtEditorPanel *self = data;
  VtEditorPage *page = get_page (self, gtk_notebook_get_current_page (self->notebook));

  if (page == NULL)
    return;
  self->n_dialogs++;
  vt_editor_page_save (page, g_str_equal (g_action_get_name (G_ACTION (action)), "save-rules-as"));
  self->n_dialogs--;
}

static void
vt_editor_panel_finalize (GObject *object)
{
  g_hash_table_unref (VT_EDITOR_PANEL (object)->pinned);
  G_OBJECT_CLASS (vt_editor_panel_parent_class)->finalize (object);
}

static void
vt_editor_panel_class_init (VtEditorPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_editor_panel_finalize;
}

static void
vt_editor_panel_init (VtEditorPanel *self)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("document-save-symbolic", GTK_ICON_SIZE_MENU);

  self->pinned = g_hash_table_new (NULL, NULL);
  self->notebook = g_object_new (GTK_TYPE_NOTEBOOK, "scrollable", TRUE, "show-border", FALSE,
                                 "expand", TRUE, "visible", TRUE, NULL);
  g_object_set (button, "action-name", "app.save-rules", "relief", GTK_RELIEF_NONE, "tooltip-text",
                _("Save the rules and play again"), "focus-on-click", FALSE, "visible", TRUE,
                   NULL);
  atk_object_set_name (gtk_widget_get_accessible (button), _("Save Rules"));
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self->notebook)), "dock");
  g_signal_connect (self->notebook, "destroy", G_CALLBACK (hide_tabs), NULL);
  gtk_notebook_set_action_widget (self->notebook, button, GTK_PACK_END);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->notebook));
}

GtkWidget *
vt_editor_panel_new (VtWorkbench *workbench)
{
  static const GActionEntry actions[] = { { "save-rules", save }, { "save-rules-as", save } };
  VtEditorPanel *self = g_object_new (VT_TYPE_EDITOR_PANEL, NULL);

  self->workbench = workbench;
  self->inputs = vt_workbench_get_inputs (workbench);
  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  g_action_map_add_action_entries (vt_workbench_get_actions (workbench), actions,
                                   G_N_ELEMENTS (actions), self);
  VT_FOLLOW (self, self->inputs, "notify::setup", on_inputs_changed);
  VT_FOLLOW (self, self->playback, "grown", update_shares);
  VT_FOLLOW (self, self->playback, "ticked", update_current_rule);
  VT_FOLLOW (self, self->selection, "changed", on_selection_changed);
  VT_FOLLOW (self, workbench, "show-rule-line", on_show_rule_line);
  VT_FOLLOW (self, workbench, "edit-file", on_edit_file);
  VT_FOLLOW (self, workbench, "get-unsaved-text", get_unsaved_text);
  VT_FOLLOW (self, workbench, "keep-open", on_keep_open);
  on_inputs_changed (self);
  return GTK_WIDGET (self);
}
