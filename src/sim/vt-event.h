/* What happens in a match, and how it ends. The numbers of these enums are stored in replays. */
#pragma once

#include "base/vt-point.h"

/* In place of a bot's index. */
#define VT_NO_BOT (-1)

typedef enum
{
  VT_EVENT_MISS,    /* bot shot at other */
  VT_EVENT_HIT,     /* bot hit other */
  VT_EVENT_KILL,    /* bot killed other */
  VT_EVENT_PICK_UP, /* bot took the flag */
  VT_EVENT_DROP,    /* bot fell with the flag */
  VT_EVENT_END,     /* bot is the carrier, after a capture */
  VT_EVENT_CAPTURE, /* bot brought the flag home, and the match goes on */
  VT_EVENT_RESPAWN, /* bot is back at its base */
  VT_EVENT_FIND,    /* bot is the first of its team to see the hidden flag */
  VT_N_EVENT_KINDS,
} VtEventKind;

typedef struct
{
  guint tick;
  VtEventKind kind;
  int bot, other;                   /* indices, or VT_NO_BOT */
  VtPoint position, other_position; /* theirs; without a bot, the flag's */
} VtEvent;

/* How a shot came about. */
typedef struct
{
  guint shooter, target;
  double distance;
  double shelter;       /* the target's, from 0 to 1 */
  double light;         /* on the target */
  double chance;        /* of a hit */
  int damage;           /* 0 for a miss */
  gboolean is_flanking; /* it comes from the side or from behind */
  gboolean startles;    /* the target's team had not noticed the shooter */
} VtShot;

/* A team's win has that team's number. */
typedef enum
{
  VT_WINNER_RED,
  VT_WINNER_BLUE,
  VT_WINNER_DRAW,
} VtWinner;

typedef enum
{
  VT_REASON_CAPTURE,
  VT_REASON_ELIMINATION,
  VT_REASON_TIMEOUT,
  VT_N_REASONS,
} VtReason;

typedef struct
{
  VtWinner winner;
  VtReason reason;
  guint ticks;
  guint64 bot_ticks; /* living bots, summed over ticks */
  guint64 hash;      /* of what bots and flag did at every tick */
} VtOutcome;

/* The names in files and commands; never translated. */
const char *vt_event_kind_name (VtEventKind kind);
const char *vt_winner_name (VtWinner winner);
const char *vt_reason_name (VtReason reason);

/* "Red wins by capture" and the like, in the user's language. */
const char *vt_outcome_describe (const VtOutcome *outcome);
