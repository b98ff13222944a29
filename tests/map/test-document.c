#include "test-map.h"

#include "base/vt-file.h"
#include "base/vt-random.h"
#include "map/vt-floor.h"
#include "map/vt-look.h"
#include "map/vt-map-conversion.h"

/* A line tied to a box, a group with a matrix, a foreign shape and a hidden layer. */
#define BUSY                                                                                       \
  DIAGRAM (                                                                                        \
      "<dia:diagramdata>" VALUE ("background", "color", "#fedcba") "</dia:diagramdata>" LAYER (    \
          "Map",                                                                                   \
          "<dia:object type='Standard - Box' version='0' id='O0'>" VALUE ("elem_corner", "point",  \
                                                                          "0,0")                   \
              VALUE ("elem_width", "real", "60") VALUE (                                           \
                  "elem_height", "real",                                                           \
                  "40") "</dia:object>"                                                            \
                        "<dia:object type='Standard - Box' version='0' id='O1'>" VALUE (           \
                            "elem_corner", "point",                                                \
                            "5,5") VALUE ("elem_width", "real", "6") VALUE ("elem_height", "real", \
                                                                            "4")                   \
                            VALUE ("corner_radius", "real", "1") VALUE (                           \
                                "inner_color", "color",                                            \
                                "#123456") "</dia:object>"                                         \
                                           "<dia:group><dia:attribute name='matrix'><dia:matrix "  \
                                           "xx='2' x0='20'/></dia:attribute>" ELEMENT (            \
                                               "Standard - Ellipse", "0,20", "4", "6",             \
                                               "") "</dia:group>"                                  \
                                                   "<dia:object type='Standard - Line' "           \
                                                   "version='0' id='O2'><dia:attribute "           \
                                                   "name='conn_endpoints'><dia:point "             \
                                                   "val='5,5'/><dia:point "                        \
                                                   "val='1,1'/></dia:attribute>"                   \
                                                   "<dia:connections><dia:connection handle='0' "  \
                                                   "to='O1' "                                      \
                                                   "connection='0'/></dia:connections></"          \
                                                   "dia:object>") "<dia:layer name='Walls' "       \
                                                                  "visible='false'><dia:object "   \
                                                                  "type='Standard - Box' "         \
                                                                  "version='0' "                   \
                                                                  "id='O3'/></dia:layer>")

static VtMap *
play (const VtMapDocument *document)
{
  g_autoptr (GError) error = NULL;
  VtMap *map = vt_map_new_for_document (document, NULL, NULL, &error);

  g_assert_no_error (error);
  return map;
}

static double
measure_obstacles (const VtMapDocument *document)
{
  g_autoptr (VtMap) map = play (document);

  return map->obstacle_area;
}

static VtMap *
save (const VtMapDocument *document, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GError) error = NULL;

  vt_map_document_save (document, file, &error);
  g_assert_no_error (error);
  return test_load (name);
}

static VtMapDocument *
open_text (const char *name, const char *text)
{
  g_autoptr (VtMap) map = test_load_text (name, text);

  return vt_map_document_new_for_map (map);
}

static double
measure (const VtRegion *region)
{
  return region != NULL ? vt_region_area (region) : 0;
}

static void
assert_alike (const VtMap *a, const VtMap *b)
{
  g_assert_cmpfloat_with_epsilon (measure (a->walkable), measure (b->walkable), 0.05);
  g_assert_cmpfloat_with_epsilon (measure (a->see_through), measure (b->see_through), 0.05);
  g_assert_cmpfloat_with_epsilon (measure (a->look->buildings), measure (b->look->buildings), 0.05);
  g_assert_cmpuint (a->n_labels, ==, b->n_labels);
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    test_assert_point (a->markers[marker], b->markers[marker].x, b->markers[marker].y);
  for (double y = 0.123; y < 40; y += 3)
    for (double x = 0.321; x < 60; x += 3)
      g_assert_cmpint (vt_region_contains (a->walkable, vt_point (x, y)), ==,
                       vt_region_contains (b->walkable, vt_point (x, y)));
}

