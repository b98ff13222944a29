#include "render/terrain/vt-heightfield.h"

#include "render/geometry/vt-camera.h"
#include "render/terrain/vt-bilinear.h"

static float
height_of (const VtHeightfield *heightfield, int column, int row)
{
  column = CLAMP (column, 0, (int) heightfield->columns - 1);
  row = CLAMP (row, 0, (int) heightfield->rows - 1);
  return heightfield->vertices[row * heightfield->columns + column].position.y;
}

float
vt_heightfield_haze_at (const VtHeightfield *heightfield, VtPoint point)
{
  VtPoint from_centre = vt_point_sub (point, vt_bounds_centre (heightfield->map_bounds));
  VtPoint inner = vt_point_scale (vt_bounds_size (heightfield->map_bounds), 0.5);
  VtPoint rim =
      vt_point_advance (vt_point_scale (inner, -1), vt_bounds_size (heightfield->bounds), 0.5);
  VtPoint beyond = { fabs (from_centre.x) - inner.x, fabs (from_centre.y) - inner.y };

  if (beyond.x <= 0 && beyond.y <= 0)
    return 0;
  return vt_ease (
      0.12f, 0.98f,
      vt_point_length (vt_point (MAX (0, beyond.x / rim.x), MAX (0, beyond.y / rim.y))));
}

static void
place_vertices (VtHeightfield *heightfield, const VtTerrain *terrain)
{
  VtPoint origin = terrain->origin;
  VtPoint cells = vt_point (heightfield->columns - 1, heightfield->rows - 1);

  heightfield->bounds =
      (VtBounds){ origin, vt_point_advance (origin, cells, heightfield->spacing) };
  for (guint row = 0, i = 0; row < heightfield->rows; row++)
    for (guint column = 0; column < heightfield->columns; column++, i++)
      {
        VtPoint point = vt_point_advance (origin, vt_point (column, row), heightfield->spacing);
        float height = MAX (terrain->heights[i], terrain->water_height);
        float haze = vt_heightfield_haze_at (heightfield, point);

        heightfield->vertices[i].position = vt_world_point (point, height * (1 - haze * haze));
        heightfield->vertices[i].haze = haze * G_MAXINT8;
      }
}

static void
finish_vertex (VtHeightfield *heightfield, int column, int row)
{
  VtHeightfieldVertex *vertex = &heightfield->vertices[row * heightfield->columns + column];
  float x = height_of (heightfield, column - 1, row) - height_of (heightfield, column + 1, row);
  float z = height_of (heightfield, column, row - 1) - height_of (heightfield, column, row + 1);
  float y = 2 * heightfield->spacing;
  float scale = G_MAXINT8 / sqrtf (x * x + y * y + z * z);

  vertex->normal[0] = x * scale;
  vertex->normal[1] = y * scale;
  vertex->normal[2] = z * scale;
}

/* The vertex at (@x, @y) halves the edge that runs (@dx, @dy) to either side of it. Its children
 * lie at the four turns of (@child_x, @child_y) from it. */
static void
measure_error (VtHeightfield *heightfield, int x, int y, int dx, int dy, int child_x, int child_y)
{
  guint index = y * heightfield->columns + x;
  float chord =
      (height_of (heightfield, x - dx, y - dy) + height_of (heightfield, x + dx, y + dy)) / 2;

  /* On a cliff a great difference in height moves the surface but little. */
  float upright = MAX (0.3f, heightfield->vertices[index].normal[1] / (float) G_MAXINT8);
  float error = fabsf (height_of (heightfield, x, y) - chord) * upright;

  for (guint turn = 0; turn < 4; turn++)
    {
      guint column = x + child_x, row = y + child_y;
      int turned = -child_y;

      if (column < heightfield->columns && row < heightfield->rows)
        error = MAX (error, heightfield->errors[row * heightfield->columns + column]);
      child_y = child_x;
      child_x = turned;
    }
  heightfield->errors[index] = error;
}

/* From fine to coarse: the middles of the squares' sides, and then their centres. */
static void
measure_errors (VtHeightfield *heightfield)
{
  int columns = heightfield->columns, rows = heightfield->rows;

  for (int step = 1; step < VT_CHUNK_CELLS; step *= 2)
    {
      for (int y = 0; y < rows; y += step)
        for (int x = y & step ? 0 : step; x < columns; x += 2 * step)
          measure_error (heightfield, x, y, x & step, y & step, step / 2, step / 2);

      for (int y = step; y < rows; y += 2 * step)
        for (int x = step; x < columns; x += 2 * step)
          measure_error (heightfield, x, y, step, (x ^ y) & (2 * step) ? -step : step, step, 0);
    }
}

