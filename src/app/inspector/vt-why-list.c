#include "app/inspector/vt-why-list.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"

#define MAX_ROWS 100

/* Rows are kept and filled again, so that one can be clicked while the match plays. */
typedef struct
{
  GtkWidget *row, *icon, *number, *rule, *verdict;
  guint line;
} Row;

struct _VtWhyList
{
  GtkListBox parent_instance;

  VtRules *rules; /* NULL if this engine cannot read them */
  Row rows[MAX_ROWS];
  guint n_rows;
};

static guint line_activated_signal;

G_DEFINE_FINAL_TYPE (VtWhyList, vt_why_list, GTK_TYPE_LIST_BOX)

static Row
add_row (VtWhyList *self)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 5, "margin-start", 4, "margin-end", 4, NULL);
  Row row = {
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL),
    g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "valign", GTK_ALIGN_START, "margin-top", 3,
                  NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, "width-chars", 2, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  NULL),
  };

  gtk_grid_attach (grid, row.icon, 0, 0, 1, 1);
  gtk_grid_attach (grid, row.number, 1, 0, 1, 1);
  gtk_grid_attach (grid, row.rule, 2, 0, 1, 1);
  gtk_grid_attach (grid, row.verdict, 2, 1, 1, 1);
  gtk_widget_show_all (row.row);
  gtk_container_add (GTK_CONTAINER (self), row.row);
  return row;
}

static void
set_markup (GtkWidget *label, const char *markup)
{
  if (!g_str_equal (gtk_label_get_label (GTK_LABEL (label)), markup))
    gtk_label_set_markup (GTK_LABEL (label), markup);
}

/* The first row is that of the rule in force. */
static void
fill_row (VtWhyList *self, guint index, guint line, const char *rule, const char *verdict)
{
  if (index == self->n_rows)
    self->rows[self->n_rows++] = add_row (self);

  Row *row = &self->rows[index];
  g_autofree char *number = line > 0 ? g_strdup_printf ("%u", line) : g_strdup ("");
  g_autofree char *heading =
      g_markup_printf_escaped (index == 0 ? "<b>%s</b>" : "<span alpha='65%%'>%s</span>", rule);
  g_autofree char *detail = g_markup_escape_text (verdict, -1);
  g_autofree char *name = g_strdup_printf (_("Line %u"), line);

  set_markup (row->number, number);
  set_markup (row->rule, heading);
  set_markup (row->verdict, detail);
  if (row->line != line || !gtk_widget_get_has_tooltip (row->row))
    {
      g_object_set (row->icon, "icon-name",
                    index == 0 ? "object-select-symbolic" : "window-close-symbolic", NULL);
      gtk_widget_set_tooltip_text (row->row, _("Show this rule in the editor"));
      atk_object_set_name (gtk_widget_get_accessible (row->row), name);
    }
  row->line = line;
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row->row), line > 0 && self->rules != NULL);
}

void
vt_why_list_show (VtWhyList *self, VtRecording *recording, VtTeam team, const VtWhy *why)
{
  const VtExplanation *explanation = why->explanation;
  VtRules *rules = vt_recording_get_rules_at (recording, team, why->tick, NULL, NULL);
  guint count = why->has_decided ? MIN (explanation->refusals->len + 1, MAX_ROWS) : 0;

  g_clear_pointer (&self->rules, vt_rules_unref);
  self->rules = rules != NULL ? vt_rules_ref (rules) : NULL;
  for (guint i = 0; i < count; i++)
    {
      const VtRefusal *refusal =
          i > 0 ? &g_array_index (explanation->refusals, VtRefusal, i - 1) : NULL;
      guint line = refusal != NULL ? refusal->line : explanation->rule_line;
      g_autofree char *rule = vt_why_quote_rule (recording, team, why->tick, line);
      g_autofree char *verdict = refusal != NULL
                                     ? vt_refusal_describe (refusal, vt_game_vocabulary ())
                                     : vt_explanation_describe (explanation, vt_game_vocabulary ());

      fill_row (self, i, line, line > 0 ? rule : vt_state_name (why->state), verdict);
    }
  for (guint i = 0; i < self->n_rows; i++)
    gtk_widget_set_visible (self->rows[i].row, i < count);
}

static void
vt_why_list_row_activated (GtkListBox *box, GtkListBoxRow *row)
{
  VtWhyList *self = VT_WHY_LIST (box);

  g_signal_emit (self, line_activated_signal, 0, self->rules,
                 self->rows[gtk_list_box_row_get_index (row)].line);
}

static void
vt_why_list_finalize (GObject *object)
{
  g_clear_pointer (&VT_WHY_LIST (object)->rules, vt_rules_unref);
  G_OBJECT_CLASS (vt_why_list_parent_class)->finalize (object);
}

static void
vt_why_list_class_init (VtWhyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_why_list_finalize;
  GTK_LIST_BOX_CLASS (klass)->row_activated = vt_why_list_row_activated;
  line_activated_signal = VT_SIGNAL_NEW (klass, "line-activated", 2, G_TYPE_POINTER, G_TYPE_UINT);
}

static void
vt_why_list_init (VtWhyList *self)
{
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (self), GTK_SELECTION_NONE);
}
