#include "experiment/vt-results-reader.h"

#include <glib/gi18n.h>

#include "base/vt-csv.h"
#include "base/vt-error.h"
#include "base/vt-text.h"
#include "experiment/vt-results-file.h"

/* How many titles and notes may stand above the header. */
#define MAX_LEADING_RECORDS 20

/* Format 1 does not store it. */
#define ENGINE_1_TICK_RATE 20

#define MAX_BOT_TICKS (G_GUINT64_CONSTANT (1) << 40)

void
vt_results_reader_clear (VtResultsReader *reader)
{
  vt_csv_reader_clear (&reader->csv);
  g_clear_pointer (&reader->plan, vt_plan_unref);
  g_free (reader->extra_column);
  g_free (reader->conditions);
}

static gboolean refuse (const VtResultsReader *reader, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static gboolean
refuse (const VtResultsReader *reader, GError **error, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return vt_error_at (error, VT_ERROR_INVALID, reader->csv.name, reader->csv.line, 0, "%s",
                      message);
}

/* VT_N_COLUMNS if @heading is that of none. */
static VtColumn
find_column (const char *heading)
{
  g_autofree char *folded = vt_name_fold (heading);
  VtColumn column = 0;

  for (; column < VT_N_COLUMNS; column++)
    {
      g_autofree char *name = vt_name_fold (vt_column_name (column));

      if (g_str_equal (folded, name))
        break;
    }
  return column;
}

static gboolean
is_header (const GPtrArray *fields)
{
  guint known = 0;

  for (guint i = 0; i < fields->len; i++)
    known += find_column (fields->pdata[i]) < VT_N_COLUMNS;
  return known >= 4;
}

static gboolean
take_header (VtResultsReader *reader, GError **error)
{
  const GPtrArray *fields = reader->csv.fields;
  gboolean found[VT_N_COLUMNS] = { 0 };

  for (guint i = 0; i < fields->len; i++)
    {
      const char *heading = fields->pdata[i];
      VtColumn column = find_column (heading);

      if (column == VT_N_COLUMNS && *heading != '\0' && reader->extra_column == NULL)
        reader->extra_column = g_strdup (heading);
      if (column == VT_N_COLUMNS)
        continue;
      if (found[column])
        return refuse (reader, error, _("there are two columns called “%s”"), heading);
      found[column] = TRUE;
      reader->places[column] = i;
      reader->n_fields = i + 1;
    }
  for (VtColumn column = 0; column < VT_N_COLUMNS; column++)
    if (!found[column] && (column == VT_COLUMN_ALL_SETTINGS || column == VT_COLUMN_TICK_RATE))
      reader->places[column] = G_MAXUINT;
    else if (!found[column])
      return refuse (reader, error, _("the column “%s” is missing"), vt_column_name (column));
  reader->csv.separator = reader->csv.first_separator;
  return TRUE;
}

/* An empty file has no header, and needs none. */
static gboolean
find_header (VtResultsReader *reader, GCancellable *cancellable, GError **error)
{
  for (guint skipped = 0; skipped <= MAX_LEADING_RECORDS; skipped++)
    {
      if (!vt_csv_reader_next (&reader->csv, cancellable, error))
        return FALSE;
      if (reader->csv.fields->len == 0 && skipped == 0)
        return TRUE;
      if (is_header (reader->csv.fields))
        return take_header (reader, error);
    }
  return vt_error_at (error, VT_ERROR_INVALID, reader->csv.name, 0, 0,
                      _("not a results file, which is CSV in UTF-8 with a header that starts "
                         "“map,seed,red,blue”"));
}

static const char *
get_text (const VtResultsReader *reader, VtColumn column)
{
  if (reader->places[column] == G_MAXUINT)
    return "";
  return vt_csv_unguard (g_strchomp (reader->csv.fields->pdata[reader->places[column]]));
}

/* A spreadsheet may add one zero decimal; "1.000" could as well be a thousand. */
static gboolean
parse_whole (const VtResultsReader *reader,
             const char *name,
             const char *text,
             guint64 low,
             guint64 high,
             guint64 *value,
             GError **error)
{
  gsize digits = strspn (text, G_CSET_DIGITS);
  const char *rest = text + digits;

  if (digits == 0 || !(*rest == '\0' || g_str_equal (rest, ".0") || g_str_equal (rest, ",0")))
    return refuse (
        reader, error,
        _("“%s” is “%s”, not a whole number in plain digits; if a spreadsheet did this, "
                      "format the column as text or without separators"),
           name, text);
  *value = g_ascii_strtoull (text, NULL, 10);
  return (*value >= low && *value <= high)
         || refuse (reader, error, _("“%s” is %s, which is out of range"), name, text);
}

static gboolean
get_whole (const VtResultsReader *reader,
           VtColumn column,
           guint64 low,
           guint64 high,
           guint64 *value,
           GError **error)
{
  return parse_whole (reader, vt_column_name (column), get_text (reader, column), low, high, value,
                      error);
}

static gboolean
is_word (const VtResultsReader *reader, VtColumn column, const char *word)
{
  return g_ascii_strcasecmp (get_text (reader, column), word) == 0;
}

static gboolean
refuse_word (const VtResultsReader *reader, VtColumn column, GError **error)
{
  return refuse (reader, error,
                 _("“%s” cannot be “%s” here"), vt_column_name (column),
                    get_text (reader, column));
}

/* The value of @name among "NAME=VALUE" @assignments, or else a copy of @fallback. */
static char *
look_up (const char *assignments, const char *name, const char *fallback)
{
  g_auto (GStrv) each = g_strsplit (assignments, " ", -1);
  gsize length = strlen (name);

  for (guint i = 0; each[i] != NULL; i++)
    if (strncmp (each[i], name, length) == 0 && each[i][length] == '=')
      return g_strdup (each[i] + length + 1);
  return g_strdup (fallback);
}

/* Where the design leaves out @name, it is @low. */
static gboolean
get_design (const VtResultsReader *reader,
            const char *name,
            guint64 low,
            guint64 high,
            guint64 *value,
            GError **error)
{
  g_autofree char *text = look_up (get_text (reader, VT_COLUMN_DESIGN), name, NULL);

  *value = low;
  return text == NULL || parse_whole (reader, name, text, low, high, value, error);
}

static gboolean
place_error (const VtResultsReader *reader, GError **error)
{
  g_prefix_error (error, "%s:%u: ", reader->csv.name, reader->csv.line);
  return FALSE;
}

/* A setting that the row lacks did not exist yet, or in format 1 had its default of that time.
 * Either way the match was played as engine 1 would have it, whatever the default is today. */
static gboolean
read_settings (const VtResultsReader *reader, VtPlan *plan, GError **error)
{
  guint64 tick_rate = ENGINE_1_TICK_RATE;

  for (VtColumn column = VT_COLUMN_ALL_SETTINGS; column <= VT_COLUMN_TICK_RATE; column++)
    if (reader->format > 1 && *get_text (reader, column) == '\0')
      return refuse (reader, error, _("the column “%s” is missing"), vt_column_name (column));
  if (reader->format > 1
      && !get_whole (reader, VT_COLUMN_TICK_RATE, 1, G_MAXUINT16, &tick_rate, error))
    return FALSE;
  plan->ticks_per_second = tick_rate;
  plan->settings = vt_settings_of_engine_1 ();
  return (vt_settings_assign (&plan->settings, get_text (reader, VT_COLUMN_ALL_SETTINGS), error)
          && vt_settings_assign (&plan->settings, get_text (reader, VT_COLUMN_SETTINGS), error))
         || place_error (reader, error);
}

static gboolean
read_plan (const VtResultsReader *reader, VtPlan **result, GError **error)
{
  guint64 maps, players, candidates, baseline, until_decided, engine;
  const VtKind *const *kind = reader->kinds;
  VtPlan *plan;

  while (*kind != NULL && !is_word (reader, VT_COLUMN_EXPERIMENT, (*kind)->name))
    kind++;
  if (*kind == NULL || (*kind)->branches)
    return refuse_word (reader, VT_COLUMN_EXPERIMENT, error);
  if (!get_design (reader, "maps", 0, VT_MAX_MAPS, &maps, error)
      || !get_design (reader, "players", 0, VT_MAX_PLAYERS, &players, error)
      || !get_design (reader, "candidates", 0, players, &candidates, error)
      || !get_design (reader, "baseline", 1, candidates, &baseline, error)
      || !get_design (reader, "until_decided", 0, 1, &until_decided, error)
      || !get_whole (reader, VT_COLUMN_ENGINE_VERSION, 1, G_MAXUINT, &engine, error))
    return FALSE;
  if (maps == 0 || candidates == 0)
    return refuse_word (reader, VT_COLUMN_DESIGN, error);

  plan = *result = vt_plan_new_outline (*kind, maps, players, candidates, error);
  if (plan == NULL)
    return place_error (reader, error);
  plan->baseline = baseline - 1;
  plan->until_decided = until_decided && vt_plan_is_duel (plan);
  plan->engine_version = engine;
  if (plan->kind->varies_param)
    plan->vary = look_up (get_text (reader, VT_COLUMN_DESIGN), "vary", "");
  return read_settings (reader, plan, error)
         && get_design (reader, "seed", 0, VT_MAX_SEED, &plan->seed, error)
         && get_design (reader, "pairs", 1, VT_MAX_PAIRS, &plan->pairs, error);
}

static gboolean
check_conditions (VtResultsReader *reader, GError **error)
{
  g_autofree char *conditions = g_strjoin (
      "\n", get_text (reader, VT_COLUMN_EXPERIMENT), get_text (reader, VT_COLUMN_DESIGN),
      get_text (reader, VT_COLUMN_SETTINGS), get_text (reader, VT_COLUMN_ENGINE_VERSION),
      get_text (reader, VT_COLUMN_ALL_SETTINGS), get_text (reader, VT_COLUMN_TICK_RATE), NULL);
  g_autofree char *difference = NULL;
  g_autoptr (VtPlan) plan = NULL;

  if (g_strcmp0 (conditions, reader->conditions) == 0)
    return TRUE;
  if (!read_plan (reader, &plan, error))
    return FALSE;
  if (reader->plan == NULL)
    {
      reader->plan = g_steal_pointer (&plan);
      reader->conditions = g_steal_pointer (&conditions);
      return TRUE;
    }
  difference = vt_plan_describe_difference (plan, reader->plan);
  return difference == NULL
         || refuse (reader, error,
                    _("this row is of another experiment than those above: %s"), difference);
}

/* Sets @known if it is NULL; otherwise @text must agree with it. */
static gboolean
agree (const VtResultsReader *reader,
       VtColumn column,
       const char *text,
       char **known,
       GError **error)
{
  if (*known == NULL)
    *known = g_strdup (text);
  return g_str_equal (*known, text)
         || refuse (reader, error,
                    _("“%s” is “%s”, but “%s” in the rows above"), vt_column_name (column), text,
                       *known);
}

static gboolean
read_checksum (const VtResultsReader *reader, VtColumn column, char **known, GError **error)
{
  const char *text = get_text (reader, column);

  if (!g_str_has_prefix (text, VT_CHECKSUM_PREFIX) || !g_str_is_ascii (text))
    return refuse_word (reader, column, error);
  return agree (reader, column, text + strlen (VT_CHECKSUM_PREFIX), known, error);
}

static gboolean
read_player (VtResultsReader *reader, VtTeam side, GError **error)
{
  VtPlan *plan = reader->plan;
  guint index = reader->row.players[side];
  VtPlayer *player = &plan->players[index];
  VtColumn params = VT_COLUMN_RED_PARAMS + side, without = VT_COLUMN_RED_WITHOUT + side;
  g_autofree char *value = NULL;
  guint64 line = 0;

  if (!read_checksum (reader, VT_COLUMN_RED_CHECKSUM + side, &player->checksum, error)
      || !agree (reader, params, get_text (reader, params), &player->params, error))
    return FALSE;
  if (player->name != NULL)
    return TRUE;

  player->name = g_strdup (get_text (reader, VT_COLUMN_RED + side));
  if (*get_text (reader, without) != '\0'
      && !get_whole (reader, without, 0, G_MAXUINT, &line, error))
    return FALSE;
  player->removed_line = line;
  if (plan->vary == NULL || index >= plan->n_candidates)
    return TRUE;
  value = look_up (player->params, plan->vary, "");
  return vt_number_parse (value, &plan->values[index], NULL) || refuse_word (reader, params, error);
}

/* Finds the row's place in the plan. */
static gboolean
read_place (VtResultsReader *reader, GError **error)
{
  const VtPlan *plan = reader->plan;
  guint64 round_matches = vt_plan_count_round_matches (plan);
  guint64 seed, match, shard, n_shards, rounds;

  if (!get_whole (reader, VT_COLUMN_SHARDS, 1, MIN (plan->pairs, VT_MAX_SHARDS), &n_shards, error)
      || !get_whole (reader, VT_COLUMN_SHARD, 1, n_shards, &shard, error))
    return FALSE;
  rounds = plan->pairs * (plan->kind->confirms && n_shards == 1 ? 2 : 1);
  if (!get_whole (reader, VT_COLUMN_SEED, plan->seed, plan->seed + rounds - 1, &seed, error)
      || !get_whole (reader, VT_COLUMN_MATCH, 1, round_matches, &match, error))
    return FALSE;
  if ((seed - plan->seed) % n_shards != shard - 1)
    return refuse_word (reader, VT_COLUMN_SHARD, error);

  reader->shard = shard;
  reader->n_shards = n_shards;
  reader->row = vt_plan_get_row (plan, (seed - plan->seed) * round_matches + match - 1);
  return is_word (reader, VT_COLUMN_SIDE, vt_team_name (reader->row.side))
         || refuse_word (reader, VT_COLUMN_SIDE, error);
}

static gboolean
read_outcome (VtResultsReader *reader, GError **error)
{
  VtOutcome *outcome = &reader->row.outcome;
  guint64 ticks;

  while (!is_word (reader, VT_COLUMN_WINNER, vt_winner_name (outcome->winner)))
    if (outcome->winner++ == VT_WINNER_DRAW)
      return refuse_word (reader, VT_COLUMN_WINNER, error);
  while (!is_word (reader, VT_COLUMN_REASON, vt_reason_name (outcome->reason)))
    if (++outcome->reason == VT_N_REASONS)
      return refuse_word (reader, VT_COLUMN_REASON, error);
  if (!get_whole (reader, VT_COLUMN_TICKS, 0, G_MAXUINT32, &ticks, error))
    return FALSE;
  outcome->ticks = ticks;
  return get_whole (reader, VT_COLUMN_BOT_TICKS, 0, MAX_BOT_TICKS, &outcome->bot_ticks, error);
}

static gboolean
read_row (VtResultsReader *reader, GError **error)
{
  VtPlanMap *map;

  if (reader->csv.misencoded)
    return refuse (reader, error,
                   _("this row is not in UTF-8, perhaps in Windows-1252; save the file as "
                     "“CSV UTF-8”"));
  if (*get_text (reader, VT_COLUMN_WINNER) == '\0')
    return refuse (reader, error,
                   _("this row has no winner; if it is a total or a note, delete it"));
  if (!get_whole (reader, VT_COLUMN_FORMAT, 1, G_MAXUINT, &reader->format, error))
    return FALSE;
  if (reader->format > VT_RESULTS_FORMAT_VERSION)
    return vt_error_at (error, VT_ERROR_VERSION, reader->csv.name, reader->csv.line, 0,
                        _("the results are in format %u, and this program reads up to format %d"),
                           (guint) reader->format, VT_RESULTS_FORMAT_VERSION);
  if (!check_conditions (reader, error) || !read_place (reader, error))
    return FALSE;

  map = &reader->plan->maps[reader->row.map];
  if (map->name == NULL)
    map->name = g_strdup (get_text (reader, VT_COLUMN_MAP));
  return read_checksum (reader, VT_COLUMN_MAP_CHECKSUM, &map->checksum, error)
         && read_player (reader, VT_TEAM_RED, error) && read_player (reader, VT_TEAM_BLUE, error)
         && read_outcome (reader, error);
}

gboolean
vt_results_reader_next (VtResultsReader *reader, GCancellable *cancellable, GError **error)
{
  const GPtrArray *fields = reader->csv.fields;

  if (reader->n_fields == 0 && !find_header (reader, cancellable, error))
    return FALSE;

  /* Files that were joined end to end repeat their header. */
  do
    {
      gboolean whole;

      if (!vt_csv_reader_next (&reader->csv, cancellable, error))
        return FALSE;
      whole =
          fields->len >= MAX (reader->n_fields, 1) && *get_text (reader, VT_COLUMN_FORMAT) != '\0';
      reader->finished = !whole && !reader->csv.ended;
      if (!whole)
        return reader->finished || refuse (reader, error, _("this row lacks some of the columns"));
    }
  while (is_word (reader, VT_COLUMN_FORMAT, vt_column_name (VT_COLUMN_FORMAT)));
  return read_row (reader, error);
}
