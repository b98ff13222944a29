#include "rules/vt-rules-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-random.h"
#include "base/vt-text.h"

static void
clear_rules (gpointer data)
{
  VtRules *rules = data;

  g_clear_pointer (&rules->code, g_array_unref);
  vt_rule_source_unref (rules->source);
  g_ref_string_release (rules->text);
  g_clear_pointer (&rules->syntax, vt_syntax_unref);
  g_clear_pointer (&rules->scope, vt_rules_unref);
  g_free (rules->checksum);
  g_strfreev (rules->warnings);
  g_array_unref (rules->rules);
  g_ptr_array_unref (rules->conditions);
  g_array_unref (rules->definitions);
  g_array_unref (rules->params);
  g_array_unref (rules->removed_lines);
  g_ptr_array_unref (rules->targets);
  g_ptr_array_unref (rules->places);
  g_ptr_array_unref (rules->memories);
  g_ptr_array_unref (rules->team_slots);
  g_ptr_array_unref (rules->expressions);
  g_ptr_array_unref (rules->nodes);
  g_string_chunk_free (rules->strings);
}

static VtRules *
new_rules (VtRuleSource *source, const VtVocabulary *vocabulary)
{
  VtRules *rules = g_atomic_rc_box_new0 (VtRules);

  rules->vocabulary = vocabulary;
  rules->source = vt_rule_source_ref (source);
  rules->rules = g_array_new (FALSE, FALSE, sizeof (VtRule));
  rules->conditions = g_ptr_array_new ();
  rules->definitions = g_array_new (FALSE, FALSE, sizeof (VtDefinition));
  rules->params = g_array_new (FALSE, FALSE, sizeof (VtParam));
  rules->removed_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  rules->targets = g_ptr_array_new_with_free_func (g_free);
  rules->places = g_ptr_array_new_with_free_func (g_free);
  rules->memories = g_ptr_array_new_with_free_func (g_free);
  rules->team_slots = g_ptr_array_new_with_free_func (g_free);
  rules->expressions = g_ptr_array_new_with_free_func (g_free);
  rules->nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_node_free);
  rules->strings = g_string_chunk_new (1024);
  return rules;
}

/* Why @text is not even text, or NULL. Keeps in @rules as much of it as is. */
static VtDiagnostic *
take_text (VtRules *rules, const char *text, gsize length)
{
  VtDiagnostic problem = { .is_error = TRUE, .line = 1, .column = 1 };
  const char *end = text;

  if (length > VT_MAX_RULES_SIZE)
    problem.message =
        g_strdup_printf (_("A rule file can hold at most %d bytes"), VT_MAX_RULES_SIZE);
  else if (length >= 2
           && (memcmp (text, "\xff\xfe", 2) == 0 || memcmp (text, "\xfe\xff", 2) == 0
               || (text[0] == '\0') != (text[1] == '\0')))
    problem.message = g_strdup (_("This file is in UTF-16; save it as UTF-8"));
  else if (!g_utf8_validate_len (text, length, &end))
    problem.message =
        g_strdup (*end == '\0' ? _("This is not a text file: it has a NUL byte")
                               : _("This character is not in UTF-8, perhaps in Latin-1 or "
                                     "Windows-1252; save the file as UTF-8"));

  text += vt_byte_order_mark_length (text, end - text);
  rules->text = g_ref_string_new_len (text, end - text);
  if (problem.message == NULL)
    return NULL;

  const char *line = rules->text;
  for (const char *next; (next = vt_next_line (line)) != NULL; line = next)
    problem.line++;
  problem.column += g_utf8_strlen (line, -1);
  return g_memdup2 (&problem, sizeof problem);
}

static GPtrArray *
read_text (VtRules *rules, const GArray *params)
{
  gsize length;
  const char *text = vt_rule_source_get_text (rules->source, &length);
  VtDiagnostic *problem = take_text (rules, text, length);

  if (problem == NULL)
    return vt_rules_parse_text (rules, params);
  GPtrArray *diagnostics = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_diagnostic_free);
  g_ptr_array_add (diagnostics, problem);
  return diagnostics;
}

static char *
compute_checksum (const VtRules *rules)
{
  guint64 hash = 0;

  /* A sum, since the order of definitions means nothing. */
  for (guint i = 0; i < rules->definitions->len; i++)
    {
      const VtDefinition *definition = &g_array_index (rules->definitions, VtDefinition, i);
      hash += vt_hash_text (definition->hash, definition->name);
    }
  for (guint i = 0; i < rules->rules->len; i++)
    {
      const VtRule *rule = &g_array_index (rules->rules, VtRule, i);
      const VtNode *condition = g_ptr_array_index (rules->conditions, i);
      hash = vt_hash_mix (vt_hash_mix (hash, condition->hash), rule->order);
      hash = vt_hash_text (hash, vt_number_text (rule->seconds).text);
    }
  if (rules->condition != NULL)
    hash = vt_hash_mix (hash, rules->condition->node->hash);
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x", hash);
}

