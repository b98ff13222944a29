#include "search/mutation/vt-ast.h"

/* Lets within lets can double a statement's length with each line. */
#define MAX_EXPANDED_NODES 120

VtSyntax *
vt_ast_new (VtSyntaxKind kind, const char *word, VtSyntax *child)
{
  return vt_syntax_new (kind, VT_VALUE_NUMBER, word, child, NULL);
}

VtSyntax *
vt_ast_new_rule (VtSyntax *condition, VtSyntax *action)
{
  if (condition == NULL)
    return vt_ast_new (VT_SYNTAX_RULE, "otherwise", action);
  return vt_syntax_new (VT_SYNTAX_RULE, VT_VALUE_NUMBER, "when", condition, action, NULL);
}

VtSyntax *
vt_ast_join (VtSyntax *a, const char *and_or, VtSyntax *b)
{
  if (a == NULL)
    return b;
  if (a->kind != VT_SYNTAX_LOGIC || !g_str_equal (a->word, and_or))
    return vt_syntax_new (VT_SYNTAX_LOGIC, VT_VALUE_TRUTH, and_or, a, b, NULL);

  VtSyntax *longer = vt_syntax_splice (a, a->n_children, 0, b);
  vt_syntax_unref (a);
  return longer;
}

const VtSyntax *
vt_ast_get_condition (const VtSyntax *rule)
{
  return rule->n_children == 2 ? rule->children[0] : NULL;
}

const VtSyntax *
vt_ast_get_action (const VtSyntax *rule)
{
  g_assert (rule->kind == VT_SYNTAX_RULE);
  return rule->children[rule->n_children - 1];
}

const VtSyntax *
vt_ast_get_goal (const VtSyntax *action)
{
  static const char *const little_words[] = { "", "to", "at", "from", NULL };

  if (action->n_children > 0 && g_strv_contains (little_words, action->children[0]->word))
    return action->children[0];
  return NULL;
}

VtSyntax *
vt_ast_replace (const VtSyntax *root, const VtSyntax *old, VtSyntax *replacement)
{
  while (old != root)
    {
      const VtSyntax *parent = vt_syntax_find_parent (root, old);
      guint index = 0;

      while (parent->children[index] != old)
        index++;
      replacement = vt_syntax_splice (parent, index, 1, replacement);
      old = parent;
    }
  return replacement;
}

gboolean
vt_ast_equal (const VtSyntax *a, const VtSyntax *b)
{
  if (a->kind != b->kind || a->n_children != b->n_children)
    return FALSE;
  if (a->kind == VT_SYNTAX_NUMBER)
    return a->number == b->number;
  for (guint i = 0; i < a->n_children; i++)
    if (!vt_ast_equal (a->children[i], b->children[i]))
      return FALSE;
  return g_str_equal (a->word, b->word);
}

guint
vt_ast_count_nodes (const VtSyntax *node)
{
  guint count = 1;

  for (guint i = 0; i < node->n_children; i++)
    count += vt_ast_count_nodes (node->children[i]);
  return count;
}

gboolean
vt_ast_names (const VtSyntax *node, const char *name)
{
  if (node->kind == VT_SYNTAX_NAME || node->kind == VT_SYNTAX_PLACE_NAME)
    return g_str_equal (node->word, name);
  for (guint i = 0; i < node->n_children; i++)
    if (vt_ast_names (node->children[i], name))
      return TRUE;
  return FALSE;
}

const VtSyntax *
vt_ast_find_definition (const VtRules *rules, const char *name)
{
  const VtSyntax *file = vt_rules_get_syntax (rules);

  for (guint i = 0; i < file->n_children; i++)
    if (file->children[i]->kind != VT_SYNTAX_RULE && g_str_equal (file->children[i]->word, name))
      return file->children[i];
  return NULL;
}

static VtSyntax *
expand (const VtSyntax *node, const VtRules *rules, guint *n_nodes)
{
  if (++*n_nodes > MAX_EXPANDED_NODES)
    return NULL;
  if (node->kind == VT_SYNTAX_NAME)
    return expand (vt_ast_find_definition (rules, node->word)->children[0], rules, n_nodes);
  if (node->kind == VT_SYNTAX_NUMBER)
    return vt_syntax_new_number (node->number);

  g_autoptr (GPtrArray) children = vt_ast_array_new ();
  for (guint i = 0; i < node->n_children; i++)
    {
      VtSyntax *child = expand (node->children[i], rules, n_nodes);

      if (child == NULL)
        return NULL;
      g_ptr_array_add (children, child);
    }
  g_ptr_array_set_free_func (children, NULL);
  return vt_syntax_newv (node->kind, node->type, node->word, (VtSyntax **) children->pdata,
                         children->len);
}

VtSyntax *
vt_ast_expand (const VtSyntax *node, const VtRules *rules)
{
  guint n_nodes = 0;

  return expand (node, rules, &n_nodes);
}

GPtrArray *
vt_ast_list_simpler (const VtSyntax *statement)
{
  g_autoptr (GPtrArray) nodes = vt_syntax_list_nodes (statement);
  GPtrArray *simpler = vt_ast_array_new ();

  for (guint i = 1; i < nodes->len; i++)
    {
      const VtSyntax *node = nodes->pdata[i];
      const VtSyntax *parent = vt_syntax_find_parent (statement, node);

      if (parent->kind == VT_SYNTAX_LOGIC || node->kind == VT_SYNTAX_CLAUSE)
        g_ptr_array_add (simpler, vt_ast_replace (statement, node, NULL));
      else if (node->kind == VT_SYNTAX_TARGET && node->n_children > 0)
        g_ptr_array_add (
            simpler, vt_ast_replace (statement, node, vt_ast_new (node->kind, node->word, NULL)));
    }
  return simpler;
}
