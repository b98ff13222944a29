#include "app/editor/vt-rule-view.h"

#include <glib/gi18n.h>

#include "app/editor/vt-rule-completion.h"
#include "app/editor/vt-rule-highlighter.h"
#include "app/model/vt-signal.h"
#include "app/widgets/vt-theme.h"
#include "experiment/vt-flapping.h"
#include "rules/vt-glossary.h"

#define HANGING_INDENT 24 /* pixels */

/* The categories of marks in the margin, least urgent first. */
typedef enum
{
  MARK_CURRENT,
  MARK_WARNING,
  MARK_ERROR,
  N_MARKS,
} Mark;

static const char *const mark_icons[N_MARKS] = { "go-next-symbolic", "dialog-warning",
                                                 "dialog-error" };

/* A rule of the match. */
typedef struct
{
  double share; /* from 0 to 1 */
  guint line;
} Figure;

struct _VtRuleView
{
  GtkSourceView parent_instance;

  VtRuleDocument *document;
  GArray *glossary;
  VtRuleHighlighter *highlighter;
  VtTheme theme;
  GtkTextTag *underlines[N_MARKS];
  GtkSourceMarkAttributes *marks[N_MARKS];

  GtkSourceGutterRenderer *share_column;
  GHashTable *shares;     /* a quoted statement to its Figure */
  VtRecording *recording; /* that they are of; may be NULL */
  VtTeam team;
  VtFinder *finder;
  char *current; /* the quoted rule in force; may be NULL */
  guint current_line;
};

G_DEFINE_FINAL_TYPE (VtRuleView, vt_rule_view, GTK_SOURCE_TYPE_VIEW)

static char *
quote_line (const GtkTextIter *place)
{
  g_autofree char *line = vt_buffer_get_line (place);
  return vt_statement_quote (line);
}

static void
clear_marks (VtRuleView *self, Mark mark)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self->document), &start, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self->document), &start, &end,
                                         mark_icons[mark]);
  if (self->underlines[mark] != NULL)
    gtk_text_buffer_remove_tag (GTK_TEXT_BUFFER (self->document), self->underlines[mark], &start,
                                &end);
}

static GtkTextMark *
add_mark (VtRuleView *self, Mark mark, const GtkTextIter *place)
{
  GtkTextIter line = *place;

  gtk_text_iter_set_line_offset (&line, 0);
  return GTK_TEXT_MARK (gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self->document),
                                                              NULL, mark_icons[mark], &line));
}

/* Brings the mark into sight if @reveal. */
static void
update_current_mark (VtRuleView *self, gboolean reveal)
{
  GtkTextIter place;
  GtkTextMark *mark;

  clear_marks (self, MARK_CURRENT);
  if (self->current == NULL
      || !vt_rule_document_find_statement (self->document, self->current, self->current_line,
                                           &place))
    return;
  mark = add_mark (self, MARK_CURRENT, &place);
  if (reveal)
    gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), mark, 0.1, FALSE, 0, 0);
}

static void
on_checked (VtRuleView *self)
{
  const GPtrArray *diagnostics = vt_rule_document_get_diagnostics (self->document);

  clear_marks (self, MARK_WARNING);
  clear_marks (self, MARK_ERROR);
  for (guint i = 0; i < diagnostics->len; i++)
    {
      const VtDiagnostic *diagnostic = g_ptr_array_index (diagnostics, i);
      Mark mark = diagnostic->is_error ? MARK_ERROR : MARK_WARNING;
      GtkTextIter start, end;

      vt_rule_document_locate (self->document, diagnostic, &start, &end);
      add_mark (self, mark, &start);
      if (diagnostic->width == 0 && !gtk_text_iter_starts_line (&start))
        gtk_text_iter_backward_char (&start);
      gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (self->document), self->underlines[mark], &start,
                                 &end);
    }
  update_current_mark (self, FALSE);
}

static const Figure *
find_figure (VtRuleView *self, const GtkTextIter *place)
{
  g_autofree char *quote = quote_line (place);
  return g_hash_table_lookup (self->shares, quote);
}

static const double *
find_share (VtRuleView *self, const GtkTextIter *place)
{
  const Figure *figure = find_figure (self, place);
  return figure != NULL ? &figure->share : NULL;
}

static void
ask_for_lines (VtRuleView *self, guint teams, guint n_lines, const guint lines[2])
{
  VtQuery query = { .teams = teams,
                    .rules = vt_recording_get_setup (self->recording)->rules[self->team],
                    .n_lines = n_lines,
                    .lines = { lines[0], lines[1] } };

  vt_finder_ask (self->finder, &query, VT_SCOPE_MATCH);
}

static gboolean
on_query_activatable (VtRuleView *self, GtkTextIter *place)
{
  return find_figure (self, place) != NULL;
}

