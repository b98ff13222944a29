#include "chart-fixtures.h"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_look_tests ();
  add_match_tests ();
  add_export_tests ();
  add_results_tests ();
  return g_test_run ();
}
