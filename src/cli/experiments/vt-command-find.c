/* vantage-cli find: the moments at which a condition holds, in a replay or in results files. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "cli/experiments/vt-progress.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "experiment/vt-archive.h"
#include "experiment/vt-find.h"
#include "kinds/vt-kinds.h"
#include "replay/vt-replay.h"
#include "report/vt-json.h"
#include "report/vt-report-table.h"

#define MAX_MOMENTS 50000000
#define LISTED_MOMENTS 30 /* in text, unless --limit says otherwise */

typedef struct
{
  VtQuery query;
  guint64 jobs, limit;
  guint listed;

  VtRecording *recording; /* or else the next three */
  VtArchive *archive;
  VtPlan *plan;
  GArray *rows;

  VtFind *find;
  GCancellable *cancellable;
} Search;

/* The match that a moment is in. */
typedef struct
{
  const char *map, *rules[VT_N_TEAMS];
  guint64 seed;
  const VtRow *row; /* NULL in a replay */
} Source;

static void
clear_search (Search *search)
{
  g_clear_pointer (&search->find, vt_find_unref);
  g_clear_pointer (&search->recording, vt_recording_unref);
  g_clear_pointer (&search->rows, g_array_unref);
  vt_archive_free (search->archive);
  g_object_unref (search->cancellable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static gboolean
parse_team (const char *text, VtQuery *query, GError **error)
{
  for (VtTeam team = 0; text != NULL && team < VT_N_TEAMS; team++)
    if (g_ascii_strcasecmp (text, vt_team_name (team)) == 0)
      query->teams = 1u << team;
  return text == NULL || query->teams != 0
         || vt_usage_error (error, _("--team takes red or blue, not “%s”"), text);
}

static gboolean
parse_deed (const char *text, VtQuery *query, GError **error)
{
  if (text != NULL)
    query->deeds = g_str_equal (text, "death")  ? VT_DEED_DEATH
                   : g_str_equal (text, "kill") ? VT_DEED_KILL
                                                : 0;
  return text == NULL || query->deeds != 0
         || vt_usage_error (error, _("--at takes death or kill, not “%s”"), text);
}

/* Says what can be done about matches that cannot be played again. */
static gboolean
advise (const char *path, GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);
  g_autofree char *name = g_filename_display_name (path);

  if (cause->domain != VT_ERROR || cause->code != VT_ERROR_VERSION)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  return vt_error_at (
      error, VT_ERROR_VERSION, name, 0, 0,
      _("%s. Finding plays matches again, so it needs a file that this version has made"),
         cause->message);
}

static gboolean
load (Search *search, char **paths, GError **error)
{
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);

      if (vt_replay_sniff (file) || vt_file_has_extension (paths[i], ".replay"))
        {
          if (paths[1] != NULL)
            return vt_usage_error (error,
                                   _("give one replay, or the results files of one experiment"));
          search->recording = vt_replay_load (file, NULL, error);
          return search->recording != NULL;
        }
      if (!vt_archive_read (search->archive, file, NULL, error))
        return FALSE;
    }
  search->rows = vt_archive_list_rows (search->archive, &search->plan, error);
  return search->rows != NULL
         && (vt_plan_load_inputs (search->plan, NULL, error) || advise (paths[0], error));
}

static gboolean
choose_rules (Search *search, const char *wanted, GError **error)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (guint i = 0; i < (search->plan != NULL ? search->plan->n_players : VT_N_TEAMS); i++)
    {
      const char *name = search->plan != NULL ? search->plan->players[i].name
                                              : vt_recording_get_rules_name (search->recording, i);
      g_autofree char *label =
          search->plan != NULL ? g_strdup (search->plan->players[i].label) : vt_file_stem (name);

      if (g_str_equal (wanted, label)
          || (g_str_equal (wanted, name)
              && (search->plan == NULL || !vt_plan_is_variant (search->plan, i))))
        {
          search->query.rules = search->plan != NULL
                                    ? search->plan->players[i].rules
                                    : vt_recording_get_setup (search->recording)->rules[i];
          return TRUE;
        }
      g_string_append_printf (labels, i > 0 ? ", %s" : "%s", label);
    }
  return vt_usage_error (error, _("“%s” does not play here; the rules are: %s"), wanted,
                                   labels->str);
}

