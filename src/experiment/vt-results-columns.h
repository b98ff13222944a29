/* The columns of a results file, which its writer and its reader share. */
#pragma once

#include <glib.h>

/* In front of a checksum, so that no spreadsheet takes it for a number. */
#define VT_CHECKSUM_PREFIX "sum:"

/* Those for blue follow those for red. The format comes last and is one digit, so a row that has it
 * was written whole. */
typedef enum
{
  VT_COLUMN_MAP,
  VT_COLUMN_SEED,
  VT_COLUMN_RED,
  VT_COLUMN_BLUE,
  VT_COLUMN_WINNER,
  VT_COLUMN_REASON,
  VT_COLUMN_TICKS,
  VT_COLUMN_BOT_TICKS,
  VT_COLUMN_SIDE,
  VT_COLUMN_RED_PARAMS,
  VT_COLUMN_BLUE_PARAMS,
  VT_COLUMN_RED_WITHOUT,
  VT_COLUMN_BLUE_WITHOUT,
  VT_COLUMN_SETTINGS,
  VT_COLUMN_MAP_CHECKSUM,
  VT_COLUMN_RED_CHECKSUM,
  VT_COLUMN_BLUE_CHECKSUM,
  VT_COLUMN_ENGINE_VERSION,
  VT_COLUMN_EXPERIMENT,
  VT_COLUMN_DESIGN,
  VT_COLUMN_MATCH,
  VT_COLUMN_SHARD,
  VT_COLUMN_SHARDS,
  VT_COLUMN_ALL_SETTINGS, /* this and the next are new in format 2 */
  VT_COLUMN_TICK_RATE,
  VT_COLUMN_FORMAT,
  VT_N_COLUMNS,
} VtColumn;

const char *vt_column_name (VtColumn column);
