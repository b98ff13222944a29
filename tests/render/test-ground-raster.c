/* The ground as drawn without OpenGL, against rays. */

#include "render/geometry/vt-camera.h"
#include "render/terrain/vt-ground-raster.h"

#include "../sanitizers/trials.h"

/* A level square with a texel to each metre. A texel's red and green are its x and y. */
#define SIDE 256
#define CELLS 16
#define MAX_PIXELS 150

static guint32 picture[MAX_PIXELS][MAX_PIXELS];
static guint times_taken[MAX_PIXELS];

static void
take_band (const VtGroundBand *band)
{
  for (guint row = 0; row < band->n_rows; row++)
    {
      memcpy (picture[band->bottom + row], band->colours + row * band->stride,
              band->width * sizeof *band->colours);
      times_taken[band->bottom + row]++;
    }
}

static GdkPixbuf *
make_texture (void)
{
  GdkPixbuf *texture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, SIDE, SIDE);
  guint8 (*texels)[SIDE][4] = (gpointer) gdk_pixbuf_get_pixels (texture);

  for (guint y = 0; y < SIDE; y++)
    for (guint x = 0; x < SIDE; x++)
      memcpy (texels[y][x], (guint8[]){ x, y, 0, 0 }, 4);
  return texture;
}

static void
make_mesh (GArray *vertices, GArray *indices)
{
  for (guint y = 0; y <= CELLS; y++)
    for (guint x = 0; x <= CELLS; x++)
      {
        VtHeightfieldVertex vertex = { { (float) x * SIDE / CELLS, 0, (float) y * SIDE / CELLS } };
        guint32 a = vertices->len, b = a + 1, c = a + CELLS + 1, d = c + 1;
        const guint32 cell[] = { a, c, b, b, c, d };

        g_array_append_val (vertices, vertex);
        if (x < CELLS && y < CELLS)
          g_array_append_vals (indices, cell, G_N_ELEMENTS (cell));
      }
}

/* Returns whether the pixel at @place shows the ground. Those at its very edge may show either. */
static gboolean
check_pixel (const VtCamera *camera, VtPoint place, guint32 colour)
{
  graphene_ray_t ray = vt_camera_get_ray (camera, place);
  graphene_plane_t level;
  graphene_point3d_t hit;

  graphene_plane_init (&level, graphene_vec3_y_axis (), 0);
  float length = graphene_ray_get_distance_to_plane (&ray, &level);
  graphene_ray_get_position_at (&ray, MIN (length, 100 * SIDE), &hit);

  VtPoint at = vt_world_to_map (hit);
  double inside = MIN (MIN (at.x, SIDE - at.x), MIN (at.y, SIDE - at.y));

  if (inside < -2)
    g_assert_cmphex (colour, ==, 0xff2c3e38);
  if (inside < 2)
    return FALSE;
  g_assert_cmpfloat_with_epsilon ((colour >> 16 & 255) + 0.5, at.x, 1);
  g_assert_cmpfloat_with_epsilon ((colour >> 8 & 255) + 0.5, at.y, 1);
  return TRUE;
}

static void
test_pixels_show_where_rays_land (void)
{
  if (!vt_ground_raster_is_available ())
    {
      g_test_skip ("This processor has no AVX2");
      return;
    }

  g_autoptr (GRand) rand = g_rand_new_with_seed (18);
  g_autoptr (GdkPixbuf) texture = make_texture ();
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (VtHeightfieldVertex));
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint32));
  VtGroundRaster *raster = vt_ground_raster_new ();
  VtGroundView view = { vertices, indices, texture, { { 0, 0 }, { SIDE, SIDE } } };
  guint n_pixels = 0, n_ground = 0;

  make_mesh (vertices, indices);
  for (guint trial = 0; trial < count_trials (100, 5000); trial++)
    {
      view.width = trial == 0 ? 1 : g_rand_int_range (rand, 1, MAX_PIXELS + 1);
      view.height = trial == 1 ? 1 : g_rand_int_range (rand, 1, MAX_PIXELS + 1);

      VtCamera camera = { .field_of_view = VT_FIELD_OF_VIEW,
                          .aspect = CLAMP ((double) view.width / view.height, 0.5, 2) };
      camera.focus.x = g_rand_double_range (rand, 0, SIDE);
      camera.focus.y = g_rand_double_range (rand, 0, SIDE);
      camera.distance = exp (g_rand_double_range (rand, log (10), log (600)));
      camera.yaw = g_rand_double_range (rand, 0, 360);
      camera.pitch = g_rand_double_range (rand, 10, 90);
      vt_camera_get_matrix (&camera, 2 * SIDE, &view.to_clip);

      memset (times_taken, 0, sizeof times_taken);
      vt_ground_raster_draw (raster, &view, take_band);
      for (guint y = 0; y < view.height; y++)
        {
          g_assert_cmpuint (times_taken[y], ==, 1);
          for (guint x = 0; x < view.width; x++, n_pixels++)
            n_ground += check_pixel (&camera,
                                     vt_point ((x + 0.5) / view.width, 1 - (y + 0.5) / view.height),
                                     picture[y][x]);
        }
    }
  g_assert_cmpuint (n_ground, >, n_pixels / 2);
  g_assert_cmpuint (n_ground, <, n_pixels);
  vt_ground_raster_free (raster);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground-raster/pixels-show-where-rays-land", test_pixels_show_where_rays_land);
  return g_test_run ();
}
