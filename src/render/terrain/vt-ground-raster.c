#include "render/terrain/vt-ground-raster.h"

#ifdef __x86_64__
#define WITH_AVX2 __attribute__ ((target ("avx2")))
#define HAS_AVX2() __builtin_cpu_supports ("avx2")
#else
#define WITH_AVX2
#define HAS_AVX2() FALSE
#endif

/* Eight pixels at a time, which may lie anywhere in an array of plain numbers. A comparison gives a
 * mask: all ones in each lane where it holds. */
#define LANES 8
#define VECTOR __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias))

typedef float Floats VECTOR;
typedef gint32 Ints VECTOR;
typedef guint32 Words VECTOR;
typedef guint64 Longs VECTOR;
typedef gint16 SignedShorts VECTOR;
typedef guint16 Shorts VECTOR;

/* Pixels. A tile's texels fit into the processor's nearest cache. */
#define BAND_ROWS 32
#define TILE_COLUMNS 64

/* A run is finished only when so many have been begun. */
#define RUNS_IN_HAND 4

/* More would only wait for their bands to be taken. */
#define MAX_THREADS 4

#define DEEPEST 0xffffff
#define BACKDROP                                                                                   \
  (0xffu << 24 | (guint) (255 * VT_BACKDROP.red + 0.5) << 16                                       \
   | (guint) (255 * VT_BACKDROP.green + 0.5) << 8 | (guint) (255 * VT_BACKDROP.blue + 0.5))

/* In clip space, or in pixels with w turned into 1 / w. That is the nearness, which changes evenly
 * across a triangle in the picture. */
typedef struct
{
  double x, y, w;
} Corner;

/* From its lower end. Two triangles that share it get the same numbers, so no gap opens. */
typedef struct
{
  double x, y, slope;
} Edge;

typedef struct
{
  int turn;                   /* the first row above the middle corner */
  Edge edges[3];              /* the long one, and the lower and the upper of the other side */
  double nearness;            /* at the lowest corner */
  double per_column, per_row; /* its changes */
} Triangle;

typedef struct
{
  int bottom, top;
} Reach;

/* How a coordinate of the texture follows from a pixel: eye + ray / nearness, in 128ths of a texel.
 */
typedef struct
{
  float eye, ray, per_column, per_row;
} Axis;

struct _VtGroundRaster
{
  GThreadPool *pool;
  GAsyncQueue *finished;
  GArray *corners, *triangles;
  GArray *reaches; /* the triangles' rows, kept apart for each band to search quickly */
  VtGroundBand bands[MAX_THREADS + 2];
  guint n_bands; /* a few more than threads, so that none waits while a band is taken */

  const VtGroundView *view;
  double depth, depth_per_nearness; /* from 0 to 1 between the near and the far plane */
  const guint32 *texels;
  guint columns, rows;
  Axis axes[2];
};

static const Floats lane_numbers = { 0, 1, 2, 3, 4, 5, 6, 7 };

/* The first pixel whose middle is not before @place. */
static inline int
first_pixel (double place, int count)
{
  double inside = CLAMP (place - 0.5, 0, count);

  return count - (int) (count - inside);
}

static Edge
make_edge (Corner from, Corner to)
{
  return (Edge){ from.x, from.y, to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0 };
}

static void
put_lower_first (Corner *a, Corner *b)
{
  Corner first = *a;

  if (a->y > b->y)
    {
      *a = *b;
      *b = first;
    }
}

/* Its corners are in pixels. One that is seen from behind is left out. */
static void
add_triangle (VtGroundRaster *raster, Corner a, Corner b, Corner c)
{
  int width = raster->view->width, height = raster->view->height;
  double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  Triangle triangle;
  Reach reach;

  if (area <= 0 || MAX (a.x, MAX (b.x, c.x)) < 0 || MIN (a.x, MIN (b.x, c.x)) > width)
    return;
  triangle.per_column = ((b.w - a.w) * (c.y - a.y) - (c.w - a.w) * (b.y - a.y)) / area;
  triangle.per_row = ((c.w - a.w) * (b.x - a.x) - (b.w - a.w) * (c.x - a.x)) / area;

  put_lower_first (&a, &b);
  put_lower_first (&b, &c);
  put_lower_first (&a, &b);
  triangle.nearness = a.w;
  reach = (Reach){ first_pixel (a.y, height), first_pixel (c.y, height) };
  if (reach.bottom == reach.top)
    return;
  triangle.turn = first_pixel (b.y, height);
  triangle.edges[0] = make_edge (a, c);
  triangle.edges[1] = make_edge (a, b);
  triangle.edges[2] = make_edge (b, c);
  g_array_append_val (raster->triangles, triangle);
  g_array_append_val (raster->reaches, reach);
}

