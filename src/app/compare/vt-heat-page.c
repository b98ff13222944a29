#include "app/compare/vt-heat-page.h"

#include <glib/gi18n.h>

#include "app/charts/vt-chart-view.h"
#include "app/model/vt-signal.h"
#include "charts/vt-heatmap-chart.h"
#include "charts/vt-results-chart.h"

/* In place of a player. */
#define DIFFERENCE 2

struct _VtHeatPage
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtResults *results;
  VtChartSource *source;
  int awaited; /* what goes on the terrain once its map has loaded, or -1 */

  GtkComboBox *kind; /* its rows are the VtHeatKind */
  GtkComboBox *side; /* both, and then each VtTeam */
  GtkComboBoxText *map;
  GtkWidget *terrain;
  GtkLabel *label_a;
  GtkLabel *label_b;
  GtkWidget *show_b;
  GtkWidget *show_difference;
  VtChartView *view;
};

typedef struct
{
  VtResults *results;
  guint map;
  VtHeatKind kind;
  guint teams;
} Choice;

G_DEFINE_FINAL_TYPE (VtHeatPage, vt_heat_page, GTK_TYPE_BOX)

static Choice
get_choice (VtHeatPage *self)
{
  int side = gtk_combo_box_get_active (self->side);
  int map = gtk_combo_box_get_active (GTK_COMBO_BOX (self->map));

  return (Choice){ self->results, MAX (map, 0), gtk_combo_box_get_active (self->kind),
                   side > 0 ? 1u << (side - 1) : vt_heat_filter_all ().teams };
}

static void
choice_clear (gpointer choice)
{
  vt_results_unref (((Choice *) choice)->results);
}

static VtChart *
make_chart (gconstpointer data)
{
  const Choice *choice = data;

  return vt_results_heatmap_chart_new (choice->results, choice->map, choice->kind, choice->teams);
}

static void
update_chart (VtHeatPage *self)
{
  Choice choice = get_choice (self);

  g_clear_pointer (&self->source, vt_chart_source_unref);
  if (self->results != NULL)
    {
      vt_results_ref (choice.results);
      self->source = vt_chart_source_new ("heatmap", make_chart, g_memdup2 (&choice, sizeof choice),
                                          choice_clear);
    }
  vt_chart_view_set_source (self->view, self->source);
}

static VtHeatmap *
make_heatmap (Choice choice, int player)
{
  VtHeatmap *of_all = choice.results->heatmaps[choice.map];
  g_autoptr (VtHeatmap) a = NULL;
  g_autoptr (VtHeatmap) b = NULL;

  if (!vt_plan_is_duel (choice.results->plan))
    return of_all != NULL ? vt_heatmap_ref (of_all) : NULL;
  if (player != DIFFERENCE)
    return vt_results_sum_heat (choice.results, player, choice.map, choice.teams);
  a = vt_results_sum_heat (choice.results, 0, choice.map, choice.teams);
  b = vt_results_sum_heat (choice.results, 1, choice.map, choice.teams);
  return a != NULL && b != NULL ? vt_heatmap_difference (a, b) : NULL;
}

static gboolean
is_map_on_screen (VtHeatPage *self, const VtPlanMap *map)
{
  const VtSetup *setup = vt_inputs_get_setup (vt_workbench_get_inputs (self->workbench));

  return g_str_equal (vt_space_get_checksum (setup->space), vt_space_get_checksum (map->space));
}

static void
put_on_terrain (VtHeatPage *self, int player)
{
  static const VtDrawHeatmap options[VT_N_HEAT_KINDS] = { VT_DRAW_HEATMAP_PRESENCE,
                                                          VT_DRAW_HEATMAP_DEATHS,
                                                          VT_DRAW_HEATMAP_KILLS };
  VtDisplay *display = vt_workbench_get_display (self->workbench);
  Choice choice = get_choice (self);
  const VtPlayer *players = self->results->plan->players;
  const char *kind = vt_heat_kind_title (choice.kind);
  g_autoptr (VtHeatmap) heatmap = make_heatmap (choice, player);
  g_autofree char *title = NULL;

  if (heatmap == NULL)
    return;
  if (player == DIFFERENCE)
    title = g_strdup_printf (_("%s: teal is more %s, amber is more %s"), kind, players[0].label,
                                players[1].label);
  else
    title = g_strdup_printf ("%s: %s", kind,
                             gtk_label_get_text (player == 0 ? self->label_a : self->label_b));
  vt_display_show_heatmap (display, heatmap, title);
  vt_display_set_option (display, VT_DRAW_HEATMAP, options[choice.kind]);
}

