#include "search/mutation/vt-donors.h"

#include "search/mutation/vt-ast.h"

/* Of so many of the donors' rules, the most alike lends its action. */
#define HOMOLOGUE_TRIES 12

static const char *
get_name (gconstpointer row)
{
  G_STATIC_ASSERT (offsetof (VtTargetWord, name) == 0 && offsetof (VtRouteWord, name) == 0);
  return *(const char *const *) row;
}

/* Adds to @found the row of @words, if there is one, for each node of @kind in @donor. */
static void
list_written (const VtRules *donor, GPtrArray *words, VtSyntaxKind kind, GPtrArray *found)
{
  g_autoptr (GPtrArray) nodes = vt_syntax_list_nodes (vt_rules_get_syntax (donor));

  for (guint i = 0; i < nodes->len; i++)
    {
      const VtSyntax *node = nodes->pdata[i];

      for (guint row = 0; node->kind == kind && row < words->len; row++)
        if (g_str_equal (get_name (words->pdata[row]), node->word))
          g_ptr_array_add (found, words->pdata[row]);
    }
}

const char *
vt_donors_pick_name (VtPhraser *phraser, GPtrArray *words, VtSyntaxKind kind)
{
  g_autoptr (GPtrArray) written = g_ptr_array_new ();

  if (phraser->donors->len > 0 && vt_phraser_chance (phraser, 0.5))
    for (guint i = 0; i < phraser->donors->len; i++)
      list_written (phraser->donors->pdata[i], words, kind, written);
  return get_name (vt_phraser_pick (phraser, written->len > 0 ? written : words));
}

VtSyntax *
vt_donors_borrow (VtPhraser *phraser, const VtRules *donor, const VtSyntax *node)
{
  const VtSyntax *file = vt_rules_get_syntax (donor);

  for (guint i = 0; i < file->n_children; i++)
    if (file->children[i]->kind == VT_SYNTAX_PLACE && vt_ast_names (node, file->children[i]->word))
      {
        g_clear_pointer (&phraser->place, vt_syntax_unref);
        phraser->place = vt_ast_expand (file->children[i], donor);
      }
  return vt_ast_expand (node, donor);
}

const VtSyntax *
vt_donors_pick_rule (VtPhraser *phraser, const VtRules **donor, double *depth)
{
  guint count;

  *donor = vt_phraser_pick (phraser, phraser->donors);
  const VtRule *rules = vt_rules_get_rules (*donor, &count);
  guint index = vt_random_below (phraser->random, count);
  if (depth != NULL)
    *depth = (double) index / MAX (count - 1, 1);
  return vt_rules_find_statement (*donor, rules[index].line);
}

VtSyntax *
vt_donors_borrow_rule (VtPhraser *phraser, double *depth)
{
  const VtRules *donor;

  if (phraser->donors->len == 0)
    return NULL;

  const VtSyntax *rule = vt_donors_pick_rule (phraser, &donor, depth);
  return vt_donors_borrow (phraser, donor, rule);
}

/* Jaccard's index of the words of two rules. */
static double
measure_likeness (const VtSyntax *a, const VtSyntax *b)
{
  g_auto (GStrv) first = vt_syntax_list_words (a), second = vt_syntax_list_words (b);
  guint shared = 0;

  for (GStrv word = first; *word != NULL; word++)
    shared += g_strv_contains ((const char *const *) second, *word);
  return (double) shared / (g_strv_length (first) + g_strv_length (second) - shared);
}

VtSyntax *
vt_donors_borrow_action (VtPhraser *phraser, const VtSyntax *rule)
{
  g_autoptr (VtSyntax) own = vt_ast_expand (rule, phraser->rules);
  const VtRules *donor = NULL;
  const VtSyntax *chosen = NULL;
  double most = 0;

  for (guint i = 0; own != NULL && phraser->donors->len > 0 && i < HOMOLOGUE_TRIES; i++)
    {
      const VtRules *file;
      const VtSyntax *other = vt_donors_pick_rule (phraser, &file, NULL);
      double likeness = measure_likeness (own, other);

      if (likeness > most && !vt_ast_equal (vt_ast_get_action (own), vt_ast_get_action (other)))
        {
          most = likeness;
          chosen = other;
          donor = file;
        }
    }
  return chosen != NULL ? vt_donors_borrow (phraser, donor, vt_ast_get_action (chosen)) : NULL;
}

const char *
vt_donors_find_little_word (const VtPhraser *phraser, const VtStateWord *state)
{
  for (guint i = 0; i < phraser->donors->len; i++)
    {
      const VtSyntax *file = vt_rules_get_syntax (phraser->donors->pdata[i]);

      for (guint j = 0; j < file->n_children; j++)
        if (file->children[j]->kind == VT_SYNTAX_RULE)
          {
            const VtSyntax *action = vt_ast_get_action (file->children[j]);

            if (g_str_equal (action->word, state->name) && vt_ast_get_goal (action) != NULL)
              return vt_ast_get_goal (action)->word;
          }
    }
  return "";
}
