#include "app/compare/vt-flap-list.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"

#define MAX_WARNINGS 4

#define VT_TYPE_FLAP_LIST (vt_flap_list_get_type ())
G_DECLARE_FINAL_TYPE (VtFlapList, vt_flap_list, VT, FLAP_LIST, GtkBox)

/* Buttons that stay, and not a label's links: with a screen reader running, GTK 3.24 raises a
 * critical when links are replaced in quick succession. */
struct _VtFlapList
{
  GtkBox parent_instance;

  VtFinder *finder;
  GtkWidget *buttons[MAX_WARNINGS];
  GtkLabel *labels[MAX_WARNINGS];
  VtQuery queries[MAX_WARNINGS]; /* they borrow from the finder's results */
};

G_DEFINE_FINAL_TYPE (VtFlapList, vt_flap_list, GTK_TYPE_BOX)

static void
fill_row (VtFlapList *self, guint row, const VtResults *results, const VtFlap *flap)
{
  VtQuery query = { .rules = results->plan->players[flap->player].rules,
                    .n_lines = 2,
                    .lines = { flap->lines[0], flap->lines[1] } };
  g_autofree char *what = vt_query_describe_filter (&query);
  g_autofree char *text =
      g_strdup_printf (_("%s: %.1f swaps a match"), what,
                          (double) flap->swaps / MAX (results->profiles[flap->player].matches, 1));

  self->queries[row] = query;
  gtk_label_set_text (self->labels[row], text);
}

static void
refresh (VtFlapList *self)
{
  const VtResults *results = vt_finder_get_experiment (self->finder)->results;
  guint shown = 0;

  for (guint i = 0; results != NULL && i < results->flaps->len && shown < MAX_WARNINGS; i++)
    {
      const VtFlap *flap = &g_array_index (results->flaps, VtFlap, i);

      if (!vt_plan_is_variant (results->plan, flap->player))
        fill_row (self, shown++, results, flap);
    }
  for (guint row = 0; row < MAX_WARNINGS; row++)
    gtk_widget_set_visible (self->buttons[row], row < shown);
  gtk_widget_set_visible (GTK_WIDGET (self), shown > 0);
}

static void
on_clicked (VtFlapList *self, GtkWidget *button)
{
  for (guint row = 0; row < MAX_WARNINGS; row++)
    if (self->buttons[row] == button)
      vt_finder_ask (self->finder, &self->queries[row], VT_SCOPE_EXPERIMENT);
}

static void
vt_flap_list_class_init (VtFlapListClass *klass)
{
}

static void
vt_flap_list_init (VtFlapList *self)
{
  g_autofree char *tip =
      g_strjoin ("\n", vt_flap_get_cure (), _("Click to find these moments"), NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "no-show-all", TRUE,
                NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "caption");
  for (guint row = 0; row < MAX_WARNINGS; row++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

      self->labels[row] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                        PANGO_WRAP_WORD_CHAR, NULL);
      gtk_container_add (GTK_CONTAINER (box),
                         gtk_image_new_from_icon_name ("dialog-warning", GTK_ICON_SIZE_MENU));
      gtk_container_add (GTK_CONTAINER (box), GTK_WIDGET (self->labels[row]));
      gtk_widget_show_all (box);
      self->buttons[row] = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", tip, NULL);
      VT_FOLLOW (self, self->buttons[row], "clicked", on_clicked);
      gtk_container_add (GTK_CONTAINER (self), self->buttons[row]);
    }
}

GtkWidget *
vt_flap_list_new (VtWorkbench *workbench)
{
  VtFlapList *self = g_object_new (VT_TYPE_FLAP_LIST, NULL);

  self->finder = vt_workbench_get_finder (workbench);
  VT_FOLLOW (self, self->finder, "notify::experiment", refresh);
  return GTK_WIDGET (self);
}
