/* The operators of expressions, loosest last, and their types. */

#include "base/vt-text.h"
#include "rules/vt-parser.h"

/* Operators of one tightness. */
typedef struct
{
  VtNodeKind kind;
  VtValueType type;
  const char *signs[2];
  VtOperator joins[2];
} Level;

VtNode *
vt_parse_number (VtParser *parser)
{
  VtToken first = parser->at.token;
  g_autofree char *text = vt_token_dup (&first);
  double value = g_ascii_strtod (text, NULL);

  if (!isfinite (value))
    vt_parser_error (parser, &first, _("This number is too large"));
  vt_parser_advance (parser);
  return vt_parser_add_node (parser, &first, (VtNode){ VT_NODE_LITERAL, .value = value });
}

static VtNode *
parse_primary (VtParser *parser)
{
  VtToken first = parser->at.token;

  if (first.kind == VT_TOKEN_NUMBER)
    return vt_parse_number (parser);
  if (vt_parser_accept (parser, "true") || vt_parser_accept (parser, "false"))
    {
      gboolean holds = vt_token_is (&first, "true");
      return vt_parser_add_node (
          parser, &first,
          (VtNode){ VT_NODE_LITERAL, VT_VALUE_TRUTH, holds ? "true" : "false", .value = holds });
    }
  if (vt_parser_at (parser, "(") && vt_parser_open (parser))
    {
      VtNode *inner = vt_parse_expression (parser);
      vt_parser_close (parser);
      vt_parser_bracket_syntax (parser, &first);
      inner->start = first.start;
      inner->column = first.column;
      inner->end = parser->at.previous.end;
      return inner;
    }

  const VtKeyword *keyword = vt_keywords_find (&first);
  if (first.kind == VT_TOKEN_WORD && (keyword == NULL || !keyword->reserved))
    return vt_parse_name (parser, vt_parse_expression);
  if (first.kind == VT_TOKEN_LABEL)
    vt_parser_fail (parser, &first,
                    _("A label is a target; measure it, as in distance(\"bridge\")"));
  else
    vt_parser_expected (parser, _("Expected a number, a name or a bracket"));
  return vt_parser_add_node (parser, &first, (VtNode){ VT_NODE_INVALID });
}

/* Any number of @sign, of which each two cancel. */
static VtNode *
parse_prefixed (VtParser *parser, const char *sign, VtNode model, VtParseFunc parse_operand)
{
  VtToken first = parser->at.token;
  guint count = 0;

  while (vt_parser_accept (parser, sign))
    count++;
  VtNode *operand = parse_operand (parser);
  if (count > 0)
    vt_parser_require_type (parser, operand, model.type);
  if (count % 2 == 0)
    return operand;
  model.word = sign;
  model.operands = &operand;
  model.n_operands = 1;
  return vt_parser_add_node (parser, &first, model);
}

static VtNode *
parse_negation (VtParser *parser)
{
  return parse_prefixed (parser, "-", (VtNode){ VT_NODE_NEGATE, VT_VALUE_NUMBER }, parse_primary);
}

static int
accept_sign (VtParser *parser, const Level *level)
{
  for (int i = 0; i < 2; i++)
    if (level->signs[i] != NULL && vt_parser_accept (parser, level->signs[i]))
      return i;
  return -1;
}

static VtNode *
parse_level (VtParser *parser, const Level *level, VtParseFunc parse_operand)
{
  VtToken first = parser->at.token;
  VtNode *operand = parse_operand (parser);
  int sign = accept_sign (parser, level);
  if (sign < 0)
    return operand;

  g_autoptr (GPtrArray) operands = g_ptr_array_new ();
  vt_parser_require_type (parser, operand, level->type);
  g_ptr_array_add (operands, operand);
  for (; sign >= 0; sign = accept_sign (parser, level))
    {
      operand = parse_operand (parser);
      operand->join = level->joins[sign];
      vt_parser_require_type (parser, operand, level->type);
      g_ptr_array_add (operands, operand);
    }
  return vt_parser_add_node (parser, &first,
                             (VtNode){ level->kind, level->type, level->signs[0],
                                       .operands = (VtNode **) operands->pdata,
                                       .n_operands = operands->len });
}

static VtNode *
parse_product (VtParser *parser)
{
  static const Level level = {
    VT_NODE_CHAIN, VT_VALUE_NUMBER, { "*", "/" }, { VT_OPERATOR_MULTIPLY, VT_OPERATOR_DIVIDE }
  };
  return parse_level (parser, &level, parse_negation);
}

