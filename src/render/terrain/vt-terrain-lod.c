#include "render/terrain/vt-terrain-lod.h"

struct _VtTerrainLod
{
  const VtHeightfield *heightfield;
  guint8 *marks; /* for each vertex of the grid */
  guint8 used; /* the mark of one that is in use; it changes, so that they need seldom be cleared */
};

typedef struct
{
  int x, y;
} Corner;

/* The long side is from a to b. */
typedef struct
{
  Corner a, b, apex;
} Triangle;

VtTerrainLod *
vt_terrain_lod_new (const VtHeightfield *heightfield)
{
  VtTerrainLod *lod = g_new (VtTerrainLod, 1);

  lod->heightfield = heightfield;
  lod->used = 1;
  lod->marks = g_new0 (guint8, heightfield->columns * heightfield->rows);
  return lod;
}

void
vt_terrain_lod_free (VtTerrainLod *lod)
{
  g_free (lod->marks);
  g_free (lod);
}

static guint
index_of (const VtTerrainLod *lod, Corner corner)
{
  return corner.y * lod->heightfield->columns + corner.x;
}

/* The diagonals of neighbouring squares cross in opposite directions. */
static void
get_roots (const VtTerrainLod *lod, guint chunk, Triangle roots[2])
{
  int left = chunk % lod->heightfield->chunk_columns * VT_CHUNK_CELLS;
  int top = chunk / lod->heightfield->chunk_columns * VT_CHUNK_CELLS;
  int right = left + VT_CHUNK_CELLS, bottom = top + VT_CHUNK_CELLS;
  const Corner corners[] = { { left, top }, { left, bottom }, { right, bottom }, { right, top } };
  guint first = (left ^ top) & VT_CHUNK_CELLS ? 1 : 0;

  roots[0] = (Triangle){ corners[first + 2], corners[first], corners[first + 1] };
  roots[1] = (Triangle){ corners[first], corners[first + 2], corners[(first + 3) % 4] };
}

/* FALSE for a triangle of a single cell. */
static gboolean
find_middle (Triangle triangle, Corner *middle)
{
  *middle = (Corner){ (triangle.a.x + triangle.b.x) / 2, (triangle.a.y + triangle.b.y) / 2 };
  return (triangle.a.x + triangle.b.x) % 2 == 0;
}

/* A vertex depends on the apexes of the two triangles that it halves. */
static void
use (VtTerrainLod *lod, int x, int y)
{
  int bits = x | y | VT_CHUNK_CELLS;
  int step = bits & -bits;
  int dx = y & step, dy = x & step;
  Corner corner = { x, y };

  if ((guint) x >= lod->heightfield->columns || (guint) y >= lod->heightfield->rows
      || step == VT_CHUNK_CELLS || lod->marks[index_of (lod, corner)] == lod->used)
    return;

  lod->marks[index_of (lod, corner)] = lod->used;
  if (dx != 0 && dy != 0 && !((x ^ y) & (2 * step)))
    dy = -dy;
  use (lod, x - dx, y - dy);
  use (lod, x + dx, y + dy);
}

static void
refine (VtTerrainLod *lod, Triangle triangle, float allowed)
{
  Corner middle;

  if (!find_middle (triangle, &middle)
      || lod->heightfield->errors[index_of (lod, middle)] <= allowed)
    return;
  use (lod, middle.x, middle.y);
  refine (lod, (Triangle){ triangle.apex, triangle.a, middle }, allowed);
  refine (lod, (Triangle){ triangle.b, triangle.apex, middle }, allowed);
}

void
vt_terrain_lod_choose (VtTerrainLod *lod, graphene_point3d_t eye, double tolerance)
{
  const VtHeightfield *heightfield = lod->heightfield;

  if (++lod->used == 0)
    {
      memset (lod->marks, 0, heightfield->n_vertices);
      lod->used = 1;
    }
  for (guint chunk = 0; chunk < heightfield->n_chunks; chunk++)
    {
      graphene_point3d_t low, high, nearest;
      Triangle roots[2];
      float distance;

      graphene_box_get_min (&heightfield->chunks[chunk], &low);
      graphene_box_get_max (&heightfield->chunks[chunk], &high);
      graphene_point3d_init (&nearest, CLAMP (eye.x, low.x, high.x), CLAMP (eye.y, low.y, high.y),
                             CLAMP (eye.z, low.z, high.z));
      distance = MAX (graphene_point3d_distance (&eye, &nearest, NULL), 4 * heightfield->spacing);

      get_roots (lod, chunk, roots);
      refine (lod, roots[0], tolerance * distance);
      refine (lod, roots[1], tolerance * distance);
    }
}

void
vt_terrain_lod_thin (VtTerrainLod *lod, guint stride)
{
  const VtHeightfield *heightfield = lod->heightfield;

  for (guint row = 0; row < heightfield->rows; row++)
    for (guint column = 0; column < heightfield->columns; column++)
      lod->marks[row * heightfield->columns + column] =
          (row | column) & (stride - 1) ? 0 : lod->used;
}

static void
add_triangles (const VtTerrainLod *lod, Triangle triangle, GArray *indices)
{
  Corner middle;

  if (find_middle (triangle, &middle) && lod->marks[index_of (lod, middle)] == lod->used)
    {
      add_triangles (lod, (Triangle){ triangle.apex, triangle.a, middle }, indices);
      add_triangles (lod, (Triangle){ triangle.b, triangle.apex, middle }, indices);
    }
  else
    {
      guint32 corners[] = { index_of (lod, triangle.a), index_of (lod, triangle.b),
                            index_of (lod, triangle.apex) };

      g_array_append_vals (indices, corners, G_N_ELEMENTS (corners));
    }
}

void
vt_terrain_lod_list_triangles (const VtTerrainLod *lod, guint chunk, GArray *indices)
{
  Triangle roots[2];

  get_roots (lod, chunk, roots);
  add_triangles (lod, roots[0], indices);
  add_triangles (lod, roots[1], indices);
}
