#include "app/editor/vt-rule-highlighter.h"

#include "app/model/vt-rule-document.h"
#include "rules/vt-glossary.h"

/* Text that arrives in a larger piece stays plain, so that the window is never held up. */
#define MAX_CHARACTERS 100000

/* The kinds of term have the first tags. */
enum
{
  TAG_NUMBER = VT_N_TERM_KINDS,
  TAG_COMMENT,
  N_TAGS,
};

struct _VtRuleHighlighter
{
  GObject parent_instance;

  GtkTextBuffer *buffer;
  GArray *glossary;
  GtkTextTag *tags[N_TAGS];
};

G_DEFINE_FINAL_TYPE (VtRuleHighlighter, vt_rule_highlighter, G_TYPE_OBJECT)

static GtkTextTag *
choose_tag (VtRuleHighlighter *self, const VtToken *token)
{
  const VtTerm *term;

  switch (token->kind)
    {
    case VT_TOKEN_END:
      return self->tags[TAG_COMMENT];
    case VT_TOKEN_NUMBER:
      return self->tags[TAG_NUMBER];
    case VT_TOKEN_LABEL:
      return self->tags[VT_TERM_TARGET];
    case VT_TOKEN_WORD:
      term = vt_glossary_find (self->glossary, token);
      return term != NULL ? self->tags[term->kind] : NULL;
    default:
      return NULL;
    }
}

static void
highlight_line (VtRuleHighlighter *self, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line);
  end = start;
  gtk_text_iter_forward_line (&end);
  g_autofree char *text = vt_buffer_get_line (&start);
  for (guint i = 0; i < N_TAGS; i++)
    gtk_text_buffer_remove_tag (self->buffer, self->tags[i], &start, &end);

  for (VtToken token = vt_token_first (text); token.width > 0; token = vt_token_next (&token))
    {
      GtkTextTag *tag = choose_tag (self, &token);

      gtk_text_buffer_get_iter_at_line_index (self->buffer, &start, line, token.start - text);
      gtk_text_buffer_get_iter_at_line_index (self->buffer, &end, line, token.end - text);
      if (tag != NULL)
        gtk_text_buffer_apply_tag (self->buffer, tag, &start, &end);
      if (token.kind == VT_TOKEN_END)
        break;
    }
}

static void
highlight (VtRuleHighlighter *self, const GtkTextIter *start, const GtkTextIter *end)
{
  int first = gtk_text_iter_get_line (start), last = gtk_text_iter_get_line (end);

  if (gtk_text_iter_get_offset (end) - gtk_text_iter_get_offset (start) > MAX_CHARACTERS)
    return;
  for (int line = first; line <= last; line++)
    highlight_line (self, line);
}

static void
on_inserted (VtRuleHighlighter *self, const GtkTextIter *end, const char *text, int length)
{
  GtkTextIter start = *end;

  gtk_text_iter_backward_chars (&start, g_utf8_strlen (text, length));
  highlight (self, &start, end);
}

static void
vt_rule_highlighter_finalize (GObject *object)
{
  g_array_unref (VT_RULE_HIGHLIGHTER (object)->glossary);
  G_OBJECT_CLASS (vt_rule_highlighter_parent_class)->finalize (object);
}

static void
vt_rule_highlighter_class_init (VtRuleHighlighterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_rule_highlighter_finalize;
}

static void
vt_rule_highlighter_init (VtRuleHighlighter *self)
{
}

VtRuleHighlighter *
vt_rule_highlighter_new (GtkSourceBuffer *buffer, GArray *glossary)
{
  VtRuleHighlighter *self = g_object_new (VT_TYPE_RULE_HIGHLIGHTER, NULL);
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  GtkTextIter start, end;

  self->buffer = GTK_TEXT_BUFFER (buffer);
  self->glossary = g_array_ref (glossary);

  /* With no scheme, the view has the colours of the window's theme. */
  gtk_source_buffer_set_style_scheme (buffer, NULL);
  for (guint i = 0; i < N_TAGS; i++)
    self->tags[i] = gtk_text_buffer_create_tag (self->buffer, NULL, NULL);
  g_object_set (self->tags[VT_TERM_STATE], "weight", PANGO_WEIGHT_BOLD, NULL);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_inserted), self, flags);
  g_signal_connect_object (buffer, "delete-range", G_CALLBACK (highlight), self, flags);

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  highlight (self, &start, &end);
  return self;
}

void
vt_rule_highlighter_set_theme (VtRuleHighlighter *self, VtTheme theme)
{
  static const char *const colours[N_TAGS][VT_N_THEMES] = {
    [VT_TERM_SENSOR] = { "#1a5fb4", "#99c1f1" },  [VT_TERM_TARGET] = { "#11734b", "#8fdfb0" },
    [VT_TERM_PLACE] = { "#11734b", "#8fdfb0" },   [VT_TERM_ROUTE] = { "#11734b", "#8fdfb0" },
    [VT_TERM_KEYWORD] = { "#813d9c", "#dfa6e0" }, [TAG_NUMBER] = { "#b54000", "#ffbe6f" },
    [TAG_COMMENT] = { "#6f6e74", "#9fa3a0" },
  };

  for (guint i = 0; i < N_TAGS; i++)
    if (colours[i][theme] != NULL)
      g_object_set (self->tags[i], "foreground", colours[i][theme], NULL);
}

GdkRGBA
vt_colour_to_rgba (VtColour colour)
{
  return (GdkRGBA){ colour.red, colour.green, colour.blue, colour.alpha };
}
