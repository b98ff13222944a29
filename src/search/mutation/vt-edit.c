#include "search/mutation/vt-edit.h"

#include "rules/vt-rule-edits.h"
#include "search/mutation/vt-ast.h"

static VtSyntax *
ref (const VtSyntax *node)
{
  return node != NULL ? vt_syntax_ref (node) : NULL;
}

VtEdit *
vt_edit_copy (const VtEdit *parts)
{
  VtEdit *edit = g_new (VtEdit, 1);

  *edit = (VtEdit){ parts->kind, ref (parts->old), ref (parts->new), ref (parts->above),
                    ref (parts->place) };
  return edit;
}

void
vt_edit_free (VtEdit *edit)
{
  g_clear_pointer (&edit->old, vt_syntax_unref);
  g_clear_pointer (&edit->new, vt_syntax_unref);
  g_clear_pointer (&edit->above, vt_syntax_unref);
  g_clear_pointer (&edit->place, vt_syntax_unref);
  g_free (edit);
}

/* @node as text, without spaces and brackets. */
static char *
squeeze (const VtSyntax *node)
{
  char *text = vt_syntax_to_string (node), *end = text;

  for (const char *c = text; *c != '\0'; c++)
    if (strchr (" \t()", *c) == NULL)
      *end++ = *c;
  *end = '\0';
  return text;
}

static const VtSyntax *
find_statement (const VtRules *rules, const VtSyntax *like)
{
  const VtSyntax *file = vt_rules_get_syntax (rules);

  if (like == NULL)
    return NULL;
  for (guint i = 0; i < file->n_children; i++)
    if (vt_ast_equal (file->children[i], like))
      return file->children[i];

  /* A tree that was built may read back as another: -1 as a negation, or two "and"s as one. */
  g_autofree char *wanted = squeeze (like);
  for (guint i = 0; i < file->n_children; i++)
    {
      g_autofree char *text = squeeze (file->children[i]);

      if (g_str_equal (text, wanted))
        return file->children[i];
    }
  return NULL;
}

/* A rule that another edit has changed is still known by its condition. */
static const VtSyntax *
find_neighbour (const VtRules *rules, const VtSyntax *like)
{
  const VtSyntax *file = vt_rules_get_syntax (rules), *same = find_statement (rules, like);

  for (guint i = 0; like != NULL && same == NULL && i < file->n_children; i++)
    {
      const VtSyntax *rule = file->children[i];

      if (rule->kind == VT_SYNTAX_RULE && rule->n_children == like->n_children
          && (rule->n_children == 1 || vt_ast_equal (rule->children[0], like->children[0])))
        same = rule;
    }
  return same;
}

/* Puts @next, which may be NULL, in the place of *@rules. */
static gboolean
advance (VtRules **rules, VtRules *next)
{
  vt_rules_unref (*rules);
  *rules = next;
  return next != NULL;
}

/* A definition that @before used and @rules do not. */
static const VtSyntax *
find_orphan (const VtRules *rules, const VtRules *before)
{
  const VtSyntax *file = vt_rules_get_syntax (rules);

  for (guint i = 0; i < file->n_children; i++)
    {
      const VtSyntax *statement = file->children[i];

      if (statement->kind != VT_SYNTAX_RULE && !vt_ast_names (file, statement->word)
          && vt_ast_names (vt_rules_get_syntax (before), statement->word))
        return statement;
    }
  return NULL;
}

static guint
count_warnings (const VtRules *rules)
{
  return g_strv_length ((GStrv) vt_rules_get_warnings (rules));
}

static VtRules *
splice (const VtEdit *edit, const VtRules *rules)
{
  const VtSyntax *old = find_statement (rules, edit->old);
  const VtSyntax *above = find_neighbour (rules, edit->above);

  if ((old == NULL) != (edit->old == NULL) || (above == NULL) != (edit->above == NULL)
      || (old != NULL && old == above))
    return NULL;
  switch (edit->kind)
    {
    case VT_EDIT_ADD:
      return vt_rules_edit_insert (rules, edit->new, above, NULL);
    case VT_EDIT_REMOVE:
      return vt_rules_edit_remove (rules, old, NULL);
    case VT_EDIT_MOVE:
      return vt_rules_edit_move (rules, old, above, NULL);
    default:
      return vt_rules_edit_replace (rules, old, edit->new, NULL);
    }
}

