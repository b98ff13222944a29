/* A vocabulary of a few words, whose world a test sets by hand. */
#pragma once

#include "rules/vt-explanation.h"

struct _VtAgent
{
  double health, width, range; /* the last is every distance */
  gboolean armed, has_enemy;
  guint state;
  guint64 second;
  guint reads;
};

const VtVocabulary *toy_vocabulary (void);

/* @text must parse. */
VtRules *toy_parse (const char *text);

void add_deciding_tests (void);
void add_message_tests (void);
