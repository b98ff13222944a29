/* What a name in an expression stands for: the file's own first, then the built-in ones. */

#include "base/vt-random.h"
#include "rules/vt-parser.h"

static VtNode *
add_invalid (VtParser *parser, const VtToken *first)
{
  return vt_parser_add_node (parser, first, (VtNode){ VT_NODE_INVALID });
}

static VtNode *
parse_own_name (VtParser *parser, VtDefinition *definition)
{
  guint index = definition - &g_array_index (parser->rules->definitions, VtDefinition, 0);
  VtToken first = parser->at.token;
  gboolean is_known = vt_parser_use_definition (parser, definition);

  vt_parser_advance (parser);
  if (!is_known || definition->expression->kind == VT_NODE_INVALID)
    return add_invalid (parser, &first);
  return vt_parser_add_node (parser, &first,
                             (VtNode){ VT_NODE_NAME, definition->expression->type,
                                       .operands = &definition->expression, .n_operands = 1,
                                       .name = definition->name, .definition = index,
                                       .has_param = definition->kind == VT_SYNTAX_PARAM });
}

static VtNode *
parse_sensor (VtParser *parser, const VtSensorWord *sensor)
{
  VtToken first = parser->at.token;
  VtNode model = { VT_NODE_SENSOR, sensor->type, sensor->name, .sensor = sensor };
  g_autoptr (GString) name = g_string_new (sensor->name);
  guint count = 0;

  vt_parser_advance (parser);
  if (vt_parser_at (parser, "(") && vt_parser_open (parser))
    {
      for (gboolean more = !vt_parser_at (parser, ")"); more; count++)
        {
          const VtTarget *target = vt_parse_target (parser);
          if (target != NULL && count < G_N_ELEMENTS (model.targets))
            {
              model.targets[count] = target;
              g_string_append_printf (name, "%s%s", count == 0 ? "(" : ", ", target->text);
            }
          more = vt_parser_accept (parser, ",");
        }
      vt_parser_close (parser);
    }
  if (count > 0)
    g_string_append_c (name, ')');

  if (count < sensor->min_targets && sensor->min_targets > 1)
    vt_parser_error (parser, &first,
                     ngettext ("“%s” needs %d target in brackets",
                               "“%s” needs %d targets in brackets", sensor->min_targets),
                     sensor->name, sensor->min_targets);
  else if (count < sensor->min_targets)
    vt_parser_error (parser, &first, _("“%s” needs a target in brackets"), sensor->name);
  else if (count > 0 && sensor->max_targets == 0)
    vt_parser_error (parser, &first, _("“%s” takes no target"), sensor->name);
  else if (count > sensor->max_targets)
    vt_parser_error (parser, &first,
                     ngettext ("“%s” takes at most %d target", "“%s” takes at most %d targets",
                               sensor->max_targets),
                     sensor->name, sensor->max_targets);
  model.name = vt_parser_keep (parser, name->str);
  return vt_parser_add_node (parser, &first, model);
}

/* Values of @type in brackets. In "max(x, 0,5)" the odd comma out is taken for a decimal one. */
static GPtrArray *
parse_arguments (VtParser *parser, VtParseFunc parse_argument, VtValueType type, VtOperator join)
{
  GPtrArray *arguments = g_ptr_array_new ();
  VtCursor suspect = { 0 };
  gboolean has_plain_comma = FALSE;

  if (!vt_parser_open (parser))
    return arguments;
  do
    {
      VtNode *argument = parse_argument (parser);
      vt_parser_require_type (parser, argument, type);
      argument->join = join;
      g_ptr_array_add (arguments, argument);
      if (vt_parser_at_decimal_comma (parser))
        suspect = parser->at;
      else
        has_plain_comma |= vt_parser_at (parser, ",");
    }
  while (vt_parser_accept (parser, ","));

  if (suspect.line > 0 && (has_plain_comma || join == VT_OPERATOR_NONE) && !parser->at.lost)
    {
      parser->at = suspect;
      vt_parser_fail_decimal_comma (parser);
    }
  vt_parser_close (parser);
  return arguments;
}

