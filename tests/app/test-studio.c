/* Drawing a map, with no widget: the tools, live symmetry, and the open map that keeps the edits.
 */
#include "app/model/vt-drafts.h"
#include "app/model/vt-workbench.h"
#include "app/studio/vt-hit-testing.h"
#include "app/studio/vt-tools.h"
#include "base/vt-file.h"
#include "map/dia/vt-dia-writer.h"
#include "map/vt-look.h"

#define P(x, y) vt_point (x, y)
#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* An arena of 60 by 40 m, with its bases. */
static VtMapDocument *
make_arena (void)
{
  VtMapDocument *document = vt_map_document_new ();

  vt_map_document_add_box (document, VT_ROLE_OUTLINE, (VtBounds){ .max = { 60, 40 } });
  vt_map_document_set_place (document, "red base", P (5, 20));
  vt_map_document_set_place (document, "blue base", P (55, 20));
  vt_map_document_set_place (document, "flag", P (30, 20));
  return document;
}

#define N_ARENA_ITEMS 4

typedef struct
{
  VtSketch *sketch;
  VtGesture *gesture;
  guint n_commits;
} Desk;

static void
count_commit (gpointer desk, const VtMapDocument *document)
{
  ((Desk *) desk)->n_commits++;
}

static void
set_up_desk (Desk *desk, gconstpointer data)
{
  g_autoptr (VtMapDocument) arena = make_arena ();

  desk->sketch = vt_sketch_new (count_commit, desk);
  desk->gesture = vt_gesture_new (desk->sketch);
  desk->sketch->grid = 1;
  vt_sketch_set_document (desk->sketch, arena);
}

static void
tear_down_desk (Desk *desk, gconstpointer data)
{
  vt_gesture_free (desk->gesture);
  vt_sketch_free (desk->sketch);
}

static void
drag_with (Desk *desk, VtTool tool, VtDragFlags flags, VtPoint from, VtPoint to)
{
  desk->sketch->tool = tool;
  vt_gesture_press (desk->gesture, from, flags, 1);
  vt_gesture_move (desk->gesture, vt_point_lerp (from, to, 0.5), flags);
  vt_gesture_move (desk->gesture, to, flags);
  vt_gesture_release (desk->gesture);
}

static void
drag (Desk *desk, VtTool tool, VtPoint from, VtPoint to)
{
  drag_with (desk, tool, VT_DRAG_PLAIN, from, to);
}

static void
click (Desk *desk, VtTool tool, VtPoint point)
{
  drag (desk, tool, point, point);
}

static void
assert_bounds (VtBounds bounds, VtPoint min, VtPoint max)
{
  g_assert_cmpfloat (vt_point_distance (bounds.min, min), <, 1e-6);
  g_assert_cmpfloat (vt_point_distance (bounds.max, max), <, 1e-6);
}

static void
assert_selection (Desk *desk, VtPoint min, VtPoint max)
{
  assert_bounds (vt_sketch_get_selection_bounds (desk->sketch), min, max);
}

static void
assert_place (Desk *desk, const char *name, VtPoint position)
{
  const VtMapItem *place = vt_map_document_find_place (desk->sketch->document, name);

  g_assert_nonnull (place);
  assert_bounds (vt_item_get_bounds (place), position, position);
}

static guint
count_drawn (Desk *desk)
{
  return desk->sketch->document->items->len - N_ARENA_ITEMS;
}

static void
test_box (Desk *desk, gconstpointer data)
{
  click (desk, VT_TOOL_BOX, P (10, 10));
  g_assert_cmpuint (desk->n_commits, ==, 0);
  drag (desk, VT_TOOL_BOX, P (20.3, 13.8), P (9.6, 10.2));
  assert_selection (desk, P (10, 10), P (20, 14));
  drag (desk, VT_TOOL_SELECT, P (12, 11), P (14.2, 12.9));
  assert_selection (desk, P (12, 12), P (22, 16));
  drag (desk, VT_TOOL_SELECT, P (22, 14), P (24.1, 30));
  assert_selection (desk, P (12, 12), P (24, 16));
  drag_with (desk, VT_TOOL_SELECT, VT_DRAG_EVEN, P (24, 16), P (36, 17));
  assert_selection (desk, P (12, 12), P (36, 20));
  drag (desk, VT_TOOL_SELECT, P (36, 16), P (0, 16));
  assert_selection (desk, P (12, 12), P (13, 20));
  drag_with (desk, VT_TOOL_SELECT, VT_DRAG_FREE, P (13, 16), P (14.25, 16));
  assert_selection (desk, P (12, 12), P (14.25, 20));
  g_assert_cmpuint (desk->n_commits, ==, 6);
}

