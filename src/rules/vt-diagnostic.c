#include "rules/vt-diagnostic.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "rules/vt-token.h"

/* The characters of a long line that are shown, and how many of them precede the caret. */
#define EXCERPT_WIDTH 100
#define EXCERPT_LEAD 60

void
vt_diagnostic_free (VtDiagnostic *diagnostic)
{
  g_free (diagnostic->message);
  g_free (diagnostic->replacement);
  g_free (diagnostic);
}

static void
append_excerpt (GString *out, const VtDiagnostic *diagnostic, const char *line)
{
  guint first = diagnostic->column > EXCERPT_WIDTH ? diagnostic->column - EXCERPT_LEAD : 1;
  g_autoptr (GString) marks = g_string_new (first > 1 ? " " : "");
  gboolean has_caret = FALSE;

  g_string_append (out, first > 1 ? "\n    …" : "\n    ");
  for (guint column = 1; strchr ("\r\n", *line) == NULL; column++, line = g_utf8_next_char (line))
    {
      if (column < first)
        continue;
      if (column == first + EXCERPT_WIDTH)
        {
          g_string_append (out, "…");
          break;
        }

      /* Neither a tab nor an escape sequence may move the text away from its caret. */
      gunichar c = g_utf8_get_char (line);
      if (!g_unichar_isprint (c))
        c = ' ';
      g_string_append_unichar (out, c);

      int cells = g_unichar_iszerowidth (c) ? 0 : g_unichar_iswide (c) ? 2 : 1;
      for (int i = 0; i < cells && column < diagnostic->column + diagnostic->width; i++)
        {
          g_string_append_c (marks, column < diagnostic->column ? ' ' : has_caret ? '~' : '^');
          has_caret = column >= diagnostic->column;
        }
    }
  g_string_append_printf (out, "\n    %s%s", marks->str, has_caret ? "" : "^");
}

char *
vt_diagnostic_format (const VtDiagnostic *diagnostic, const char *file, const char *text)
{
  g_autofree char *message = diagnostic->is_error
                                 ? g_strdup (diagnostic->message)
                                 : g_strdup_printf (_("warning: %s"), diagnostic->message);
  g_autofree char *head = vt_message_at (file, diagnostic->line, diagnostic->column, "%s", message);
  GString *out = g_string_new (head);

  for (guint line = 1; line < diagnostic->line && text != NULL; line++)
    text = vt_next_line (text);
  if (diagnostic->line > 0 && text != NULL)
    append_excerpt (out, diagnostic, text);
  return g_string_free (out, FALSE);
}
