#include "render/terrain/vt-relief.h"

#include "render/camera/vt-camera.h"
#include "render/terrain/vt-grid.h"

static float
height_of (const VtRelief *relief, int column, int row)
{
  column = CLAMP (column, 0, (int) relief->columns - 1);
  row = CLAMP (row, 0, (int) relief->rows - 1);
  return relief->vertices[row * relief->columns + column].position.y;
}

float
vt_relief_haze_at (const VtRelief *relief, VtPoint point)
{
  VtPoint from_centre = vt_point_sub (point, vt_bounds_centre (relief->map_bounds));
  VtPoint inner = vt_point_scale (vt_bounds_size (relief->map_bounds), 0.5);
  VtPoint rim = vt_point_advance (vt_point_scale (inner, -1), vt_bounds_size (relief->bounds), 0.5);
  VtPoint beyond = { fabs (from_centre.x) - inner.x, fabs (from_centre.y) - inner.y };

  if (beyond.x <= 0 && beyond.y <= 0)
    return 0;
  return vt_ease (
      0.12f, 0.98f,
      vt_point_length (vt_point (MAX (0, beyond.x / rim.x), MAX (0, beyond.y / rim.y))));
}

static void
place_vertices (VtRelief *relief, const VtTerrain *terrain)
{
  VtPoint origin = terrain->origin;
  VtPoint cells = vt_point (relief->columns - 1, relief->rows - 1);

  relief->bounds = (VtBounds){ origin, vt_point_advance (origin, cells, relief->spacing) };
  for (guint row = 0, i = 0; row < relief->rows; row++)
    for (guint column = 0; column < relief->columns; column++, i++)
      {
        VtPoint point = vt_point_advance (origin, vt_point (column, row), relief->spacing);
        float height = MAX (terrain->heights[i], terrain->water_height);
        float haze = vt_relief_haze_at (relief, point);

        relief->vertices[i].position = vt_world_point (point, height * (1 - haze * haze));
        relief->vertices[i].haze = haze * G_MAXINT8;
      }
}

static void
finish_vertex (VtRelief *relief, int column, int row)
{
  VtReliefVertex *vertex = &relief->vertices[row * relief->columns + column];
  float x = height_of (relief, column - 1, row) - height_of (relief, column + 1, row);
  float z = height_of (relief, column, row - 1) - height_of (relief, column, row + 1);
  float y = 2 * relief->spacing;
  float scale = G_MAXINT8 / sqrtf (x * x + y * y + z * z);

  vertex->normal[0] = x * scale;
  vertex->normal[1] = y * scale;
  vertex->normal[2] = z * scale;
}

/* The vertex at (@x, @y) halves the edge that runs (@dx, @dy) to either side of it. Its children
 * lie at the four turns of (@child_x, @child_y) from it. */
static void
measure_error (VtRelief *relief, int x, int y, int dx, int dy, int child_x, int child_y)
{
  guint index = y * relief->columns + x;
  float chord = (height_of (relief, x - dx, y - dy) + height_of (relief, x + dx, y + dy)) / 2;

  /* On a cliff a great difference in height moves the surface but little. */
  float upright = MAX (0.3f, relief->vertices[index].normal[1] / (float) G_MAXINT8);
  float error = fabsf (height_of (relief, x, y) - chord) * upright;

  for (guint turn = 0; turn < 4; turn++)
    {
      guint column = x + child_x, row = y + child_y;
      int turned = -child_y;

      if (column < relief->columns && row < relief->rows)
        error = MAX (error, relief->errors[row * relief->columns + column]);
      child_y = child_x;
      child_x = turned;
    }
  relief->errors[index] = error;
}

/* From fine to coarse: the middles of the squares' sides, and then their centres. */
static void
measure_errors (VtRelief *relief)
{
  int columns = relief->columns, rows = relief->rows;

  for (int step = 1; step < VT_CHUNK_CELLS; step *= 2)
    {
      for (int y = 0; y < rows; y += step)
        for (int x = y & step ? 0 : step; x < columns; x += 2 * step)
          measure_error (relief, x, y, x & step, y & step, step / 2, step / 2);

      for (int y = step; y < rows; y += 2 * step)
        for (int x = step; x < columns; x += 2 * step)
          measure_error (relief, x, y, step, (x ^ y) & (2 * step) ? -step : step, step, 0);
    }
}