static void
remove_line (VtRules *rules, guint line)
{
  guint index = vt_rules_find_line (rules, line) - &g_array_index (rules->rules, VtRule, 0);

  g_array_remove_index (rules->rules, index);
  g_ptr_array_remove_index (rules->conditions, index);
  g_array_append_val (rules->removed_lines, line);
}

/* Takes @rules, which are new. @params and @removed_lines may be NULL. */
static VtRules *
build (VtRules *rules, const GArray *params, const GArray *removed_lines, GError **error)
{
  g_autoptr (GPtrArray) diagnostics = read_text (rules, params);
  gboolean failed = FALSE;

  rules->warnings = g_new0 (char *, diagnostics->len + 1);
  for (guint i = 0; i < diagnostics->len; i++)
    {
      const VtDiagnostic *diagnostic = g_ptr_array_index (diagnostics, i);
      rules->warnings[i] = vt_diagnostic_format (diagnostic, vt_rules_get_name (rules),
                                                 *rules->text != '\0' ? rules->text : NULL);
      failed |= diagnostic->is_error;
    }
  if (failed)
    {
      g_autofree char *message = g_strjoinv ("\n", rules->warnings);
      gsize length;
      vt_rule_source_get_text (rules->source, &length);
      g_set_error_literal (error, VT_ERROR,
                           length > VT_MAX_RULES_SIZE ? VT_ERROR_LIMIT : VT_ERROR_INVALID, message);
      vt_rules_unref (rules);
      return NULL;
    }

  for (guint i = 0; removed_lines != NULL && i < removed_lines->len; i++)
    remove_line (rules, g_array_index (removed_lines, guint, i));
  rules->checksum = compute_checksum (rules);
  vt_rules_compile (rules);
  return rules;
}

VtRules *
vt_rules_new (VtRuleSource *source, const VtVocabulary *vocabulary, GError **error)
{
  return build (new_rules (source, vocabulary), NULL, NULL, error);
}

VtRules *
vt_rules_parse (const char *name,
                const char *text,
                gsize length,
                const VtVocabulary *vocabulary,
                GError **error)
{
  g_autoptr (VtRuleSource) source = vt_rule_source_new (VT_RULE_ORIGIN_UNSAVED, name, text, length);
  return vt_rules_new (source, vocabulary, error);
}

VtRules *
vt_rules_load (GFile *file, const VtVocabulary *vocabulary, GError **error)
{
  g_autoptr (VtRuleSource) source = vt_rule_source_load (file, error);
  return source != NULL ? vt_rules_new (source, vocabulary, error) : NULL;
}

VtRules *
vt_rules_parse_condition (const char *name,
                          const char *condition,
                          const VtRules *scope,
                          const VtVocabulary *vocabulary,
                          GError **error)
{
  g_autoptr (VtRuleSource) source =
      vt_rule_source_new (VT_RULE_ORIGIN_UNSAVED, name, condition, -1);
  VtRules *rules = new_rules (source, vocabulary);

  g_assert (scope == NULL || scope->vocabulary == vocabulary);
  rules->is_condition = TRUE;
  rules->scope = scope != NULL ? vt_rules_ref ((VtRules *) scope) : NULL;
  return build (rules, scope != NULL ? scope->params : NULL, NULL, error);
}

const VtExpression *
vt_rules_get_condition (const VtRules *rules)
{
  g_assert (rules->is_condition);
  return rules->condition;
}

GPtrArray *
vt_rules_diagnose (const char *text, gsize length, const VtVocabulary *vocabulary)
{
  g_autoptr (VtRuleSource) source = vt_rule_source_new (VT_RULE_ORIGIN_UNSAVED, "", text, length);
  g_autoptr (VtRules) rules = new_rules (source, vocabulary);
  return read_text (rules, NULL);
}

VtRules *
vt_rules_ref (VtRules *rules)
{
  return g_atomic_rc_box_acquire (rules);
}

void
vt_rules_unref (VtRules *rules)
{
  g_atomic_rc_box_release_full (rules, clear_rules);
}

const VtParam *
vt_rules_find_param (const VtRules *rules, const char *name, GError **error)
{
  const GArray *params = rules->params;
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = vt_token_fold (&(VtToken){ .start = valid, .end = strchr (valid, 0) });
  g_autofree const char **names = g_new0 (const char *, params->len + 1);

  for (guint i = 0; i < params->len; i++)
    {
      names[i] = g_array_index (params, VtParam, i).name;
      if (g_str_equal (names[i], folded))
        return &g_array_index (params, VtParam, i);
    }

  g_autofree char *list = g_strjoinv (", ", (GStrv) names);
  if (params->len == 0)
    vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (rules), 0, 0,
                 _("There is no param “%s”; the file has none"), valid);
  else
    vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (rules), 0, 0,
                 _("There is no param “%s”; the file has %s"), valid, list);
  return NULL;
}

