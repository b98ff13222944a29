#include "app/compare/vt-match-columns.h"

#include <glib/gi18n.h>

#include "base/vt-text.h"
#include "charts/vt-labels.h"

typedef enum
{
  RESULT_LOST,
  RESULT_DRAWN,
  RESULT_WON,
  N_RESULTS,
} Result;

/* A word is compared once with each text that a column can have, not with each row. */
typedef struct
{
  double seed, shorter_than, longer_than; /* NaN unless the word says so */
  guint8 *fits[VT_N_MATCH_COLUMNS];       /* by key; NULL for a column of numbers */
} Word;

struct _VtMatchFilter
{
  GArray *words;
};

const char *
vt_match_column_get_title (VtMatchColumn column)
{
  const char *titles[] = {
    _("Seed"), _("Result"),   _("File"), _("Side"), C_ ("way of ending", "By"),
                                               _("Time"), _("Opponent"), _("Map") };

  return titles[column];
}

guint64
vt_match_column_get_key (VtMatchColumn column, const VtRow *row)
{
  VtWinner winner = row->outcome.winner;
  const guint64 keys[] = {
    [VT_MATCH_SEED] = row->seed,
    [VT_MATCH_RESULT] = winner == VT_WINNER_DRAW         ? RESULT_DRAWN
                        : winner == (VtWinner) row->side ? RESULT_WON
                                                         : RESULT_LOST,
    [VT_MATCH_FILE] = row->players[row->side],
    [VT_MATCH_SIDE] = row->side,
    [VT_MATCH_REASON] = row->outcome.reason,
    [VT_MATCH_TIME] = row->outcome.ticks,
    [VT_MATCH_OPPONENT] = row->players[vt_team_other (row->side)],
    [VT_MATCH_MAP] = row->map,
  };

  return keys[column];
}

char *
vt_match_column_describe (VtMatchColumn column, const VtPlan *plan, guint64 key)
{
  const char *results[] = { C_ ("match", "Lost"), C_ ("match", "Drawn"), C_ ("match", "Won") };
  const char *reasons[] = { _("capture"), _("elimination"), _("timeout") };

  switch (column)
    {
    case VT_MATCH_SEED:
      return g_strdup_printf ("%" G_GUINT64_FORMAT, key);
    case VT_MATCH_RESULT:
      return g_strdup (results[key]);
    case VT_MATCH_SIDE:
      return g_strdup (vt_label_team (key));
    case VT_MATCH_REASON:
      return g_strdup (reasons[key]);
    case VT_MATCH_TIME:
      return g_strdup_printf (_("%.0f s"), vt_seconds (key));
    case VT_MATCH_MAP:
      return g_strdup (plan->maps[key].label);
    default:
      return g_strdup (plan->players[key].label);
    }
}

static double
parse_number (const char *text)
{
  double value;

  return vt_number_parse (text, &value, NULL) ? value : NAN;
}

static Word
parse_word (const VtPlan *plan, const char *text)
{
  const guint n_keys[VT_N_MATCH_COLUMNS] = {
    [VT_MATCH_RESULT] = N_RESULTS,         [VT_MATCH_FILE] = plan->n_players,
    [VT_MATCH_SIDE] = VT_N_TEAMS,          [VT_MATCH_REASON] = VT_N_REASONS,
    [VT_MATCH_OPPONENT] = plan->n_players, [VT_MATCH_MAP] = plan->n_maps,
  };
  Word word = { parse_number (text), *text == '<' ? parse_number (text + 1) : NAN,
                *text == '>' ? parse_number (text + 1) : NAN };

  for (VtMatchColumn column = 0; column < VT_N_MATCH_COLUMNS && isnan (word.seed); column++)
    {
      word.fits[column] = g_new (guint8, n_keys[column]);
      for (guint key = 0; key < n_keys[column]; key++)
        {
          g_autofree char *cell = vt_match_column_describe (column, plan, key);
          g_autofree char *folded = g_utf8_casefold (cell, -1);

          word.fits[column][key] = strstr (folded, text) != NULL;
        }
    }
  return word;
}

static void
clear_word (gpointer word)
{
  for (VtMatchColumn column = 0; column < VT_N_MATCH_COLUMNS; column++)
    g_free (((Word *) word)->fits[column]);
}

VtMatchFilter *
vt_match_filter_new (const VtPlan *plan, const char *text)
{
  VtMatchFilter *filter = g_new (VtMatchFilter, 1);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_auto (GStrv) words = g_regex_split_simple ("(?<![<>\\s])[\\s,]+", g_strstrip (folded), 0, 0);

  filter->words = g_array_new (FALSE, FALSE, sizeof (Word));
  g_array_set_clear_func (filter->words, clear_word);
  for (guint i = 0; words[i] != NULL; i++)
    {
      Word word = parse_word (plan, words[i]);

      g_array_append_val (filter->words, word);
    }
  return filter;
}

void
vt_match_filter_free (VtMatchFilter *filter)
{
  g_array_unref (filter->words);
  g_free (filter);
}

static gboolean
word_fits (const Word *word, const VtRow *row)
{
  double seconds = vt_seconds (row->outcome.ticks);

  for (VtMatchColumn column = 0; column < VT_N_MATCH_COLUMNS; column++)
    if (word->fits[column] != NULL && word->fits[column][vt_match_column_get_key (column, row)])
      return TRUE;
  return word->seed == (double) row->seed || seconds < word->shorter_than
         || seconds > word->longer_than;
}

gboolean
vt_match_filter_passes (const VtMatchFilter *filter, const VtRow *row)
{
  for (guint i = 0; i < filter->words->len; i++)
    if (!word_fits (&g_array_index (filter->words, Word, i), row))
      return FALSE;
  return TRUE;
}
