/* The statements of a rule file, and the checks on the file as a whole. */

#include "base/vt-random.h"
#include "base/vt-text.h"
#include "rules/vt-keywords.h"
#include "rules/vt-parser.h"

/* Each chance() is seeded by its own statement alone, so that other edits leave its luck be. */
static void
end_statement (VtParser *parser, guint64 hash, const char *expectation)
{
  if (parser->at.token.kind != VT_TOKEN_END)
    vt_parser_expected (parser, expectation);
  for (guint i = 0; i < parser->at.chances->len; i++)
    ((VtNode *) g_ptr_array_index (parser->at.chances, i))->salt = vt_hash_mix (hash, i);
}

static double
parse_signed_number (VtParser *parser)
{
  gboolean negative = vt_parser_accept (parser, "-");

  if (!negative)
    vt_parser_accept (parser, "+");
  if (parser->at.token.kind != VT_TOKEN_NUMBER)
    {
      vt_parser_expected (parser, _("Expected a number"));
      return 0;
    }
  double value = vt_parse_number (parser)->value;
  if (vt_parser_at_decimal_comma (parser))
    vt_parser_fail_decimal_comma (parser);
  return negative ? -value : value;
}

static void
parse_range (VtParser *parser, VtParam *param, const VtToken *value_place)
{
  VtToken first = parser->at.token;

  param->has_range = TRUE;
  param->low = parse_signed_number (parser);
  if (!vt_parser_accept (parser, ".."))
    vt_parser_expected (parser, _("Expected “..”, as in “in 10..60”"));
  param->high = parse_signed_number (parser);

  if (param->low > param->high)
    vt_parser_error (parser, &first, _("A range runs from its low end to its high end"));
  else if (param->written < param->low || param->written > param->high)
    vt_parser_error (parser, value_place,
                     _("%s lies outside the range %s..%s"), vt_number_text (param->written).text,
                        vt_number_text (param->low).text, vt_number_text (param->high).text);
}

static VtNode *
parse_param (VtParser *parser, const VtDefinition *definition)
{
  VtToken first = parser->at.token;
  VtParam param = { .name = definition->name, .line = definition->line };
  GArray *params = parser->rules->params;

  param.value = param.written = parse_signed_number (parser);
  if (vt_parser_accept (parser, "in"))
    parse_range (parser, &param, &first);
  end_statement (parser, 0,
                 _("A param is one number, and may have a range, as in “= 30 in 10..60”"));

  if (parser->given_params != NULL)
    param.value = g_array_index (parser->given_params, VtParam, params->len).value;
  g_array_append_val (params, param);
  return vt_parser_add_node (parser, &first, (VtNode){ VT_NODE_LITERAL, .value = param.value });
}

static VtNode *
parse_let (VtParser *parser, const VtDefinition *definition)
{
  VtNode *expression = vt_parse_expression (parser);

  end_statement (parser, vt_hash_text (expression->hash, definition->name),
                 _("Expected an operator, or the end of the line"));
  if (parser->at.lost)
    return vt_parser_add_node (parser, &definition->token, (VtNode){ VT_NODE_INVALID });
  return expression;
}

void
vt_parse_definition (VtParser *parser, VtDefinition *definition)
{
  g_autoptr (GPtrArray) chances = g_ptr_array_new ();
  VtCursor before = parser->at;

  definition->started = TRUE;
  parser->at = (VtCursor){ definition->line, definition->token, .chances = chances };
  vt_parser_advance (parser);
  if (!vt_parser_accept (parser, "="))
    vt_parser_expected (parser, _("Expected “=” after the name, which is one word"));
  definition->expression =
      definition->is_param ? parse_param (parser, definition) : parse_let (parser, definition);
  parser->at = before;
}

