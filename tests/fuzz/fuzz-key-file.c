#include "fuzz-map.h"

#include "map/vt-key-file.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char grid[] = "height 4\nwidth 6\nmap\n......\n..@@..\n...@..\n......\n";
  /* Among resources, the pictures that it names are never real files. */
  g_autoptr (GFile) file = g_file_new_for_uri ("resource:///fuzz/fuzz.ini");
  g_autoptr (GBytes) contents = g_bytes_new (data, size);
  g_autoptr (GBytes) cells = g_bytes_new_static (grid, sizeof grid - 1);
  g_autoptr (VtKeyFile) keys = vt_key_file_new (file, contents, NULL);
  g_autoptr (VtMap) map = vt_map_parse ("fuzz.map", cells, NULL);
  g_auto (VtImport) import = { 0 };

  if (keys != NULL && vt_key_file_get_import (keys, &import, NULL)
      && vt_key_file_apply_places (keys, map, NULL)
      && vt_key_file_apply_look (keys, map, NULL, NULL))
    fuzz_use_map (map);
  return 0;
}