VtRules *
vt_edit_apply (const VtEdit *edit, const VtRules *rules)
{
  g_autoptr (VtRules) result = vt_rules_ref ((VtRules *) rules);

  if (edit->place != NULL && find_statement (rules, edit->place) == NULL
      && !advance (&result, vt_rules_edit_insert (result, edit->place, NULL, NULL)))
    return NULL;
  if (!advance (&result, splice (edit, result)))
    return NULL;
  for (const VtSyntax *orphan; (orphan = find_orphan (result, rules)) != NULL;)
    if (!advance (&result, vt_rules_edit_remove (result, orphan, NULL)))
      return NULL;

  if (count_warnings (result) > count_warnings (rules)
      || (edit->new != NULL &&find_statement (result, edit->new) == NULL)
      || g_str_equal (vt_rules_get_checksum (result), vt_rules_get_checksum (rules)))
    return NULL;
  return g_steal_pointer (&result);
}

guint
vt_edit_find_line (const VtRules *rules, const VtSyntax *like)
{
  const VtSyntax *statement = find_statement (rules, like);

  return statement != NULL ? statement->line : 0;
}

guint
vt_edit_find_line_above (const VtEdit *edit, const VtRules *rules)
{
  const VtSyntax *above = find_neighbour (rules, edit->above);

  return above != NULL ? above->line : 0;
}

static int
count_nodes (const VtSyntax *node)
{
  return node != NULL ? (int) vt_ast_count_nodes (node) : 0;
}

int
vt_edit_measure_growth (const VtEdit *edit)
{
  if (edit->kind == VT_EDIT_MOVE)
    return 0;
  return count_nodes (edit->new) + count_nodes (edit->place) - count_nodes (edit->old);
}

/* Adds a copy of *@parts for each simpler form of its node at @field. */
static void
add_simpler (GPtrArray *edits, const VtLexicon *lexicon, VtEdit *parts, VtSyntax **field)
{
  if (*field == NULL)
    return;

  VtSyntax *whole = *field, *place = parts->place;
  g_autoptr (GPtrArray) simpler = vt_ast_list_simpler (whole);
  for (guint i = 0; i < simpler->len; i++)
    {
      *field = simpler->pdata[i];
      if (place != NULL && !vt_ast_names (parts->new, place->word))
        parts->place = NULL;
      if (vt_lexicon_allows_syntax (lexicon, parts->new, parts->old))
        g_ptr_array_add (edits, vt_edit_copy (parts));
      parts->place = place;
    }
  *field = whole;
}

GPtrArray *
vt_edit_list_simpler (const VtEdit *edit, const VtLexicon *lexicon)
{
  GPtrArray *edits = vt_edit_array_new ();
  VtEdit parts = *edit;

  add_simpler (edits, lexicon, &parts, &parts.new);
  add_simpler (edits, lexicon, &parts, &parts.place);
  return edits;
}

GVariant *
vt_edit_to_variant (const VtEdit *edit, const VtRules *rules)
{
  g_autoptr (VtRules) after = vt_edit_apply (edit, rules);

  if (after == NULL)
    return NULL;
  return g_variant_new (VT_EDIT_VARIANT_TYPE, edit->kind, vt_edit_find_line (rules, edit->old),
                        vt_edit_find_line_above (edit, rules), vt_rules_get_text (after),
                        vt_edit_find_line (after, edit->new),
                        vt_edit_find_line (after, edit->place));
}

VtEdit *
vt_edit_from_variant (GVariant *variant, const VtRules *rules)
{
  guint kind, old, above, new, place;
  const char *text;

  g_variant_get (variant, "(uuu&suu)", &kind, &old, &above, &text, &new, &place);
  g_autoptr (VtRules) after =
      vt_rules_parse ("", text, strlen (text), vt_rules_get_vocabulary (rules), NULL);
  if (after == NULL)
    return NULL;
  return vt_edit_copy (&(VtEdit){ kind, (VtSyntax *) vt_rules_find_statement (rules, old),
                                  (VtSyntax *) vt_rules_find_statement (after, new),
                                  (VtSyntax *) vt_rules_find_statement (rules, above),
                                  (VtSyntax *) vt_rules_find_statement (after, place) });
}