static Corner
to_pixels (const VtGroundView *view, Corner corner)
{
  double nearness = 1 / corner.w;

  return (Corner){ (corner.x * nearness + 1) * view->width / 2,
                   (corner.y * nearness + 1) * view->height / 2, nearness };
}

/* Adds what lies beyond the near plane of the triangle of @indices, after Sutherland and Hodgman.
 */
static void
clip_triangle (VtGroundRaster *raster, const guint32 indices[3])
{
  double near = -raster->depth_per_nearness / raster->depth;
  Corner kept[4];
  guint count = 0;

  for (guint i = 0; i < 3; i++)
    {
      Corner a = g_array_index (raster->corners, Corner, indices[i]);
      Corner b = g_array_index (raster->corners, Corner, indices[(i + 1) % 3]);

      if (a.w >= near)
        kept[count++] = to_pixels (raster->view, a);
      if ((a.w >= near) != (b.w >= near))
        {
          Corner in = a.w >= near ? a : b, out = a.w >= near ? b : a;
          double share = (in.w - near) / (in.w - out.w);

          kept[count++] = to_pixels (raster->view, (Corner){ in.x + (out.x - in.x) * share,
                                                             in.y + (out.y - in.y) * share, near });
        }
    }
  for (guint i = 2; i < count; i++)
    add_triangle (raster, kept[0], kept[i - 1], kept[i]);
}

static void
list_triangles (VtGroundRaster *raster, float to_clip[4][4])
{
  const GArray *vertices = raster->view->vertices, *indices = raster->view->indices;

  g_array_set_size (raster->corners, vertices->len);
  for (guint i = 0; i < vertices->len; i++)
    {
      graphene_point3d_t at = g_array_index (vertices, VtHeightfieldVertex, i).position;
      float clip[4];

      for (guint j = 0; j < 4; j++)
        clip[j] =
            at.x * to_clip[0][j] + at.y * to_clip[1][j] + at.z * to_clip[2][j] + to_clip[3][j];
      g_array_index (raster->corners, Corner, i) = (Corner){ clip[0], clip[1], clip[3] };
    }
  g_array_set_size (raster->triangles, 0);
  g_array_set_size (raster->reaches, 0);
  for (guint i = 0; i < indices->len; i += 3)
    clip_triangle (raster, &g_array_index (indices, guint32, i));
}

/* For the world's @coordinate, along which the texture has @texels from @low to @high metres. */
static Axis
make_axis (const VtGroundView *view,
           float to_world[4][4],
           guint coordinate,
           double low,
           double high,
           guint texels)
{
  double scale = 128 * texels / (high - low);
  double per_column = scale * to_world[0][coordinate] * 2 / view->width;
  double per_row = scale * to_world[1][coordinate] * 2 / view->height;
  double corner = to_world[3][coordinate] - to_world[0][coordinate] - to_world[1][coordinate];

  return (Axis){ scale * (to_world[2][coordinate] - low) - 63.5,
                 scale * corner + (per_column + per_row) / 2, per_column, per_row };
}

/* In a perspective, z in clip space follows from w. With 1 in its place, the matrix has an inverse
 * that is exact enough to find texels by. */
