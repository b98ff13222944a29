#include "app/coach/vt-edit-merge.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "rules/vt-rule-edits.h"
#include "rules/vt-token.h"
#include "study/vt-diff.h"

typedef struct
{
  const VtSyntax *old, *new; /* the files before and after the edit */
  GArray *diff;              /* of their statements */
  VtRules *rules;            /* the result so far */
} Merge;

/* A param is the same whatever its value. */
static char *
identify (const VtSyntax *statement)
{
  return statement->kind == VT_SYNTAX_PARAM ? g_strconcat ("param ", statement->word, NULL)
                                            : vt_statement_quote (statement->start);
}

static GStrv
identify_all (const VtSyntax *file)
{
  GStrv keys = g_new0 (char *, file->n_children + 1);

  for (guint i = 0; i < file->n_children; i++)
    keys[i] = identify (file->children[i]);
  return keys;
}

/* The statement of @file that reads as @statement does, or NULL. */
static const VtSyntax *
find_twin (const VtSyntax *file, const VtSyntax *statement)
{
  g_autofree char *key = identify (statement);
  g_auto (GStrv) keys = identify_all (file);

  for (guint i = 0; keys[i] != NULL; i++)
    if (g_str_equal (keys[i], key))
      return file->children[i];
  return NULL;
}

/* The nearest rule of @file after @statement, or before it for a @step of -1; or NULL. Without a
 * @statement, the first. */
static const VtSyntax *
find_next_rule (const VtSyntax *file, const VtSyntax *statement, int step)
{
  gboolean is_past = statement == NULL;

  for (guint i = step > 0 ? 0 : file->n_children - 1; i < file->n_children; i += step)
    if (is_past && file->children[i]->kind == VT_SYNTAX_RULE)
      return file->children[i];
    else
      is_past |= file->children[i] == statement;
  return NULL;
}

static gboolean
refuse (const VtSyntax *statement, GError **error)
{
  g_autofree char *text = identify (statement);

  return vt_error_at (error, VT_ERROR_FAILED, NULL, 0, 0,
                      _("This needs “%s”, which is not in the text."), text);
}

static gboolean
take (Merge *merge, VtRules *edited)
{
  if (edited != NULL)
    {
      vt_rules_unref (merge->rules);
      merge->rules = edited;
    }
  return edited != NULL;
}

/* The rule of the result above which @rule belongs; NULL for the end. */
static gboolean
find_place (const Merge *merge, const VtSyntax *rule, const VtSyntax **place, GError **error)
{
  const VtSyntax *file = vt_rules_get_syntax (merge->rules);
  const VtSyntax *below = find_next_rule (merge->new, rule, 1);
  const VtSyntax *above = find_next_rule (merge->new, rule, -1);

  *place = below != NULL ? find_twin (file, below) : NULL;
  if (*place != NULL)
    return TRUE;
  if (above != NULL && find_twin (file, above) == NULL)
    return refuse (below != NULL ? below : above, error);
  *place = find_next_rule (file, above != NULL ? find_twin (file, above) : NULL, 1);
  return TRUE;
}

static VtDiffLine *
get_line (const Merge *merge, guint index)
{
  return &g_array_index (merge->diff, VtDiffLine, index);
}

static const VtSyntax *
get_statement (const Merge *merge, guint index)
{
  const VtDiffLine *line = get_line (merge, index);

  return (line->kind == VT_DIFF_REMOVED ? merge->old : merge->new)->children[line->number - 1];
}

/* The statement that the addition at @index replaces, or NULL. Its removal is struck off. */
static const VtSyntax *
claim_replaced (Merge *merge, guint index)
{
  VtSyntaxKind kind = get_statement (merge, index)->kind;

  for (guint i = index; i-- > 0 && get_line (merge, i)->kind != VT_DIFF_KEPT;)
    {
      const VtSyntax *statement = get_line (merge, i)->text ? get_statement (merge, i) : NULL;

      if (get_line (merge, i)->kind == VT_DIFF_REMOVED && statement != NULL
          && statement->kind == kind && find_twin (merge->new, statement) == NULL)
        {
          get_line (merge, i)->text = NULL;
          return statement;
        }
    }
  return NULL;
}

