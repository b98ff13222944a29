#include "app/studio/vt-place-names.h"

#include "base/vt-text.h"

VtMarker
vt_place_classify (const char *name)
{
  g_autofree char *folded = vt_name_fold (name);

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      g_autofree char *candidate = vt_name_fold (vt_marker_name (marker));

      if (g_str_equal (folded, candidate))
        return marker;
    }
  return vt_flag_site_number (name) > 0 ? VT_MARKER_FLAG : VT_N_MARKERS;
}

char *
vt_place_name_another (const VtMapDocument *document, const char *name)
{
  VtMarker marker = vt_place_classify (name);
  g_autofree char *stem = g_strdup (marker == VT_MARKER_FLAG ? vt_marker_name (marker) : name);
  guint last = marker == VT_MARKER_FLAG ? VT_MAX_FLAG_SITES : marker == VT_N_MARKERS ? G_MAXINT : 1;

  if (vt_map_document_find_place (document, name) == NULL)
    return g_strdup (name);
  for (gsize end = strlen (stem); end > 1 && strchr ("0123456789 ", stem[end - 1]) != NULL; end--)
    stem[end - 1] = '\0';
  for (guint number = 2; number <= last; number++)
    {
      g_autofree char *candidate = g_strdup_printf ("%s %u", stem, number);

      if (vt_map_document_find_place (document, candidate) == NULL)
        return g_steal_pointer (&candidate);
    }
  return NULL;
}

char *
vt_place_name_opposite (const char *name, gboolean across, gboolean down)
{
  static const char *const pairs[] = { "red", "blue", "west", "east", "north", "south" };
  const gboolean swaps[] = { TRUE, across, down };
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  for (char **word = words; *word != NULL; word++)
    for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
      if (swaps[i / 2] && g_ascii_strcasecmp (*word, pairs[i]) == 0)
        {
          g_free (*word);
          *word = g_strdup (pairs[i ^ 1]);
          break;
        }
  return g_strjoinv (" ", words);
}
