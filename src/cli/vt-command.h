/* A command of vantage-cli, and what every command needs: its arguments and its output. */
#pragma once

#include <json-glib/json-glib.h>

#include "cli/vt-option.h"

typedef struct _VtCommand VtCommand;

/* One run of a command. */
typedef struct
{
  const VtCommand *command;
  GOptionContext *options;
  GArray *entries; /* GOptionEntry: all that were added */
  GStrv words;     /* the command line after the command's name */
  GStrv arguments; /* once parsed, the words that are not options */
  guint n_arguments;
  gboolean json, resumes;
  GPtrArray *backups; /* a VtBackup for each output */
} VtCall;

/* The summary is untranslated. */
struct _VtCommand
{
  const char *name;  /* "run", "map info" */
  const char *usage; /* "MAP --at X,Y" */
  const char *summary;
  guint min_arguments, max_arguments;
  gboolean has_json;

  /* Calls vt_call_parse() first. VT_ERROR_USAGE gives exit status 2, and any other error 1. */
  gboolean (*run) (VtCall *call, GError **error);
  gconstpointer data; /* for a @run that serves several commands */
};

/* In the user's language. */
const char *vt_command_get_usage (const VtCommand *command);

/* Runs @command on @words, the command line after its name. */
gboolean vt_command_invoke (const VtCommand *command, char **words, GError **error);

/* Adds options, for those that several commands share. */
void vt_call_add_options (VtCall *call, const GOptionEntry *entries);

/* Parses the added options and @entries, which may be NULL, and counts the arguments. It ends
 * with vt_call_guard_outputs(). */
gboolean vt_call_parse (VtCall *call, const GOptionEntry *entries, GError **error);
