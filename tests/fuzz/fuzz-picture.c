#include "fuzz-map.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  fuzz_map_file ("fuzz.png", data, size);
  return 0;
}
