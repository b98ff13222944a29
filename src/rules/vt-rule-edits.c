#include "rules/vt-rule-edits.h"

#include "base/vt-text.h"
#include "rules/vt-token.h"

/* A file's text while it is being edited. Lines are counted from 0 here. */
typedef struct
{
  GPtrArray *lines; /* of GString, each with its line end */
  const char *line_end;
  gboolean lacks_last_end;
} Draft;

static void
free_line (gpointer line)
{
  g_string_free (line, TRUE);
}

static GString *
get_line (const Draft *draft, guint index)
{
  g_assert (index < draft->lines->len);
  return draft->lines->pdata[index];
}

static Draft
open_draft (const VtRules *rules)
{
  const char *text = vt_rules_get_text (rules), *end = text + strcspn (text, "\r\n");
  Draft draft = { g_ptr_array_new_with_free_func (free_line), *end != '\r'     ? "\n"
                                                              : end[1] == '\n' ? "\r\n"
                                                                               : "\r" };

  for (const char *next; (next = vt_next_line (text)) != NULL; text = next)
    g_ptr_array_add (draft.lines, g_string_new_len (text, next - text));
  draft.lacks_last_end = *text != '\0';
  if (draft.lacks_last_end)
    g_ptr_array_add (draft.lines, g_string_append (g_string_new (text), draft.line_end));
  return draft;
}

/* Frees what @draft holds. */
static VtRules *
compile_draft (Draft *draft, const VtRules *rules, GError **error)
{
  g_autoptr (GPtrArray) lines = draft->lines;
  gsize length;
  const char *old = vt_rule_source_get_text (vt_rules_get_source (rules), &length);
  g_autoptr (GString) text = g_string_new_len (old, vt_byte_order_mark_length (old, length));

  for (guint i = 0; i < lines->len; i++)
    {
      const GString *line = lines->pdata[i];
      gboolean is_cut = i + 1 == lines->len && draft->lacks_last_end;
      g_string_append_len (text, line->str, is_cut ? strcspn (line->str, "\r\n") : line->len);
    }

  g_autoptr (VtRuleSource) source =
      vt_rule_source_edit (vt_rules_get_source (rules), text->str, text->len);
  return vt_rules_new (source, vt_rules_get_vocabulary (rules), error);
}

/* The "then" of a line, and the last token of the condition before it. */
typedef struct
{
  guint column; /* 0 if the line has none */
  VtToken last;
  const char *start;
} Then;

static Then
find_then (const Draft *draft, guint index)
{
  if (index >= draft->lines->len)
    return (Then){ 0 };

  VtToken last = vt_token_first (get_line (draft, index)->str);
  if (last.kind != VT_TOKEN_WORD || !vt_token_is (&last, "when"))
    return (Then){ 0 };
  for (VtToken token = last; token.kind != VT_TOKEN_END;
       last = token, token = vt_token_next (&token))
    if (vt_token_is (&token, "then"))
      return (Then){ token.column, last, token.start };
  return (Then){ 0 };
}

/* The column of the lined-up "then" that is nearest line @index, or 0 if the file has none. One is
 * lined up if it is padded, or stands right above or below one that is. */
static guint
find_then_column (const Draft *draft, guint index)
{
  for (guint step = 0; step <= 2 * draft->lines->len; step++)
    {
      guint line = step % 2 == 0 ? index + step / 2 : index - (step + 1) / 2;
      Then then = find_then (draft, line);

      for (guint near = line - 1; then.column > 0 && near != line + 2; near++)
        {
          Then other = find_then (draft, near);
          if (other.column == then.column && other.start - other.last.end > 1)
            return then.column;
        }
    }
  return 0;
}

static void
align_then (Draft *draft, guint index, guint column)
{
  Then then = find_then (draft, index);

  if (column == 0 || then.column == 0 || then.column == column)
    return;

  GString *line = get_line (draft, index);
  gssize gap = then.last.end - line->str;
  g_autofree char *padding =
      g_strnfill (MAX (1, (int) column - (int) (then.last.column + then.last.width)), ' ');
  g_string_erase (line, gap, then.start - then.last.end);
  g_string_insert (line, gap, padding);
}

static gboolean
is_word_byte (char c)
{
  return g_ascii_isalnum (c) || c == '_' || (guchar) c >= 0x80;
}

static gboolean
ends_in_number (const char *text)
{
  VtToken last = vt_token_first (text);

  while (*last.end != '\0' && last.kind != VT_TOKEN_END)
    last = vt_token_next (&last);
  return last.kind == VT_TOKEN_NUMBER;
}

/* Puts @text for @length bytes at @offset, apart from any word that it would now run into. */
static void
splice (GString *line, gssize offset, gssize length, const char *text)
{
  char last = text[strlen (text) - 1];
  gboolean keeps_unit = ends_in_number (text) && g_ascii_isdigit (line->str[offset + length - 1]);
  gboolean pads_start = offset > 0 && is_word_byte (line->str[offset - 1]) && is_word_byte (*text)
                        && !is_word_byte (line->str[offset]);
  gboolean pads_end =
      is_word_byte (last) && g_ascii_isalpha (line->str[offset + length]) && !keeps_unit;
  g_autofree char *padded = g_strconcat (pads_start ? " " : "", text, pads_end ? " " : "", NULL);

  g_string_erase (line, offset, length);
  g_string_insert (line, offset, padded);
}