static void
test_edits (void)
{
  g_autoptr (VtMapDocument) document = vt_map_document_new ();
  g_autoptr (VtMapDocument) snapshot = NULL;
  g_autoptr (VtMap) map = NULL;
  guint box, twin, corner;

  g_assert_null (vt_map_new_for_document (document, NULL, NULL, NULL));
  vt_map_document_add_box (document, VT_ROLE_OUTLINE, (VtBounds){ .max = { 60, 40 } });
  g_assert_cmpfloat (measure_obstacles (document), ==, 0);
  box = vt_map_document_add_box (document, VT_ROLE_WALL, (VtBounds){ { 10, 10 }, { 20, 12 } });
  snapshot = vt_map_document_copy (document);
  g_assert_true (vt_map_document_is_same (snapshot, document));

  vt_map_document_transform (document, box, vt_transform_rotation (vt_point (15, 11), 90));
  vt_map_document_resize (document, box, (VtBounds){ { -5, -1 }, { 15, 1 } });
  twin = vt_map_document_duplicate (document, box);
  vt_map_document_transform (document, twin,
                             vt_transform_scaling (vt_point (30, 20), vt_point (-1, -1)));
  map = play (document);
  g_assert_cmpfloat (map->obstacle_area, ==, 80);
  g_assert_false (vt_region_contains (map->walkable, vt_point (15, 25)));
  g_assert_false (vt_region_contains (map->walkable, vt_point (45, 15)));

  /* What sticks out of the outline is cut off. */
  vt_map_document_transform (document, twin, vt_transform_translation (vt_point (15, 0)));
  g_assert_cmpfloat (measure_obstacles (document), ==, 60);
  vt_map_document_remove (document, twin);

  vt_map_document_make_polygon (document, box);
  corner = vt_map_document_insert_node (document, box, 0, vt_point (18, 16));
  g_assert_cmpfloat (measure_obstacles (document), ==, 60);
  vt_map_document_move_node (document, box, corner, vt_point (20, 16));
  g_assert_cmpfloat (measure_obstacles (document), ==, 80);
  g_assert_true (vt_map_document_remove_node (document, box, corner));
  g_assert_true (vt_map_document_remove_node (document, box, 0));
  g_assert_false (vt_map_document_remove_node (document, box, 0));
  g_assert_cmpfloat (measure_obstacles (document), ==, 20);

  g_assert_false (vt_map_document_is_same (snapshot, document));
  g_assert_true (vt_map_document_get (snapshot, box)->kind == VT_ITEM_BOX);
  g_assert_true (snapshot->items->pdata[0] == document->items->pdata[0]);
}

static void
test_keeps_the_rest (void)
{
  g_autoptr (VtMapDocument) document = open_text ("a.dia", BUSY);
  g_autofree char *text = NULL;

  vt_map_document_set_place (document, "<Zoë & \"co\">", vt_point (1, 2));
  vt_map_unref (save (document, "a.dia"));
  text = test_read ("a.dia");
  g_assert_true (
      g_pattern_match_simple ("*#fedcba*xx=\"2\"*to=\"O1\"*visible=\"false\"*O3*", text));
  g_assert_null (strstr (text, "Outline"));

  g_free (text);
  vt_map_document_transform (document, 2, vt_transform_translation (vt_point (1, 1)));
  vt_map_document_remove (document, 3);
  g_autoptr (VtMap) map = save (document, "a.dia");
  g_assert_cmpstr (map->labels[0].name, ==, "<Zoë & \"co\">");
  text = test_read ("a.dia");
  g_assert_true (g_pattern_match_simple ("*#123456*6,6*corner_radius*Standard - Line*", text));
  g_assert_null (strstr (text, "group"));
  g_assert_false (g_file_test ("a.ini", G_FILE_TEST_EXISTS));
}

static void
cut (VtMapDocument *document, guint id, VtBounds bounds)
{
  VtMapItem cutter = vt_map_item_in_bounds (VT_ITEM_BOX, VT_ROLE_WINDOW, bounds);
  g_autoptr (VtRegion) rest = vt_floor_cut_shape (vt_map_document_get (document, id), &cutter);

  if (rest != NULL)
    vt_map_document_break_up (document, id, rest);
}

static void
test_pieces_keep_their_style (void)
{
  g_autoptr (VtMapDocument) document = open_text ("a.dia", BUSY);
  g_autoptr (VtMap) expected = NULL;
  g_autoptr (VtMap) saved = NULL;
  g_autofree char *text = NULL;

  cut (document, 2, (VtBounds){ { 7, 4 }, { 8, 10 } });
  expected = play (document);
  saved = save (document, "a.dia");
  assert_alike (expected, saved);
  g_assert_true (vt_region_contains (saved->walkable, vt_point (7.5, 7)));
  text = test_read ("a.dia");
  g_assert_true (g_pattern_match_simple ("*Polygon*#123456*Polygon*#123456*", text));
  g_assert_null (strstr (text, "to=\"O1\""));
}

static void
edit_nodes (VtMapDocument *document, guint id, VtPoint point, VtRandom *random)
{
  const VtMapItem *item;
  guint index;

  vt_map_document_make_polygon (document, id);
  item = vt_map_document_get (document, id);
  do
    index = vt_random_below (random, item->n_nodes);
  while (item->nodes[index].kind == VT_NODE_CONTROL);
  if (vt_random_below (random, 2))
    vt_map_document_insert_node (document, id, index, point);
  else if (!vt_map_document_remove_node (document, id, index))
    vt_map_document_move_node (document, id, index, point);
}

