#include "fixture.h"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_experiment_tests ();
  add_find_tests ();
  add_results_file_tests ();
  add_runner_tests ();
  return g_test_run ();
}
