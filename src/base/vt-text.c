#include "base/vt-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/vt-error.h"

/* Longer words get no suggestion. */
#define MAX_WORD 64

VtNumberText
vt_number_text (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  VtNumberText number;

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_ascii_formatd (number.text, sizeof number.text, formats[i], value + 0.0);
      if (g_ascii_strtod (number.text, NULL) == value)
        break;
    }
  return number;
}

VtNumberText
vt_number_fixed (double value, int decimals)
{
  VtNumberText number;
  char format[16];

  g_snprintf (format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd (number.text, sizeof number.text, format, value);
  if (number.text[0] == '-' && g_ascii_strtod (number.text, NULL) == 0)
    return vt_number_fixed (0, decimals);
  return number;
}

static gboolean
read_decimal (const char *text, double *value)
{
  char *end;

  *value = g_ascii_strtod (text, &end);
  return end != text && *end == '\0' && isfinite (*value) && strpbrk (text, "xX") == NULL;
}

gboolean
vt_number_parse (const char *text, double *value, GError **error)
{
  g_autofree char *bare = g_strstrip (g_utf8_make_valid (text, -1));
  double number;

  if (read_decimal (bare, &number))
    {
      *value = number;
      return TRUE;
    }

  g_autofree char *pointed = g_strdelimit (g_strdup (bare), ",", '.');
  g_autoptr (GString) joined = g_string_new (bare);
  gboolean grouped = g_regex_match_simple ("^[+-]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?$", bare, 0, 0);

  g_string_replace (joined, ",", "", 0);
  if (grouped && read_decimal (pointed, &number))
    g_set_error (error, VT_ERROR, VT_ERROR_INVALID,
                 _("“%s” has a comma; write %s, or %s if that is a decimal comma"), bare,
                    joined->str, vt_number_text (number).text);
  else if (grouped)
    g_set_error (error, VT_ERROR, VT_ERROR_INVALID,
                 _("“%s” has commas between thousands; write %s"), bare, joined->str);
  else if (read_decimal (pointed, &number))
    g_set_error (error, VT_ERROR, VT_ERROR_INVALID,
                 _("“%s” has a decimal comma; write %s"), bare, pointed);
  else
    g_set_error (error, VT_ERROR, VT_ERROR_INVALID, _("“%s” is not a number"), bare);
  return FALSE;
}

char *
vt_name_fold (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *normal = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL_COMPOSE);
  GString *folded = g_string_new (NULL);

  for (const char *p = normal; *p != '\0'; p = g_utf8_next_char (p))
    if (*p != '_' && !g_unichar_isspace (g_utf8_get_char (p)))
      g_string_append_unichar (folded, g_utf8_get_char (p));
  return g_string_free (folded, FALSE);
}

/* The insertions, deletions, changes and swaps of neighbours that turn @a into @b. */
static guint
edit_distance (const char *a, gsize a_length, const char *b, gsize b_length)
{
  guint8 cost[MAX_WORD + 1][MAX_WORD + 1] = { 0 };

  for (gsize i = 0; i <= a_length; i++)
    for (gsize j = 0; j <= b_length; j++)
      {
        int best = (int) MAX (i, j);
        if (i > 0 && j > 0)
          best = MIN (cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                      MIN (cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          best = MIN (best, cost[i - 2][j - 2] + 1);
        cost[i][j] = best;
      }
  return cost[a_length][b_length];
}

/* How far @word is from meaning @name, in quarters of a slip; a part of @name is about as far as
 * @tolerated slips. The last part of a name says what it is: an "enemy" is nearest_enemy, not
 * enemy_carrier. */
static guint
measure_slip (const char *word, const char *name, guint tolerated)
{
  gsize length = strlen (word);
  const char *noun = strrchr (name, '_');
  guint slip = 4 * edit_distance (word, length, name, strlen (name));

  if (length >= 4 && noun != NULL && g_str_equal (word, noun + 1))
    return MIN (slip, 4 * tolerated - 3);
  if (length >= 4 && strstr (name, word) != NULL)
    return MIN (slip, 4 * tolerated + 1);
  if (length >= 4 && noun != NULL && edit_distance (word, length, noun + 1, strlen (noun + 1)) <= 1)
    return MIN (slip, 4 * tolerated + 2);
  return slip;
}

const char *
vt_name_suggest (const char *word, const char *const *names)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);
  gsize length = strlen (lower);
  guint tolerated = MAX (1, (length + 1) / 3);
  guint least = 4 * (tolerated + 1);
  const char *best = NULL;

  for (guint i = 0; length <= MAX_WORD && names[i] != NULL; i++)
    {
      guint slip =
          strlen (names[i]) <= MAX_WORD ? measure_slip (lower, names[i], tolerated) : least;
      if (slip < least)
        {
          least = slip;
          best = names[i];
        }
    }
  return best;
}

gsize
vt_byte_order_mark_length (const char *text, gsize length)
{
  return length >= 3 && memcmp (text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}