static gboolean
work (gpointer data, GError **error)
{
  Search *search = data;

  return vt_find_play (search->find, search->jobs, search->limit, search->cancellable, error);
}

static void
interrupt (gpointer search)
{
  g_cancellable_cancel (((Search *) search)->cancellable);
}

static const char *
measure (gpointer search, guint64 *done, guint64 *total)
{
  VtFindProgress progress = vt_find_get_progress (((Search *) search)->find);

  *done = progress.searched;
  *total = progress.total;
  return NULL;
}

static Source
get_source (const Search *search, guint match)
{
  const VtPlan *plan = search->plan;

  if (plan == NULL)
    {
      const VtSetup *setup = vt_recording_get_setup (search->recording);

      return (Source){ vt_space_get_map (setup->space)->name,
                       { vt_recording_get_rules_name (search->recording, VT_TEAM_RED),
                         vt_recording_get_rules_name (search->recording, VT_TEAM_BLUE) },
                       setup->seed };
    }

  const VtRow *row = &g_array_index (search->rows, VtRow, match);
  return (Source){ plan->maps[row->map].name,
                   { plan->players[row->players[VT_TEAM_RED]].name,
                     plan->players[row->players[VT_TEAM_BLUE]].name },
                   row->seed,
                   row };
}

/* The keys that all moments of a match share, as an object that is still open. */
static char *
open_json (const Search *search, guint match)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  JsonObject *object = json_object_new ();
  Source source = get_source (search, match);
  char *text;

  json_node_take_object (node, object);
  json_object_set_string_member (object, "map", source.map);
  vt_json_set_count (object, "seed", source.seed);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    json_object_set_string_member (object, vt_team_name (team), source.rules[team]);
  if (source.row != NULL)
    {
      g_autofree char *command = vt_plan_describe_command (search->plan, source.row);

      json_object_set_string_member (object, "command", command);
    }
  text = json_to_string (node, FALSE);
  text[strlen (text) - 1] = ',';
  return text;
}

/* A moment at a time, since a tree of millions would not fit in memory. */
static void
print_json (const Search *search, gboolean is_whole)
{
  VtFindProgress progress = vt_find_get_progress (search->find);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *opening = NULL;

  g_string_printf (
      line,
      "{\n  \"matches\" : %u,\n  \"matches_found\" : %u,\n  \"ticks\" : %" G_GUINT64_FORMAT
      ",\n  \"bot_ticks\" : %" G_GUINT64_FORMAT ",\n  \"complete\" : %s,\n  \"moments\" : [",
      progress.searched, progress.matches_found, progress.ticks, progress.bot_ticks,
      is_whole && !progress.is_full ? "true" : "false");
  vt_print_data (line);
  for (guint i = 0, match = G_MAXUINT; i < progress.moments; i++)
    {
      VtMoment moment = vt_find_get_moment (search->find, i);

      if (moment.match != match)
        {
          g_free (opening);
          opening = open_json (search, match = moment.match);
        }
      g_string_printf (line, "%s\n    %s\"team\":\"%s\",\"number\":%u,\"tick\":%u,\"ticks\":%u}",
                       i > 0 ? "," : "", opening, vt_team_name (moment.team), moment.number,
                       moment.tick, moment.ticks);
      vt_print_data (line);
    }
  vt_print_data (g_string_assign (line, "\n  ]\n}\n"));
}

