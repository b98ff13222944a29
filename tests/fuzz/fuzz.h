/* What libFuzzer calls, and what it offers. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Each target defines this. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t max_size);