static void
test_window_opens_wall (Desk *desk, gconstpointer data)
{
  g_autoptr (VtMap) map = NULL;

  desk->sketch->symmetry = VT_TWINS_ACROSS;
  drag (desk, VT_TOOL_BOX, P (10, 5), P (12, 30));
  desk->sketch->role = VT_ROLE_WINDOW;
  drag (desk, VT_TOOL_BOX, P (12, 6), P (14, 8));
  g_assert_cmpuint (count_drawn (desk), ==, 4);
  drag (desk, VT_TOOL_BOX, P (9, 10), P (13, 14));
  assert_selection (desk, P (9, 10), P (13, 14));
  g_assert_cmpuint (count_drawn (desk), ==, 8);
  g_assert_cmpuint (desk->n_commits, ==, 3);

  map = vt_map_new_for_document (desk->sketch->document, NULL, NULL, NULL);
  for (guint x = 11; x < 60; x += 38)
    {
      g_assert_true (vt_region_contains (map->see_through, P (x, 12)));
      g_assert_false (vt_region_contains (map->walkable, P (x, 12)));
      g_assert_false (vt_region_contains (map->see_through, P (x, 9)));
      g_assert_false (vt_region_contains (map->see_through, P (x, 15)));
    }

  /* The pieces are twins. */
  click (desk, VT_TOOL_SELECT, P (11, 25));
  vt_sketch_delete (desk->sketch);
  g_assert_cmpuint (count_drawn (desk), ==, 6);
}

static void
test_window_spares_outline (Desk *desk, gconstpointer data)
{
  g_autoptr (VtMap) map = NULL;

  vt_sketch_select (desk->sketch, 1);
  vt_sketch_set_role (desk->sketch, VT_ROLE_WALL);
  desk->sketch->role = VT_ROLE_WINDOW;
  drag (desk, VT_TOOL_BOX, P (10, 5), P (12, 10));
  map = vt_map_new_for_document (desk->sketch->document, NULL, NULL, NULL);
  g_assert_cmpfloat_with_epsilon (vt_region_area (map->walkable), 60 * 40 - 10, 1e-3);
}

static void
test_turned_box (Desk *desk, gconstpointer data)
{
  drag (desk, VT_TOOL_BOX, P (10, 10), P (20, 14));
  drag (desk, VT_TOOL_SELECT, P (15, 7.8), P (25, 12.4));
  assert_selection (desk, P (13, 7), P (17, 17));
  drag (desk, VT_TOOL_SELECT, P (15, 17), P (15, 19));
  assert_selection (desk, P (13, 7), P (17, 19));
  g_assert_cmpint (vt_sketch_get_single (desk->sketch)->kind, ==, VT_ITEM_BOX);
}

static void
test_cancel (Desk *desk, gconstpointer data)
{
  desk->sketch->tool = VT_TOOL_ELLIPSE;
  vt_gesture_press (desk->gesture, P (10, 10), 0, 1);
  vt_gesture_move (desk->gesture, P (20, 20), 0);
  g_assert_cmpuint (count_drawn (desk), ==, 1);
  g_assert_true (vt_gesture_cancel (desk->gesture));
  vt_gesture_release (desk->gesture);
  g_assert_cmpuint (count_drawn (desk) + desk->n_commits + desk->sketch->selection->len, ==, 0);
}

