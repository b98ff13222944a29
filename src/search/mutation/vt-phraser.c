#include "search/mutation/vt-phraser.h"

gboolean
vt_phraser_chance (VtPhraser *phraser, double probability)
{
  return vt_random_unit (phraser->random) < probability;
}

guint
vt_phraser_choose (VtPhraser *phraser, const double *weights, guint count)
{
  double left = 0;
  guint chosen = 0;

  for (guint i = 0; i < count; i++)
    left += weights[i];
  left *= vt_random_unit (phraser->random);
  for (guint i = 0; i < count && left >= 0; left -= weights[i++])
    if (weights[i] > 0)
      chosen = i;
  return chosen;
}

gconstpointer
vt_phraser_pick (VtPhraser *phraser, GPtrArray *array)
{
  return array->pdata[vt_random_below (phraser->random, array->len)];
}
