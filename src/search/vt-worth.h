/* What some words of the rule language are worth, by restricted play (Jaffe and others, 2012): two
 * equal searches, with the words and without, whose champions then meet. Searches differ far more
 * than matches do, so this is repeated, and the interval is Student's over the repeats. */
#pragma once

#include "search/vt-search-report.h"

#define VT_WORTH_LEAST_REPEATS 2
#define VT_WORTH_MAX_REPEATS 100

typedef enum
{
  VT_ARM_WITH,
  VT_ARM_WITHOUT,
  VT_N_ARMS,
} VtArm;

typedef struct
{
  VtTestBed *bed;            /* only the maps and settings count */
  VtTestBed *judge_bed;      /* likewise: where the champions meet. NULL for @bed */
  const char *const *words;  /* as the user names them, with "space" among them perhaps */
  const char *const *barred; /* from both arms, as from vt_barred_words_parse(); may be NULL */
  guint n_repeats;           /* 0 for as many as suit the budget */
} VtWorthQuestion;

/* One pair of searches. */
typedef struct
{
  char *founder; /* the name of the built-in file from which both started */
  VtRules *champions[VT_N_ARMS];
  GStrv words_used; /* those in question that the champion with them uses */
  VtGain *meeting;  /* of that champion, against the other */
} VtWorthRepeat;

typedef struct
{
  char *subject; /* the words, for people */
  VtTestBed *judge_bed;
  GPtrArray *repeats; /* of VtWorthRepeat, so far */
  guint n_planned;
  guint64 arm_budget; /* the matches of each search */
} VtWorth;

/* Called on the searching thread after each repeat. @worth changes once it returns. */
typedef void (*VtWorthFunc) (const VtWorth *worth, gpointer data);

/* @on_repeat may be NULL. If the search is stopped, the repeats so far are returned. */
VtWorth *vt_worth_run (VtSearch *search,
                       const VtWorthQuestion *question,
                       VtWorthFunc on_repeat,
                       gpointer data,
                       GError **error);
void vt_worth_free (VtWorth *worth);

/* The score with the words less a half, over the repeats: on the judging map with that index, or on
 * all for G_MAXUINT. */
VtEstimate vt_worth_estimate (const VtWorth *worth, guint map);

/* The name of a champion's file: "with-1.rules". */
char *vt_worth_dup_file_name (guint repeat, VtArm arm);

/* If @folder is not NULL, the JSON gives the champions' files as in it. */
VtSearchReport *vt_worth_report (const VtWorth *worth, VtSearch *search, const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtWorth, vt_worth_free)