static void
name_as_written (VtParser *parser, VtNode *node)
{
  node->name =
      g_string_chunk_insert_len (parser->rules->strings, node->start, node->end - node->start);
}

/* Gives @node the slot of an equal one, or a new one. Two that hold a chance() are never equal. */
static void
finish_slot (VtParser *parser, VtNode *node, const VtToken *first)
{
  gboolean is_memory = vt_token_is (first, "since");
  GPtrArray *slots = is_memory ? parser->rules->memories : parser->rules->team_slots;
  guint64 key = node->hash;

  name_as_written (parser, node);
  vt_parser_require_no_spot (parser, node);
  vt_parser_require_nesting (parser, first, node->nesting);
  node->has_spot = FALSE;
  for (guint i = 0; i < slots->len; i++)
    {
      node->slot = g_ptr_array_index (slots, i);
      if (node->slot->key == key && !node->has_chance)
        return;
      if (node->slot->key == key)
        key = vt_hash_mix (key, 1);
    }

  if (slots->len == VT_MAX_RULE_SLOTS)
    {
      vt_parser_error (parser, first,
                       is_memory
                       ? _("A file can have at most %d different uses of “since”")
                       : _("A file can have at most %d different uses of “count” and “rank_by”"),
                            VT_MAX_RULE_SLOTS);
      return;
    }
  VtRuleSlot slot = { slots->len, key, node->name,
                      vt_parser_add_expression (parser, node->operands[0]) };
  node->slot = g_memdup2 (&slot, sizeof slot);
  g_ptr_array_add (slots, (gpointer) node->slot);
}

static void
finish_chance (VtParser *parser, VtNode *chance)
{
  const VtNode *probability = chance->operands[0];

  name_as_written (parser, chance);
  g_ptr_array_add (parser->at.chances, chance);
  if (probability->constant && (probability->value < 0 || probability->value > 1))
    {
      VtToken place = vt_node_place (probability);
      vt_parser_warn (parser, parser->at.line, &place,
                      _("A probability lies from 0 to 1; write 30 per cent as 0.3"));
    }
}

static VtNode *
parse_function (VtParser *parser, const VtKeyword *function, VtParseFunc parse_argument)
{
  VtToken first = parser->at.token;
  VtOperator join = vt_token_is (&first, "min")   ? VT_OPERATOR_MIN
                    : vt_token_is (&first, "max") ? VT_OPERATOR_MAX
                                                  : VT_OPERATOR_NONE;
  VtNode model = { join == VT_OPERATOR_NONE ? VT_NODE_ABS : VT_NODE_CHAIN, VT_VALUE_NUMBER };
  if (vt_token_is (&first, "chance"))
    model = (VtNode){ VT_NODE_CHANCE, VT_VALUE_TRUTH };
  model.read_slot = vt_token_is (&first, "since")     ? parser->vocabulary->since
                    : vt_token_is (&first, "count")   ? parser->vocabulary->count
                    : vt_token_is (&first, "rank_by") ? parser->vocabulary->rank_by
                                                      : NULL;
  if (model.read_slot != NULL)
    model.kind = VT_NODE_SLOT;

  gboolean takes_truth = vt_token_is (&first, "since") || vt_token_is (&first, "count");
  gboolean was_in_chance = parser->at.in_chance;
  vt_parser_advance (parser);
  parser->at.in_chance = model.kind == VT_NODE_CHANCE;
  g_autoptr (GPtrArray) arguments = parse_arguments (
      parser, parse_argument, takes_truth ? VT_VALUE_TRUTH : VT_VALUE_NUMBER, join);
  parser->at.in_chance = was_in_chance;
  if (join == VT_OPERATOR_NONE ? arguments->len != 1 : arguments->len < 2)
    {
      vt_parser_error (parser, &first,
                       _("“%s” is written as %s"), function->name, function->usage);
      return add_invalid (parser, &first);
    }

  model.word = function->name;
  model.operands = (VtNode **) arguments->pdata;
  model.n_operands = arguments->len;
  model.operands[0]->join = VT_OPERATOR_NONE;
  VtNode *node = vt_parser_add_node (parser, &first, model);
  if (node->kind == VT_NODE_CHANCE)
    finish_chance (parser, node);
  if (node->kind == VT_NODE_SLOT)
    finish_slot (parser, node, &first);
  return node;
}

