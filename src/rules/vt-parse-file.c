/* The statements of a rule file, and the checks on the file as a whole. */

#include "base/vt-random.h"
#include "rules/vt-parser.h"
#include "rules/vt-wrapping.h"

/* Notes the name that the current line defines. */
static void
declare (VtParser *parser, VtSyntaxKind kind)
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
  gboolean is_lost_in_action = kind == VT_SYNTAX_PLACE && keyword != NULL
                               && keyword->kind == VT_KEYWORD_ACTION && keyword->is_offered == NULL;
  if (keyword != NULL && (keyword->reserved || is_lost_in_action))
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
      VtDefinition definition = { vt_parser_keep (parser, name), kind,   parser->at.line,
                                  parser->at.previous,           *token, parser->at.is_wrapped };
      g_array_append_val (definitions, definition);
      g_hash_table_insert (parser->names, (gpointer) definition.name,
                           GUINT_TO_POINTER (definitions->len));
    }
}

/* The kind of name that the current line defines, or VT_SYNTAX_RULE. */
static VtSyntaxKind
find_statement_kind (const VtParser *parser)
{
  if (vt_parser_at (parser, "place") && parser->vocabulary->place != NULL)
    return VT_SYNTAX_PLACE;
  return vt_parser_at (parser, "param") ? VT_SYNTAX_PARAM
         : vt_parser_at (parser, "let") ? VT_SYNTAX_LET
                                        : VT_SYNTAX_RULE;
}

static void
declare_line (VtParser *parser)
{
  VtSyntaxKind kind = find_statement_kind (parser);

  if (parser->at.is_continuation)
    vt_parser_error (parser, &parser->at.token,
                     _("A statement must fit on one line; join this to the line above, or name a part of it with “let”"));
  else if (kind != VT_SYNTAX_RULE)
    {
      vt_parser_advance (parser);
      declare (parser, kind);
    }
}

/* Leaves the parser after "then" if the line has one, even if the condition is beyond reading. */
static VtNode *
parse_condition (VtParser *parser)
{
  VtNode *condition = vt_parse_expression (parser);

  if (vt_parser_at (parser, "then") || vt_parser_find_word (parser, VT_WORDS (parser, states)) >= 0)
    vt_parser_require_type (parser, condition, VT_VALUE_TRUTH);
  vt_parser_require_no_spot (parser, condition);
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
      condition = vt_parser_add_hidden_node (
          parser, &first, (VtNode){ VT_NODE_LITERAL, VT_VALUE_TRUTH, "true", .value = 1 });
      vt_parser_accept (parser, "then");
    }
  guint64 action = vt_parse_action (parser, &rule);
  vt_parser_end_statement (
      parser, vt_hash_mix (condition->hash, action),
      _("Expected the end of the line; an action is STATE TARGET via ROUTE for N s"));

  VtSyntax *statement =
      vt_parser_add_syntax (parser, &first, VT_SYNTAX_RULE, has_condition ? "when" : "otherwise");
  if (statement != NULL)
    g_ptr_array_add (parser->statements, vt_syntax_ref (statement));
  rule.text = g_string_chunk_insert_len (rules->strings, first.start,
                                         parser->at.previous.end - first.start);
  g_array_append_val (rules->rules, rule);
  g_ptr_array_add (rules->conditions, condition);
}

static void
parse_unknown_statement (VtParser *parser)
{
  const char *expectation = parser->vocabulary->place != NULL
      ? _("A line starts with “when”, “otherwise”, “param”, “let” or “place”")
      : _("A line starts with “when”, “otherwise”, “param” or “let”");
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint count;
  const VtKeyword *keywords = vt_keywords_list (&count);

  if (parser->at.token.kind != VT_TOKEN_WORD || vt_keywords_find (&parser->at.token) != NULL)
    {
      vt_parser_expected (parser, expectation);
      return;
    }
  for (guint i = 0; i < count; i++)
    if (keywords[i].kind == VT_KEYWORD_STATEMENT
        && vt_keyword_is_offered (&keywords[i], parser->vocabulary))
      g_ptr_array_add (names, (gpointer) keywords[i].name);

  const char *meant = vt_parser_unknown (parser, expectation, names);
  if (g_strcmp0 (meant, "when") == 0 || g_strcmp0 (meant, "otherwise") == 0)
    parse_rule (parser, g_str_equal (meant, "when"));
}

static void
parse_line (VtParser *parser)
{
  if (parser->at.is_wrapped || parser->at.is_continuation)
    return;
  if (vt_parser_at (parser, "when") || vt_parser_at (parser, "otherwise"))
    parse_rule (parser, vt_parser_at (parser, "when"));
  else if (find_statement_kind (parser) == VT_SYNTAX_RULE)
    parse_unknown_statement (parser);
}