static void
show_on_terrain (VtHeatPage *self, GtkWidget *button)
{
  int player = button == self->show_difference ? DIFFERENCE : button == self->show_b;
  const VtPlan *plan = self->results->plan;
  VtMatchup first = plan->matchups[0];
  VtRow row = { .seed = plan->seed,
                .map = get_choice (self).map,
                .players = { first.player, first.opponent } };
  VtSetup setup;

  vt_workbench_show_view (self->workbench);
  if (is_map_on_screen (self, &plan->maps[row.map]))
    {
      put_on_terrain (self, player);
      return;
    }
  setup =
      plan->branch != NULL ? *vt_match_get_setup (plan->branch) : vt_plan_get_setup (plan, &row);
  self->awaited = player;
  vt_inputs_open_match (vt_workbench_get_inputs (self->workbench), &setup, NULL, VT_TEAM_RED);
}

static void
hide_from_terrain (VtHeatPage *self)
{
  VtDisplay *display = vt_workbench_get_display (self->workbench);

  vt_display_show_heatmap (display, NULL, NULL);
  vt_display_set_option (display, VT_DRAW_HEATMAP, VT_DRAW_HEATMAP_OFF);
}

static void
on_inputs_changed (VtHeatPage *self)
{
  if (self->awaited >= 0 && self->results != NULL
      && is_map_on_screen (self, &self->results->plan->maps[get_choice (self).map]))
    put_on_terrain (self, self->awaited);
  self->awaited = -1;
}

static void
show_plan (VtHeatPage *self, const VtResults *results)
{
  const VtPlan *plan = results->plan;
  gboolean of_two = vt_plan_is_duel (results->plan);
  gboolean has_sides = of_two && !plan->kind->branches;

  gtk_combo_box_text_remove_all (self->map);
  for (guint map = 0; map < plan->n_maps; map++)
    gtk_combo_box_text_append_text (self->map, plan->maps[map].label);
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->map), 0);
  gtk_widget_set_visible (GTK_WIDGET (self->map), plan->n_maps > 1);
  if (!has_sides)
    gtk_combo_box_set_active (self->side, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->side), has_sides);
  gtk_label_set_text (self->label_a, of_two ? plan->players[0].label : _("All bots"));
  gtk_label_set_text (self->label_b, of_two ? plan->players[1].label : "");
  gtk_widget_set_visible (self->show_b, of_two);
  gtk_widget_set_visible (self->show_difference, of_two);
}

void
vt_heat_page_show (VtHeatPage *self, VtResults *results)
{
  g_autoptr (VtResults) old = g_steal_pointer (&self->results);

  if (results != NULL && (old == NULL || old->plan != results->plan))
    show_plan (self, results);
  self->results = results != NULL ? vt_results_ref (results) : NULL;
  gtk_widget_set_sensitive (self->terrain, results != NULL);
  update_chart (self);
}

VtChartSource *
vt_heat_page_get_source (VtHeatPage *self)
{
  return self->source;
}

static void
vt_heat_page_dispose (GObject *object)
{
  VtHeatPage *self = VT_HEAT_PAGE (object);

  g_clear_pointer (&self->results, vt_results_unref);
  g_clear_pointer (&self->source, vt_chart_source_unref);
  G_OBJECT_CLASS (vt_heat_page_parent_class)->dispose (object);
}

static void
vt_heat_page_class_init (VtHeatPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_heat_page_dispose;

  g_type_ensure (VT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/compare/heat-page.ui");
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, kind);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, side);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, map);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, terrain);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, label_a);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, label_b);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, show_b);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, show_difference);
  gtk_widget_class_bind_template_child (widget_class, VtHeatPage, view);
  gtk_widget_class_bind_template_callback (widget_class, update_chart);
  gtk_widget_class_bind_template_callback (widget_class, show_on_terrain);
  gtk_widget_class_bind_template_callback (widget_class, hide_from_terrain);
}

static void
vt_heat_page_init (VtHeatPage *self)
{
  self->awaited = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
vt_heat_page_attach (VtHeatPage *self, VtWorkbench *workbench)
{
  self->workbench = workbench;
  vt_chart_view_set_finder (self->view, vt_workbench_get_finder (workbench), VT_SCOPE_EXPERIMENT);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::setup", on_inputs_changed);
}