VtRules *
vt_rules_with_param (const VtRules *rules, const char *name, double value, GError **error)
{
  const VtParam *param = vt_rules_find_param (rules, name, error);

  if (param == NULL)
    return NULL;
  if (param->has_range && !(value >= param->low && value <= param->high))
    {
      vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (rules), param->line, 0,
                   _("%s lies outside the range %s..%s of “%s”"), vt_number_text (value).text,
                      vt_number_text (param->low).text, vt_number_text (param->high).text,
                      param->name);
      return NULL;
    }

  g_autoptr (GArray) params = g_array_copy (rules->params);
  g_array_index (params, VtParam, param - &g_array_index (rules->params, VtParam, 0)).value = value;
  return build (new_rules (rules->source, rules->vocabulary), params, rules->removed_lines, error);
}

VtRules *
vt_rules_without_line (const VtRules *rules, guint line, GError **error)
{
  if (vt_rules_find_line (rules, line) == NULL)
    {
      vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (rules), line, 0,
                   _("There is no rule in this line to leave out"));
      return NULL;
    }

  g_autoptr (GArray) removed_lines = g_array_copy (rules->removed_lines);
  g_array_append_val (removed_lines, line);
  return build (new_rules (rules->source, rules->vocabulary), rules->params, removed_lines, error);
}

VtRules *
vt_rules_with_name (const VtRules *rules, const char *name)
{
  g_autoptr (VtRuleSource) source =
      vt_rule_source_new (VT_RULE_ORIGIN_UNSAVED, name, rules->text, -1);
  return vt_rules_with_source (rules, source);
}

VtRules *
vt_rules_with_source (const VtRules *rules, VtRuleSource *source)
{
  g_assert (g_str_has_suffix (vt_rule_source_get_text (source, NULL), rules->text));
  return build (new_rules (source, rules->vocabulary), rules->params, rules->removed_lines, NULL);
}

const VtVocabulary *
vt_rules_get_vocabulary (const VtRules *rules)
{
  return rules->vocabulary;
}

VtRuleSource *
vt_rules_get_source (const VtRules *rules)
{
  return rules->source;
}

const char *
vt_rules_get_name (const VtRules *rules)
{
  return vt_rule_source_get_name (rules->source);
}

const char *
vt_rules_get_text (const VtRules *rules)
{
  return rules->text;
}

const char *
vt_rules_get_checksum (const VtRules *rules)
{
  return rules->checksum;
}

const char *const *
vt_rules_get_warnings (const VtRules *rules)
{
  return (const char *const *) rules->warnings;
}

const VtSyntax *
vt_rules_get_syntax (const VtRules *rules)
{
  g_assert (!rules->is_condition);
  return rules->syntax;
}

const VtSyntax *
vt_rules_find_statement (const VtRules *rules, guint line)
{
  const VtSyntax *file = vt_rules_get_syntax (rules);

  for (guint i = 0; i < file->n_children; i++)
    if (file->children[i]->line == line)
      return file->children[i];
  return NULL;
}

static gconstpointer
get_pointers (const GPtrArray *array, guint *count)
{
  *count = array->len;
  return array->pdata;
}

const VtPlace *const *
vt_rules_get_places (const VtRules *rules, guint *count)
{
  return get_pointers (rules->places, count);
}

const VtRuleSlot *const *
vt_rules_get_memories (const VtRules *rules, guint *count)
{
  return get_pointers (rules->memories, count);
}

const VtRuleSlot *const *
vt_rules_get_team_slots (const VtRules *rules, guint *count)
{
  return get_pointers (rules->team_slots, count);
}

/* Never NULL, which even a count of 0 may not be added to. */
static gconstpointer
get_elements (const GArray *array, guint *count)
{
  *count = array->len;
  return array->data != NULL ? (gconstpointer) array->data : array;
}

const VtRule *
vt_rules_get_rules (const VtRules *rules, guint *count)
{
  return get_elements (rules->rules, count);
}

const VtRule *
vt_rules_find_line (const VtRules *rules, guint line)
{
  for (guint i = 0; i < rules->rules->len; i++)
    if (g_array_index (rules->rules, VtRule, i).line == line)
      return &g_array_index (rules->rules, VtRule, i);
  return NULL;
}

const VtParam *
vt_rules_get_params (const VtRules *rules, guint *count)
{
  return get_elements (rules->params, count);
}

const guint *
vt_rules_get_removed_lines (const VtRules *rules, guint *count)
{
  return get_elements (rules->removed_lines, count);
}

guint
vt_rules_count_targets (const VtRules *rules)
{
  return rules->targets->len;
}

const VtTarget *
vt_rules_get_target (const VtRules *rules, guint index)
{
  return g_ptr_array_index (rules->targets, index);
}