static void
edit_at_random (VtMapDocument *document, VtRandom *random)
{
  const VtMapItem *item = document->items->pdata[vt_random_below (random, document->items->len)];
  gboolean is_obstacle = item->kind != VT_ITEM_PLACE && item->role != VT_ROLE_OUTLINE;
  VtRole role = VT_ROLE_WALL + vt_random_below (random, 3);
  double x = 60 * vt_random_unit (random), y = 40 * vt_random_unit (random);
  VtPoint point = { x, y };
  VtBounds bounds = { point, { x + 7, y + 3 } };
  guint action = vt_random_below (random, is_obstacle ? 12 : 3), id = item->id;

  if (action == 0)
    vt_map_document_add_box (document, role, bounds);
  else if (action == 1)
    vt_map_document_add_ellipse (document, role, bounds);
  else if (action == 2)
    vt_map_document_set_place (document, role == VT_ROLE_WALL ? "flag 2" : "red base", point);
  else if (action == 3)
    vt_map_document_remove (document, id);
  else if (action == 4)
    vt_map_document_set_role (document, id, role);
  else if (action == 5)
    vt_map_document_transform (document, id, vt_transform_rotation (point, 6 * x));
  else if (action == 6)
    vt_map_document_transform (document, id, vt_transform_scaling (point, vt_point (-0.7, 1.2)));
  else if (action == 7)
    vt_map_document_transform (document, vt_map_document_duplicate (document, id),
                               vt_transform_translation (vt_point (3, 9)));
  else if (action <= 9)
    cut (document, id, (VtBounds){ { x / 2, 0 }, { x / 2 + 1, 40 } });
  else
    edit_nodes (document, id, point, random);
}

/* Whatever is done, the file plays as the document does, and so it does after Dia has saved it. */
static void
test_random_edits (void)
{
  for (guint seed = 0; seed < 25; seed++)
    {
      g_autoptr (VtMapDocument) document = open_text ("a.dia", BUSY);
      VtRandom random = vt_random_new (seed, 0);
      g_autoptr (VtMap) expected = NULL;
      g_autoptr (VtMap) saved = NULL;

      for (guint i = 0; i < 3 * seed; i++)
        edit_at_random (document, &random);
      expected = play (document);
      saved = save (document, "b.dia");
      assert_alike (expected, saved);
      g_assert_cmpint (expected->look->upright, ==, saved->look->upright);
      if (seed >= 23 && test_resave_in_dia ("b.dia", "c.dia"))
        {
          g_autoptr (VtMap) resaved = test_load ("c.dia");

          assert_alike (expected, resaved);
        }
    }
}

static void
assert_converts_exactly (const VtMap *map)
{
  g_autoptr (VtMapDocument) document = vt_map_document_new_for_map (map);
  g_autoptr (VtMap) saved = save (document, "out.dia");

  g_assert_cmpmem (saved->walkable->points, saved->walkable->n_points * sizeof (VtPoint),
                   map->walkable->points, map->walkable->n_points * sizeof (VtPoint));
  assert_alike (map, saved);
  g_assert_true (saved->look->height == map->look->height || map->look->upright);
  g_assert_true (saved->look->upright == map->look->upright || map->obstacle_area == 0);
}

static void
test_from_any_map (void)
{
  g_autoptr (GFile) file = vt_file_find ("town", VT_BUILTIN_MAP, NULL);
  g_autoptr (VtMap) town = vt_map_load (file, 0, NULL, NULL);
  g_autoptr (VtMap) tiled = test_load (SAMPLES "/yard.tmx");
  VtRandom random = vt_random_new (1, 0);

  assert_converts_exactly (town);
  assert_converts_exactly (tiled);
  test_write ("a.ini",
              "[map]\nscale = 0.7\n[markers]\nflag = 3, 4\nflag 2 = 5, 5\n[terrain]\nheight = 4");
  for (guint round = 0; round < 10; round++)
    {
      g_autoptr (GString) text = g_string_new ("height 9\nwidth 12\nmap");
      g_autoptr (VtMap) grid = NULL;

      for (guint i = 0; i < 9 * 12; i++)
        g_string_append_printf (text, "%s%c", i % 12 == 0 ? "\n" : "",
                                ".@"[vt_random_below (&random, 14) < round]);
      grid = test_load_text ("a.map", text->str);
      assert_converts_exactly (grid);
    }
}

/* The key file would hide an edit of the drawing. */
static void
test_key_file_follows (void)
{
  g_autoptr (VtMapDocument) document = NULL;
  g_autofree char *keys = NULL;

  test_write (
      "a.ini",
      "[map]\nscale = 2\n[markers]\nflag = 1,1 # mine\nred base = 2,2\n[labels]\nmill = 3,3\n");
  document = open_text ("a.dia", YARD);
  test_assert_point (vt_map_document_find_place (document, "FLAG")->position, 1, 1);
  vt_map_document_set_place (document, "flag", vt_point (30, 5));
  vt_map_document_rename (document, vt_map_document_find_place (document, "mill")->id, "barn");
  vt_map_unref (save (document, "a.dia"));
  keys = test_read ("a.ini");
  g_assert_cmpstr (keys, ==,
                   "[map]\nscale = 2\n[markers]\nflag = 30, 5 # mine\nred base = 2,2\n[labels]\n");
}

void
test_add_document (void)
{
  test_add ("/document/edits", test_edits);
  test_add ("/document/keeps-the-rest", test_keeps_the_rest);
  test_add ("/document/pieces-keep-their-style", test_pieces_keep_their_style);
  test_add ("/document/random-edits", test_random_edits);
  test_add ("/document/from-any-map", test_from_any_map);
  test_add ("/document/key-file-follows", test_key_file_follows);
}
