#include "rules/vt-parser.h"

#include "base/vt-random.h"
#include "base/vt-text.h"

#define MAX_DIAGNOSTICS 100
#define MAX_QUOTED 40 /* characters */

/* What people write out of habit from other languages, or word processors put in. */
static const struct
{
  const char *written, *meant;
} habits[] = {
  { "if", "when" },
  { "elif", "when" },
  { "else", "otherwise" },
  { "default", "otherwise" },
  { "var", "let" },
  { "const", "param" },
  { "&&", "and" },
  { "&", "and" },
  { "||", "or" },
  { "|", "or" },
  { "!", "not" },
  { "=<", "<=" },
  { "=>", ">=" },
  { "<>", "!=" },
  { "≤", "<=" },
  { "≥", ">=" },
  { "≠", "!=" },
  { "−", "-" },
  { "–", "-" },
  { "—", "-" },
  { "×", "*" },
  { "÷", "/" },
  { "…", ".." },
  { "//", "#" },
  { "is", "=" },
  { "[", "(" },
  { "]", ")" },
};

/* Returns NULL if nothing more is to be said. */
G_GNUC_PRINTF (5, 0)
static VtDiagnostic *
report (VtParser *parser,
        gboolean is_error,
        guint line,
        const VtToken *place,
        const char *format,
        va_list arguments)
{
  if (is_error && parser->at.lost)
    return NULL;
  if (!is_error
      && (parser->n_errors > 0 || (parser->rules->is_condition && parser->at.definition != NULL)))
    return NULL;
  /* Warnings only matter once there are no errors. */
  if (is_error && parser->n_errors++ == 0)
    g_ptr_array_set_size (parser->diagnostics, 0);
  if (parser->diagnostics->len > MAX_DIAGNOSTICS)
    return NULL;

  VtDiagnostic *diagnostic = g_new0 (VtDiagnostic, 1);
  g_ptr_array_add (parser->diagnostics, diagnostic);
  diagnostic->is_error = is_error;
  if (parser->diagnostics->len > MAX_DIAGNOSTICS)
    {
      diagnostic->message = g_strdup (_("There are more messages than can be listed"));
      return NULL;
    }
  diagnostic->line = line;
  diagnostic->column = place->column;
  diagnostic->width = place->kind == VT_TOKEN_END ? 0 : place->width;
  diagnostic->message = g_strdup_vprintf (format, arguments);
  return diagnostic;
}

static void
get_lost (VtParser *parser)
{
  if (parser->at.lost)
    return;
  parser->at.lost = TRUE;
  parser->at.lost_at = parser->at.token;
  parser->at.token.kind = VT_TOKEN_END;
}

void
vt_parser_error (VtParser *parser, const VtToken *place, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  report (parser, TRUE, parser->at.line, place, format, arguments);
  va_end (arguments);
}

void
vt_parser_fail (VtParser *parser, const VtToken *place, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  report (parser, TRUE, parser->at.line, place, format, arguments);
  va_end (arguments);
  get_lost (parser);
}

void
vt_parser_warn (VtParser *parser, guint line, const VtToken *place, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  report (parser, FALSE, line, place, format, arguments);
  va_end (arguments);
}

G_GNUC_PRINTF (4, 5)
static void
suggest (VtParser *parser, const VtToken *place, const char *replacement, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  VtDiagnostic *diagnostic = report (parser, TRUE, parser->at.line, place, format, arguments);
  va_end (arguments);
  if (diagnostic != NULL)
    diagnostic->replacement = g_strdup (replacement);
}

static const char *
find_habit (const VtToken *token)
{
  for (guint i = 0; i < G_N_ELEMENTS (habits); i++)
    if (vt_token_is (token, habits[i].written))
      return habits[i].meant;
  return NULL;
}

gboolean
vt_parser_at_decimal_comma (const VtParser *parser)
{
  const VtCursor *at = &parser->at;
  return vt_parser_at (parser, ",") && at->previous.kind == VT_TOKEN_NUMBER
         && at->previous.end == at->token.start && g_ascii_isdigit (*at->token.end);
}

void
vt_parser_fail_decimal_comma (VtParser *parser)
{
  suggest (parser, &parser->at.token, ".", "%s",
           _("This looks like a decimal comma; write numbers with a point, as in 30.5"));
  get_lost (parser);
}