/* Notes the name that the current line defines. */
static void
declare (VtParser *parser, gboolean is_param)
{
  const VtToken *token = &parser->at.token;
  GArray *definitions = parser->rules->definitions;

  if (token->kind != VT_TOKEN_WORD)
    {
      vt_parser_expected (parser, _("Expected a name"));
      return;
    }

  g_autofree char *name = vt_token_fold (token);
  guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (parser->names, name));
  const VtKeyword *keyword = vt_keywords_find (token);
  if (keyword != NULL && keyword->reserved)
    vt_parser_error (parser, token,
                     _("“%s” is a word of the language, and cannot be a name"), name);
  else if (earlier > 0)
    vt_parser_error (parser, token,
                     _("“%s” is already defined in line %u"), vt_parser_quote (parser),
                        g_array_index (definitions, VtDefinition, earlier - 1).line);
  else if (definitions->len == VT_MAX_NAMES)
    vt_parser_error (parser, token, _("A file can define at most %d names"), VT_MAX_NAMES);
  else
    {
      VtDefinition definition = { vt_parser_keep (parser, name), is_param, parser->at.line,
                                  *token };
      g_array_append_val (definitions, definition);
      g_hash_table_insert (parser->names, (gpointer) definition.name,
                           GUINT_TO_POINTER (definitions->len));
    }
}

static void
declare_line (VtParser *parser)
{
  if (vt_parser_accept (parser, "param"))
    declare (parser, TRUE);
  else if (vt_parser_accept (parser, "let"))
    declare (parser, FALSE);
}

/* Leaves the parser after "then" if the line has one, even if the condition is beyond reading. */
static VtNode *
parse_condition (VtParser *parser)
{
  VtNode *condition = vt_parse_expression (parser);

  if (vt_parser_at (parser, "then") || vt_parser_find_word (parser, VT_WORDS (parser, states)) >= 0)
    vt_parser_require_type (parser, condition, VT_VALUE_TRUTH);
  if (vt_parser_accept (parser, "then"))
    return condition;

  if (parser->at.previous.kind == VT_TOKEN_NUMBER
      && (vt_parser_at (parser, "m") || vt_parser_at (parser, "s")))
    vt_parser_expected (parser, _("A condition has no units; numbers are metres and seconds"));
  else if (vt_parser_at (parser, ")"))
    vt_parser_expected (parser, _("This bracket was never opened"));
  else
    vt_parser_expected (parser, _("Expected “then” and an action, or “and” or “or”"));

  VtToken token = parser->at.lost_at;
  while (token.kind != VT_TOKEN_END && !vt_token_is (&token, "then"))
    token = vt_token_next (&token);
  if (token.kind != VT_TOKEN_END)
    {
      parser->at.lost = FALSE;
      parser->at.token = token;
      vt_parser_advance (parser);
    }
  return condition;
}

static void
parse_rule (VtParser *parser, gboolean has_condition)
{
  VtRules *rules = parser->rules;
  VtToken first = parser->at.token;
  VtRule rule = { .line = parser->at.line };
  VtNode *condition;

  if (rules->rules->len == VT_MAX_RULES)
    {
      vt_parser_error (parser, &first, _("A file can hold at most %d rules"), VT_MAX_RULES);
      return;
    }

  vt_parser_advance (parser);
  if (has_condition)
    condition = parse_condition (parser);
  else
    {
      condition = vt_parser_add_node (
          parser, &first, (VtNode){ VT_NODE_LITERAL, VT_VALUE_TRUTH, "true", .value = 1 });
      vt_parser_accept (parser, "then");
    }
  vt_parse_action (parser, &rule);
  end_statement (parser, vt_hash_mix (condition->hash, rule.order),
                 _("Expected the end of the line; an action is STATE TARGET via ROUTE for N s"));

  rule.text = g_string_chunk_insert_len (rules->strings, first.start,
                                         parser->at.previous.end - first.start);
  g_array_append_val (rules->rules, rule);
  g_ptr_array_add (rules->conditions, condition);
}