static void
on_share_activated (VtRuleView *self, GtkTextIter *place)
{
  const VtSetup *setup = vt_recording_get_setup (self->recording);
  gboolean plays_itself =
      g_str_equal (vt_rules_get_text (setup->rules[self->team]),
                   vt_recording_get_rules_text (self->recording, vt_team_other (self->team)));

  ask_for_lines (self, plays_itself ? 1u << self->team : 0, 1,
                 (guint[2]){ find_figure (self, place)->line });
}

static void
vt_rule_view_line_mark_activated (GtkSourceView *view, GtkTextIter *place, GdkEvent *event)
{
  VtRuleView *self = VT_RULE_VIEW (view);
  const Figure *figure = find_figure (self, place);
  g_autoptr (GArray) flaps = figure != NULL ? vt_flaps_from_recording (self->recording) : NULL;

  for (guint i = 0; flaps != NULL && i < flaps->len; i++)
    {
      const VtFlap *flap = &g_array_index (flaps, VtFlap, i);
      VtRules *const *rules = vt_recording_get_setup (self->recording)->rules;

      if (rules[flap->team] == rules[self->team]
          && (flap->lines[0] == figure->line || flap->lines[1] == figure->line))
        {
          ask_for_lines (self, 0, 2, flap->lines);
          return;
        }
    }
}

static void
on_query_share (VtRuleView *self, GtkTextIter *start)
{
  const double *share = find_share (self, start);
  g_autofree char *text = NULL;
  GdkRGBA tint = vt_colour_to_rgba (
      vt_colour_fade (vt_palette_ink (VT_INK_A, self->theme), share ? 0.6 * sqrt (*share) : 0));

  if (share != NULL && *share > 0 && *share < 0.005)
    text = g_strdup (_("<1%"));
  else if (share != NULL)
    /* xgettext:c-format */
    text = g_strdup_printf (_("%.0f%%"), 100 * *share);
  g_object_set (self->share_column, "text", text != NULL ? text : "", "background-rgba", &tint,
                NULL);
}

static gboolean
on_query_share_tooltip (VtRuleView *self,
                        GtkTextIter *place,
                        GdkRectangle *area,
                        int x,
                        int y,
                        GtkTooltip *tooltip)
{
  const double *share = find_share (self, place);

  if (share != NULL)
    gtk_tooltip_set_text (
        tooltip, *share > 0
        ? _("This rule’s share of its team’s time in this match. Click to find those moments.")
        : _("This rule never fires in this match"));
  return share != NULL;
}

/* The problem at @place, or else the help on the word there; may be NULL. */
static char *
describe_place (VtRuleView *self, const GtkTextIter *place)
{
  const GPtrArray *diagnostics = vt_rule_document_get_diagnostics (self->document);
  g_autofree char *line = vt_buffer_get_line (place);
  const char *at = line + gtk_text_iter_get_line_index (place);

  for (guint i = 0; i < diagnostics->len; i++)
    {
      const VtDiagnostic *diagnostic = g_ptr_array_index (diagnostics, i);
      GtkTextIter start, end;

      vt_rule_document_locate (self->document, diagnostic, &start, &end);
      if (gtk_text_iter_in_range (place, &start, &end))
        return g_markup_escape_text (diagnostic->message, -1);
    }

  VtToken token = vt_token_first (line);
  while (token.end <= at && token.kind != VT_TOKEN_END)
    token = vt_token_next (&token);
  const VtTerm *term = token.start <= at ? vt_glossary_find (self->glossary, &token) : NULL;
  return term != NULL ? g_markup_printf_escaped ("<b>%s</b>\n%s", term->usage, term->help) : NULL;
}

static gboolean
vt_rule_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  GtkTextView *view = GTK_TEXT_VIEW (widget);
  GtkTextIter place;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (by_key || x < 0 || !gtk_text_view_get_iter_at_position (view, &place, NULL, x, y))
    return FALSE;

  g_autofree char *markup = describe_place (VT_RULE_VIEW (widget), &place);
  gtk_tooltip_set_markup (tooltip, markup);
  return markup != NULL;
}

/* The gutter would draw a symbolic icon in black, whatever the theme. */
static void
tint_arrow (VtRuleView *self)
{
  GdkRGBA ink = vt_colour_to_rgba (vt_palette_ink (VT_INK_TEXT, self->theme));
  g_autoptr (GtkIconInfo) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_default (), mark_icons[MARK_CURRENT], 32, GTK_ICON_LOOKUP_FORCE_SIZE);
  g_autoptr (GdkPixbuf) arrow =
      icon != NULL ? gtk_icon_info_load_symbolic (icon, &ink, NULL, NULL, NULL, NULL, NULL) : NULL;

  if (arrow != NULL)
    gtk_source_mark_attributes_set_pixbuf (self->marks[MARK_CURRENT], arrow);
}

