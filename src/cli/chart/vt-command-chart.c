/* `vantage-cli chart`: a chart of a replay, as a picture or as its data. */
#include <glib/gi18n.h>

#include "charts/vt-chart-export.h"
#include "charts/vt-heatmap-chart.h"
#include "charts/vt-states-chart.h"
#include "charts/vt-timeline-chart.h"
#include "cli/vt-commands.h"
#include "cli/vt-replay-argument.h"

typedef enum
{
  KIND_STATES,
  KIND_TIMELINE,
  KIND_HEATMAP,
} Kind;

typedef struct
{
  char *output, *size, *theme, *tick, *from_tick, *team, *state;
} Options;

typedef struct
{
  guint kind, theme;
  guint width, height;
  VtHeatFilter filter;
} Request;

static void
options_clear (Options *options)
{
  g_free (options->output);
  g_free (options->size);
  g_free (options->theme);
  g_free (options->tick);
  g_free (options->from_tick);
  g_free (options->team);
  g_free (options->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* Leaves @index alone if @text is NULL. */
static gboolean
parse_word (const char *what, const char *text, const char **words, guint *index, GError **error)
{
  g_autofree char *list = g_strjoinv (", ", (GStrv) words);

  for (guint i = 0; text != NULL && words[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      {
        *index = i;
        return TRUE;
      }
  return text == NULL
         || vt_usage_error (error, _("%s must be one of %s, not “%s”"), what, list, text);
}

static gboolean
parse_filter (const Options *options, VtHeatFilter *filter, GError **error)
{
  const char *teams[] = { vt_team_name (VT_TEAM_RED), vt_team_name (VT_TEAM_BLUE), NULL };
  const char *states[VT_N_STATES + 1] = { NULL };
  guint64 first = 0, last = G_MAXUINT;
  guint team = 0, state = 0;

  for (guint i = 0; i < VT_N_STATES; i++)
    states[i] = vt_state_name (i);
  if (!vt_option_parse_whole ("--tick", options->tick, 0, G_MAXUINT, &last, error)
      || !vt_option_parse_whole ("--from-tick", options->from_tick, 0, last, &first, error)
      || !parse_word ("--team", options->team, teams, &team, error)
      || !parse_word ("--state", options->state, states, &state, error))
    return FALSE;

  *filter = vt_heat_filter_all ();
  filter->first_tick = first;
  filter->last_tick = last;
  if (options->team != NULL)
    filter->teams = 1u << team;
  if (options->state != NULL)
    filter->states = 1u << state;
  return TRUE;
}

static gboolean
parse_request (const VtCall *call, const Options *options, Request *request, GError **error)
{
  const char *kinds[] = { "states", "timeline", "heatmap", NULL };
  const char *themes[] = { "light", "dark", NULL };

  if (!parse_word ("KIND", call->arguments[0], kinds, &request->kind, error)
      || !vt_option_require ("--output", options->output, error)
      || !vt_chart_check_file_name (options->output, error)
      || !vt_option_parse_size ("--size", options->size, VT_CHART_MIN_SIZE, VT_CHART_MAX_SIZE,
                                &request->width, &request->height, error)
      || !parse_word ("--theme", options->theme, themes, &request->theme, error)
      || !parse_filter (options, &request->filter, error))
    return FALSE;

  if (request->kind == KIND_HEATMAP && call->n_arguments > 2)
    return vt_usage_error (error, _("A heatmap is of one replay"));
  if (request->kind != KIND_HEATMAP
      && (options->from_tick != NULL || options->team != NULL || options->state != NULL))
    return vt_usage_error (error, _("Only the heatmap takes --from-tick, --team and --state"));
  return TRUE;
}

static gboolean
write_chart (const VtCall *call, const Request *request, const char *path, GError **error)
{
  g_autoptr (GFile) output = g_file_new_for_path (path);
  g_autoptr (GPtrArray) loaded =
      g_ptr_array_new_with_free_func ((GDestroyNotify) vt_recording_unref);
  g_autoptr (VtChart) chart = NULL;
  VtRecording *recordings[VT_MAX_CHARTED_MATCHES] = { NULL };
  guint count = call->n_arguments - 1;

  for (guint i = 0; i < count; i++)
    {
      recordings[i] = vt_call_load_replay (call, i + 1, error);
      if (recordings[i] == NULL)
        return FALSE;
      g_ptr_array_add (loaded, recordings[i]);
    }

  if (request->kind == KIND_STATES)
    chart = vt_states_chart_new (recordings, count, request->filter.last_tick);
  else if (request->kind == KIND_TIMELINE)
    chart = vt_timeline_chart_new (recordings, count, request->filter.last_tick);
  else
    chart = vt_heatmap_chart_new (recordings[0], &request->filter);
  return vt_chart_export (chart, output, request->theme, request->width, request->height, error);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (Options) options = { NULL };
  Request request = { .theme = VT_THEME_LIGHT };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("The file to write: .png, .svg, .pdf, or .csv for the data"), N_ ("FILE") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &options.size,
      N_ ("The size in pixels (1200 wide, and as high as suits the chart)"), N_ ("WxH") },
    { "theme", 0, 0, G_OPTION_ARG_STRING, &options.theme, N_ ("The colours (light)"),
      "light|dark" },
    { "tick", 0, 0, G_OPTION_ARG_STRING, &options.tick, N_ ("Stop at this tick"), "N" },
    { "from-tick", 0, 0, G_OPTION_ARG_STRING, &options.from_tick,
      N_ ("Heatmap: start at this tick"), "N" },
    { "team", 0, 0, G_OPTION_ARG_STRING, &options.team, N_ ("Heatmap: only this team"),
      "red|blue" },
    { "state", 0, 0, G_OPTION_ARG_STRING, &options.state, N_ ("Heatmap: only bots in this state"),
      N_ ("STATE") },
    G_OPTION_ENTRY_NULL,
  };

  return vt_call_parse (call, entries, error) && parse_request (call, &options, &request, error)
         && write_chart (call, &request, options.output, error);
}

const VtCommand vt_command_chart = {
  .name = "chart",
  .usage = N_ ("states|timeline|heatmap FILE.replay [OTHER.replay...] -o OUT"),
  .summary = N_ ("Draw a chart of a replay, or of up to four side by side"),
  .min_arguments = 2,
  .max_arguments = 1 + VT_MAX_CHARTED_MATCHES,
  .run = run,
};
