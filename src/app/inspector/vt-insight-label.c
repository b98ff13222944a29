#include "app/inspector/vt-insight-label.h"

#include <glib/gi18n.h>

#include "app/model/vt-wording.h"
#include "charts/vt-labels.h"
#include "charts/vt-story.h"

#define PLACE_LINK "place:"
#define TICK_LINK "tick:"

struct _VtInsightLabel
{
  GtkLabel parent_instance;

  VtWorkbench *workbench;
};

G_DEFINE_FINAL_TYPE (VtInsightLabel, vt_insight_label, GTK_TYPE_LABEL)

/* Takes @heading, which is markup, and @text, which is not. */
static void
add_section (GString *markup, char *heading, char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (markup, "%s%s\n%s",
                          markup->len > 0 ? "\n<span size='4000'>\n</span>" : "", heading, escaped);
  g_free (heading);
  g_free (text);
}

static char *
link_tick (const char *heading, guint tick, const char *words)
{
  return g_markup_printf_escaped ("<b>%s</b>  <a href='" TICK_LINK "%u'>%s</a>", heading, tick,
                                  words);
}

static void
add_places (VtInsightLabel *self, GString *markup, const VtKnowledge *knowledge)
{
  const VtPlaceSurvey *painted = vt_knowledge_get_survey (
      knowledge, vt_selection_get_place (vt_workbench_get_selection (self->workbench)));

  for (const VtPlaceSurvey *survey = knowledge->surveys;
       survey < knowledge->surveys + knowledge->n_surveys; survey++)
    {
      const char *name = survey->place->name;

      add_section (markup, survey == painted
                               ? g_markup_printf_escaped ("<b>place %s</b>", name)
                               : g_markup_printf_escaped ("<b>place %s</b>  <a href='" PLACE_LINK
                                                          "%s'>%s</a>",
                                                          name, name, _("Paint it")),
                                                          vt_story_of_survey (survey));
    }
}

void
vt_insight_label_show (VtInsightLabel *self,
                       const VtKnowledge *knowledge,
                       const VtDeath *death,
                       gboolean has_come_back)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  if (death != NULL && !has_come_back)
    add_section (markup, link_tick (_("How it died"),
                                       death->first_shot_tick
                                           - MIN (death->first_shot_tick, VT_TICKS_PER_SECOND),
                                       _("Go to just before")),
                                    vt_story_of_death (death));
  if (knowledge != NULL)
    {
      add_section (markup, g_markup_printf_escaped ("<b>%s</b>", _("What it knows")),
                                                    vt_story_of_knowledge (knowledge));
      add_places (self, markup, knowledge);
    }
  if (death != NULL && has_come_back)
    {
      g_autofree char *killer = vt_label_bot (death->killer.team, death->killer.number),
                      *time = vt_word_time (death->kill.tick);

      add_section (markup, link_tick (_("Its last life"), death->kill.tick, _("Go to its end")),
                                      g_strdup_printf (_("%s killed it at %s."), killer, time));
    }

  if (!g_str_equal (gtk_label_get_label (GTK_LABEL (self)), markup->str))
    gtk_label_set_markup (GTK_LABEL (self), markup->str);
  gtk_widget_set_visible (GTK_WIDGET (self), markup->len > 0);
}

static gboolean
vt_insight_label_activate_link (GtkLabel *label, const char *uri)
{
  VtWorkbench *workbench = VT_INSIGHT_LABEL (label)->workbench;

  if (g_str_has_prefix (uri, TICK_LINK))
    vt_playback_pause_at (vt_workbench_get_playback (workbench),
                          g_ascii_strtod (uri + strlen (TICK_LINK), NULL));
  else
    {
      vt_selection_set_place (vt_workbench_get_selection (workbench), uri + strlen (PLACE_LINK));
      vt_display_set_option (vt_workbench_get_display (workbench), VT_DRAW_CANDIDATES, TRUE);
    }
  return TRUE;
}

static void
vt_insight_label_class_init (VtInsightLabelClass *klass)
{
  GTK_LABEL_CLASS (klass)->activate_link = vt_insight_label_activate_link;
}

static void
vt_insight_label_init (VtInsightLabel *self)
{
  g_object_set (self, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "track-visited-links", FALSE, "no-show-all", TRUE, "margin-start", 6, "margin-end",
                6, "margin-top", 3, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "caption");
}

void
vt_insight_label_attach (VtInsightLabel *self, VtWorkbench *workbench)
{
  self->workbench = workbench;
}
