/* Actions, and the targets that actions and sensors name. */

#include "base/vt-text.h"
#include "rules/vt-parser.h"

static const VtTarget *parse_nested_target (VtParser *parser, guint depth);

static char *
spell_target (const VtTarget *target)
{
  if (target->word == NULL)
    return g_strdup_printf ("\"%s\"", target->label);
  if (target->second != NULL)
    return g_strdup_printf ("%s between %s and %s", target->word->name, target->first->text,
                            target->second->text);
  if (target->first != NULL)
    return g_strdup_printf ("%s near %s", target->word->name, target->first->text);
  return g_strdup (target->word->name);
}

/* The file's one target that equals @model. */
static const VtTarget *
intern_target (VtParser *parser, const VtToken *place, VtTarget model)
{
  g_autofree char *text = spell_target (&model);
  VtTarget *target = g_hash_table_lookup (parser->targets, text);

  if (target != NULL)
    return target;
  if (parser->rules->targets->len == VT_MAX_TARGETS)
    {
      vt_parser_fail (parser, place, _("A file can name at most %d targets"), VT_MAX_TARGETS);
      return NULL;
    }

  target = g_memdup2 (&model, sizeof model);
  target->text = vt_parser_keep (parser, text);
  target->hash = vt_hash_text (0, text);
  target->index = parser->rules->targets->len;
  target->line = parser->at.line;
  target->column = place->column;
  g_ptr_array_add (parser->rules->targets, target);
  g_hash_table_insert (parser->targets, (gpointer) target->text, target);
  return target;
}

static const VtTarget *
parse_label (VtParser *parser)
{
  VtToken first = parser->at.token;
  g_autofree char *written = g_strndup (first.start + 1, first.end - first.start - 2);
  g_autofree char *label = vt_name_fold (written);

  vt_parser_advance (parser);
  if (*label == '\0')
    {
      vt_parser_error (parser, &first, _("This label is empty"));
      return NULL;
    }
  return intern_target (parser, &first, (VtTarget){ .label = vt_parser_keep (parser, label) });
}

static void
report_unknown_target (VtParser *parser)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  gboolean is_route = vt_token_is (&parser->at.previous, "via");
  const char *word = vt_parser_quote (parser);
  g_autofree char *message =
      is_route ? g_strdup_printf (_("Unknown route or target “%s”"), word)
               : g_strdup_printf (_("Unknown target “%s” (a map’s label needs quotes)"), word);

  if (!is_route && vt_parser_find_word (parser, VT_WORDS (parser, routes)) >= 0)
    {
      vt_parser_error (parser, &parser->at.token,
                       _("“%s” is a route; write “via” before it"), word);
      return;
    }
  vt_list_words (names, VT_WORDS (parser, targets));
  if (is_route)
    vt_list_words (names, VT_WORDS (parser, routes));
  vt_parser_unknown (parser, message, names);
}

static const VtTarget *
parse_target_word (VtParser *parser, guint depth)
{
  VtToken first = parser->at.token;
  int index = vt_parser_find_word (parser, VT_WORDS (parser, targets));
  VtTarget model = { index < 0 ? NULL : &parser->vocabulary->targets[index] };

  if (index < 0)
    report_unknown_target (parser);
  vt_parser_advance (parser);

  gboolean between = vt_parser_at (parser, "between");
  if (between || vt_parser_at (parser, "near"))
    {
      if (model.word != NULL && !model.word->is_kind_of_place)
        vt_parser_error (parser, &parser->at.token,
                         _("Only a kind of place takes “%s”, and “%s” is not one"),
                            vt_parser_quote (parser), model.word->name);
      vt_parser_advance (parser);
      model.first = parse_nested_target (parser, depth + 1);
      if (between && !vt_parser_accept (parser, "and"))
        vt_parser_expected (parser, _("Expected “and” and a second target"));
      if (between)
        model.second = parse_nested_target (parser, depth + 1);
      if (model.first == NULL || (between && model.second == NULL))
        return NULL;
    }
  return index < 0 ? NULL : intern_target (parser, &first, model);
}

static const VtTarget *
parse_nested_target (VtParser *parser, guint depth)
{
  if (depth > VT_MAX_TARGET_DEPTH)
    vt_parser_fail (parser, &parser->at.token,
                    _("Targets nest more than %d deep"), VT_MAX_TARGET_DEPTH);

  if (parser->at.token.kind == VT_TOKEN_LABEL)
    return parse_label (parser);
  if (parser->at.token.kind == VT_TOKEN_WORD && !vt_parser_at (parser, "for")
      && !vt_parser_at (parser, "via"))
    return parse_target_word (parser, depth);
  if (vt_parser_at (parser, "(") && vt_parser_open (parser))
    {
      const VtTarget *target = parse_nested_target (parser, depth);
      vt_parser_close (parser);
      return target;
    }
  vt_parser_expected (parser, _("Expected a target"));
  return NULL;
}

