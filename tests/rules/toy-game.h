/* A vocabulary of a few words, whose world a test sets by hand. */
#pragma once

#include "base/vt-random.h"
#include "rules/vt-place.h"

struct _VtAgent
{
  double health, width, range; /* the last is every distance */
  gboolean armed, has_enemy;
  guint state;
  guint64 second;
  guint reads;

  VtAgent *team; /* NULL for a bot on its own */
  guint team_size;
  double spot;
  guint64 held_until[VT_MAX_RULE_SLOTS]; /* 1 + the second in which each memory last held, or 0 */
};

/* The ground is a line, with a spot at each metre. The bot is at 0. */
struct _VtLocation
{
  double x;
};

#define TOY_FLAG_X 10

const VtVocabulary *toy_vocabulary (void);

gboolean toy_find (VtAgent *agent, const VtTarget *target, VtLocation *location);

/* What a game does for since() in each tick. */
void toy_remember (const VtRules *rules, VtAgent *agent);

/* Appends a random expression of @type, 'N' for a number or 'B' for a truth value. It may name the
 * lets N0, B0, N1 and so on, @n_lets of each. */
void toy_append_random (GString *text, VtRandom *random, char type, guint depth, guint n_lets);

/* @text must parse. */
VtRules *toy_parse (const char *text);

void add_deciding_tests (void);
void add_editing_tests (void);
void add_message_tests (void);
void add_place_and_slot_tests (void);
