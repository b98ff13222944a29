/* The map commands of the program whose path is VANTAGE_CLI. */
#include "test-map.h"

#include <json-glib/json-glib.h>
#include <sys/wait.h>

/* Runs "map" and @arguments, and returns the output; after a failure, that is the error's. */
static char *
run (const char *arguments, int expected_status)
{
  g_autofree char *program = g_shell_quote (VANTAGE_CLI);
  g_autofree char *line = g_strconcat (program, " map ", arguments, NULL);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (line, &output, &errors, &status, NULL));
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, expected_status);
  return expected_status == 0 ? g_steal_pointer (&output) : g_steal_pointer (&errors);
}

static JsonObject *
ask (const char *arguments)
{
  g_autofree char *output = run (arguments, 0);
  g_autoptr (JsonNode) root = json_from_string (output, NULL);

  return json_node_dup_object (root);
}

static void
test_info_and_probe (void)
{
  g_autoptr (JsonObject) info = NULL;
  g_autoptr (JsonObject) bare = NULL;
  g_autoptr (JsonObject) measures = NULL;

  test_write ("yard.dia", YARD);
  info = ask ("info yard.dia --json --set scale=2");
  g_assert_cmpfloat (json_object_get_double_member (info, "walkable_area"), ==, 4 * 720);
  g_assert_cmpint (
      json_object_get_int_member (json_object_get_object_member (info, "skeleton"), "loops"), ==,
      1);
  g_assert_true (
      json_object_get_null_member (json_object_get_object_member (info, "markers"), "red_base"));

  test_write ("bare.dia", DRAWING (BOX ("0,0", "2", "3")));
  bare = ask ("info bare.dia --json");
  g_assert_cmpfloat (json_object_get_double_member (bare, "walkable_area"), ==, 6);

  measures = ask ("probe yard.dia --at 9,1.5 --json");
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (measures, "width"), 2, 0.1);
  g_free (run ("probe yard.dia --at 9", 2));
  g_free (run ("probe yard.dia --at 9,6", 1));
}

static void
test_path (void)
{
  g_autofree char *lengths = NULL;
  g_autofree char *complaint = NULL;

  test_write ("yard.dia", YARD);
  test_write ("queries", "# Round the corner, and into the wall\r\n1 6\t17 6\r\n\r\n1 6 9 6");
  lengths = run ("path yard.dia --radius 0 --queries queries", 0);
  g_assert_cmpstr (lengths, ==, "20.00000000\nnone\n");

  test_write ("queries", "1 6 17 6\n1 6 17\n");
  complaint = run ("path yard.dia --queries queries", 1);
  g_assert_nonnull (strstr (complaint, "queries:2: "));
}

static void
test_maze_and_heightmap (void)
{
  g_autofree char *keys = NULL;
  g_autoptr (VtMap) map = NULL;

  g_free (run ("maze --cells 1x4 -o maze.dia", 2));
  g_free (run ("maze --cells 5x4 --corridor 3 --windows 0 -o maze.dia", 0));
  test_write ("maze.ini", "[labels]\nwell = 1, 1 # mine\n");
  g_free (run ("heightmap maze.dia --size 64 -o ground.png --use", 0));
  keys = test_read ("maze.ini");
  g_assert_true (
      g_pattern_match_simple ("[labels]\nwell = 1, 1 # mine\n*heightmap = ground.png*", keys));
  map = test_load ("maze.dia");
  test_assert_point (map->bounds.max, 19, 15);
  g_assert_null (map->see_through);
  g_assert_null (map->warnings[0]);
}

void
test_add_commands (void)
{
  test_add ("/commands/info-and-probe", test_info_and_probe);
  test_add ("/commands/path", test_path);
  test_add ("/commands/maze-and-heightmap", test_maze_and_heightmap);
}