static void
print_text (const Search *search)
{
  g_autoptr (GPtrArray) tables =
      g_ptr_array_new_with_free_func ((GDestroyNotify) vt_report_table_free);
  g_autofree char *summary = vt_find_describe (search->find),
                  *sentence = g_strconcat (summary, ".", NULL);
  guint count = vt_find_get_progress (search->find).moments;
  VtReportTable *table = count > 0 ? vt_report_table_new (tables, "moments", _("Moments")) : NULL;

  if (table != NULL)
    {
      vt_report_table_add_column (table, 'l', _("Bot"));
      vt_report_table_add_column (table, 'r', _("Tick"));
      vt_report_table_add_column (table, 'r', _("Ticks"));
      if (search->plan != NULL)
        vt_report_table_add_column (table, 'l', _("Match"));
    }
  for (guint i = 0; i < MIN (count, search->listed); i++)
    {
      VtMoment moment = vt_find_get_moment (search->find, i);

      vt_report_table_take (table,
                            g_strdup_printf ("%s:%u", vt_team_name (moment.team), moment.number));
      vt_report_table_add_count (table, moment.tick);
      vt_report_table_add_count (table, moment.ticks);
      if (search->plan != NULL)
        vt_report_table_take (
            table, vt_plan_describe_command (search->plan, get_source (search, moment.match).row));
    }
  if (table != NULL && count > search->listed)
    table->note = g_strdup_printf (
        _("These are the first %u. --limit lists more, and --json all."), search->listed);
  vt_print_report (sentence, tables);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (Search) search = { .limit = MAX_MOMENTS,
                             .archive = vt_archive_new (vt_kinds),
                             .cancellable = g_cancellable_new () };
  g_autofree char *team = NULL, *rules = NULL, *line_text = NULL, *deed = NULL, *limit = NULL,
                  *jobs = NULL;
  g_autoptr (GError) failure = NULL;
  guint64 line = 0;
  const GOptionEntry entries[] = {
    { "team", 0, 0, G_OPTION_ARG_STRING, &team, N_ ("Only the bots of this team"), "red|blue" },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules, N_ ("Only the bots that play by this rule file"),
      N_ ("NAME") },
    { "line", 0, 0, G_OPTION_ARG_STRING, &line_text,
      N_ ("Only while the rule in this line is in force"), "N" },
    { "at", 0, 0, G_OPTION_ARG_STRING, &deed,
      N_ ("Only in the tick in which the bot dies, or kills"), "death|kill" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit,
      N_ ("Stop after this many moments, and list them all"), "N" },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs,
      N_ ("Play on this many threads (default: one for each core)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!vt_call_parse (call, entries, error) || !parse_team (team, &search.query, error)
      || !parse_deed (deed, &search.query, error)
      || !vt_option_parse_whole ("--line", line_text, 0, G_MAXUINT, &line, error)
      || !vt_option_parse_whole ("--limit", limit, 1, MAX_MOMENTS, &search.limit, error)
      || !vt_option_parse_whole ("--jobs", jobs, 1, VT_MAX_THREADS, &search.jobs, error))
    return FALSE;
  search.query.condition = call->arguments[0];
  search.query.n_lines = line_text != NULL;
  search.query.lines[0] = line;
  search.listed = limit != NULL ? search.limit : LISTED_MOMENTS;
  if (!vt_query_has_condition (&search.query))
    return vt_usage_error (error, _("the condition is empty; “true” always holds"));
  if (!load (&search, call->arguments + 1, error)
      || (rules != NULL && !choose_rules (&search, rules, error)))
    return FALSE;

  search.find = search.plan != NULL
                    ? vt_find_new_in_rows (&search.query, search.plan, search.rows, error)
                    : vt_find_new_in_recordings (&search.query, &search.recording, 1, error);
  if (search.find == NULL)
    return FALSE;

  g_autofree char *omission = vt_find_describe_omission (search.find);
  vt_print_warnings ((const char *[]){ omission, NULL });
  if (!vt_progress_run (&(VtLongJob){ work, interrupt, measure, &search }, &failure)
      && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return advise (call->arguments[1], error);
    }

  if (call->json)
    print_json (&search, failure == NULL);
  else
    print_text (&search);
  if (failure != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Interrupted."));
  return failure == NULL;
}

const VtCommand vt_command_find = {
  .name = "find",
  .usage = N_ ("CONDITION FILE…"),
  .summary = N_ ("List the moments at which a condition holds, in a replay or a results file"),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run,
};
