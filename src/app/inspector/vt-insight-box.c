#include "app/inspector/vt-insight-box.h"

#include <glib/gi18n.h>

#include "app/model/vt-wording.h"
#include "charts/vt-labels.h"
#include "charts/vt-story.h"

/* Sections are kept and filled again, so that a button can be clicked while the match plays. */
typedef struct
{
  VtWorkbench *workbench;
  GtkWidget *grid, *heading, *button, *text;

  /* Its button paints the place, or else goes to the tick. */
  char *place;
  guint tick;
} Section;

struct _VtInsightBox
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  GPtrArray *sections;
  guint n_filled;
};

G_DEFINE_FINAL_TYPE (VtInsightBox, vt_insight_box, GTK_TYPE_BOX)

static void
section_free (gpointer section)
{
  g_free (((Section *) section)->place);
  g_free (section);
}

static void
on_clicked (const Section *section)
{
  if (section->place == NULL)
    {
      vt_playback_pause_at (vt_workbench_get_playback (section->workbench), section->tick);
      return;
    }
  vt_display_set_option (vt_workbench_get_display (section->workbench), VT_DRAW_CANDIDATES, TRUE);
  vt_selection_set_place (vt_workbench_get_selection (section->workbench), section->place);
}

static Section *
section_new (VtInsightBox *self)
{
  g_autoptr (PangoAttrList) bold = pango_attr_list_new ();
  Section *section = g_new0 (Section, 1);

  pango_attr_list_insert (bold, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  section->workbench = self->workbench;
  section->grid = g_object_new (GTK_TYPE_GRID, "margin-top", 4, NULL);
  section->heading = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "attributes", bold, NULL);
  section->button = gtk_button_new ();
  section->text = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_grid_attach (GTK_GRID (section->grid), section->heading, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (section->grid), section->button, 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (section->grid), section->text, 0, 1, 2, 1);
  g_signal_connect_swapped (section->button, "clicked", G_CALLBACK (on_clicked), section);
  gtk_container_add (GTK_CONTAINER (self), section->grid);
  return section;
}

/* Takes @text. Without an @action the section has no button. */
static Section *
fill_section (VtInsightBox *self, const char *heading, const char *action, char *text)
{
  Section *section;

  if (self->n_filled == self->sections->len)
    g_ptr_array_add (self->sections, section_new (self));
  section = self->sections->pdata[self->n_filled++];
  g_clear_pointer (&section->place, g_free);
  gtk_label_set_text (GTK_LABEL (section->heading), heading);
  gtk_label_set_text (GTK_LABEL (section->text), text);
  gtk_widget_set_visible (section->button, action != NULL);
  if (action != NULL
      && g_strcmp0 (action, gtk_button_get_label (GTK_BUTTON (section->button))) != 0)
    gtk_button_set_label (GTK_BUTTON (section->button), action);
  g_free (text);
  return section;
}

static void
fill_knowledge (VtInsightBox *self, const VtKnowledge *knowledge)
{
  const VtPlaceSurvey *painted = vt_knowledge_get_survey (
      knowledge, vt_selection_get_place (vt_workbench_get_selection (self->workbench)));

  fill_section (self, _("What it knows"), NULL, vt_story_of_knowledge (knowledge));
  for (guint i = 0; i < knowledge->n_surveys; i++)
    {
      const VtPlaceSurvey *survey = &knowledge->surveys[i];
      g_autofree char *heading = g_strconcat ("place ", survey->place->name, NULL);

      fill_section (self, heading,
                    survey != painted ? _("Paint It") : NULL, vt_story_of_survey (survey))->place =
                        g_strdup (survey->place->name);
    }
}

void
vt_insight_box_show (VtInsightBox *self,
                     const VtKnowledge *knowledge,
                     const VtDeath *death,
                     gboolean has_come_back)
{
  self->n_filled = 0;
  if (death != NULL && !has_come_back)
    fill_section (self, _("How it died"),
                           _("Go to Just Before"), vt_story_of_death (death))->tick =
                               death->first_shot_tick
                               - MIN (death->first_shot_tick, VT_TICKS_PER_SECOND);
  if (knowledge != NULL)
    fill_knowledge (self, knowledge);
  if (death != NULL && has_come_back)
    {
      g_autofree char *killer = vt_label_bot (death->killer.team, death->killer.number);
      g_autofree char *time = vt_word_time (death->kill.tick);

      fill_section (self, _("Its last life"),
                             _("Go to Its End"),
                                g_strdup_printf (_("%s killed it at %s."), killer, time))->tick =
                                    death->kill.tick;
    }

  for (guint i = 0; i < self->sections->len; i++)
    gtk_widget_set_visible (((Section *) self->sections->pdata[i])->grid, i < self->n_filled);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_filled > 0);
}

static void
vt_insight_box_finalize (GObject *object)
{
  g_ptr_array_unref (VT_INSIGHT_BOX (object)->sections);
  G_OBJECT_CLASS (vt_insight_box_parent_class)->finalize (object);
}

static void
vt_insight_box_class_init (VtInsightBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_insight_box_finalize;
}

static void
vt_insight_box_init (VtInsightBox *self)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));

  self->sections = g_ptr_array_new_with_free_func (section_free);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "no-show-all", TRUE, "margin-start",
                6, "margin-end", 6, NULL);
  gtk_style_context_add_class (style, "caption");
  gtk_style_context_add_class (style, "compact");
}

void
vt_insight_box_attach (VtInsightBox *self, VtWorkbench *workbench)
{
  self->workbench = workbench;
}