const VtTarget *
vt_parse_target (VtParser *parser)
{
  return parse_nested_target (parser, 0);
}

static guint
parse_state (VtParser *parser)
{
  int state = vt_parser_find_word (parser, VT_WORDS (parser, states));

  if (state < 0)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
      vt_list_words (names, VT_WORDS (parser, states));
      g_autofree char *list = g_strjoinv (", ", (GStrv) names->pdata);
      gboolean is_word = parser->at.token.kind == VT_TOKEN_WORD;
      g_autofree char *message = is_word ? g_strdup_printf (
          _("Unknown state “%s” (the states are %s)"), vt_parser_quote (parser), list)
                                         : g_strdup_printf (_("Expected a state: %s"), list);
      if (is_word)
        vt_parser_unknown (parser, message, names);
      else
        vt_parser_expected (parser, message);
    }
  vt_parser_advance (parser);
  return MAX (state, 0);
}

static const VtTarget *
find_default_target (VtParser *parser, const VtToken *place, guint state)
{
  const VtTargetWord *word = parser->vocabulary->targets;

  while (!g_str_equal (word->name, parser->vocabulary->states[state].default_target))
    word++;
  return intern_target (parser, place, (VtTarget){ word });
}

/* The target of an action, with the little word before it. */
static const VtTarget *
parse_goal (VtParser *parser, const VtToken *action, VtRule *rule)
{
  const VtStateWord *state = &parser->vocabulary->states[rule->state];
  VtToken first = parser->at.token;

  if (first.kind == VT_TOKEN_END || vt_parser_at (parser, "via") || vt_parser_at (parser, "for"))
    return find_default_target (parser, action, rule->state);

  rule->from = state->minds_from && vt_parser_at (parser, "from");
  gboolean is_bare = !vt_parser_accept (parser, "from") && !vt_parser_accept (parser, "to")
                     && !vt_parser_accept (parser, "at");
  const VtTarget *target = vt_parse_target (parser);

  /* A target that comes and goes, and is no place, is a bot. */
  if (is_bare && state->runs_away && target != NULL && target->word != NULL
      && !target->word->always_exists && !target->word->is_kind_of_place)
    vt_parser_warn (parser, parser->at.line, &first,
                    _("This runs towards %s; write “from” before it to run away, or “to”"),
                       target->text);
  return target;
}

static void
parse_route (VtParser *parser, VtRule *rule)
{
  int route = vt_parser_find_word (parser, VT_WORDS (parser, routes));

  if (route >= 0)
    {
      rule->route = route;
      vt_parser_advance (parser);
    }
  else if (parser->at.token.kind == VT_TOKEN_END)
    vt_parser_expected (parser, _("Expected a route, or a target to pass on the way"));
  else
    rule->waypoints[0] = vt_parse_target (parser);
}

static double
parse_duration (VtParser *parser)
{
  static const char *const units[] = { "s", "sec", "secs", "second", "seconds" };
  const VtNode *node = vt_parse_sum (parser);
  VtToken place = vt_node_place (node);

  vt_parser_require_type (parser, node, VT_VALUE_NUMBER);
  if (node->kind != VT_NODE_INVALID && !node->constant)
    vt_parser_error (parser, &place, _("A duration is made of numbers and params, not sensors"));
  else if (node->constant && !(node->value >= 0 && isfinite (node->value)))
    vt_parser_error (parser, &place, _("A duration must be 0 seconds or more"));

  if (vt_parser_find_word (parser, units, G_N_ELEMENTS (units), sizeof *units) >= 0)
    vt_parser_advance (parser);
  else if (parser->at.token.kind == VT_TOKEN_WORD && !vt_parser_at (parser, "via"))
    vt_parser_expected (parser, _("Durations are in seconds, as in “for 3 s”"));
  return node->value;
}

void
vt_parse_action (VtParser *parser, VtRule *rule)
{
  VtToken first = parser->at.token;

  rule->state = parse_state (parser);
  rule->target = parse_goal (parser, &first, rule);

  gboolean has_route = vt_parser_accept (parser, "via");
  if (has_route)
    parse_route (parser, rule);
  if (vt_parser_accept (parser, "for"))
    rule->seconds = parse_duration (parser);
  if (!has_route && vt_parser_accept (parser, "via"))
    parse_route (parser, rule);

  guint64 order = vt_hash_text (rule->from, parser->vocabulary->states[rule->state].name);
  order = vt_hash_text (order, rule->target != NULL ? rule->target->text : "");
  order = vt_hash_text (order, parser->vocabulary->routes[rule->route].name);
  rule->order = vt_hash_text (order, rule->waypoints[0] != NULL ? rule->waypoints[0]->text : "");
}