/* No sensor is a share, so only a chance is to be divided by 100. */
static const char *
explain_percent (const VtCursor *at)
{
  if (at->previous.kind != VT_TOKEN_NUMBER)
    return _("There are no percentages, and no operator for a remainder");
  if (at->in_chance)
    return _("A probability lies from 0 to 1; write 30 per cent as 0.3");
  return _("There are no percentages; leave out the per cent sign, as in “health < 30”");
}

/* The cause, where the current token is wrong wherever it stands. */
static const char *
explain_stray (const VtCursor *at)
{
  const VtToken *token = &at->token;

  if (token->kind != VT_TOKEN_STRAY)
    return NULL;
  if (*token->start == '"')
    return _("This label has no closing quote");
  if (*token->start == '\'')
    return _("Write a label in double quotes, as in \"bridge\"");
  if (*token->start == '%')
    return explain_percent (at);
  if (*token->start == ';')
    return _("Write one statement a line, with no semicolon");
  if (g_utf8_strchr ("“”„‟‘’‚«»", -1, g_utf8_get_char (token->start)) != NULL)
    return _("This is a curly quote; write a label in straight quotes, as in \"bridge\"");
  return NULL;
}

void
vt_parser_expected (VtParser *parser, const char *expectation)
{
  const VtToken *token = &parser->at.token;
  const char *cause = explain_stray (&parser->at), *meant = find_habit (token);

  if (vt_parser_at_decimal_comma (parser))
    vt_parser_fail_decimal_comma (parser);
  else if (cause != NULL)
    vt_parser_error (parser, token, "%s", cause);
  else if (meant != NULL)
    suggest (parser, token, meant,
             _("Write “%s” in place of “%s”"), meant, vt_parser_quote (parser));
  else if (token->kind == VT_TOKEN_STRAY && !g_unichar_isgraph (g_utf8_get_char (token->start)))
    vt_parser_error (parser, token,
                     _("The invisible character U+%04X cannot stand here"),
                        g_utf8_get_char (token->start));
  else
    vt_parser_error (parser, token, "%s", expectation);
  get_lost (parser);
}

const char *
vt_parser_unknown (VtParser *parser, const char *message, GPtrArray *names)
{
  const VtToken *token = &parser->at.token;
  const char *meant = find_habit (token);

  if (meant != NULL && !g_ptr_array_find_with_equal_func (names, meant, g_str_equal, NULL))
    meant = NULL;
  if (meant == NULL && token->width <= MAX_QUOTED && parser->diagnostics->len < MAX_DIAGNOSTICS)
    {
      g_autofree char *word = vt_token_fold (token);
      g_ptr_array_add (names, NULL);
      meant = vt_name_suggest (word, (const char *const *) names->pdata);
    }

  if (meant != NULL)
    /* Translators: the first is a message such as: Unknown name “helth” */
    suggest (parser, token, meant, _("%s; did you mean “%s”?"), message, meant);
  else
    vt_parser_error (parser, token, "%s", message);
  return meant;
}

void
vt_parser_advance (VtParser *parser)
{
  if (parser->at.token.kind == VT_TOKEN_END)
    return;
  parser->at.previous = parser->at.token;
  parser->at.token = vt_token_next (&parser->at.token);
}

gboolean
vt_parser_at (const VtParser *parser, const char *text)
{
  return parser->at.token.kind != VT_TOKEN_END && vt_token_is (&parser->at.token, text);
}

gboolean
vt_parser_accept (VtParser *parser, const char *text)
{
  if (!vt_parser_at (parser, text))
    return FALSE;
  vt_parser_advance (parser);
  return TRUE;
}

gboolean
vt_parser_open (VtParser *parser)
{
  if (!vt_parser_at (parser, "("))
    vt_parser_expected (parser, _("Expected “(”"));
  else if (parser->depth >= VT_MAX_BRACKETS)
    vt_parser_fail (parser, &parser->at.token,
                    _("Brackets nest more than %d deep"), VT_MAX_BRACKETS);
  if (parser->at.lost)
    return FALSE;
  parser->depth++;
  vt_parser_advance (parser);
  return TRUE;
}

void
vt_parser_close (VtParser *parser)
{
  parser->depth--;
  if (!vt_parser_accept (parser, ")"))
    vt_parser_expected (parser, _("Expected “)”"));
}

const char *
vt_parser_keep (VtParser *parser, const char *text)
{
  return g_string_chunk_insert_const (parser->rules->strings, text);
}

