#include "rules/vt-keywords.h"

#include <glib/gi18n.h>

static gboolean
offers_place (const VtVocabulary *vocabulary)
{
  return vocabulary->place != NULL;
}

static gboolean
offers_facing (const VtVocabulary *vocabulary)
{
  return vocabulary->has_facing;
}

static gboolean
offers_since (const VtVocabulary *vocabulary)
{
  return vocabulary->since != NULL;
}

static gboolean
offers_count (const VtVocabulary *vocabulary)
{
  return vocabulary->count != NULL;
}

static gboolean
offers_rank_by (const VtVocabulary *vocabulary)
{
  return vocabulary->rank_by != NULL;
}

static const VtKeyword keywords[] = {
  { "when", VT_KEYWORD_STATEMENT, TRUE, "when CONDITION then ACTION",
    N_ ("A rule. The first one whose condition holds decides.") },
  { "otherwise", VT_KEYWORD_STATEMENT, TRUE, "otherwise ACTION",
    N_ ("A rule whose condition always holds.") },
  { "param", VT_KEYWORD_STATEMENT, FALSE, "param NAME = NUMBER",
    N_ ("Names a number that experiments can vary.") },
  { "let", VT_KEYWORD_STATEMENT, FALSE, "let NAME = EXPRESSION", N_ ("Names an expression.") },
  { "place", VT_KEYWORD_STATEMENT, FALSE, "place NAME = within METRES of TARGET",
    N_ ("Names a target: the best spot near another, by “where” and “prefer”."), offers_place },
  { "in", VT_KEYWORD_JOINER, FALSE, "in LOW..HIGH", N_ ("The range of a param.") },
  { "then", VT_KEYWORD_JOINER, TRUE, "then ACTION", N_ ("Ends a rule’s condition.") },
  { "and", VT_KEYWORD_JOINER, TRUE, "A and B", N_ ("Both hold.") },
  { "or", VT_KEYWORD_JOINER, TRUE, "A or B", N_ ("At least one holds.") },
  { "not", VT_KEYWORD_VALUE, TRUE, "not A", N_ ("It does not hold.") },
  { "true", VT_KEYWORD_VALUE, TRUE, "true", N_ ("Always holds.") },
  { "false", VT_KEYWORD_VALUE, TRUE, "false", N_ ("Never holds.") },
  { "min", VT_KEYWORD_FUNCTION, FALSE, "min(A, B)", N_ ("The smallest of two or more numbers.") },
  { "max", VT_KEYWORD_FUNCTION, FALSE, "max(A, B)", N_ ("The largest of two or more numbers.") },
  { "abs", VT_KEYWORD_FUNCTION, FALSE, "abs(A)", N_ ("A number without its sign.") },
  { "chance", VT_KEYWORD_FUNCTION, FALSE, "chance(P)",
    N_ ("Holds with a probability from 0 to 1, drawn for each bot once a second.") },
  { "within", VT_KEYWORD_PLACE, FALSE, "within METRES",
    N_ ("How far from its target a place may lie, in a straight line."), offers_place },
  { "of", VT_KEYWORD_PLACE, FALSE, "of TARGET", N_ ("The target around which a place is sought."),
    offers_place },
  { "where", VT_KEYWORD_PLACE, FALSE, "where CONDITION", N_ ("What must hold of a place’s spot."),
    offers_place },
  { "prefer", VT_KEYWORD_PLACE, FALSE, "prefer least NUMBER",
    N_ ("Which of a place’s spots is best; without it, the nearest by path."), offers_place },
  { "least", VT_KEYWORD_PLACE, FALSE, "least NUMBER",
    N_ ("Prefers the spot with the smallest value."), offers_place },
  { "most", VT_KEYWORD_PLACE, FALSE, "most NUMBER", N_ ("Prefers the spot with the largest value."),
    offers_place },
  { "since", VT_KEYWORD_FUNCTION, FALSE, "since(CONDITION)",
    N_ ("Seconds since it last held for this bot: 0 while it holds, unknown if it never has."),
    offers_since },
  { "count", VT_KEYWORD_FUNCTION, FALSE, "count(CONDITION)",
    N_ ("Living bots of the team for which it holds, this one included."), offers_count },
  { "rank_by", VT_KEYWORD_FUNCTION, FALSE, "rank_by(NUMBER)",
    N_ ("This bot’s place among the team’s living bots, least first, from 1."), offers_rank_by },
  { "to", VT_KEYWORD_ACTION, FALSE, "to TARGET", N_ ("Leads in the target; may be left out.") },
  { "at", VT_KEYWORD_ACTION, FALSE, "at TARGET", N_ ("Leads in the target; may be left out.") },
  { "from", VT_KEYWORD_ACTION, FALSE, "from TARGET",
    N_ ("Makes flee, sneak or explore go away from the target.") },
  { "via", VT_KEYWORD_ACTION, FALSE, "via ROUTE",
    N_ ("The route to take, or a target to pass on the way.") },
  { "facing", VT_KEYWORD_ACTION, FALSE, "facing TARGET", N_ ("Which way the bot looks."),
    offers_facing },
  { "for", VT_KEYWORD_ACTION, FALSE, "for N s",
    N_ ("Keeps the rule in force that long, unless one above it fires or its target vanishes.") },
  { "near", VT_KEYWORD_ACTION, FALSE, "KIND near TARGET",
    N_ ("The place of that kind nearest the target.") },
  { "between", VT_KEYWORD_ACTION, FALSE, "KIND between TARGET and TARGET",
    N_ ("The place of that kind on the shortest path between them that is nearest the second.") },
};

const VtKeyword *
vt_keywords_list (guint *count)
{
  *count = G_N_ELEMENTS (keywords);
  return keywords;
}

gboolean
vt_keyword_is_offered (const VtKeyword *keyword, const VtVocabulary *vocabulary)
{
  return keyword->is_offered == NULL || keyword->is_offered (vocabulary);
}

const VtKeyword *
vt_keywords_find (const VtToken *token)
{
  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (vt_token_is (token, keywords[i].name))
      return &keywords[i];
  return NULL;
}
