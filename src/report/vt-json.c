#include "report/vt-json.h"

#include <math.h>

JsonObject *
vt_json_add_object (JsonObject *parent, const char *key)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, key, object);
  return object;
}

JsonArray *
vt_json_add_array (JsonObject *parent, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, key, array);
  return array;
}

JsonObject *
vt_json_append_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

void
vt_json_set_count (JsonObject *object, const char *key, guint64 count)
{
  json_object_set_int_member (object, key, (gint64) count);
}

void
vt_json_set_number (JsonObject *object, const char *key, double value)
{
  if (isfinite (value))
    json_object_set_double_member (object, key, value);
  else
    json_object_set_null_member (object, key);
}

void
vt_json_set_estimate (JsonObject *object, const char *key, const char *prefix, VtEstimate estimate)
{
  g_autofree char *interval_key = g_strconcat (prefix, "interval", NULL);
  g_autofree char *p_key = g_strconcat (prefix, "p_value", NULL);
  JsonArray *interval;

  vt_json_set_number (object, key, estimate.value);
  interval = vt_json_add_array (object, interval_key);
  for (guint i = 0; i < 2; i++)
    {
      double end = i == 0 ? estimate.low : estimate.high;

      if (isfinite (end))
        json_array_add_double_element (interval, end);
      else
        json_array_add_null_element (interval);
    }
  vt_json_set_number (object, p_key, estimate.p_value);
}

char *
vt_json_to_string (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, TRUE);

  /* JSON-GLib 1.6 puts ".0" after any number without a point, even after "1e-08". The first half of
   * the pattern passes over strings. */
  g_autoptr (GRegex) stray_zero = g_regex_new (
      "\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|(e[+-]\\d+)\\.0", G_REGEX_RAW, 0, NULL);
  return g_regex_replace (stray_zero, text, -1, 0, "\\1", 0, NULL);
}