static void
update_theme (VtRuleView *self)
{
  if (vt_widget_get_theme (GTK_WIDGET (self)) == self->theme)
    return;
  self->theme = vt_widget_get_theme (GTK_WIDGET (self));

  GdkRGBA current =
      vt_colour_to_rgba (vt_colour_fade (vt_palette_ink (VT_INK_FLAG, self->theme), 0.22));
  gtk_source_mark_attributes_set_background (self->marks[MARK_CURRENT], &current);
  vt_rule_highlighter_set_theme (self->highlighter, self->theme);
  tint_arrow (self);
}

/* Files that are dropped here are for the window to open, not text to insert. */
static gboolean
offers_files (GdkDragContext *context)
{
  return g_list_find (gdk_drag_context_list_targets (context),
                      gdk_atom_intern_static_string ("text/uri-list"))
         != NULL;
}

static gboolean
vt_rule_view_drag_motion (GtkWidget *widget, GdkDragContext *context, int x, int y, guint time)
{
  return !offers_files (context)
         && GTK_WIDGET_CLASS (vt_rule_view_parent_class)->drag_motion (widget, context, x, y, time);
}

static gboolean
vt_rule_view_drag_drop (GtkWidget *widget, GdkDragContext *context, int x, int y, guint time)
{
  return !offers_files (context)
         && GTK_WIDGET_CLASS (vt_rule_view_parent_class)->drag_drop (widget, context, x, y, time);
}

static void
vt_rule_view_finalize (GObject *object)
{
  VtRuleView *self = VT_RULE_VIEW (object);

  g_object_unref (self->highlighter);
  g_object_unref (self->document);
  g_array_unref (self->glossary);
  g_hash_table_unref (self->shares);
  g_clear_pointer (&self->recording, vt_recording_unref);
  g_free (self->current);
  G_OBJECT_CLASS (vt_rule_view_parent_class)->finalize (object);
}

static void
vt_rule_view_class_init (VtRuleViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_rule_view_finalize;
  GTK_WIDGET_CLASS (klass)->drag_motion = vt_rule_view_drag_motion;
  GTK_WIDGET_CLASS (klass)->drag_drop = vt_rule_view_drag_drop;
  GTK_WIDGET_CLASS (klass)->query_tooltip = vt_rule_view_query_tooltip;
  GTK_SOURCE_VIEW_CLASS (klass)->line_mark_activated = vt_rule_view_line_mark_activated;
}

static void
vt_rule_view_init (VtRuleView *self)
{
  self->theme = VT_N_THEMES;
  self->glossary = vt_glossary_new (vt_game_vocabulary ());
  self->shares = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
add_margins (VtRuleView *self)
{
  static const GdkRGBA amber = { 0.9, 0.65, 0.04, 1 };
  GtkSourceView *view = GTK_SOURCE_VIEW (self);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);

  for (Mark mark = 0; mark < N_MARKS; mark++)
    {
      GtkSourceMarkAttributes *attributes = gtk_source_mark_attributes_new ();
      gtk_source_mark_attributes_set_icon_name (attributes, mark_icons[mark]);
      gtk_source_view_set_mark_attributes (view, mark_icons[mark], attributes, mark);
      self->marks[mark] = attributes;
      g_object_unref (attributes);
    }
  self->underlines[MARK_ERROR] =
      gtk_text_buffer_create_tag (buffer, NULL, "underline", PANGO_UNDERLINE_ERROR, NULL);
  self->underlines[MARK_WARNING] = gtk_text_buffer_create_tag (
      buffer, NULL, "underline", PANGO_UNDERLINE_ERROR, "underline-rgba", &amber, NULL);

  self->share_column =
      g_object_new (GTK_SOURCE_TYPE_GUTTER_RENDERER_TEXT, "xalign", 1.0, "xpad", 2,
                    "alignment-mode", GTK_SOURCE_GUTTER_RENDERER_ALIGNMENT_MODE_FIRST, NULL);
  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT),
                            self->share_column, GTK_SOURCE_VIEW_GUTTER_POSITION_LINES + 1);
  VT_FOLLOW (self, self->share_column, "query-data", on_query_share);
  VT_FOLLOW (self, self->share_column, "query-tooltip", on_query_share_tooltip);
  VT_FOLLOW (self, self->share_column, "query-activatable", on_query_activatable);
  VT_FOLLOW (self, self->share_column, "activate", on_share_activated);
}

static void
on_style_updated (VtRuleView *self)
{
  g_autofree char *widest = g_strdup_printf (_("%.0f%%"), 100.0);
  int width;

  gtk_source_gutter_renderer_text_measure (GTK_SOURCE_GUTTER_RENDERER_TEXT (self->share_column),
                                           widest, &width, NULL);
  gtk_source_gutter_renderer_set_size (self->share_column, width);
  update_theme (self);
}

