#include "rules/vt-keywords.h"

#include <glib/gi18n.h>

static const VtKeyword keywords[] = {
  { "when", VT_KEYWORD_STATEMENT, TRUE, "when CONDITION then ACTION",
    N_ ("A rule. The first one whose condition holds decides.") },
  { "otherwise", VT_KEYWORD_STATEMENT, TRUE, "otherwise ACTION",
    N_ ("A rule whose condition always holds.") },
  { "param", VT_KEYWORD_STATEMENT, FALSE, "param NAME = NUMBER",
    N_ ("Names a number that experiments can vary.") },
  { "let", VT_KEYWORD_STATEMENT, FALSE, "let NAME = EXPRESSION", N_ ("Names an expression.") },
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
  { "to", VT_KEYWORD_ACTION, FALSE, "to TARGET", N_ ("Leads in the target; may be left out.") },
  { "at", VT_KEYWORD_ACTION, FALSE, "at TARGET", N_ ("Leads in the target; may be left out.") },
  { "from", VT_KEYWORD_ACTION, FALSE, "from TARGET",
    N_ ("Makes a fleeing bot run away from the target.") },
  { "via", VT_KEYWORD_ACTION, FALSE, "via ROUTE",
    N_ ("The route to take, or a target to pass on the way.") },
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

const VtKeyword *
vt_keywords_find (const VtToken *token)
{
  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (vt_token_is (token, keywords[i].name))
      return &keywords[i];
  return NULL;
}
