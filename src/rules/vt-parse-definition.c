/* The statements that define a name: param, let and place. */

#include "base/vt-random.h"
#include "base/vt-text.h"
#include "rules/vt-parser.h"

static double
parse_signed_number (VtParser *parser)
{
  VtToken first = parser->at.token;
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
  return vt_parser_add_node (parser, &first,
                             (VtNode){ VT_NODE_LITERAL, .value = negative ? -value : value })
      ->value;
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
  vt_parser_end_statement (
      parser, 0, _("A param is one number, and may have a range, as in “= 30 in 10..60”"));

  if (parser->given_params != NULL)
    param.value = g_array_index (parser->given_params, VtParam, params->len).value;
  g_array_append_val (params, param);
  return vt_parser_add_hidden_node (parser, &first,
                                    (VtNode){ VT_NODE_LITERAL, .value = param.value });
}

static VtNode *
parse_let (VtParser *parser, const VtDefinition *definition)
{
  VtNode *expression = vt_parse_expression (parser);

  vt_parser_end_statement (parser, vt_hash_text (expression->hash, definition->name),
                           _("Expected an operator, or the end of the line"));
  if (parser->at.lost)
    return vt_parser_add_node (parser, &definition->token, (VtNode){ VT_NODE_INVALID });
  return expression;
}

static const VtNode *
parse_radius (VtParser *parser)
{
  static const char *const units[] = { "m", "metre", "metres", "meter", "meters" };

  if (!vt_parser_accept (parser, "within"))
    vt_parser_expected (parser, _("Expected “within”, as in “place nest = within 18 of flag”"));

  const VtNode *node = vt_parse_sum (parser);
  VtToken place = vt_node_place (node);
  vt_parser_require_type (parser, node, VT_VALUE_NUMBER);
  if (node->kind != VT_NODE_INVALID && !node->constant)
    vt_parser_error (parser, &place, _("A radius is made of numbers and params, not sensors"));
  else if (node->constant && !(node->value >= 0 && isfinite (node->value)))
    vt_parser_error (parser, &place, _("A radius must be 0 metres or more"));

  if (vt_parser_find_word (parser, units, G_N_ELEMENTS (units), sizeof *units) >= 0)
    vt_parser_advance (parser);
  if (!vt_parser_accept (parser, "of"))
    vt_parser_expected (parser, _("Expected “of” and a target, as in “within 18 of flag”"));
  return node;
}

/* What follows @word in the clause that began at @first. Adds it to the hashes and the nesting. */
static const VtExpression *
parse_clause (VtParser *parser,
              VtDefinition *definition,
              const VtToken *first,
              const char *word,
              VtValueType type)
{
  const VtNode *node = vt_parse_expression (parser);
  VtTarget *target = &definition->target;

  vt_parser_require_type (parser, node, type);
  vt_parser_add_syntax (parser, first, VT_SYNTAX_CLAUSE, word);
  if (type == VT_VALUE_NUMBER && !node->has_spot && !node->has_chance)
    {
      VtToken place = vt_node_place (node);
      vt_parser_warn (parser, parser->at.line, &place,
                      _("This is the same for every spot; name “spot” in it, as in width(spot)"));
    }
  definition->hash = vt_hash_mix (vt_hash_text (definition->hash, word), node->hash);
  target->meaning = vt_hash_mix (vt_hash_text (target->meaning, word), node->meaning);
  target->nesting = MAX (target->nesting, node->nesting);
  return vt_parser_add_expression (parser, node);
}

static void
parse_place (VtParser *parser, VtDefinition *definition)
{
  GPtrArray *places = parser->rules->places;
  VtTarget *target = &definition->target;
  VtPlace place = { definition->name, .line = definition->line };
  const VtNode *radius = parse_radius (parser);

  place.radius = radius->value;
  place.centre = vt_parse_target_without_spot (parser);
  if (place.centre != NULL)
    {
      definition->hash = vt_hash_mix (radius->hash, place.centre->hash);
      target->meaning =
          vt_hash_mix (vt_hash_mix (radius->meaning, place.centre->hash), place.centre->meaning);
      target->nesting = place.centre->nesting;
    }

  VtToken first = parser->at.token;
  if (vt_parser_accept (parser, "where"))
    place.where = parse_clause (parser, definition, &first, "where", VT_VALUE_TRUTH);
  first = parser->at.token;
  if (vt_parser_accept (parser, "prefer"))
    {
      place.prefers_most = vt_parser_accept (parser, "most");
      if (!place.prefers_most && !vt_parser_accept (parser, "least"))
        vt_parser_expected (parser, _("Expected “least” or “most”"));
      place.prefer = parse_clause (parser, definition, &first,
                                   place.prefers_most ? "most" : "least", VT_VALUE_NUMBER);
    }
  vt_parser_end_statement (
      parser, vt_hash_text (definition->hash, definition->name),
      _("Expected the end of the line; a place may have “where”, and then “prefer”"));

  vt_parser_require_nesting (parser, &definition->token, ++target->nesting);
  if (places->len == VT_MAX_PLACES)
    vt_parser_fail (parser, &definition->token,
                    _("A file can define at most %d places"), VT_MAX_PLACES);
  if (parser->at.lost || place.centre == NULL)
    return;

  place.index = places->len;
  place.key = target->meaning;
  target->word = parser->vocabulary->place;
  target->place = g_memdup2 (&place, sizeof place);
  g_ptr_array_add (places, (gpointer) target->place);
}

void
vt_parse_definition (VtParser *parser, VtDefinition *definition)
{
  g_autoptr (GPtrArray) chances = g_ptr_array_new ();
  g_autoptr (GPtrArray) syntax = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_syntax_unref);
  VtCursor before = parser->at;

  definition->started = TRUE;
  parser->at = (VtCursor){ definition->line, definition->token, .chances = chances,
                           .syntax = syntax, .definition = definition };
  vt_parser_advance (parser);
  if (definition->is_wrapped)
    {
      parser->at.lost = TRUE;
      parser->at.token.kind = VT_TOKEN_END;
    }
  if (!vt_parser_accept (parser, "="))
    vt_parser_expected (parser, _("Expected “=” after the name, which is one word"));

  if (definition->kind == VT_SYNTAX_PLACE)
    parse_place (parser, definition);
  else
    {
      definition->expression = definition->kind == VT_SYNTAX_PARAM
                                   ? parse_param (parser, definition)
                                   : parse_let (parser, definition);
      definition->hash = definition->expression->hash;
    }

  VtSyntax *statement =
      vt_parser_add_syntax (parser, &definition->keyword, definition->kind, definition->name);
  if (statement != NULL)
    g_ptr_array_add (parser->statements, vt_syntax_ref (statement));
  definition->finished = TRUE;
  parser->at = before;
}