VtNode *
vt_parse_sum (VtParser *parser)
{
  static const Level level = {
    VT_NODE_CHAIN, VT_VALUE_NUMBER, { "+", "-" }, { VT_OPERATOR_ADD, VT_OPERATOR_SUBTRACT }
  };
  return parse_level (parser, &level, parse_product);
}

static const struct
{
  const char *sign;
  guint orders;
} comparisons[] = {
  { "<", VT_LESS },
  { "<=", VT_LESS | VT_EQUAL },
  { ">", VT_GREATER },
  { ">=", VT_GREATER | VT_EQUAL },
  { "=", VT_EQUAL },
  { "==", VT_EQUAL },
  { "!=", VT_LESS | VT_GREATER },
};

static const char *
name_orders (guint orders)
{
  guint i = 0;

  while (comparisons[i].orders != orders)
    i++;
  return comparisons[i].sign;
}

/* The orders that the current token accepts, or 0 if it is no comparison. */
static guint
find_orders (const VtParser *parser)
{
  int index =
      vt_parser_find_word (parser, comparisons, G_N_ELEMENTS (comparisons), sizeof *comparisons);
  return index < 0 ? 0 : comparisons[index].orders;
}

/* Warns if @node is a sensor or a slot whose range keeps it from standing in @orders to @bound. */
static void
check_range (VtParser *parser, const VtNode *node, guint orders, const VtNode *bound)
{
  const VtSensorWord slot = { node->word, .low = g_strcmp0 (node->word, "rank_by") == 0,
                              .high = INFINITY };
  const VtSensorWord *sensor = node->kind == VT_NODE_SLOT ? &slot : node->sensor;

  if (sensor == NULL || sensor->low == sensor->high || !vt_node_is_fixed (bound)
      || isnan (bound->value))
    return;

  const double values[] = { sensor->low, CLAMP (bound->value, sensor->low, sensor->high),
                            sensor->high };
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    if (vt_compare (values[i], orders, bound->value))
      return;

  VtToken place = vt_node_place (bound);
  if (isinf (sensor->high))
    vt_parser_warn (parser, parser->at.line, &place,
                    _("This comparison is never true: “%s” is at least %s"), sensor->name,
                       vt_number_text (sensor->low).text);
  else
    vt_parser_warn (parser, parser->at.line, &place,
                    _("This comparison is never true: “%s” lies from %s to %s"), sensor->name,
                       vt_number_text (sensor->low).text, vt_number_text (sensor->high).text);
}

static VtNode *
parse_comparison (VtParser *parser)
{
  VtToken first = parser->at.token;
  VtNode *sides[2] = { vt_parse_sum (parser) };
  guint orders = find_orders (parser);
  if (orders == 0)
    return sides[0];

  VtToken sign = parser->at.token;
  vt_parser_advance (parser);
  sides[1] = vt_parse_sum (parser);

  if (orders != vt_orders_mirror (orders))
    for (int i = 0; i < 2; i++)
      vt_parser_require_type (parser, sides[i], VT_VALUE_NUMBER);
  else if (sides[0]->type != sides[1]->type && sides[0]->kind != VT_NODE_INVALID
           && sides[1]->kind != VT_NODE_INVALID)
    vt_parser_error (parser, &sign,
                     _("The two sides differ in type: numbers, truth values and states can only "
                       "be compared with their like"));
  if (find_orders (parser) != 0)
    vt_parser_fail (parser, &parser->at.token,
                    _("Comparisons cannot be chained; write “a < b and b < c”"));
  if (parser->n_errors == 0)
    {
      check_range (parser, sides[0], orders, sides[1]);
      check_range (parser, sides[1], vt_orders_mirror (orders), sides[0]);
    }

  return vt_parser_add_node (parser, &first,
                             (VtNode){ VT_NODE_COMPARE, VT_VALUE_TRUTH, name_orders (orders),
                                       .operands = sides, .n_operands = 2, .orders = orders });
}

static VtNode *
parse_not (VtParser *parser)
{
  return parse_prefixed (parser, "not", (VtNode){ VT_NODE_NOT, VT_VALUE_TRUTH }, parse_comparison);
}

static VtNode *
parse_and (VtParser *parser)
{
  static const Level level = { VT_NODE_AND, VT_VALUE_TRUTH, { "and" } };
  return parse_level (parser, &level, parse_not);
}

VtNode *
vt_parse_expression (VtParser *parser)
{
  static const Level level = { VT_NODE_OR, VT_VALUE_TRUTH, { "or" } };
  return parse_level (parser, &level, parse_and);
}
