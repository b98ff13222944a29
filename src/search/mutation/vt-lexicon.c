#include "search/mutation/vt-lexicon.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "rules/vt-keywords.h"
#include "search/mutation/vt-ast.h"

static gboolean
contains (GStrv words, const char *word)
{
  return words != NULL && g_strv_contains ((const char *const *) words, word);
}

static gboolean
is_offered (const VtVocabulary *vocabulary, const char *word)
{
  guint count;
  const VtKeyword *keywords = vt_keywords_list (&count);

  for (guint i = 0; i < count; i++)
    if (g_str_equal (keywords[i].name, word))
      return vt_keyword_is_offered (&keywords[i], vocabulary);
  return TRUE;
}

static void
offer (const VtLexicon *lexicon, GPtrArray *rows, gconstpointer row, const char *name)
{
  if (!contains (lexicon->barred, name))
    g_ptr_array_add (rows, (gpointer) row);
}

VtLexicon *
vt_lexicon_new (const VtVocabulary *vocabulary, const char *const *barred, GError **error)
{
  g_autoptr (VtLexicon) lexicon = g_new (VtLexicon, 1);

  *lexicon = (VtLexicon){ .vocabulary = vocabulary,
                          .barred = g_strdupv ((GStrv) barred),
                          .states = g_ptr_array_new (),
                          .sensors = g_ptr_array_new (),
                          .targets = g_ptr_array_new (),
                          .kinds_of_place = g_ptr_array_new (),
                          .routes = g_ptr_array_new () };

  for (guint i = 0; i < vocabulary->n_states; i++)
    offer (lexicon, lexicon->states, &vocabulary->states[i], vocabulary->states[i].name);
  for (guint i = 0; i < vocabulary->n_sensors; i++)
    offer (lexicon, lexicon->sensors, &vocabulary->sensors[i], vocabulary->sensors[i].name);
  for (guint i = 1; i < vocabulary->n_routes; i++)
    offer (lexicon, lexicon->routes, &vocabulary->routes[i], vocabulary->routes[i].name);
  for (guint i = 0; i < vocabulary->n_targets; i++)
    {
      const VtTargetWord *word = &vocabulary->targets[i];

      if (word != vocabulary->place && word != vocabulary->spot)
        offer (lexicon, word->is_kind_of_place ? lexicon->kinds_of_place : lexicon->targets, word,
               word->name);
    }

  if (lexicon->states->len == 0 || lexicon->sensors->len == 0 || lexicon->targets->len == 0)
    {
      g_set_error (error, VT_ERROR, VT_ERROR_USAGE,
                   _("Too many words are barred: a rule needs a state, a sensor and a target"));
      return NULL;
    }
  return g_steal_pointer (&lexicon);
}

void
vt_lexicon_free (VtLexicon *lexicon)
{
  g_strfreev (lexicon->barred);
  g_ptr_array_unref (lexicon->states);
  g_ptr_array_unref (lexicon->sensors);
  g_ptr_array_unref (lexicon->targets);
  g_ptr_array_unref (lexicon->kinds_of_place);
  g_ptr_array_unref (lexicon->routes);
  g_free (lexicon);
}

gboolean
vt_lexicon_allows (const VtLexicon *lexicon, const char *word)
{
  return !contains (lexicon->barred, word) && is_offered (lexicon->vocabulary, word);
}

const VtStateWord *
vt_lexicon_find_state (const VtLexicon *lexicon, const char *name)
{
  for (guint i = 0; i < lexicon->vocabulary->n_states; i++)
    if (g_str_equal (lexicon->vocabulary->states[i].name, name))
      return &lexicon->vocabulary->states[i];
  g_assert_not_reached ();
}

/* Whether @word is the target that an action under @node leaves unwritten. */
static gboolean
implies (const VtLexicon *lexicon, const VtSyntax *node, const char *word)
{
  if (node->kind == VT_SYNTAX_ACTION)
    return vt_ast_get_goal (node) == NULL
           && g_str_equal (vt_lexicon_find_state (lexicon, node->word)->default_target, word);
  for (guint i = 0; i < node->n_children; i++)
    if (implies (lexicon, node->children[i], word))
      return TRUE;
  return FALSE;
}

GStrv
vt_lexicon_list_barred (const VtLexicon *lexicon, const VtSyntax *node)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) written = vt_syntax_list_words (node);

  for (GStrv word = lexicon->barred; word != NULL && *word != NULL; word++)
    if (contains (written, *word) || implies (lexicon, node, *word))
      g_strv_builder_add (builder, *word);
  return g_strv_builder_end (builder);
}

gboolean
vt_lexicon_allows_syntax (const VtLexicon *lexicon, const VtSyntax *node, const VtSyntax *old)
{
  g_auto (GStrv) words = vt_lexicon_list_barred (lexicon, node);
  g_auto (GStrv) old_words = old != NULL ? vt_lexicon_list_barred (lexicon, old) : NULL;

  for (guint i = 0; words[i] != NULL; i++)
    if (!contains (old_words, words[i]))
      return FALSE;
  return TRUE;
}