static void
parse_bare_condition (VtParser *parser)
{
  if (parser->rules->condition != NULL)
    {
      vt_parser_error (parser, &parser->at.token, _("A condition must fit on one line"));
      return;
    }

  vt_parser_accept (parser, "when");
  const VtNode *node = vt_parse_expression (parser);
  if (parser->at.token.kind == VT_TOKEN_END)
    vt_parser_require_type (parser, node, VT_VALUE_TRUTH);
  vt_parser_require_no_spot (parser, node);
  vt_parser_end_statement (parser, node->hash,
                           _("Expected an operator, or the end of the condition"));
  parser->rules->condition = vt_parser_add_expression (parser, node);
}

static void
for_each_statement (VtParser *parser, const char *text, void (*parse) (VtParser *parser))
{
  g_autoptr (GPtrArray) chances = g_ptr_array_new ();
  g_autoptr (GPtrArray) syntax = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_syntax_unref);
  gboolean is_continuation = FALSE;
  guint number = 1;

  for (const char *line = text; line != NULL; line = vt_next_line (line), number++)
    {
      VtToken first = vt_token_first (line);
      if (first.kind == VT_TOKEN_END)
        continue;

      gboolean is_wrapped = vt_line_is_continued (line, is_continuation);
      g_ptr_array_set_size (chances, 0);
      g_ptr_array_set_size (syntax, 0);
      parser->at = (VtCursor){ number,
                               first,
                               .chances = chances,
                               .syntax = syntax,
                               .is_wrapped = is_wrapped,
                               .is_continuation = is_continuation };
      parse (parser);
      is_continuation = is_wrapped;
    }
}

static void
parse_definitions (VtParser *parser, gboolean only_params)
{
  for (guint i = 0; i < parser->rules->definitions->len; i++)
    {
      VtDefinition *definition = &g_array_index (parser->rules->definitions, VtDefinition, i);
      if ((definition->kind == VT_SYNTAX_PARAM || !only_params) && !definition->started)
        vt_parse_definition (parser, definition);
    }
}

static void
warn_of_hiding (VtParser *parser, const VtDefinition *definition)
{
  const VtVocabulary *vocabulary = parser->vocabulary;

  for (guint i = 0; i < vocabulary->n_sensors && definition->kind != VT_SYNTAX_PLACE; i++)
    if (!vocabulary->sensors[i].is_recent
        && g_str_equal (vocabulary->sensors[i].name, definition->name))
      vt_parser_warn (parser, definition->line, &definition->token,
                      _("“%s” hides the sensor of that name, which rules can then no longer read; choose another name"),
                         definition->name);
}

static void
warn_of_waste (VtParser *parser)
{
  const VtRules *rules = parser->rules;
  g_autofree guint *shadows = vt_rules_find_shadows (rules);

  for (guint i = 0; i < rules->definitions->len; i++)
    {
      const VtDefinition *definition = &g_array_index (rules->definitions, VtDefinition, i);
      warn_of_hiding (parser, definition);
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

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) (*(VtSyntax *const *) a)->line - (int) (*(VtSyntax *const *) b)->line;
}

static VtSyntax *
make_file_syntax (VtParser *parser)
{
  gsize count;

  g_ptr_array_sort (parser->statements, compare_lines);
  g_autofree VtSyntax **statements = (VtSyntax **) g_ptr_array_steal (parser->statements, &count);
  VtSyntax *file = vt_syntax_newv (VT_SYNTAX_FILE, VT_VALUE_NUMBER, "", statements, count);
  file->text = g_ref_string_acquire (parser->rules->text);
  file->outer_start = file->start = file->text;
  file->outer_end = file->end = file->text + g_ref_string_length (file->text);
  return file;
}

static void
parse_file (VtParser *parser)
{
  /* A name holds for the whole file, so all are known before any is used. */
  for_each_statement (parser, parser->rules->text, declare_line);
  parse_definitions (parser, TRUE);
  parse_definitions (parser, FALSE);
  for_each_statement (parser, parser->rules->text, parse_line);
  if (parser->n_errors > 0)
    return;
  warn_of_waste (parser);
  parser->rules->syntax = make_file_syntax (parser);
}

/* Of the scope's lets and places, only those that the condition needs are parsed. */
static void
parse_condition_in_scope (VtParser *parser)
{
  const VtRules *rules = parser->rules;

  if (rules->scope != NULL)
    for_each_statement (parser, rules->scope->text, declare_line);
  parse_definitions (parser, TRUE);
  for_each_statement (parser, rules->text, parse_bare_condition);
  if (rules->condition == NULL)
    {
      parser->at = (VtCursor){ 0 };
      vt_parser_error (parser, &parser->at.token,
                       _("Expected a condition, such as “health < 30”"));
    }
}

GPtrArray *
vt_rules_parse_text (VtRules *rules, const GArray *params)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) targets = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) statements =
      g_ptr_array_new_with_free_func ((GDestroyNotify) vt_syntax_unref);
  GPtrArray *diagnostics = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_diagnostic_free);
  VtParser parser = { rules,   rules->vocabulary, params,     names,
                      targets, diagnostics,       statements, vt_parse_definition };

  if (rules->is_condition)
    parse_condition_in_scope (&parser);
  else
    parse_file (&parser);
  g_ptr_array_sort (diagnostics, compare_places);
  return diagnostics;
}