static void
report_unknown_name (VtParser *parser)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const GArray *definitions = parser->rules->definitions;
  guint n_keywords;
  const VtKeyword *keywords = vt_keywords_list (&n_keywords);

  vt_list_words (names, definitions->data, definitions->len, sizeof (VtDefinition));
  vt_list_words (names, VT_WORDS (parser, sensors));
  vt_list_words (names, VT_WORDS (parser, states));
  for (guint i = 0; i < n_keywords; i++)
    if ((keywords[i].kind == VT_KEYWORD_VALUE || keywords[i].kind == VT_KEYWORD_FUNCTION)
        && vt_keyword_is_offered (&keywords[i], parser->vocabulary))
      g_ptr_array_add (names, (gpointer) keywords[i].name);

  g_autofree char *message = g_strdup_printf (_("Unknown name “%s”"), vt_parser_quote (parser));
  vt_parser_unknown (parser, message, names);
}

/* Passes what an unknown function was given, of which nothing can be said. */
static void
skip_brackets (VtParser *parser)
{
  for (guint depth = vt_parser_accept (parser, "(");
       depth > 0 && parser->at.token.kind != VT_TOKEN_END; vt_parser_advance (parser))
    depth += vt_parser_at (parser, "(") - vt_parser_at (parser, ")");
}

VtNode *
vt_parse_name (VtParser *parser, VtParseFunc parse_argument)
{
  VtToken first = parser->at.token, next = vt_token_next (&first);
  VtDefinition *own = vt_parser_find_definition (parser);
  gboolean is_place = own != NULL && own->kind == VT_SYNTAX_PLACE;
  int sensor = vt_parser_find_word (parser, VT_WORDS (parser, sensors));
  int state = vt_parser_find_word (parser, VT_WORDS (parser, states));
  const VtKeyword *keyword = vt_parser_find_keyword (parser);
  gboolean is_function = keyword != NULL && keyword->kind == VT_KEYWORD_FUNCTION;

  /* A hidden built-in name is still meant before brackets, and in the let that hides it. */
  if (own != NULL && (sensor >= 0 || is_function)
      && (vt_token_is (&next, "(") || own == parser->at.definition))
    own = NULL;

  if (own != NULL && !is_place)
    return parse_own_name (parser, own);
  if (sensor >= 0)
    return parse_sensor (parser, &parser->vocabulary->sensors[sensor]);
  if (is_function)
    return parse_function (parser, keyword, parse_argument);
  if (state >= 0)
    {
      vt_parser_advance (parser);
      return vt_parser_add_node (parser, &first,
                                 (VtNode){ VT_NODE_LITERAL, VT_VALUE_STATE,
                                           parser->vocabulary->states[state].name,
                                           .value = state });
    }

  g_autofree char *folded = vt_token_fold (&first);
  if (is_place || vt_parser_find_word (parser, VT_WORDS (parser, targets)) >= 0
      || (parser->vocabulary->spot != NULL && vt_parser_at (parser, "spot")))
    vt_parser_error (parser, &first,
                     _("“%s” is a target; measure it, as in distance(%s)"), folded, folded);
  else
    report_unknown_name (parser);
  vt_parser_advance (parser);
  skip_brackets (parser);
  return add_invalid (parser, &first);
}
