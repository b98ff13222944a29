/* Seeded random streams and hashes. A stream is plain data, so it is copied with its owner. */
#pragma once

#include <glib.h>

/* SplitMix64. */
typedef struct
{
  guint64 state;
} VtRandom;

/* Folds @value into @hash, so that every bit of each affects every bit of the result. */
static inline guint64
vt_hash_mix (guint64 hash, guint64 value)
{
  guint64 z = (hash ^ value) + 0x9e3779b97f4a7c15u + (hash << 6);
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
  return z ^ (z >> 31);
}

/* A hash as a number from 0 up to, but not including, 1. */
static inline double
vt_hash_to_unit (guint64 hash)
{
  return (double) (hash >> 11) * 0x1p-53;
}

/* Streams of one @seed with different @stream numbers are independent. */
static inline VtRandom
vt_random_new (guint64 seed, guint64 stream)
{
  return (VtRandom){ vt_hash_mix (vt_hash_mix (0, seed), stream) };
}

static inline guint64
vt_random_next (VtRandom *random)
{
  random->state += 0x9e3779b97f4a7c15u;
  return vt_hash_mix (0, random->state);
}

/* From 0 up to, but not including, 1. */
static inline double
vt_random_unit (VtRandom *random)
{
  return vt_hash_to_unit (vt_random_next (random));
}

static inline double
vt_random_range (VtRandom *random, double low, double high)
{
  return low + (high - low) * vt_random_unit (random);
}

/* From 0 to @count - 1. */
static inline guint
vt_random_below (VtRandom *random, guint count)
{
  return (guint) (((vt_random_next (random) >> 32) * count) >> 32);
}