static void
test_polygon (Desk *desk, gconstpointer data)
{
  static const VtPoint clicks[] = { { 10, 5 }, { 20, 5 }, { 40, 40 }, { 10, 15 }, { 10.2, 5.1 } };

  for (guint i = 0; i < G_N_ELEMENTS (clicks); i++)
    {
      click (desk, VT_TOOL_POLYGON, clicks[i]);
      if (i == 2)
        g_assert_true (vt_gesture_take_back (desk->gesture));
    }
  assert_selection (desk, P (10, 5), P (20, 15));
  drag (desk, VT_TOOL_POINTS, P (15, 10), P (22, 16));
  g_assert_cmpuint (vt_sketch_get_single (desk->sketch)->n_nodes, ==, 4);
  vt_sketch_nudge (desk->sketch, P (1, 0));
  assert_selection (desk, P (10, 5), P (23, 16));
  vt_sketch_delete (desk->sketch);
  assert_selection (desk, P (10, 5), P (20, 15));
  click (desk, VT_TOOL_POINTS, P (10, 5));
  vt_sketch_delete (desk->sketch); /* a triangle needs all its corners */
  g_assert_cmpuint (desk->n_commits, ==, 4);
}

static void
test_selecting (Desk *desk, gconstpointer data)
{
  VtSketch *sketch = desk->sketch;

  drag (desk, VT_TOOL_BOX, P (10, 2), P (20, 12));
  drag (desk, VT_TOOL_BOX, P (18, 4), P (26, 8));
  vt_sketch_set_role (sketch, VT_ROLE_WINDOW);
  click (desk, VT_TOOL_SELECT, P (40, 30));
  g_assert_cmpuint (sketch->selection->len, ==, 0);
  click (desk, VT_TOOL_SELECT, P (19, 5));
  g_assert_cmpint (vt_sketch_get_single (sketch)->role, ==, VT_ROLE_WALL);
  drag (desk, VT_TOOL_SELECT, P (35, 25), P (8, 1));
  g_assert_cmpuint (sketch->selection->len, ==, 3);

  vt_sketch_copy (sketch);
  sketch->pointer = P (30, 21);
  vt_sketch_paste (sketch);
  assert_place (desk, "flag 2", P (40, 30));
  vt_sketch_delete (sketch);
  g_assert_cmpuint (count_drawn (desk), ==, 2);

  sketch->role = VT_ROLE_OUTLINE;
  drag (desk, VT_TOOL_ELLIPSE, P (-10, -10), P (70, 50));
  g_assert_cmpuint (count_drawn (desk), ==, 2);
  assert_bounds (vt_document_get_bounds (sketch->document), P (-10, -10), P (70, 50));
}

static void
test_places (Desk *desk, gconstpointer data)
{
  desk->sketch->symmetry = VT_TWINS_TURNED;
  click (desk, VT_TOOL_RED_BASE, P (6.2, 8));
  assert_place (desk, "blue base", P (54, 32));
  click (desk, VT_TOOL_LABEL, P (12, 20));
  g_assert_false (vt_sketch_rename (desk->sketch, "Red  Base"));
  g_assert_true (vt_sketch_rename (desk->sketch, " west gate "));
  assert_place (desk, "east gate", P (48, 20));
  for (int i = 0; i < VT_MAX_FLAG_SITES; i++)
    click (desk, VT_TOOL_FLAG, P (25, 2 + i));
  assert_place (desk, "flag 3", P (35, 38));
  g_assert_cmpuint (count_drawn (desk), ==, 2 + VT_MAX_FLAG_SITES - 1);
}

static void
test_twins (Desk *desk, gconstpointer data)
{
  VtSketch *sketch = desk->sketch;

  drag (desk, VT_TOOL_BOX, P (2, 30), P (6, 34));
  sketch->symmetry = VT_TWINS_ACROSS;
  drag (desk, VT_TOOL_SELECT, P (4, 32), P (5, 32));
  g_assert_cmpuint (count_drawn (desk), ==, 1);

  drag (desk, VT_TOOL_BOX, P (10, 4), P (20, 8));
  drag (desk, VT_TOOL_SELECT, P (58, 10), P (2, 2));
  drag (desk, VT_TOOL_SELECT, P (45, 6), P (47, 6));
  assert_selection (desk, P (8, 4), P (52, 8));
  drag (desk, VT_TOOL_SELECT, P (47, 6), P (30, 6));
  g_assert_cmpuint (count_drawn (desk), ==, 2);
  drag (desk, VT_TOOL_SELECT, P (35, 6), P (37, 6));
  assert_selection (desk, P (23, 4), P (37, 8));
  drag (desk, VT_TOOL_POINTS, P (23, 6), P (20, 6));
  assert_selection (desk, P (20, 4), P (40, 8));
  g_assert_cmpuint (count_drawn (desk), ==, 2);
}

