#include "search/mutation/vt-stock.h"

#include "base/vt-file.h"
#include "rules/vt-rule-edits.h"
#include "search/mutation/vt-ast.h"
#include "sim/vt-words.h"

/* Whether @statement is free of barred words, and so is each place that it names. */
static gboolean
is_allowed (const VtSyntax *statement, const VtRules *rules, const VtLexicon *lexicon)
{
  g_autoptr (VtSyntax) expanded = vt_ast_expand (statement, rules);

  if (expanded == NULL || !vt_lexicon_allows_syntax (lexicon, expanded, NULL))
    return FALSE;

  g_autoptr (GPtrArray) nodes = vt_syntax_list_nodes (expanded);
  for (guint i = 0; i < nodes->len; i++)
    {
      const VtSyntax *node = nodes->pdata[i];

      if (node->kind == VT_SYNTAX_PLACE_NAME
          && !is_allowed (vt_ast_find_definition (rules, node->word), rules, lexicon))
        return FALSE;
    }
  return TRUE;
}

/* @action with another state, which goes to the same target; NULL if it runs from that. */
static VtSyntax *
replace_state (const VtSyntax *action, const VtLexicon *lexicon)
{
  const VtStateWord *old = vt_lexicon_find_state (lexicon, action->word);
  const VtSyntax *goal = vt_ast_get_goal (action);
  const VtStateWord *plain = &lexicon->vocabulary->states[VT_STATE_EXPLORE];
  g_autoptr (GPtrArray) clauses = g_ptr_array_new ();

  if (goal != NULL ? g_str_equal (goal->word, "from") : old->runs_away)
    return NULL;
  if (!vt_lexicon_allows (lexicon, plain->name))
    plain = lexicon->states->pdata[0];
  g_ptr_array_add (clauses, vt_ast_new (VT_SYNTAX_CLAUSE, "to",
                                        goal != NULL ? vt_syntax_ref (goal->children[0])
                                                     : vt_ast_new (VT_SYNTAX_TARGET,
                                                                   old->default_target, NULL)));
  for (guint i = 0; i < action->n_children; i++)
    if (action->children[i] != goal)
      g_ptr_array_add (clauses, vt_syntax_ref (action->children[i]));
  return vt_syntax_newv (VT_SYNTAX_ACTION, VT_VALUE_NUMBER, plain->name,
                         (VtSyntax **) clauses->pdata, clauses->len);
}

/* What stands in for a barred place: the plain target that it was sought around. */
static VtSyntax *
find_landmark (const VtSyntax *place, const VtRules *rules)
{
  const VtVocabulary *vocabulary = vt_rules_get_vocabulary (rules);

  if (place->kind == VT_SYNTAX_PLACE_NAME)
    return find_landmark (vt_ast_find_definition (rules, place->word)->children[1], rules);
  if (place->n_children > 0)
    return find_landmark (place->children[place->n_children - 1], rules);
  for (guint i = 0; i < vocabulary->n_targets; i++)
    if (vocabulary->targets[i].is_kind_of_place
        && g_str_equal (vocabulary->targets[i].name, place->word))
      return vt_ast_new (VT_SYNTAX_TARGET, "here", NULL);
  return vt_syntax_ref (place);
}

/* Takes @rule, and gives it back with @new, which is taken and may be NULL, for its part @old. */
static VtSyntax *
amend (VtSyntax *rule, const VtSyntax *old, VtSyntax *new)
{
  g_autoptr (VtSyntax) before = rule;

  return vt_ast_replace (before, old, new);
}

/* @statement written out, with the barred parts of its action replaced or left out; or NULL. */
static VtSyntax *
make_stock_statement (const VtSyntax *statement, const VtRules *rules, const VtLexicon *lexicon)
{
  g_autoptr (VtSyntax) result = vt_ast_expand (statement, rules);

  if (result == NULL)
    return NULL;
  if (result->kind == VT_SYNTAX_RULE
      && !vt_lexicon_allows (lexicon, vt_ast_get_action (result)->word))
    {
      VtSyntax *action = replace_state (vt_ast_get_action (result), lexicon);

      if (action == NULL)
        return NULL;
      result = amend (result, vt_ast_get_action (result), action);
    }
  for (guint i = result->kind == VT_SYNTAX_RULE ? vt_ast_get_action (result)->n_children : 0;
       i-- > 0;)
    {
      const VtSyntax *action = vt_ast_get_action (result), *clause = action->children[i];

      if (is_allowed (clause, rules, lexicon))
        continue;
      if (clause == vt_ast_get_goal (action))
        result = amend (result, clause->children[0], find_landmark (clause->children[0], rules));
      else
        result = amend (result, clause, NULL);
    }
  return is_allowed (result, rules, lexicon) ? g_steal_pointer (&result) : NULL;
}