static void
bound_chunk (VtRelief *relief, guint chunk)
{
  guint left = chunk % relief->chunk_columns * VT_CHUNK_CELLS, right = left + VT_CHUNK_CELLS;
  guint top = chunk / relief->chunk_columns * VT_CHUNK_CELLS, bottom = top + VT_CHUNK_CELLS;
  graphene_point3d_t low = relief->vertices[top * relief->columns + left].position;
  graphene_point3d_t high = relief->vertices[bottom * relief->columns + right].position;

  for (guint row = top; row <= bottom; row++)
    for (guint column = left; column <= right; column++)
      {
        float height = relief->vertices[row * relief->columns + column].position.y;

        low.y = MIN (low.y, height - 0.01f);
        high.y = MAX (high.y, height + 0.01f);
      }
  graphene_box_init (&relief->chunks[chunk], &low, &high);
}

VtRelief *
vt_relief_new (const VtTerrain *terrain, VtBounds map_bounds)
{
  VtRelief *relief = g_new0 (VtRelief, 1);

  g_assert (terrain->columns % VT_CHUNK_CELLS == 1 && terrain->rows % VT_CHUNK_CELLS == 1);

  relief->map_bounds = map_bounds;
  relief->spacing = terrain->spacing;
  relief->columns = terrain->columns;
  relief->rows = terrain->rows;
  relief->n_vertices = relief->columns * relief->rows;
  relief->vertices = g_new0 (VtReliefVertex, relief->n_vertices);
  relief->errors = g_new0 (float, relief->columns * relief->rows);
  relief->chunk_columns = relief->columns / VT_CHUNK_CELLS;
  relief->n_chunks = relief->chunk_columns * (relief->rows / VT_CHUNK_CELLS);
  relief->chunks = g_new (graphene_box_t, relief->n_chunks);

  place_vertices (relief, terrain);
  for (guint row = 0; row < relief->rows; row++)
    for (guint column = 0; column < relief->columns; column++)
      finish_vertex (relief, column, row);
  measure_errors (relief);
  for (guint chunk = 0; chunk < relief->n_chunks; chunk++)
    bound_chunk (relief, chunk);
  return relief;
}

void
vt_relief_free (VtRelief *relief)
{
  g_free (relief->vertices);
  g_free (relief->errors);
  g_free (relief->chunks);
  g_free (relief);
}

double
vt_relief_height_at (const VtRelief *relief, VtPoint point)
{
  VtPoint cell = vt_point_scale (vt_point_sub (point, relief->bounds.min), 1 / relief->spacing);
  VtGridSpot spot = vt_grid_locate (relief->columns, relief->rows, cell.x, cell.y);

  return VT_GRID_SAMPLE (relief->vertices, .position.y, spot);
}

static gboolean
is_below (const VtRelief *relief, const graphene_ray_t *ray, double distance)
{
  graphene_point3d_t point;

  graphene_ray_get_position_at (ray, distance, &point);
  return point.y <= vt_relief_height_at (relief, vt_world_to_map (point));
}

double
vt_relief_cast (const VtRelief *relief, const graphene_ray_t *ray, double enter, double leave)
{
  guint n_steps = (guint) (2 * (leave - enter) / relief->spacing) + 1;
  double step = (leave - enter) / n_steps;

  for (guint i = 0; i <= n_steps; i++)
    {
      double below = enter + i * step, above = MAX (enter, below - step);

      if (!is_below (relief, ray, below))
        continue;
      for (guint round = 0; round < 10; round++)
        {
          double middle = (above + below) / 2;

          *(is_below (relief, ray, middle) ? &below : &above) = middle;
        }
      return below;
    }
  return INFINITY;
}