static void
aim (VtGroundRaster *raster, float to_clip[4][4])
{
  const VtGroundView *view = raster->view;
  double along = 0, square = 0, slope;
  graphene_matrix_t matrix;
  float rows[4][4];

  memcpy (rows, to_clip, sizeof rows);
  for (guint i = 0; i < 3; i++)
    {
      along += (double) rows[i][2] * rows[i][3];
      square += (double) rows[i][3] * rows[i][3];
      rows[i][2] = 0;
    }
  slope = along / square;
  raster->depth = (slope + 1) / 2;
  raster->depth_per_nearness = (rows[3][2] - slope * rows[3][3]) / 2;

  rows[3][2] = 1;
  graphene_matrix_inverse (graphene_matrix_init_from_float (&matrix, rows[0]), &matrix);
  graphene_matrix_to_float (&matrix, rows[0]);
  raster->axes[0] =
      make_axis (view, rows, 0, view->bounds.min.x, view->bounds.max.x, raster->columns);
  raster->axes[1] = make_axis (view, rows, 2, view->bounds.min.y, view->bounds.max.y, raster->rows);
}

/* Keeps the greater nearness in each pixel of the triangle's row @y. */
WITH_AVX2 static inline void
scan_row (const Triangle *triangle, int y, int width, float *row)
{
  const Edge *one = &triangle->edges[0], *other = &triangle->edges[1 + (y >= triangle->turn)];
  int a = first_pixel (one->x + (y + 0.5 - one->y) * one->slope, width);
  int b = first_pixel (other->x + (y + 0.5 - other->y) * other->slope, width);
  int left = MIN (a, b), right = MAX (a, b);
  float step = triangle->per_column, length = right - left;
  float start = triangle->nearness + (left + 0.5 - one->x) * triangle->per_column
                + (y + 0.5 - one->y) * triangle->per_row;
  Floats along = lane_numbers;

  for (int x = left; x < right; x += LANES)
    {
      Words *kept = (Words *) &row[x], nearness = (Words) (start + along * step);
      Words wins = (Words) ((along < length) & ((Floats) nearness > (Floats) *kept));

      *kept ^= wins & (*kept ^ nearness);
      along += LANES;
    }
}

/* Channels are mixed in lanes of 16 bits, by a @share in 128ths. */
WITH_AVX2 static inline Shorts
mix (Shorts from, Shorts to, Shorts share)
{
  return from + (Shorts) ((SignedShorts) ((to - from) * share + 64) >> 7);
}

/* The number in each word, in both of its halves. */
WITH_AVX2 static inline Shorts
twice (Words numbers)
{
  return (Shorts) (numbers | numbers << 16);
}

/* Each texel and the one after it. */
WITH_AVX2 static inline void
fetch_pairs (const guint32 *texels, const Words *indices, Shorts pairs[2])
{
  guint64 loaded[LANES];

#pragma GCC unroll 8
  for (guint i = 0; i < LANES; i++)
    memcpy (&loaded[i], texels + (*indices)[i], sizeof loaded[i]);

  Words first = (Words) (Longs){ loaded[0], loaded[1], loaded[4], loaded[5] };
  Words second = (Words) (Longs){ loaded[2], loaded[3], loaded[6], loaded[7] };

  pairs[0] = (Shorts) __builtin_shufflevector (first, second, 0, 2, 8, 10, 4, 6, 12, 14);
  pairs[1] = (Shorts) __builtin_shufflevector (first, second, 1, 3, 9, 11, 5, 7, 13, 15);
}

/* The texels around eight pixels. */
typedef struct
{
  Words indices;
  Shorts right, down;
  Words is_sky;
  Words *colours; /* where they go */
} Spots;

/* The bilinear look-up, and the shadow as in terrain.glsl. */
WITH_AVX2 static inline Words
look_up (const guint32 *texels, guint columns, const Spots *spots, guint16 shadows)
{
  const Shorts red_and_blue_tint = (Shorts) ((Words){ 0 } + (257 | 195 << 16));
  const guint16 green_tint = 242;
  Shorts above[2], below[2], red_and_blue, green_and_shade, shade;

  fetch_pairs (texels, &spots->indices, above);
  fetch_pairs (texels + columns, &spots->indices, below);
  red_and_blue = mix (mix (above[0] & 255, above[1] & 255, spots->right),
                      mix (below[0] & 255, below[1] & 255, spots->right), spots->down);
  green_and_shade = mix (mix (above[0] >> 8, above[1] >> 8, spots->right),
                         mix (below[0] >> 8, below[1] >> 8, spots->right), spots->down);

  shade = twice ((Words) green_and_shade >> 16) & shadows;
  red_and_blue = (red_and_blue * (256 - (shade * red_and_blue_tint >> 8)) + 128) >> 8;
  green_and_shade = (green_and_shade * (256 - (shade * green_tint >> 8)) + 128) & 0xff00;
  return (Words) red_and_blue << 16 | (Words) red_and_blue >> 16 | (Words) green_and_shade
         | 0xff000000;
}