static void
bound_chunk (VtHeightfield *heightfield, guint chunk)
{
  guint left = chunk % heightfield->chunk_columns * VT_CHUNK_CELLS, right = left + VT_CHUNK_CELLS;
  guint top = chunk / heightfield->chunk_columns * VT_CHUNK_CELLS, bottom = top + VT_CHUNK_CELLS;
  graphene_point3d_t low = heightfield->vertices[top * heightfield->columns + left].position;
  graphene_point3d_t high = heightfield->vertices[bottom * heightfield->columns + right].position;

  for (guint row = top; row <= bottom; row++)
    for (guint column = left; column <= right; column++)
      {
        float height = heightfield->vertices[row * heightfield->columns + column].position.y;

        low.y = MIN (low.y, height - 0.01f);
        high.y = MAX (high.y, height + 0.01f);
      }
  graphene_box_init (&heightfield->chunks[chunk], &low, &high);
}

VtHeightfield *
vt_heightfield_new (const VtTerrain *terrain, VtBounds map_bounds)
{
  VtHeightfield *heightfield = g_new0 (VtHeightfield, 1);

  g_assert (terrain->columns % VT_CHUNK_CELLS == 1 && terrain->rows % VT_CHUNK_CELLS == 1);

  heightfield->map_bounds = map_bounds;
  heightfield->spacing = terrain->spacing;
  heightfield->columns = terrain->columns;
  heightfield->rows = terrain->rows;
  heightfield->n_vertices = heightfield->columns * heightfield->rows;
  heightfield->vertices = g_new0 (VtHeightfieldVertex, heightfield->n_vertices);
  heightfield->errors = g_new0 (float, heightfield->columns * heightfield->rows);
  heightfield->chunk_columns = heightfield->columns / VT_CHUNK_CELLS;
  heightfield->n_chunks = heightfield->chunk_columns * (heightfield->rows / VT_CHUNK_CELLS);
  heightfield->chunks = g_new (graphene_box_t, heightfield->n_chunks);

  place_vertices (heightfield, terrain);
  for (guint row = 0; row < heightfield->rows; row++)
    for (guint column = 0; column < heightfield->columns; column++)
      finish_vertex (heightfield, column, row);
  measure_errors (heightfield);
  for (guint chunk = 0; chunk < heightfield->n_chunks; chunk++)
    bound_chunk (heightfield, chunk);
  return heightfield;
}

void
vt_heightfield_free (VtHeightfield *heightfield)
{
  g_free (heightfield->vertices);
  g_free (heightfield->errors);
  g_free (heightfield->chunks);
  g_free (heightfield);
}

double
vt_heightfield_height_at (const VtHeightfield *heightfield, VtPoint point)
{
  VtPoint cell =
      vt_point_scale (vt_point_sub (point, heightfield->bounds.min), 1 / heightfield->spacing);
  VtGridSpot spot = vt_grid_locate (heightfield->columns, heightfield->rows, cell.x, cell.y);

  return VT_GRID_SAMPLE (heightfield->vertices, .position.y, spot);
}

static gboolean
is_below (const VtHeightfield *heightfield, const graphene_ray_t *ray, double distance)
{
  graphene_point3d_t point;

  graphene_ray_get_position_at (ray, distance, &point);
  return point.y <= vt_heightfield_height_at (heightfield, vt_world_to_map (point));
}

double
vt_heightfield_cast (const VtHeightfield *heightfield,
                     const graphene_ray_t *ray,
                     double enter,
                     double leave)
{
  guint n_steps = (guint) (2 * (leave - enter) / heightfield->spacing) + 1;
  double step = (leave - enter) / n_steps;

  for (guint i = 0; i <= n_steps; i++)
    {
      double below = enter + i * step, above = MAX (enter, below - step);

      if (!is_below (heightfield, ray, below))
        continue;
      for (guint round = 0; round < 10; round++)
        {
          double middle = (above + below) / 2;

          *(is_below (heightfield, ray, middle) ? &below : &above) = middle;
        }
      return below;
    }
  return INFINITY;
}