/* Whatever is done to the shapes, each has a twin, and has one in the saved file too. */
static void
test_symmetry_holds (Desk *desk, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (data));
  VtSketch *sketch = desk->sketch;
  g_autoptr (VtMap) map = NULL;
  g_autoptr (GBytes) bytes = NULL;
  VtTwins twins = vt_twins_new (GPOINTER_TO_UINT (data), sketch->document);
  char *text;

  sketch->symmetry = twins.kind;
  for (guint step = 0; step < 150; step++)
    {
      g_autoptr (GArray) handles = vt_handles_list (sketch);
      VtPoint from = { g_rand_double_range (random, 2, 58), g_rand_double_range (random, 2, 16) };
      VtPoint to = { g_rand_double_range (random, 2, 58), g_rand_double_range (random, 2, 38) };

      if (handles->len > 0 && g_rand_boolean (random))
        drag (desk, sketch->tool,
              g_array_index (handles, VtHandle, g_rand_int_range (random, 0, handles->len)).point,
              to);
      else
        drag (desk, g_rand_int_range (random, 0, VT_TOOL_POLYGON + 1), from, to);
      if (step % 9 == 0)
        vt_sketch_duplicate (sketch);
      if (step % 5 == 0)
        vt_sketch_delete (sketch);
    }
  g_assert_cmpuint (count_drawn (desk), >, 10);
  text = vt_dia_write (sketch->document);
  bytes = g_bytes_new_take (text, strlen (text));
  map = vt_map_parse ("drawn.dia", bytes, NULL);
  for (guint i = 0; i < map->document->items->len; i++)
    {
      const VtMapItem *item = map->document->items->pdata[i];

      g_assert_true (item->kind == VT_ITEM_PLACE || vt_twins_find (&twins, map->document, item));
    }
}

typedef struct
{
  VtWorkbench *workbench;
  VtInputs *inputs;
  GFile *file;
  VtOpenMap *map;
} Bench;

static const VtMap *
settle (Bench *bench)
{
  WAIT_FOR (!vt_inputs_is_busy (bench->inputs));
  bench->map = vt_inputs_get_drawn_map (bench->inputs);
  return vt_space_get_map (vt_inputs_get_setup (bench->inputs)->space);
}

static GFile *
name_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

/* The arena, as another program would write it, with a wall of @area square metres. */
static void
write_arena (GFile *file, double area)
{
  g_autoptr (VtMapDocument) arena = make_arena ();

  vt_map_document_add_box (arena, VT_ROLE_WALL, (VtBounds){ { 20, 30 }, { 20 + area, 31 } });
  g_assert_true (vt_map_document_save (arena, file, NULL));
}

static void
set_up_bench (Bench *bench, gconstpointer data)
{
  VtSettings settings = vt_settings_default ();

  settings.time_limit = 1;
  bench->workbench = vt_workbench_new (NULL);
  bench->inputs = vt_workbench_get_inputs (bench->workbench);
  bench->file = name_file ("arena.dia");
  write_arena (bench->file, 1);
  vt_inputs_set_settings (bench->inputs, &settings);
  vt_inputs_set_map_file (bench->inputs, bench->file);
  settle (bench);
}

static void
tear_down_bench (Bench *bench, gconstpointer data)
{
  settle (bench);
  WAIT_FOR (!vt_playback_is_growing (vt_workbench_get_playback (bench->workbench)));
  g_object_add_weak_pointer (G_OBJECT (bench->workbench), (gpointer *) &bench->workbench);
  g_object_unref (bench->workbench);
  WAIT_FOR (bench->workbench == NULL);
  g_object_unref (bench->file);
}

static void
add_wall (Bench *bench, VtPoint min, VtPoint max)
{
  g_autoptr (VtMapDocument) edited = vt_map_document_copy (vt_open_map_get_document (bench->map));

  vt_map_document_add_box (edited, VT_ROLE_WALL, (VtBounds){ min, max });
  vt_open_map_edit (bench->map, edited);
}

#define assert_blocked(map, area) g_assert_cmpfloat_with_epsilon ((map)->obstacle_area, area, 1e-3)