VtRules *
vt_rules_edit_replace (const VtRules *rules,
                       const VtSyntax *old,
                       const VtSyntax *replacement,
                       GError **error)
{
  const VtSyntax *parent = vt_syntax_find_parent (vt_rules_get_syntax (rules), old);
  Draft draft = open_draft (rules);
  guint index = 0;

  g_assert (parent != NULL);
  while (parent->children[index] != old)
    index++;

  /* The author's brackets stay around whatever is of the same kind. */
  gboolean keeps_brackets = old->outer_start != old->start && replacement->kind == old->kind;
  gboolean adds_brackets = !keeps_brackets && vt_syntax_needs_brackets (replacement, parent, index);
  const char *start = keeps_brackets ? old->start : old->outer_start;
  const char *end = keeps_brackets ? old->end : old->outer_end;
  g_autofree char *printed = vt_syntax_to_string (replacement);
  g_autofree char *text = g_strdup_printf (adds_brackets ? "(%s)" : "%s", printed);

  const char *line_start = start;
  while (line_start > old->text && strchr ("\r\n", line_start[-1]) == NULL)
    line_start--;

  guint line = old->line - 1, column = find_then_column (&draft, line);
  guint old_column = find_then (&draft, line).column;
  splice (get_line (&draft, line), start - line_start, end - start, text);
  if (find_then (&draft, line).column != old_column)
    align_then (&draft, line, column);
  return compile_draft (&draft, rules, error);
}

VtRules *
vt_rules_edit_param (const VtRules *rules, const char *name, double value, GError **error)
{
  const VtParam *param = vt_rules_find_param (rules, name, error);
  g_autoptr (VtSyntax) number = vt_syntax_new_number (value);

  if (param == NULL)
    return NULL;
  return vt_rules_edit_replace (rules, vt_rules_find_statement (rules, param->line)->children[0],
                                number, error);
}

static gboolean
is_comment (const Draft *draft, guint index)
{
  VtToken token = vt_token_first (get_line (draft, index)->str);
  return token.kind == VT_TOKEN_END && token.width > 0;
}

static gboolean
is_statement (const Draft *draft, guint index)
{
  return index < draft->lines->len
         && vt_token_first (get_line (draft, index)->str).kind != VT_TOKEN_END;
}

/* The first line of @statement, counting its own comments. */
static guint
find_first_line (const Draft *draft, const VtSyntax *statement)
{
  guint line = statement->line - 1, first = line;

  while (first > 0 && is_comment (draft, first - 1))
    first--;
  return first == 0 || is_statement (draft, line + 1) ? line : first;
}

/* The line before which @statement is to go. */
static guint
find_destination (const Draft *draft,
                  const VtRules *rules,
                  const VtSyntax *statement,
                  const VtSyntax *before)
{
  const VtSyntax *file = vt_rules_get_syntax (rules);

  if (before != NULL)
    return find_first_line (draft, before);
  for (guint i = file->n_children; i-- > 0;)
    if (statement->kind == VT_SYNTAX_RULE || file->children[i]->kind != VT_SYNTAX_RULE)
      return file->children[i]->line;
  return file->n_children > 0 ? find_first_line (draft, file->children[0]) : draft->lines->len;
}

/* That of the first statement from line @index on, or else of the last one before it. */
static GString *
copy_indentation (const Draft *draft, guint index)
{
  guint line = index;

  while (line < draft->lines->len && !is_statement (draft, line))
    line++;
  while (line > 0 && !is_statement (draft, line))
    line--;
  if (!is_statement (draft, line))
    return g_string_new (NULL);

  const char *text = get_line (draft, line)->str;
  return g_string_new_len (text, vt_token_first (text).start - text);
}

VtRules *
vt_rules_edit_insert (const VtRules *rules,
                      const VtSyntax *addition,
                      const VtSyntax *before,
                      GError **error)
{
  Draft draft = open_draft (rules);
  guint index = find_destination (&draft, rules, addition, before);
  guint column = find_then_column (&draft, index);
  GString *line = copy_indentation (&draft, index);
  g_autofree char *text = vt_syntax_to_string (addition);

  g_string_append_printf (line, "%s%s", text, draft.line_end);
  g_ptr_array_insert (draft.lines, (int) index, line);
  align_then (&draft, index, column);
  return compile_draft (&draft, rules, error);
}

VtRules *
vt_rules_edit_move (const VtRules *rules,
                    const VtSyntax *statement,
                    const VtSyntax *before,
                    GError **error)
{
  Draft draft = open_draft (rules);
  guint first = find_first_line (&draft, statement), count = statement->line - first;
  guint index = find_destination (&draft, rules, statement, before);
  guint column = find_then_column (&draft, index);

  if (index >= first && index <= statement->line)
    return compile_draft (&draft, rules, error);

  align_then (&draft, statement->line - 1, column);
  for (guint i = 0; i < count; i++)
    {
      GString *line = g_ptr_array_steal_index (draft.lines, index < first ? first + i : first);
      g_ptr_array_insert (draft.lines, (int) (index < first ? index + i : index - 1), line);
    }
  return compile_draft (&draft, rules, error);
}

VtRules *
vt_rules_edit_remove (const VtRules *rules, const VtSyntax *statement, GError **error)
{
  Draft draft = open_draft (rules);
  guint first = find_first_line (&draft, statement);

  g_ptr_array_remove_range (draft.lines, first, statement->line - first);
  return compile_draft (&draft, rules, error);
}
