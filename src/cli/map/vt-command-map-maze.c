/* vantage-cli map maze: a new maze, as a Dia drawing. */
#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "cli/vt-commands.h"
#include "map/vt-maze.h"
#include "sim/vt-setup.h"

static gboolean
run (VtCall *call, GError **error)
{
  g_autofree char *cells = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *corridor = NULL;
  g_autofree char *openings = NULL;
  g_autofree char *windows = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "cells", 0, 0, G_OPTION_ARG_STRING, &cells, N_ ("Columns and rows (default 15x11)"),
      N_ ("WxH") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Which maze of that size (default 1)"), "N" },
    { "corridor", 0, 0, G_OPTION_ARG_STRING, &corridor, N_ ("The corridors’ width (default 4)"),
      N_ ("METRES") },
    { "openings", 0, 0, G_OPTION_ARG_STRING, &openings,
      N_ ("The share of walls taken out to make loops, 0 to 1 (default 0.15)"), N_ ("SHARE") },
    { "windows", 0, 0, G_OPTION_ARG_STRING, &windows,
      N_ ("The share of walls with a window, 0 to 1 (default 0.15)"), N_ ("SHARE") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The drawing to write"),
      N_ ("FILE.dia") },
    { NULL },
  };
  VtMazeOptions options = vt_maze_options_default ();
  g_autoptr (GFile) file = NULL;
  g_autofree char *drawing = NULL;

  if (!vt_call_parse (call, entries, error) || !vt_option_require ("--output", output, error)
      || !vt_option_parse_size ("--cells", cells, VT_MAZE_MIN_CELLS, VT_MAZE_MAX_CELLS,
                                &options.columns, &options.rows, error)
      || !vt_option_parse_whole ("--seed", seed, 0, VT_MAX_SEED, &options.seed, error)
      || !vt_option_parse_number ("--corridor", corridor, VT_MAZE_MIN_CORRIDOR,
                                  VT_MAZE_MAX_CORRIDOR, &options.corridor, error)
      || !vt_option_parse_number ("--openings", openings, 0, 1, &options.openings, error)
      || !vt_option_parse_number ("--windows", windows, 0, 1, &options.windows, error))
    return FALSE;

  file = g_file_new_for_path (output);
  drawing = vt_maze_generate (&options);
  return vt_file_write (file, drawing, strlen (drawing), error);
}

const VtCommand vt_command_map_maze = {
  .name = "map maze",
  .usage = N_ ("--cells WxH -o FILE.dia"),
  .summary = N_ ("Generate a maze"),
  .run = run,
};