WITH_AVX2 static inline Ints
locate (const Axis *axis, Floats x, float y, Floats distance)
{
  Floats place = axis->eye + (axis->ray + y * axis->per_row + x * axis->per_column) * distance;

  return __builtin_convertvector(place, Ints);
}

/* The pixels with ground in a row of a tile. */
typedef struct
{
  guint count;
  Spots spots[TILE_COLUMNS / LANES];
} Run;

/* Turns the nearnesses from pixel @left of @row on into depths, and finds their texels. */
WITH_AVX2 static void
begin_run (const VtGroundRaster *raster, const VtGroundBand *band, guint left, guint row, Run *run)
{
  const Axis across = raster->axes[0], down = raster->axes[1];
  const float depth = DEEPEST * raster->depth, per_nearness = DEEPEST * raster->depth_per_nearness;
  const guint columns = raster->columns, n_indices = columns * (raster->rows - 1) - 1;
  guint count = MIN (TILE_COLUMNS, band->stride - left) / LANES;
  Words *depths = (Words *) &band->depths[row * band->stride + left];
  Words *colours = (Words *) &band->colours[row * band->stride + left];
  Floats x = lane_numbers + (float) left;
  float y = band->bottom + row;
  Spots *spots = run->spots;

  for (guint i = 0; i < count; i++, x += LANES)
    {
      Floats nearness = (Floats) depths[i];
      Words is_sky = (Words) (nearness == 0);
      Longs pairs = (Longs) depths[i];

      if ((pairs[0] | pairs[1] | pairs[2] | pairs[3]) == 0)
        {
          depths[i] = is_sky;
          colours[i] = is_sky & BACKDROP;
          continue;
        }

      Floats distance = (Floats) (~is_sky & (Words) (1 / nearness));
      Ints u = locate (&across, x, y, distance), v = locate (&down, x, y, distance);
      Words indices = (Words) (v >> 7) * columns + (Words) (u >> 7);
      Ints deep = __builtin_convertvector(depth + per_nearness * nearness, Ints);

      /* All the texture's border is backdrop, so any part of it will do for what lies beyond. */
      indices &= (Words) (indices < n_indices);
      depths[i] = (Words) deep << 8 | (Words) (deep > DEEPEST) | is_sky;
      *spots++ =
          (Spots){ indices, twice ((Words) u & 127), twice ((Words) v & 127), is_sky, &colours[i] };
    }
  run->count = spots - run->spots;
}

/* Meanwhile it sends for the texels of a @later run, most of which must come from memory. */
WITH_AVX2 static void
finish_run (const VtGroundRaster *raster, const Run *run, const Run *later)
{
  const guint16 shadows = raster->view->shadows ? 255 : 0;
  const guint32 *texels = raster->texels;
  guint columns = raster->columns;

  for (guint i = 0, count = run->count; i < count; i++)
    {
      const Spots *spots = &run->spots[i];

#pragma GCC unroll 8
      for (guint lane = 0; lane < LANES; lane++)
        __builtin_prefetch (texels + later->spots[i].indices[lane] + lane % 2 * columns);
      *spots->colours =
          (spots->is_sky & BACKDROP) | (~spots->is_sky & look_up (texels, columns, spots, shadows));
    }
}

WITH_AVX2 static void
shade_band (const VtGroundRaster *raster, const VtGroundBand *band)
{
  Run runs[RUNS_IN_HAND] = { 0 };
  guint next = 0;

  for (guint left = 0; left < band->width; left += TILE_COLUMNS)
    for (guint row = 0; row < band->n_rows; row++, next++)
      {
        begin_run (raster, band, left, row, &runs[next % RUNS_IN_HAND]);
        finish_run (raster, &runs[(next + 1) % RUNS_IN_HAND], &runs[next % RUNS_IN_HAND]);
      }
  for (guint i = 1; i < RUNS_IN_HAND; i++)
    finish_run (raster, &runs[(next + i) % RUNS_IN_HAND], runs);
}