static void
on_first_size (GtkTextView *view, GdkRectangle *size)
{
  if (size->height <= 1)
    return;
  g_signal_handlers_disconnect_by_func (view, G_GNUC_EXTENSION (gpointer) on_first_size, NULL);
  gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_insert (gtk_text_view_get_buffer (view)),
                                0, TRUE, 0, 0);
}

/* The rules and their shares matter more than the comments and parameters above them. */
static void
start_at_first_rule (VtRuleView *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter place, cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  gtk_text_buffer_get_start_iter (buffer, &place);
  do
    {
      g_autofree char *line = vt_buffer_get_line (&place);
      VtToken first = vt_token_first (line);

      if (vt_token_is (&first, "when") || vt_token_is (&first, "otherwise"))
        {
          if (gtk_text_iter_is_start (&cursor))
            gtk_text_buffer_place_cursor (buffer, &place);
          g_signal_connect_after (self, "size-allocate", G_CALLBACK (on_first_size), NULL);
          return;
        }
    }
  while (gtk_text_iter_forward_line (&place));
}

VtRuleView *
vt_rule_view_new (VtRuleDocument *document, VtInputs *inputs, VtFinder *finder)
{
  VtRuleView *self = g_object_new (
      VT_TYPE_RULE_VIEW, "buffer", document, "monospace", TRUE, "show-line-numbers", TRUE,
      "show-line-marks", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "indent", -HANGING_INDENT,
      "left-margin", 2, "top-margin", 2, "bottom-margin", 8, "tab-width", 4, "accepts-tab", FALSE,
      "has-tooltip", TRUE, "visible", TRUE, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (GTK_SOURCE_VIEW (self));
  GtkSourceCompletionProvider *provider = vt_rule_completion_new (self->glossary, inputs);

  self->finder = finder;
  self->document = g_object_ref (document);
  self->highlighter = vt_rule_highlighter_new (GTK_SOURCE_BUFFER (document), self->glossary);
  g_object_set (completion, "show-headers", FALSE, "show-icons", FALSE, "accelerators", 0, NULL);
  gtk_source_completion_add_provider (completion, provider, NULL);
  g_object_unref (provider);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "caption");
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _("Rule text"));
  add_margins (self);

  g_signal_connect_after (self, "style-updated", G_CALLBACK (on_style_updated), NULL);
  g_signal_connect (self, "map", G_CALLBACK (on_style_updated), NULL);
  VT_FOLLOW (self, document, "notify::diagnostics", on_checked);
  on_checked (self);
  start_at_first_rule (self);
  return self;
}

void
vt_rule_view_show_shares (VtRuleView *self, VtRecording *recording, VtTeam team)
{
  const VtRules *rules = recording != NULL ? vt_recording_get_setup (recording)->rules[team] : NULL;

  g_clear_pointer (&self->recording, vt_recording_unref);
  self->recording = recording != NULL ? vt_recording_ref (recording) : NULL;
  self->team = team;
  g_hash_table_remove_all (self->shares);
  gtk_source_gutter_renderer_queue_draw (self->share_column);
  if (rules == NULL)
    return;

  g_autoptr (GArray) counts = vt_recording_count_firings (recording, team, G_MAXUINT);
  guint n_rules;
  const VtRule *list = vt_rules_get_rules (rules, &n_rules);
  guint64 total = 0;
  for (guint line = 0; line < counts->len; line++)
    total += g_array_index (counts, guint64, line);

  /* Of two rules that read alike only the first can fire, so it goes in last. */
  for (guint i = n_rules; i-- > 0 && total > 0;)
    {
      Figure figure = { (double) g_array_index (counts, guint64, list[i].line) / (double) total,
                        list[i].line };
      g_hash_table_insert (self->shares, vt_statement_quote (list[i].text),
                           g_memdup2 (&figure, sizeof figure));
    }
}

void
vt_rule_view_mark_rule (VtRuleView *self, const VtRule *rule)
{
  g_autofree char *quote = rule != NULL ? vt_statement_quote (rule->text) : NULL;

  if (g_strcmp0 (quote, self->current) == 0)
    return;
  g_free (self->current);
  self->current = g_steal_pointer (&quote);
  self->current_line = rule != NULL ? rule->line : 0;

  /* Text that is being worked on stays where it is. */
  update_current_mark (self, !gtk_widget_is_focus (GTK_WIDGET (self))
                                 && !vt_rule_document_is_dirty (self->document));
}

void
vt_rule_view_show_cursor (VtRuleView *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);

  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), gtk_text_buffer_get_insert (buffer), 0, TRUE,
                                0, 0.4);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}
