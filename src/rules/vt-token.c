#include "rules/vt-token.h"

#include <string.h>

#define LINE_ENDS "\r\n"

static gboolean
is_blank (gunichar c)
{
  if (c == '\r' || c == '\n')
    return FALSE;
  /* Byte-order marks and zero-width spaces come along with pasted text. */
  return g_unichar_isspace (c) || c == 0xfeff || c == 0x200b;
}

static const char *
skip_word (const char *text)
{
  for (;; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);
      if (c != '_' && !g_unichar_isalnum (c) && !g_unichar_ismark (c))
        return text;
    }
}

static const char *
skip_digits (const char *text)
{
  while (g_ascii_isdigit (*text))
    text++;
  return text;
}

static const char *
skip_number (const char *text)
{
  text = skip_digits (text);
  if (text[0] == '.' && text[1] != '.')
    text = skip_digits (text + 1);
  if (*text == 'e' || *text == 'E')
    {
      const char *exponent = text + (text[1] == '+' || text[1] == '-' ? 2 : 1);
      if (g_ascii_isdigit (*exponent))
        text = skip_digits (exponent);
    }
  return text;
}

static gboolean
starts_with_pair (const char *text, const char *pairs)
{
  for (; *pairs != '\0'; pairs += 2)
    if (text[0] == pairs[0] && text[1] == pairs[1])
      return TRUE;
  return FALSE;
}

static VtTokenKind
scan (const char *text, const char **end)
{
  if (*text == '\0' || strchr ("#" LINE_ENDS, *text) != NULL)
    {
      *end = text + strcspn (text, LINE_ENDS);
      return VT_TOKEN_END;
    }
  if (g_ascii_isdigit (text[*text == '.']))
    {
      *end = skip_number (text);
      return VT_TOKEN_NUMBER;
    }
  if (*text == '"')
    {
      *end = text + 1 + strcspn (text + 1, "\"" LINE_ENDS);
      if (**end != '"')
        return VT_TOKEN_STRAY;
      ++*end;
      return VT_TOKEN_LABEL;
    }

  *end = skip_word (text);
  if (*end > text)
    return VT_TOKEN_WORD;

  *end = text + 2;
  if (starts_with_pair (text, "<=>===!=.."))
    return VT_TOKEN_SIGN;
  if (starts_with_pair (text, "=<=><>&&||//"))
    return VT_TOKEN_STRAY;
  *end = g_utf8_next_char (text);
  return strchr ("<>=+-*/(),", *text) != NULL ? VT_TOKEN_SIGN : VT_TOKEN_STRAY;
}

static VtToken
read_token (const char *text, guint column)
{
  for (; is_blank (g_utf8_get_char (text)); text = g_utf8_next_char (text))
    column++;

  VtToken token = { .start = text, .column = column };
  token.kind = scan (text, &token.end);
  token.width = g_utf8_strlen (text, token.end - text);
  return token;
}

VtToken
vt_token_first (const char *line)
{
  return read_token (line, 1);
}

VtToken
vt_token_next (const VtToken *token)
{
  if (token->kind == VT_TOKEN_END)
    return *token;
  return read_token (token->end, token->column + token->width);
}

gboolean
vt_token_is (const VtToken *token, const char *text)
{
  gsize length = token->end - token->start;
  return g_ascii_strncasecmp (token->start, text, length) == 0 && text[length] == '\0';
}

char *
vt_token_dup (const VtToken *token)
{
  return g_strndup (token->start, token->end - token->start);
}

char *
vt_token_fold (const VtToken *token)
{
  g_autofree char *folded = g_utf8_casefold (token->start, token->end - token->start);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

const char *
vt_next_line (const char *text)
{
  text += strcspn (text, LINE_ENDS);
  if (*text == '\0')
    return NULL;
  return text + (text[0] == '\r' && text[1] == '\n' ? 2 : 1);
}

char *
vt_statement_quote (const char *line)
{
  GString *quote = g_string_new (NULL);
  const char *end = NULL;

  for (VtToken token = vt_token_first (line); token.kind != VT_TOKEN_END;
       token = vt_token_next (&token))
    {
      if (end != NULL && token.start > end)
        g_string_append_c (quote, ' ');
      g_string_append_len (quote, token.start, token.end - token.start);
      end = token.end;
    }
  return g_string_free (quote, FALSE);
}