const char *
vt_parser_quote (VtParser *parser)
{
  const VtToken *token = &parser->at.token;
  g_autofree char *head = g_utf8_substring (token->start, 0, MIN (token->width, MAX_QUOTED));
  g_autofree char *text = g_strconcat (head, token->width > MAX_QUOTED ? "…" : "", NULL);
  return vt_parser_keep (parser, text);
}

VtNode *
vt_parser_add_hidden_node (VtParser *parser, const VtToken *first, VtNode model)
{
  VtNode *node = g_memdup2 (&model, sizeof model);

  node->operands = g_memdup2 (model.operands, model.n_operands * sizeof (VtNode *));
  node->start = first->start;
  node->end = MAX (first->start, parser->at.previous.end);
  node->column = first->column;
  vt_node_finish (node);
  g_ptr_array_add (parser->rules->nodes, node);

  if (node->depth >= VT_MAX_NODE_DEPTH)
    {
      vt_parser_error (parser, first,
                       _("This expression and its lets nest more than %d deep"),
                          VT_MAX_NODE_DEPTH);
      return vt_parser_add_hidden_node (parser, first, (VtNode){ VT_NODE_INVALID });
    }
  return node;
}

VtSyntax *
vt_parser_add_syntax (VtParser *parser, const VtToken *first, VtSyntaxKind kind, const char *word)
{
  GPtrArray *stack = parser->at.syntax;
  guint base = stack->len;

  if (parser->n_errors > 0 || parser->at.lost)
    return NULL;
  while (base > 0 && ((VtSyntax *) stack->pdata[base - 1])->start >= first->start)
    base--;
  /* A param's number includes its sign. */
  if (kind == VT_SYNTAX_NUMBER)
    g_ptr_array_set_size (stack, (int) base);

  guint count = stack->len - base;
  VtSyntax *node = vt_syntax_newv (kind, VT_VALUE_NUMBER, word,
                                   count > 0 ? (VtSyntax **) stack->pdata + base : NULL, count);
  while (stack->len > base)
    g_ptr_array_steal_index (stack, stack->len - 1);
  node->line = parser->at.line;
  node->text = g_ref_string_acquire (parser->rules->text);
  node->outer_start = node->start = first->start;
  node->outer_end = node->end = parser->at.previous.end;
  g_ptr_array_add (stack, node);
  return node;
}

void
vt_parser_bracket_syntax (VtParser *parser, const VtToken *open)
{
  if (parser->n_errors > 0 || parser->at.lost)
    return;

  VtSyntax *node = g_ptr_array_index (parser->at.syntax, parser->at.syntax->len - 1);
  node->outer_start = open->start;
  node->outer_end = parser->at.previous.end;
}

static VtSyntaxKind
choose_syntax_kind (const VtNode *node)
{
  switch (node->kind)
    {
    case VT_NODE_LITERAL:
      return node->type == VT_VALUE_NUMBER ? VT_SYNTAX_NUMBER : VT_SYNTAX_CONSTANT;
    case VT_NODE_NAME:
      return VT_SYNTAX_NAME;
    case VT_NODE_SENSOR:
      return VT_SYNTAX_SENSOR;
    case VT_NODE_NEGATE:
    case VT_NODE_NOT:
      return VT_SYNTAX_PREFIX;
    case VT_NODE_CHAIN:
      return g_ascii_isalpha (*node->word) ? VT_SYNTAX_FUNCTION : VT_SYNTAX_ARITHMETIC;
    case VT_NODE_COMPARE:
      return VT_SYNTAX_COMPARISON;
    case VT_NODE_AND:
    case VT_NODE_OR:
      return VT_SYNTAX_LOGIC;
    default:
      return VT_SYNTAX_FUNCTION;
    }
}

VtNode *
vt_parser_add_node (VtParser *parser, const VtToken *first, VtNode model)
{
  VtNode *node = vt_parser_add_hidden_node (parser, first, model);
  VtSyntaxKind kind = choose_syntax_kind (node);
  const char *word = kind == VT_SYNTAX_NAME ? node->name : node->word != NULL ? node->word : "";
  g_autofree char *signs = kind == VT_SYNTAX_ARITHMETIC ? g_malloc0 (node->n_operands) : NULL;

  for (guint i = 1; signs != NULL && i < node->n_operands; i++)
    signs[i - 1] = *vt_operator_name (node->operands[i]->join);

  VtSyntax *syntax = vt_parser_add_syntax (parser, first, kind, signs != NULL ? signs : word);
  if (syntax != NULL)
    {
      syntax->type = node->type;
      syntax->number = kind == VT_SYNTAX_NUMBER ? node->value : 0;
    }
  return node;
}

