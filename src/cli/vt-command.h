/* A command of vantage-cli, and what every command needs: its arguments and its output. */
#pragma once

#include <json-glib/json-glib.h>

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
  gboolean json;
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
};

/* In the user's language. */
const char *vt_command_get_usage (const VtCommand *command);

/* Runs @command on @words, the command line after its name. */
gboolean vt_command_invoke (const VtCommand *command, char **words, GError **error);

/* Adds options, for those that several commands share. */
void vt_call_add_options (VtCall *call, const GOptionEntry *entries);

/* Parses the added options and @entries, which may be NULL, and counts the arguments. It ends
 * with vt_call_check_outputs(). */
gboolean vt_call_parse (VtCall *call, const GOptionEntry *entries, GError **error);

/* Sets a VT_ERROR_USAGE, and returns FALSE. */
gboolean vt_usage_error (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A usage error if @value, that of @option (such as "--map"), is NULL. */
gboolean vt_option_require (const char *option, gconstpointer value, GError **error);

/* Each leaves its result alone if @text is NULL, as for an option that was not given. */
gboolean vt_option_parse_whole (const char *option,
                                const char *text,
                                guint64 low,
                                guint64 high,
                                guint64 *value,
                                GError **error);
gboolean vt_option_parse_number (const char *option,
                                 const char *text,
                                 double low,
                                 double high,
                                 double *value,
                                 GError **error);
gboolean vt_option_parse_size (const char *option,
                               const char *text,
                               guint low,
                               guint high,
                               guint *width,
                               guint *height,
                               GError **error);
