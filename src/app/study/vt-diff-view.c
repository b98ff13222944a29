#include "app/study/vt-diff-view.h"

#include "charts/vt-palette.h"
#include "study/vt-diff.h"

/* Unchanged lines that stay in sight above the first change. */
#define CONTEXT_LINES 2

struct _VtDiffView
{
  GtkTextView parent_instance;

  GtkTextTag *lines[VT_DIFF_ADDED + 1];
  GtkTextTag *number;
  GtkTextMark *top;
};

G_DEFINE_FINAL_TYPE (VtDiffView, vt_diff_view, GTK_TYPE_TEXT_VIEW)

static void
scroll_to_change (VtDiffView *self)
{
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), self->top, 0, TRUE, 0, 0);
}

void
vt_diff_view_show (VtDiffView *self, const char *before, const char *after)
{
  static const char *const signs[] = {
    [VT_DIFF_KEPT] = " ", [VT_DIFF_REMOVED] = "−", [VT_DIFF_ADDED] = "+"
  };
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  g_auto (GStrv) old_lines = vt_diff_split (before);
  g_auto (GStrv) new_lines = vt_diff_split (after);
  g_autoptr (GArray) diff =
      vt_diff_lines ((const char *const *) old_lines, (const char *const *) new_lines);
  int first_change = -1;
  GtkTextIter end;

  gtk_text_buffer_set_text (buffer, "", 0);
  gtk_text_buffer_get_end_iter (buffer, &end);
  for (guint i = 0; i < diff->len; i++)
    {
      const VtDiffLine *line = &g_array_index (diff, VtDiffLine, i);
      GtkTextTag *tag = self->lines[line->kind];
      g_autofree char *number = g_strdup_printf ("%3u ", line->number);
      g_autofree char *text = g_strdup_printf ("%s %s\n", signs[line->kind], line->text);

      gtk_text_buffer_insert_with_tags (buffer, &end, number, -1, tag, self->number, NULL);
      gtk_text_buffer_insert_with_tags (buffer, &end, text, -1, tag, NULL);
      if (first_change < 0 && line->kind != VT_DIFF_KEPT)
        first_change = (int) i;
    }
  gtk_text_buffer_get_iter_at_line (buffer, &end, MAX (first_change - CONTEXT_LINES, 0));
  gtk_text_buffer_move_mark (buffer, self->top, &end);
  scroll_to_change (self);
}

/* Translucent, so that it suits both themes. */
static GtkTextTag *
add_tint (GtkTextBuffer *buffer, VtInk ink)
{
  VtColour colour = vt_palette_ink (ink, VT_THEME_DARK);
  GdkRGBA tint = { colour.red, colour.green, colour.blue, 0.22 };

  return gtk_text_buffer_create_tag (buffer, NULL, "paragraph-background-rgba", &tint, NULL);
}

static void
vt_diff_view_class_init (VtDiffViewClass *klass)
{
}

static void
vt_diff_view_init (VtDiffView *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  GtkTextIter start;

  g_object_set (self, "editable", FALSE, "cursor-visible", FALSE, "monospace", TRUE, "wrap-mode",
                GTK_WRAP_WORD_CHAR, "indent", -56, "top-margin", 4, NULL);
  self->lines[VT_DIFF_KEPT] = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  self->lines[VT_DIFF_REMOVED] = add_tint (buffer, VT_INK_BAD);
  self->lines[VT_DIFF_ADDED] = add_tint (buffer, VT_INK_GOOD);
  self->number = gtk_text_buffer_create_tag (buffer, NULL, "foreground", "#888a85", NULL);
  gtk_text_buffer_get_start_iter (buffer, &start);
  self->top = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);
  /* A view that has no size yet cannot scroll. */
  g_signal_connect_after (self, "map", G_CALLBACK (scroll_to_change), NULL);
}