static void
parse_unknown_statement (VtParser *parser)
{
  const char *expectation = _("A line starts with “when”, “otherwise”, “param” or “let”");
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint count;
  const VtKeyword *keywords = vt_keywords_list (&count);

  if (parser->at.token.kind != VT_TOKEN_WORD || vt_keywords_find (&parser->at.token) != NULL)
    {
      vt_parser_expected (parser, expectation);
      return;
    }
  for (guint i = 0; i < count; i++)
    if (keywords[i].kind == VT_KEYWORD_STATEMENT)
      g_ptr_array_add (names, (gpointer) keywords[i].name);

  const char *meant = vt_parser_unknown (parser, expectation, names);
  if (g_strcmp0 (meant, "when") == 0 || g_strcmp0 (meant, "otherwise") == 0)
    parse_rule (parser, g_str_equal (meant, "when"));
}

static void
parse_line (VtParser *parser)
{
  if (vt_parser_at (parser, "when") || vt_parser_at (parser, "otherwise"))
    parse_rule (parser, vt_parser_at (parser, "when"));
  else if (!vt_parser_at (parser, "param") && !vt_parser_at (parser, "let"))
    parse_unknown_statement (parser);
}

static void
for_each_statement (VtParser *parser, void (*parse) (VtParser *parser))
{
  g_autoptr (GPtrArray) chances = g_ptr_array_new ();
  guint number = 1;

  for (const char *line = parser->rules->text; line != NULL; line = vt_next_line (line), number++)
    {
      g_ptr_array_set_size (chances, 0);
      parser->at = (VtCursor){ number, vt_token_first (line), .chances = chances };
      if (parser->at.token.kind != VT_TOKEN_END)
        parse (parser);
    }
}

static void
parse_definitions (VtParser *parser, gboolean params)
{
  for (guint i = 0; i < parser->rules->definitions->len; i++)
    {
      VtDefinition *definition = &g_array_index (parser->rules->definitions, VtDefinition, i);
      if (definition->is_param == params && !definition->started)
        vt_parse_definition (parser, definition);
    }
}

static void
warn_of_waste (VtParser *parser)
{
  const VtRules *rules = parser->rules;
  g_autofree guint *shadows = vt_rules_find_shadows (rules);

  for (guint i = 0; i < rules->definitions->len; i++)
    {
      const VtDefinition *definition = &g_array_index (rules->definitions, VtDefinition, i);
      if (definition->uses == 0)
        vt_parser_warn (parser, definition->line, &definition->token,
                        _("“%s” is never used"), definition->name);
    }

  for (guint i = 0; i < rules->rules->len; i++)
    {
      guint line = g_array_index (rules->rules, VtRule, i).line;
      VtToken place = vt_node_place (g_ptr_array_index (rules->conditions, i));
      if (shadows[i] > 0)
        vt_parser_warn (parser, line, &place,
                        _("This rule is unreachable: line %u fires whenever it could"),
                           shadows[i]);
      else if (vt_rules_never_holds (rules, i))
        vt_parser_warn (parser, line, &place,
                        _("This rule is unreachable: its condition can never hold"));
    }

  if (rules->rules->len == 0)
    vt_parser_warn (parser, 0, &(VtToken){ 0 }, _("There are no rules, so the bots only explore"));
}

/* What concerns the whole file comes last. */
static int
compare_places (gconstpointer a, gconstpointer b)
{
  const VtDiagnostic *left = *(VtDiagnostic *const *) a, *right = *(VtDiagnostic *const *) b;

  if (left->line != right->line)
    return left->line - 1 < right->line - 1 ? -1 : 1;
  return (int) left->column - (int) right->column;
}

GPtrArray *
vt_rules_parse_text (VtRules *rules, const GArray *params)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) targets = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *diagnostics = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_diagnostic_free);
  VtParser parser = { rules, rules->vocabulary, params, names, targets, diagnostics };

  /* A name holds for the whole file, so all are known before any is used. */
  for_each_statement (&parser, declare_line);
  parse_definitions (&parser, TRUE);
  parse_definitions (&parser, FALSE);
  for_each_statement (&parser, parse_line);

  if (parser.n_errors == 0)
    warn_of_waste (&parser);
  g_ptr_array_sort (diagnostics, compare_places);
  return diagnostics;
}
