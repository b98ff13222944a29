#include "toy-game.h"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_deciding_tests ();
  add_editing_tests ();
  add_message_tests ();
  add_place_and_slot_tests ();
  return g_test_run ();
}
