#include "rules/vt-wrapping.h"

#include "base/vt-text.h"
#include "rules/vt-keywords.h"

static gboolean
starts_statement (const VtToken *token)
{
  const VtKeyword *keyword = vt_keywords_find (token);
  return keyword != NULL && keyword->kind == VT_KEYWORD_STATEMENT;
}

/* Whether it was meant to: a slip, or the habit of another language. */
static gboolean
resembles_statement (const VtToken *token)
{
  static const char *const words[] = { "when", "otherwise", "param", "let",     "place",
                                       "if",   "elif",      "else",  "default", NULL };
  g_autofree char *word = vt_token_dup (token);

  return token->kind == VT_TOKEN_WORD && vt_name_suggest (word, words) != NULL;
}

/* Whether @token can only stand between two things, when @bracket may stand outermost. */
static gboolean
joins (const VtToken *token, const char *bracket)
{
  const VtKeyword *keyword = vt_keywords_find (token);

  if (token->kind == VT_TOKEN_SIGN)
    return !vt_token_is (token, bracket);
  return keyword != NULL && keyword->kind != VT_KEYWORD_VALUE
         && keyword->kind != VT_KEYWORD_FUNCTION;
}

static gboolean
is_unfinished (const char *line)
{
  VtToken last = vt_token_first (line);
  gboolean lacks_then = vt_token_is (&last, "when");

  for (VtToken token = last; token.kind != VT_TOKEN_END; token = vt_token_next (&token))
    {
      lacks_then &= !vt_token_is (&token, "then");
      last = token;
    }
  return lacks_then || joins (&last, ")") || vt_token_is (&last, "not")
         || vt_token_is (&last, "\\");
}

gboolean
vt_line_is_continued (const char *line, gboolean is_continuation)
{
  VtToken first = vt_token_first (line), next = { VT_TOKEN_END };

  for (const char *below = line;
       next.kind == VT_TOKEN_END && (below = vt_next_line (below)) != NULL;)
    next = vt_token_first (below);
  if (next.kind == VT_TOKEN_END || starts_statement (&next)
      || !(is_continuation || starts_statement (&first)))
    return FALSE;
  return joins (&next, "(") || (is_unfinished (line) && !resembles_statement (&next));
}
