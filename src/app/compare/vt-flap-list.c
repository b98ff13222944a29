#include "app/compare/vt-flap-list.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"

#define MAX_WARNINGS 4

#define VT_TYPE_FLAP_LIST (vt_flap_list_get_type ())
G_DECLARE_FINAL_TYPE (VtFlapList, vt_flap_list, VT, FLAP_LIST, GtkLabel)

struct _VtFlapList
{
  GtkLabel parent_instance;

  VtFinder *finder;
  guint refresh_idle;
};

G_DEFINE_FINAL_TYPE (VtFlapList, vt_flap_list, GTK_TYPE_LABEL)

static VtQuery
make_query (const VtResults *results, guint index)
{
  const VtFlap *flap = &g_array_index (results->flaps, VtFlap, index);

  return (VtQuery){ .rules = results->plan->players[flap->player].rules,
                    .n_lines = 2,
                    .lines = { flap->lines[0], flap->lines[1] } };
}

static gboolean
refresh (gpointer list)
{
  VtFlapList *self = list;
  const VtResults *results = vt_finder_get_experiment (self->finder)->results;
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0, shown = 0; results != NULL && i < results->flaps->len && shown < MAX_WARNINGS;
       i++)
    {
      const VtFlap *flap = &g_array_index (results->flaps, VtFlap, i);
      VtQuery query = make_query (results, i);
      g_autofree char *what = vt_query_describe_filter (&query);
      g_autofree char *often = g_strdup_printf (
          _("%.1f swaps a match"),
             (double) flap->swaps / MAX (results->profiles[flap->player].matches, 1));
      g_autofree char *line = g_markup_printf_escaped ("⚠ <a href='%u' title='%s'>%s</a>: %s", i,
                                                       vt_flap_get_cure (), what, often);

      if (!vt_plan_is_variant (results->plan, flap->player))
        g_string_append_printf (markup, shown++ > 0 ? "\n%s" : "%s", line);
    }
  gtk_label_set_markup (GTK_LABEL (self), markup->str);
  gtk_widget_set_visible (GTK_WIDGET (self), markup->len > 0);
  self->refresh_idle = 0;
  return G_SOURCE_REMOVE;
}

/* The accessibility bridge queues new links for an idle, and raises criticals if they are gone by
 * then. So they are replaced only after it has had its turn. */
static void
refresh_soon (VtFlapList *self)
{
  if (self->refresh_idle == 0)
    self->refresh_idle = g_idle_add_full (G_PRIORITY_LOW, refresh, self, NULL);
}

static gboolean
vt_flap_list_activate_link (GtkLabel *label, const char *uri)
{
  VtFlapList *self = VT_FLAP_LIST (label);
  VtQuery query;

  /* The link is then of earlier results. */
  if (self->refresh_idle != 0)
    return TRUE;
  query = make_query (vt_finder_get_experiment (self->finder)->results,
                      g_ascii_strtoull (uri, NULL, 10));
  vt_finder_ask (self->finder, &query, VT_SCOPE_EXPERIMENT);
  return TRUE;
}

static void
vt_flap_list_dispose (GObject *object)
{
  g_clear_handle_id (&VT_FLAP_LIST (object)->refresh_idle, g_source_remove);
  G_OBJECT_CLASS (vt_flap_list_parent_class)->dispose (object);
}

static void
vt_flap_list_class_init (VtFlapListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = vt_flap_list_dispose;
  GTK_LABEL_CLASS (klass)->activate_link = vt_flap_list_activate_link;
}

static void
vt_flap_list_init (VtFlapList *self)
{
  g_object_set (self, "xalign", 0.0, "wrap", TRUE, "track-visited-links", FALSE, "no-show-all",
                TRUE, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "caption");
}

GtkWidget *
vt_flap_list_new (VtWorkbench *workbench)
{
  VtFlapList *self = g_object_new (VT_TYPE_FLAP_LIST, NULL);

  self->finder = vt_workbench_get_finder (workbench);
  VT_FOLLOW (self, self->finder, "notify::experiment", refresh_soon);
  return GTK_WIDGET (self);
}