const VtExpression *
vt_parser_add_expression (VtParser *parser, const VtNode *node)
{
  VtExpression *expression = g_new (VtExpression, 1);

  *expression = (VtExpression){ parser->rules, node };
  g_ptr_array_add (parser->rules->expressions, expression);
  return expression;
}

void
vt_parser_end_statement (VtParser *parser, guint64 hash, const char *expectation)
{
  if (parser->at.token.kind != VT_TOKEN_END)
    vt_parser_expected (parser, expectation);
  for (guint i = 0; i < parser->at.chances->len; i++)
    ((VtNode *) g_ptr_array_index (parser->at.chances, i))->salt = vt_hash_mix (hash, i);
}

VtDefinition *
vt_parser_find_definition (const VtParser *parser)
{
  if (parser->at.token.kind != VT_TOKEN_WORD)
    return NULL;

  g_autofree char *name = vt_token_fold (&parser->at.token);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (parser->names, name));
  return number > 0 ? &g_array_index (parser->rules->definitions, VtDefinition, number - 1) : NULL;
}

gboolean
vt_parser_use_definition (VtParser *parser, VtDefinition *definition)
{
  if (!definition->started && parser->depth >= VT_MAX_BRACKETS)
    vt_parser_error (parser, &parser->at.token,
                     _("Lets nest too deep here; define “%s” above this line"),
                        vt_parser_quote (parser));
  else if (!definition->started)
    {
      parser->depth++;
      parser->parse_definition (parser, definition);
      parser->depth--;
    }
  else if (!definition->finished)
    vt_parser_error (parser, &parser->at.token,
                     _("“%s” is defined in terms of itself"), vt_parser_quote (parser));
  definition->uses++;
  return definition->finished;
}

const VtKeyword *
vt_parser_find_keyword (const VtParser *parser)
{
  const VtKeyword *keyword =
      parser->at.token.kind == VT_TOKEN_WORD ? vt_keywords_find (&parser->at.token) : NULL;
  return keyword != NULL && vt_keyword_is_offered (keyword, parser->vocabulary) ? keyword : NULL;
}

void
vt_parser_require_type (VtParser *parser, const VtNode *node, VtValueType type)
{
  if (node->type == type || node->kind == VT_NODE_INVALID)
    return;

  const char *message;
  if (node->type == VT_VALUE_STATE)
    message = _("A state can only be compared, as in “state = camp”");
  else if (type == VT_VALUE_TRUTH)
    message = _("This is a number, where true or false is needed; compare it, as in “… > 0”");
  else
    message = _("This is true or false, where a number is needed");
  VtToken place = vt_node_place (node);
  vt_parser_error (parser, &place, "%s", message);
}

void
vt_parser_require_no_spot (VtParser *parser, const VtNode *node)
{
  if (!node->has_spot)
    return;
  for (guint i = 0; i < node->n_operands && node->kind != VT_NODE_NAME; i++)
    if (node->operands[i]->has_spot)
      {
        vt_parser_require_no_spot (parser, node->operands[i]);
        return;
      }

  VtToken place = vt_node_place (node);
  vt_parser_error (parser, &place,
                   _("This uses “spot”, which means something only directly in the “where” or “prefer” of a place"));
}

void
vt_parser_require_nesting (VtParser *parser, const VtToken *place, guint nesting)
{
  if (nesting > VT_MAX_NESTING)
    vt_parser_fail (parser, place,
                    _("Places, “since”, “count” and “rank_by” nest more than %d deep"),
                       VT_MAX_NESTING);
}

VtToken
vt_node_place (const VtNode *node)
{
  guint width = g_utf8_strlen (node->start, node->end - node->start);
  return (VtToken){ VT_TOKEN_WORD, node->start, node->end, node->column, width };
}

static const char *
row_name (gconstpointer rows, guint index, gsize row_size)
{
  return G_STRUCT_MEMBER (const char *, rows, index *row_size);
}

int
vt_parser_find_word (const VtParser *parser, gconstpointer rows, guint count, gsize row_size)
{
  for (guint i = 0; i < count; i++)
    if (vt_parser_at (parser, row_name (rows, i, row_size)))
      return i;
  return -1;
}

void
vt_list_words (GPtrArray *names, gconstpointer rows, guint count, gsize row_size)
{
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (names, (gpointer) row_name (rows, i, row_size));
}