/* The places, and then the rules with their "then"s lined up. */
static GString *
print_stock (GPtrArray *statements)
{
  g_autoptr (GPtrArray) heads = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);
  int width = 0;

  for (guint i = 0; i < statements->len; i++)
    {
      const VtSyntax *statement = statements->pdata[i];
      gboolean is_when = statement->kind == VT_SYNTAX_RULE && statement->n_children == 2;

      g_ptr_array_add (heads, vt_syntax_to_string (is_when ? statement->children[0] : statement));
      if (is_when)
        width = MAX (width, (int) strlen (heads->pdata[i]));
      if (statement->kind == VT_SYNTAX_PLACE)
        g_string_append_printf (text, "%s\n", (char *) heads->pdata[i]);
    }
  if (text->len > 0)
    g_string_append_c (text, '\n');
  for (guint i = 0; i < statements->len; i++)
    {
      const VtSyntax *statement = statements->pdata[i];

      if (statement->kind != VT_SYNTAX_RULE)
        continue;

      g_autofree char *action = vt_syntax_to_string (vt_ast_get_action (statement));
      if (statement->n_children == 2)
        g_string_append_printf (text, "when %-*s  then %s\n", width, (char *) heads->pdata[i],
                                action);
      else
        g_string_append_printf (text, "otherwise %s\n", action);
    }
  return text;
}

/* A statement that gets a warning: an unused place, or a rule that only a param let fire. */
static const VtSyntax *
find_waste (const VtRules *rules)
{
  const char *text = vt_rules_get_text (rules);
  g_autoptr (GPtrArray) warnings =
      vt_rules_diagnose (text, strlen (text), vt_rules_get_vocabulary (rules));

  if (warnings->len == 0)
    return NULL;
  return vt_rules_find_statement (rules, ((VtDiagnostic *) warnings->pdata[0])->line);
}

VtRules *
vt_stock_make (const VtRules *rules, const VtLexicon *lexicon)
{
  const VtSyntax *file = vt_rules_get_syntax (rules);
  g_autoptr (GPtrArray) statements = vt_ast_array_new ();

  for (guint i = 0; i < file->n_children; i++)
    if (file->children[i]->kind == VT_SYNTAX_RULE || file->children[i]->kind == VT_SYNTAX_PLACE)
      {
        VtSyntax *statement = make_stock_statement (file->children[i], rules, lexicon);

        if (statement != NULL)
          g_ptr_array_add (statements, statement);
      }

  g_autoptr (GString) text = print_stock (statements);
  g_autoptr (VtRules) stock =
      vt_rules_parse (vt_rules_get_name (rules), text->str, text->len, lexicon->vocabulary, NULL);
  for (const VtSyntax *waste; stock != NULL && (waste = find_waste (stock)) != NULL;)
    {
      g_autoptr (VtRules) longer = stock;

      stock = vt_rules_edit_remove (longer, waste, NULL);
    }

  guint n_rules = 0;
  if (stock != NULL)
    vt_rules_get_rules (stock, &n_rules);
  return n_rules > 0 ? g_steal_pointer (&stock) : NULL;
}

static gboolean
play_alike (gconstpointer a, gconstpointer b)
{
  return g_str_equal (vt_rules_get_checksum (a), vt_rules_get_checksum (b));
}

gboolean
vt_stock_add (GPtrArray *files, VtRules *rules)
{
  if (rules == NULL || g_ptr_array_find_with_equal_func (files, rules, play_alike, NULL))
    return FALSE;
  g_ptr_array_add (files, vt_rules_ref (rules));
  return TRUE;
}

GPtrArray *
vt_stock_load_builtin (void)
{
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_RULES);
  GPtrArray *files = vt_stock_array_new ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GFile) file = vt_builtin_get (VT_BUILTIN_RULES, names[i]);
      g_autoptr (VtRules) rules = vt_rules_load (file, vt_game_vocabulary (), NULL);

      vt_stock_add (files, rules);
    }
  return files;
}

VtRules *
vt_stock_parse (const char *name, const char *text)
{
  return vt_rules_parse (name, text, strlen (text), vt_game_vocabulary (), NULL);
}