static void
test_undo_outlasts_saving (Bench *bench, gconstpointer data)
{
  add_wall (bench, P (10, 2), P (20, 4));
  assert_blocked (settle (bench), 21);
  g_assert_true (vt_open_map_save (bench->map, NULL, NULL));
  assert_blocked (settle (bench), 21);
  g_assert_false (vt_open_map_is_dirty (bench->map));
  vt_open_map_undo (bench->map);
  assert_blocked (settle (bench), 1);
  g_assert_true (vt_open_map_is_dirty (bench->map));
  vt_open_map_redo (bench->map);
  g_assert_false (vt_open_map_is_dirty (bench->map));
}

static void
test_outside_change (Bench *bench, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  vt_inputs_move_marker (bench->inputs, VT_MARKER_FLAG, P (30, 10));
  write_arena (bench->file, 2);
  WAIT_FOR (vt_open_map_get_stored (bench->map)->obstacle_area > 1.5);
  g_assert_cmpfloat (settle (bench)->markers[VT_MARKER_FLAG].y, ==, 10);

  add_wall (bench, P (10, 2), P (20, 4));
  write_arena (bench->file, 3);
  g_assert_false (vt_open_map_save (bench->map, NULL, NULL));
  WAIT_FOR (vt_open_map_get_stored (bench->map)->obstacle_area > 2.5);
  assert_blocked (settle (bench), 22);
  vt_open_map_revert (bench->map);
  assert_blocked (settle (bench), 3);
  vt_open_map_undo (bench->map);
  g_assert_false (vt_open_map_save (bench->map, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  vt_open_map_keep_edits (bench->map);
  g_assert_true (vt_open_map_save (bench->map, NULL, NULL));
  assert_blocked (settle (bench), 22);
}

static void
test_walled_off (Bench *bench, gconstpointer data)
{
  g_autoptr (GFile) copy = name_file ("copy.dia");
  const VtMapFault *fault;

  add_wall (bench, P (10, 0), P (11, 40));
  assert_blocked (settle (bench), 1);
  fault = vt_open_map_get_fault (bench->map);
  g_assert_cmpuint (fault->markers->len, ==, 1);
  g_assert_true (vt_point_equal (g_array_index (fault->markers, VtPoint, 0), P (5, 20)));
  g_assert_true (vt_region_contains (fault->pockets, P (5, 5)));
  g_assert_false (vt_region_contains (fault->pockets, P (15, 5)));

  /* It can be saved, opened while another map plays, and mended. */
  g_assert_true (vt_open_map_save (bench->map, copy, NULL));
  vt_inputs_set_map_file (bench->inputs, bench->file);
  settle (bench);
  vt_inputs_set_map_file (bench->inputs, copy);
  settle (bench);
  g_assert_true (g_file_equal (vt_open_map_get_file (bench->map), copy));
  vt_open_map_move_marker (bench->map, VT_MARKER_RED_BASE, P (15, 20));
  assert_blocked (settle (bench), 41);
  g_assert_null (vt_open_map_get_fault (bench->map));
}

static void
test_unsaved_map_is_named_briefly (Bench *bench, gconstpointer data)
{
  g_autoptr (GFile) file = vt_map_start_file (NULL);
  g_autofree char *errors = NULL;

  vt_inputs_set_map_file (bench->inputs, file);
  settle (bench);
  add_wall (bench, P (20, -10), P (22, 200));
  settle (bench);
  g_object_get (bench->inputs, "errors", &errors, NULL);
  g_assert_true (g_str_has_prefix (errors, "new-map: "));
}

static void
test_scale_setting_is_not_saved (Bench *bench, gconstpointer data)
{
  VtSettings settings = vt_inputs_get_setup (bench->inputs)->settings;
  g_autoptr (VtMap) saved = NULL;

  add_wall (bench, P (10, 2), P (20, 4));
  settings.scale = 0.5;
  vt_inputs_set_settings (bench->inputs, &settings);
  assert_blocked (settle (bench), 21 / 4.0);
  g_assert_true (vt_open_map_save (bench->map, NULL, NULL));
  saved = vt_map_load (bench->file, 0, NULL, NULL);
  assert_blocked (saved, 21);
}

static void
test_copy_keeps_terrain (Bench *bench, gconstpointer data)
{
  static const char keys[] = "[terrain]\nseed = 7\nheightmap = paint.pgm\ninvert = yes\n";
  static const char paint[] = "P5 2 2 255\nabcd";
  g_autoptr (GFile) key_file = name_file ("arena.ini");
  g_autoptr (GFile) picture = name_file ("paint.pgm");
  g_autoptr (GFile) folder = name_file ("elsewhere");
  g_autoptr (GFile) copy = name_file ("elsewhere/copy.dia");
  g_autoptr (VtMap) saved = NULL;

  g_assert_true (g_file_make_directory (folder, NULL, NULL));
  g_assert_true (vt_file_write (picture, paint, strlen (paint), NULL));
  g_assert_true (vt_file_write (key_file, keys, strlen (keys), NULL));
  g_assert_true (vt_open_map_save (bench->map, copy, NULL));
  saved = vt_map_load (copy, 0, NULL, NULL);
  g_assert_nonnull (saved->look->pictures[VT_LOOK_HEIGHTMAP]);
  g_assert_true (saved->look->invert);
  g_assert_cmpuint (saved->look->seed, ==, 7);
  g_file_delete (key_file, NULL, NULL);
}

/* @data says whether the file is deleted meanwhile. */
static void
test_recovery (Bench *bench, gconstpointer data)
{
  g_autoptr (GListStore) later = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (VtDrafts) rescuer = vt_drafts_new (later);
  VtDrafts *drafts = vt_drafts_new (vt_workbench_get_documents (bench->workbench));
  g_autoptr (VtMap) played = NULL;
  VtOpenMap *map;

  add_wall (bench, P (10, 2), P (20, 4));
  g_object_unref (drafts);
  if (data != NULL)
    g_file_delete (bench->file, NULL, NULL);
  g_free (vt_drafts_recover (rescuer));
  map = vt_documents_find_dirty (later);
  played = vt_map_edits_apply (vt_open_map_get_edits (map), vt_open_map_get_stored (map), NULL,
                               NULL, NULL);
  assert_blocked (played, 21);
  g_assert_cmpint (vt_open_map_needs_copy (map), ==, data != NULL);
  g_assert_true (vt_open_map_save (map, bench->file, NULL));
}

int
main (int argc, char **argv)
{
#define ON_DESK(path, data, test)                                                                  \
  g_test_add ("/sketch/" path, Desk, GUINT_TO_POINTER (data), set_up_desk, test, tear_down_desk)
#define ON_BENCH(path, data, test)                                                                 \
  g_test_add ("/open-map/" path, Bench, data, set_up_bench, test, tear_down_bench)

  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  int status;

  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  g_test_init (&argc, &argv, NULL);
  ON_DESK ("box", 0, test_box);
  ON_DESK ("turned-box", 0, test_turned_box);
  ON_DESK ("window-opens-wall", 0, test_window_opens_wall);
  ON_DESK ("window-spares-outline", 0, test_window_spares_outline);
  ON_DESK ("cancel", 0, test_cancel);
  ON_DESK ("polygon", 0, test_polygon);
  ON_DESK ("selecting", 0, test_selecting);
  ON_DESK ("places", 0, test_places);
  ON_DESK ("twins", 0, test_twins);
  ON_DESK ("mirror-holds", VT_TWINS_ACROSS, test_symmetry_holds);
  ON_DESK ("half-turn-holds", VT_TWINS_TURNED, test_symmetry_holds);
  ON_BENCH ("undo-outlasts-saving", NULL, test_undo_outlasts_saving);
  ON_BENCH ("outside-change", NULL, test_outside_change);
  ON_BENCH ("walled-off", NULL, test_walled_off);
  ON_BENCH ("unsaved-name", NULL, test_unsaved_map_is_named_briefly);
  ON_BENCH ("scale-setting", NULL, test_scale_setting_is_not_saved);
  ON_BENCH ("copy-keeps-terrain", NULL, test_copy_keeps_terrain);
  ON_BENCH ("recovery", NULL, test_recovery);
  ON_BENCH ("recovery-without-file", "", test_recovery);
  status = g_test_run ();
  g_spawn_sync (NULL, (char *[]){ "rm", "-r", folder, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                NULL, NULL, NULL, NULL);
  return status;
}
