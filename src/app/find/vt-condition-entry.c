#include "app/find/vt-condition-entry.h"

#include "app/editor/vt-rule-completion.h"
#include "rules/vt-glossary.h"

/* What the entry's text is taken to follow. */
#define PREFIX "when "

enum
{
  COLUMN_WORD,
  COLUMN_MARKUP,
};

typedef struct
{
  VtInputs *inputs;
  GtkSourceCompletionProvider *provider;
  GtkListStore *store;
  int start; /* of the word that is being typed, in characters */
} Completer;

static void
completer_free (gpointer data)
{
  Completer *completer = data;

  g_object_unref (completer->provider);
  g_object_unref (completer->store);
  g_free (completer);
}

static char *
join_files (VtInputs *inputs)
{
  const VtSetup *setup = vt_inputs_get_setup (inputs);

  return setup != NULL ? g_strjoin ("\n", vt_rules_get_text (setup->rules[VT_TEAM_RED]),
                                    vt_rules_get_text (setup->rules[VT_TEAM_BLUE]), NULL)
                       : g_strdup ("");
}

static void
propose (GtkEditable *entry, GParamSpec *spec, Completer *completer)
{
  g_autofree char *typed = gtk_editable_get_chars (entry, 0, gtk_editable_get_position (entry));
  g_autofree char *line = g_strconcat (PREFIX, typed, NULL),
                  *files = join_files (completer->inputs);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gsize start;
  GList *proposals = vt_rule_completion_propose (completer->provider, line, files, FALSE, &start);

  completer->start = (int) (g_utf8_strlen (line, (gssize) start) - strlen (PREFIX));
  gtk_list_store_clear (completer->store);
  for (const GList *link = proposals; link != NULL; link = link->next)
    {
      g_autofree char *word = gtk_source_completion_proposal_get_text (link->data);
      g_autofree char *markup = gtk_source_completion_proposal_get_markup (link->data);

      if (!g_str_equal (word, "then") && g_hash_table_add (seen, g_strdup (word)))
        gtk_list_store_insert_with_values (completer->store, NULL, -1, COLUMN_WORD, word,
                                           COLUMN_MARKUP, markup, -1);
    }
  g_list_free_full (proposals, g_object_unref);
}

static gboolean
match_all (GtkEntryCompletion *completion, const char *key, GtkTreeIter *iter, gpointer data)
{
  return TRUE;
}

static gboolean
on_match_selected (GtkEntryCompletion *completion,
                   GtkTreeModel *model,
                   GtkTreeIter *iter,
                   Completer *completer)
{
  GtkEditable *entry = GTK_EDITABLE (gtk_entry_completion_get_entry (completion));
  g_autofree char *word = NULL;
  int position = completer->start;

  gtk_tree_model_get (model, iter, COLUMN_WORD, &word, -1);
  gtk_editable_delete_text (entry, position, gtk_editable_get_position (entry));
  gtk_editable_insert_text (entry, word, -1, &position);
  gtk_editable_set_position (entry, position);
  return TRUE;
}

void
vt_condition_entry_attach (GtkEntry *entry, VtInputs *inputs)
{
  g_autoptr (GArray) glossary = vt_glossary_new (vt_game_vocabulary ());
  Completer *completer = g_new0 (Completer, 1);
  GtkCellRenderer *cell = gtk_cell_renderer_text_new ();

  completer->inputs = inputs;
  completer->provider = vt_rule_completion_new (glossary, inputs);
  completer->store = gtk_list_store_new (2, G_TYPE_STRING, G_TYPE_STRING);
  g_object_set_data_full (G_OBJECT (entry), "vt-completer", completer, completer_free);
  g_signal_connect (entry, "notify::cursor-position", G_CALLBACK (propose), completer);

  g_autoptr (GtkEntryCompletion) completion = g_object_new (
      GTK_TYPE_ENTRY_COMPLETION, "model", completer->store, "popup-set-width", FALSE, NULL);
  gtk_cell_layout_pack_start (GTK_CELL_LAYOUT (completion), cell, TRUE);
  gtk_cell_layout_add_attribute (GTK_CELL_LAYOUT (completion), cell, "markup", COLUMN_MARKUP);
  gtk_entry_completion_set_match_func (completion, match_all, NULL, NULL);
  g_signal_connect (completion, "match-selected", G_CALLBACK (on_match_selected), completer);
  gtk_entry_set_completion (entry, completion);
}
