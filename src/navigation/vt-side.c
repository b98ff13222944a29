#include "navigation/vt-side.h"

/* A sum held exactly, as parts that do not overlap, smallest first and none of them zero. */
typedef struct
{
  double parts[12];
  guint count;
} ExactSum;

static inline void
add (ExactSum *sum, double value)
{
  guint kept = 0;

  for (guint i = 0; i < sum->count; i++)
    {
      double total = value + sum->parts[i];
      double taken = total - value;
      double lost = (value - (total - taken)) + (sum->parts[i] - taken);

      if (lost != 0)
        sum->parts[kept++] = lost;
      value = total;
    }
  if (value != 0)
    sum->parts[kept++] = value;
  sum->count = kept;
}

static inline void
add_product (ExactSum *sum, double a, double b)
{
  double product = a * b;

  add (sum, fma (a, b, -product));
  add (sum, product);
}

double
vt_side_exactly (VtPoint a, VtPoint b, VtPoint c)
{
  ExactSum sum;

  if (vt_point_equal (b, c))
    return 0;

  sum.count = 0;
  add_product (&sum, a.x, b.y);
  add_product (&sum, -a.y, b.x);
  add_product (&sum, b.x, c.y);
  add_product (&sum, -b.y, c.x);
  add_product (&sum, c.x, a.y);
  add_product (&sum, -c.y, a.x);
  return sum.count > 0 ? sum.parts[sum.count - 1] : 0;
}
