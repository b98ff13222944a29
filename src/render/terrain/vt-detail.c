#include "render/terrain/vt-detail.h"

struct _VtDetail
{
  const VtRelief *relief;
  guint8 *used; /* for each vertex of the grid */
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

VtDetail *
vt_detail_new (const VtRelief *relief)
{
  VtDetail *detail = g_new (VtDetail, 1);

  detail->relief = relief;
  detail->used = g_new0 (guint8, relief->columns * relief->rows);
  return detail;
}

void
vt_detail_free (VtDetail *detail)
{
  g_free (detail->used);
  g_free (detail);
}

static guint
index_of (const VtDetail *detail, Corner corner)
{
  return corner.y * detail->relief->columns + corner.x;
}

/* The diagonals of neighbouring squares cross in opposite directions. */
static void
get_roots (const VtDetail *detail, guint chunk, Triangle roots[2])
{
  int left = chunk % detail->relief->chunk_columns * VT_CHUNK_CELLS;
  int top = chunk / detail->relief->chunk_columns * VT_CHUNK_CELLS;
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
use (VtDetail *detail, int x, int y)
{
  int bits = x | y | VT_CHUNK_CELLS;
  int step = bits & -bits;
  int dx = y & step, dy = x & step;
  Corner corner = { x, y };

  if ((guint) x >= detail->relief->columns || (guint) y >= detail->relief->rows
      || step == VT_CHUNK_CELLS || detail->used[index_of (detail, corner)])
    return;

  detail->used[index_of (detail, corner)] = TRUE;
  if (dx != 0 && dy != 0 && !((x ^ y) & (2 * step)))
    dy = -dy;
  use (detail, x - dx, y - dy);
  use (detail, x + dx, y + dy);
}

static void
refine (VtDetail *detail, Triangle triangle, float allowed)
{
  Corner middle;

  if (!find_middle (triangle, &middle)
      || detail->relief->errors[index_of (detail, middle)] <= allowed)
    return;
  use (detail, middle.x, middle.y);
  refine (detail, (Triangle){ triangle.apex, triangle.a, middle }, allowed);
  refine (detail, (Triangle){ triangle.b, triangle.apex, middle }, allowed);
}

void
vt_detail_choose (VtDetail *detail, graphene_point3d_t eye, double tolerance)
{
  const VtRelief *relief = detail->relief;

  memset (detail->used, 0, relief->columns * relief->rows);
  for (guint chunk = 0; chunk < relief->n_chunks; chunk++)
    {
      graphene_point3d_t low, high, nearest;
      Triangle roots[2];
      float distance;

      graphene_box_get_min (&relief->chunks[chunk], &low);
      graphene_box_get_max (&relief->chunks[chunk], &high);
      graphene_point3d_init (&nearest, CLAMP (eye.x, low.x, high.x), CLAMP (eye.y, low.y, high.y),
                             CLAMP (eye.z, low.z, high.z));
      distance = MAX (graphene_point3d_distance (&eye, &nearest, NULL), 4 * relief->spacing);

      get_roots (detail, chunk, roots);
      refine (detail, roots[0], tolerance * distance);
      refine (detail, roots[1], tolerance * distance);
    }
}

void
vt_detail_thin (VtDetail *detail, guint stride)
{
  const VtRelief *relief = detail->relief;

  for (guint row = 0; row < relief->rows; row++)
    for (guint column = 0; column < relief->columns; column++)
      detail->used[row * relief->columns + column] = ((row | column) & (stride - 1)) == 0;
}

static void
add_triangles (const VtDetail *detail, Triangle triangle, GArray *indices)
{
  Corner middle;

  if (find_middle (triangle, &middle) && detail->used[index_of (detail, middle)])
    {
      add_triangles (detail, (Triangle){ triangle.apex, triangle.a, middle }, indices);
      add_triangles (detail, (Triangle){ triangle.b, triangle.apex, middle }, indices);
    }
  else
    {
      guint32 corners[] = { index_of (detail, triangle.a), index_of (detail, triangle.b),
                            index_of (detail, triangle.apex) };

      g_array_append_vals (indices, corners, G_N_ELEMENTS (corners));
    }
}

void
vt_detail_list_triangles (const VtDetail *detail, guint chunk, GArray *indices)
{
  Triangle roots[2];

  get_roots (detail, chunk, roots);
  add_triangles (detail, roots[0], indices);
  add_triangles (detail, roots[1], indices);
}
