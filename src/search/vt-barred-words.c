#include "search/vt-barred-words.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "rules/vt-keywords.h"

/* The words that vt_syntax_list_words() can find; or only the @spatial ones. */
static GPtrArray *
list_words (const VtVocabulary *vocabulary, gboolean spatial)
{
  static const char *const clauses[] = { "via", "facing", "for", "from", NULL };
  GPtrArray *words = g_ptr_array_new ();
  guint n_keywords;
  const VtKeyword *keywords = vt_keywords_list (&n_keywords);

  for (guint i = 0; i < vocabulary->n_sensors; i++)
    if (!spatial || vocabulary->sensors[i].spatial)
      g_ptr_array_add (words, (char *) vocabulary->sensors[i].name);
  for (guint i = 0; i < vocabulary->n_targets; i++)
    if (!spatial || vocabulary->targets[i].spatial || vocabulary->targets[i].is_kind_of_place)
      g_ptr_array_add (words, (char *) vocabulary->targets[i].name);
  for (guint i = 0; i < vocabulary->n_routes; i++)
    if (!spatial || vocabulary->routes[i].spatial)
      g_ptr_array_add (words, (char *) vocabulary->routes[i].name);
  for (guint i = 0; i < vocabulary->n_states && !spatial; i++)
    g_ptr_array_add (words, (char *) vocabulary->states[i].name);
  for (guint i = 0; i < n_keywords && !spatial; i++)
    if (keywords[i].kind == VT_KEYWORD_FUNCTION || g_strv_contains (clauses, keywords[i].name))
      g_ptr_array_add (words, (char *) keywords[i].name);
  g_ptr_array_add (words, (char *) "place");
  return words;
}

static void
refuse (const char *word, const char *const *known, GError **error)
{
  const char *suggestion = vt_name_suggest (word, known);

  if (suggestion != NULL)
    vt_error_at (error, VT_ERROR_USAGE, NULL, 0, 0,
                 _("“%s” is not a word that can be barred; did you mean “%s”?"), word, suggestion);
  else
    vt_error_at (
        error, VT_ERROR_USAGE, NULL, 0, 0,
        _("“%s” is not a word that can be barred; those are the states, sensors, targets, "
                   "routes and functions that “vantage-cli reference” lists, and “space”"),
           word);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
vt_barred_words_parse (const char *const *lists, const VtVocabulary *vocabulary, GError **error)
{
  g_autoptr (GPtrArray) known = list_words (vocabulary, FALSE);
  g_autoptr (GPtrArray) spatial = list_words (vocabulary, TRUE);
  g_autoptr (GPtrArray) barred = g_ptr_array_new ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *joined = lists != NULL ? g_strjoinv (",", (char **) lists) : g_strdup ("");
  g_autofree char *folded = g_ascii_strdown (joined, -1);
  g_auto (GStrv) words = g_strsplit_set (folded, ", \t", -1);

  g_ptr_array_add (known, (char *) VT_SPACE_WORD);
  g_ptr_array_add (known, NULL);
  for (guint i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], VT_SPACE_WORD))
      g_ptr_array_extend (barred, spatial, NULL, NULL);
    else if (g_strv_contains ((const char *const *) known->pdata, words[i]))
      g_ptr_array_add (barred, words[i]);
    else if (words[i][0] != '\0')
      {
        refuse (words[i], (const char *const *) known->pdata, error);
        return NULL;
      }

  g_ptr_array_sort (barred, compare_words);
  for (guint i = 0; i < barred->len; i++)
    if (i == 0 || !g_str_equal (barred->pdata[i], barred->pdata[i - 1]))
      g_strv_builder_add (builder, barred->pdata[i]);
  return g_strv_builder_end (builder);
}
