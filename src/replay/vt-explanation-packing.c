#include "replay/vt-explanation-packing.h"

/* A reading starts with its type, and this bit if a small whole number follows and not a double. */
#define IS_WHOLE 4

void
vt_phrases_init (VtPhrases *phrases)
{
  phrases->list = g_ptr_array_new_with_free_func (g_free);
  phrases->indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

void
vt_phrases_clear (VtPhrases *phrases)
{
  g_ptr_array_unref (phrases->list);
  g_hash_table_unref (phrases->indices);
}

static void
pack_phrase (GByteArray *bytes, const char *text, VtPhrases *phrases)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (phrases->indices, text));

  if (number == 0)
    {
      gboolean is_long = g_utf8_strlen (text, -1) > VT_MAX_PHRASE;
      g_autofree char *head = g_utf8_substring (text, 0, is_long ? VT_MAX_PHRASE - 1 : -1);

      g_ptr_array_add (phrases->list, g_strconcat (head, is_long ? "…" : "", NULL));
      number = phrases->list->len;
      g_hash_table_insert (phrases->indices, g_strdup (text), GUINT_TO_POINTER (number));
    }
  vt_pack_unsigned (bytes, number - 1);
}

static char *
unpack_phrase (VtUnpacker *unpacker, const VtPhrases *phrases)
{
  guint index = vt_unpack_unsigned (unpacker, G_MAXUINT);
  gboolean exists = vt_unpacker_require (unpacker, index < phrases->list->len);

  return g_strdup (exists ? g_ptr_array_index (phrases->list, index) : "");
}

static void
pack_readings (GByteArray *bytes, const GArray *readings, VtPhrases *phrases)
{
  vt_pack_unsigned (bytes, readings->len);
  for (guint i = 0; i < readings->len; i++)
    {
      const VtReading *reading = &g_array_index (readings, VtReading, i);
      gboolean is_whole = fabs (reading->value) < 1e9 && reading->value == floor (reading->value);

      pack_phrase (bytes, reading->name, phrases);
      vt_pack_unsigned (bytes, reading->type | (is_whole ? IS_WHOLE : 0));
      if (is_whole)
        vt_pack_signed (bytes, (gint64) reading->value);
      else
        vt_pack_double (bytes, isnan (reading->value) ? NAN : reading->value);
    }
}

static void
unpack_readings (VtUnpacker *unpacker, const VtPhrases *phrases, GArray *readings)
{
  for (guint left = vt_unpack_unsigned (unpacker, VT_MAX_READINGS); left > 0; left--)
    {
      VtReading reading = { unpack_phrase (unpacker, phrases) };
      guint tag = vt_unpack_unsigned (unpacker, IS_WHOLE | VT_VALUE_STATE);

      reading.type = tag & ~IS_WHOLE;
      reading.value =
          tag & IS_WHOLE ? (double) vt_unpack_signed (unpacker) : vt_unpack_double (unpacker);
      vt_unpacker_require (unpacker, reading.type <= VT_VALUE_STATE);
      g_array_append_val (readings, reading);
    }
}

void
vt_pack_explanation (GByteArray *bytes, const VtExplanation *explanation, VtPhrases *phrases)
{
  pack_readings (bytes, explanation->readings, phrases);
  vt_pack_unsigned (bytes, explanation->refusals->len);
  for (guint i = 0; i < explanation->refusals->len; i++)
    {
      const VtRefusal *refusal = &g_array_index (explanation->refusals, VtRefusal, i);

      vt_pack_unsigned (bytes, refusal->line << 1 | refusal->lacks_target);
      pack_phrase (bytes, refusal->part, phrases);
      pack_readings (bytes, refusal->readings, phrases);
    }
}

VtExplanation *
vt_unpack_explanation (VtUnpacker *unpacker, const VtPhrases *phrases)
{
  VtExplanation *explanation = vt_explanation_new ();

  unpack_readings (unpacker, phrases, explanation->readings);
  for (guint left = vt_unpack_unsigned (unpacker, VT_MAX_RULES); left > 0; left--)
    {
      VtRefusal *refusal = vt_explanation_add_refusal (explanation);
      guint head = vt_unpack_unsigned (unpacker, 2 * VT_MAX_RULES_SIZE + 1);

      refusal->line = head >> 1;
      refusal->lacks_target = head & 1;
      refusal->part = unpack_phrase (unpacker, phrases);
      unpack_readings (unpacker, phrases, refusal->readings);
    }
  return explanation;
}