/* Until it is shaded, the band's depths hold nearnesses. */
WITH_AVX2 static void
draw_band (gpointer data, gpointer user_data)
{
  const VtGroundRaster *raster = user_data;
  const VtGroundBand *band = data;
  int bottom = band->bottom, top = bottom + band->n_rows;

  memset (band->depths, 0, band->n_rows * band->stride * sizeof *band->depths);
  for (guint i = 0; i < raster->triangles->len; i++)
    {
      const Triangle *triangle = &g_array_index (raster->triangles, Triangle, i);
      Reach reach = g_array_index (raster->reaches, Reach, i);

      for (int y = MAX (reach.bottom, bottom); y < MIN (reach.top, top); y++)
        scan_row (triangle, y, band->width,
                  (gpointer) (band->depths + (y - bottom) * band->stride));
    }
  shade_band (raster, band);
  g_async_queue_push (raster->finished, data);
}

gboolean
vt_ground_raster_is_available (void)
{
  return HAS_AVX2 ();
}

VtGroundRaster *
vt_ground_raster_new (void)
{
  VtGroundRaster *raster = g_new0 (VtGroundRaster, 1);
  guint n_threads = MIN (g_get_num_processors (), MAX_THREADS);

  raster->pool = g_thread_pool_new (draw_band, raster, n_threads, FALSE, NULL);
  raster->n_bands = n_threads + 2;
  raster->finished = g_async_queue_new ();
  raster->corners = g_array_new (FALSE, FALSE, sizeof (Corner));
  raster->triangles = g_array_new (FALSE, FALSE, sizeof (Triangle));
  raster->reaches = g_array_new (FALSE, FALSE, sizeof (Reach));
  return raster;
}

void
vt_ground_raster_free (VtGroundRaster *raster)
{
  g_thread_pool_free (raster->pool, FALSE, TRUE);
  g_async_queue_unref (raster->finished);
  g_array_unref (raster->corners);
  g_array_unref (raster->triangles);
  g_array_unref (raster->reaches);
  for (guint i = 0; i < raster->n_bands; i++)
    g_free (raster->bands[i].colours);
  g_free (raster);
}

/* A row has room for the lanes that reach past its last pixel. */
static void
start_band (VtGroundRaster *raster, VtGroundBand *band, guint bottom)
{
  if (band->width != raster->view->width)
    {
      band->width = raster->view->width;
      band->stride = (band->width / LANES + 2) * LANES;
      band->colours = g_renew (guint32, band->colours, 2 * BAND_ROWS * band->stride);
      band->depths = band->colours + BAND_ROWS * band->stride;
    }
  band->bottom = bottom;
  band->n_rows = MIN (BAND_ROWS, raster->view->height - bottom);
  g_thread_pool_push (raster->pool, band, NULL);
}

void
vt_ground_raster_draw (VtGroundRaster *raster,
                       const VtGroundView *view,
                       void (*take) (const VtGroundBand *band))
{
  guint count = (view->height + BAND_ROWS - 1) / BAND_ROWS, n_started = 0;
  float to_clip[4][4];

  raster->view = view;
  raster->texels = (gconstpointer) gdk_pixbuf_read_pixels (view->texture);
  raster->columns = gdk_pixbuf_get_width (view->texture);
  raster->rows = gdk_pixbuf_get_height (view->texture);
  graphene_matrix_to_float (&view->to_clip, to_clip[0]);
  aim (raster, to_clip);
  list_triangles (raster, to_clip);

  for (; n_started < MIN (count, raster->n_bands); n_started++)
    start_band (raster, &raster->bands[n_started], BAND_ROWS * n_started);
  for (guint i = 0; i < count; i++)
    {
      VtGroundBand *band = g_async_queue_pop (raster->finished);

      take (band);
      if (n_started < count)
        start_band (raster, band, BAND_ROWS * n_started++);
    }
}