static gboolean
add (Merge *merge, guint index, GError **error)
{
  const VtSyntax *statement = get_statement (merge, index), *place = NULL;
  const VtSyntax *file = vt_rules_get_syntax (merge->rules);
  const VtSyntax *present = find_twin (file, statement);
  gboolean is_moved = find_twin (merge->old, statement) != NULL;
  const VtSyntax *replaced = is_moved ? NULL : claim_replaced (merge, index);

  if (present != NULL && !(is_moved && statement->kind == VT_SYNTAX_RULE))
    return TRUE;
  if (replaced != NULL && find_twin (file, replaced) == NULL)
    return refuse (replaced, error);
  if (replaced != NULL)
    return take (
        merge, vt_rules_edit_replace (merge->rules, find_twin (file, replaced), statement, error));
  if (is_moved && present == NULL)
    return refuse (statement, error);
  if (statement->kind == VT_SYNTAX_RULE && !find_place (merge, statement, &place, error))
    return FALSE;
  if (!is_moved)
    return take (merge, vt_rules_edit_insert (merge->rules, statement, place, error));
  return place == present || place == find_next_rule (file, present, 1)
         || take (merge, vt_rules_edit_move (merge->rules, present, place, error));
}

static gboolean
drop (Merge *merge, const VtSyntax *statement, GError **error)
{
  const VtSyntax *present = find_twin (vt_rules_get_syntax (merge->rules), statement);

  if (find_twin (merge->new, statement) != NULL)
    return TRUE;
  return present != NULL ? take (merge, vt_rules_edit_remove (merge->rules, present, error))
                         : refuse (statement, error);
}

/* Each step must parse, so definitions come first and go last. Rules are taken from the bottom up,
 * so that each finds the one below it in place. */
static gboolean
merge_statements (Merge *merge, GError **error)
{
  for (guint i = 0; i < merge->diff->len; i++)
    if (get_line (merge, i)->kind == VT_DIFF_ADDED
        && get_statement (merge, i)->kind != VT_SYNTAX_RULE && !add (merge, i, error))
      return FALSE;
  for (guint i = merge->diff->len; i-- > 0;)
    if (get_line (merge, i)->kind == VT_DIFF_ADDED
        && get_statement (merge, i)->kind == VT_SYNTAX_RULE && !add (merge, i, error))
      return FALSE;
  for (guint i = merge->diff->len; i-- > 0;)
    if (get_line (merge, i)->kind == VT_DIFF_REMOVED && get_line (merge, i)->text != NULL
        && !drop (merge, get_statement (merge, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
merge_values (Merge *merge, const VtRules *before, const VtRules *after, GError **error)
{
  guint count;
  const VtParam *params = vt_rules_get_params (after, &count);

  for (guint i = 0; i < count; i++)
    {
      const VtParam *param = &params[i];
      const VtParam *old = vt_rules_find_param (before, param->name, NULL);

      if (old != NULL && old->value != param->value
          && !take (merge, vt_rules_edit_param (merge->rules, param->name, param->value, error)))
        return FALSE;
    }
  return TRUE;
}

VtRules *
vt_edit_merge (const VtRules *before, VtRules *after, VtRules *onto, GError **error)
{
  if (g_str_equal (vt_rules_get_text (onto), vt_rules_get_text (before)))
    return vt_rules_ref (after);
  if (g_str_equal (vt_rules_get_checksum (onto), vt_rules_get_checksum (after)))
    return vt_rules_ref (onto);

  g_auto (GStrv) old_keys = identify_all (vt_rules_get_syntax (before));
  g_auto (GStrv) new_keys = identify_all (vt_rules_get_syntax (after));
  g_autoptr (GArray) diff =
      vt_diff_lines ((const char *const *) old_keys, (const char *const *) new_keys);
  Merge merge = { vt_rules_get_syntax (before), vt_rules_get_syntax (after), diff,
                  vt_rules_ref (onto) };

  if (!merge_values (&merge, before, after, error) || !merge_statements (&merge, error))
    g_clear_pointer (&merge.rules, vt_rules_unref);
  return merge.rules;
}
