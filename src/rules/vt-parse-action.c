/* Actions: a state, its target, and the clauses after that. */

#include "base/vt-random.h"
#include "rules/vt-parser.h"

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
  return vt_parser_intern_target (parser, place, (VtTarget){ word });
}

static gboolean
at_own_place (const VtParser *parser)
{
  const VtDefinition *own = vt_parser_find_definition (parser);
  return own != NULL && own->kind == VT_SYNTAX_PLACE;
}

static gboolean
at_clause (const VtParser *parser)
{
  return vt_parser_at (parser, "via") || vt_parser_at (parser, "for")
         || (parser->vocabulary->has_facing && vt_parser_at (parser, "facing"));
}

/* The target of an action, with the little word before it. */
static const VtTarget *
parse_goal (VtParser *parser, const VtToken *action, VtRule *rule)
{
  const VtStateWord *state = &parser->vocabulary->states[rule->state];
  VtToken first = parser->at.token;

  if (first.kind == VT_TOKEN_END || (at_clause (parser) && !at_own_place (parser)))
    return find_default_target (parser, action, rule->state);

  rule->from = state->minds_from && vt_parser_at (parser, "from");
  gboolean is_bare = !vt_parser_accept (parser, "from") && !vt_parser_accept (parser, "to")
                     && !vt_parser_accept (parser, "at");
  const VtTarget *target = vt_parse_target_without_spot (parser);
  vt_parser_add_syntax (parser, &first, VT_SYNTAX_CLAUSE,
                        is_bare ? "" : vt_keywords_find (&first)->name);

  /* A target that comes and goes, and is no place, is a bot. */
  if (is_bare && state->runs_away && target != NULL && target->word != NULL && target->place == NULL
      && !target->word->always_exists && !target->word->is_kind_of_place)
    vt_parser_warn (parser, parser->at.line, &first,
                    _("This runs towards %s; write “from” before it to run away, or “to”"),
                       target->text);
  return target;
}

static void
add_waypoint (VtParser *parser, VtRule *rule)
{
  VtToken first = parser->at.token;
  const VtTarget *target = vt_parse_target_without_spot (parser);
  int limit = parser->vocabulary->has_waypoints ? VT_MAX_WAYPOINTS : 1, count = 0;

  while (rule->waypoints[count] != NULL)
    count++;
  if (count < limit)
    rule->waypoints[count] = target;
  else
    vt_parser_error (parser, &first,
                     ngettext ("A rule can pass at most %d target on the way",
                               "A rule can pass at most %d targets on the way", limit),
                     limit);
}

/* Returns whether it is a route. A place of the file hides one of the same name. */
static gboolean
parse_via (VtParser *parser, VtRule *rule, gboolean has_route)
{
  VtToken first = parser->at.token;
  int route = at_own_place (parser) ? -1 : vt_parser_find_word (parser, VT_WORDS (parser, routes));

  if (first.kind == VT_TOKEN_END)
    vt_parser_expected (parser, _("Expected a route, or a target to pass on the way"));
  else if (route < 0)
    add_waypoint (parser, rule);
  else
    {
      if (has_route)
        vt_parser_error (parser, &first,
                         _("A rule takes only one route, and this has “%s” already"),
                            parser->vocabulary->routes[rule->route].name);
      rule->route = route;
      vt_parser_advance (parser);
      vt_parser_add_syntax (parser, &first, VT_SYNTAX_ROUTE,
                            parser->vocabulary->routes[route].name);
    }
  return route >= 0;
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
  else if (parser->at.token.kind == VT_TOKEN_WORD && !at_clause (parser))
    vt_parser_expected (parser, _("Durations are in seconds, as in “for 3 s”"));
  return node->value;
}

/* In any order. */
static void
parse_clauses (VtParser *parser, VtRule *rule)
{
  gboolean has_route = FALSE, has_duration = FALSE, has_facing = FALSE;

  while (at_clause (parser))
    {
      VtToken first = parser->at.token;
      const char *word = vt_parser_find_keyword (parser)->name;

      vt_parser_advance (parser);
      if (g_str_equal (word, "via"))
        has_route |= parse_via (parser, rule, has_route);
      else if (g_str_equal (word, "for") ? has_duration : has_facing)
        vt_parser_fail (parser, &first, _("A rule can have only one “%s”"), word);
      else if (g_str_equal (word, "for"))
        rule->seconds = parse_duration (parser);
      else
        rule->facing = vt_parse_target_without_spot (parser);
      has_duration |= g_str_equal (word, "for");
      has_facing |= g_str_equal (word, "facing");
      vt_parser_add_syntax (parser, &first, VT_SYNTAX_CLAUSE, word);
    }
}

/* Folds the spelling of @target, which may be NULL, into @hash, and its places into @meaning. */
static guint64
hash_target (guint64 hash, const VtTarget *target, guint64 *meaning)
{
  if (target != NULL && target->meaning != 0)
    *meaning = vt_hash_mix (*meaning, target->meaning);
  return vt_hash_text (hash, target != NULL ? target->text : "");
}

guint64
vt_parse_action (VtParser *parser, VtRule *rule)
{
  VtToken first = parser->at.token;

  rule->state = parse_state (parser);
  rule->target = parse_goal (parser, &first, rule);
  parse_clauses (parser, rule);

  const char *state = parser->vocabulary->states[rule->state].name;
  vt_parser_add_syntax (parser, &first, VT_SYNTAX_ACTION, state);

  guint64 meaning = 0;
  guint64 hash = hash_target (vt_hash_text (rule->from, state), rule->target, &meaning);
  hash = vt_hash_text (hash, parser->vocabulary->routes[rule->route].name);
  for (guint i = 0; i == 0 || rule->waypoints[i] != NULL; i++)
    hash = hash_target (hash, rule->waypoints[i], &meaning);
  if (rule->facing != NULL)
    hash = hash_target (vt_hash_text (hash, ""), rule->facing, &meaning);
  rule->order = hash ^ meaning;
  return hash;
}
