/* vantage-cli: finds the command, runs it, and turns its error into an exit status. */

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-locale.h"
#include "base/vt-text.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "config.h"
#include "kinds/vt-kinds.h"
#include "sim/vt-setup.h"

#define PROGRAM "vantage-cli"
#define EXIT_USAGE 2

#define MAX_COMMANDS 64

static VtCommand commands[MAX_COMMANDS];
static guint n_commands;

static void
add_command (VtCommand command)
{
  g_assert (n_commands < MAX_COMMANDS);
  if (command.name != NULL)
    commands[n_commands++] = command;
}

#define ADD_COMMAND(name) add_command (vt_command_##name);
#define ADD_KINDS                                                                                  \
  for (guint i = 0; vt_kinds[i] != NULL; i++)                                                      \
    add_command (vt_command_of_kind (vt_kinds[i]));

static void
print_builtins (const char *heading, VtBuiltinKind kind)
{
  g_auto (GStrv) names = vt_builtin_list (kind);
  g_autofree char *list = g_strjoinv (", ", names);

  g_print ("%s %s\n", heading, list);
}

/* Of the commands whose names start with @prefix. */
static void
print_help (const char *prefix)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint i = 0; i < n_commands; i++)
    if (g_str_has_prefix (commands[i].name, prefix))
      g_string_append_printf (rows, "  %s\t%s\n", commands[i].name, _(commands[i].summary));

  g_print (_("Usage: %s COMMAND [OPTION…]\n\nPlays and analyses matches between rule-driven bots.\n\nCommands:\n"),
              PROGRAM);
  vt_print_table (rows->str, "ll");
  g_print ("\n");
  print_builtins (_("Built-in maps:"), VT_BUILTIN_MAP);
  print_builtins (_("Built-in rule files:"), VT_BUILTIN_RULES);
  g_print (_("\n“%s COMMAND --help” lists a command’s options; --version shows the version.\n"),
              PROGRAM);
}

static const VtCommand *
find_command (const char *name)
{
  for (guint i = 0; i < n_commands; i++)
    if (g_str_equal (commands[i].name, name))
      return &commands[i];
  return NULL;
}

static gboolean
is_group (const char *prefix)
{
  for (guint i = 0; i < n_commands; i++)
    if (g_str_has_prefix (commands[i].name, prefix))
      return TRUE;
  return FALSE;
}

static gboolean
asks_for_help (const char *word)
{
  return g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, word);
}

/* @group is the first word of several commands, and a space. */
static void
list_group (const char *group)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < n_commands; i++)
    if (g_str_has_prefix (commands[i].name, group))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", commands[i].name);
  g_printerr (_("%s: one of these commands is needed: %s\n"), PROGRAM, list->str);
}

static void
report_unknown (const char *name)
{
  const char *names[MAX_COMMANDS + 1] = { NULL };
  g_autofree char *shown = g_strstrip (g_filename_display_name (name));

  for (guint i = 0; i < n_commands; i++)
    names[i] = commands[i].name;

  const char *suggestion = vt_name_suggest (shown, names);
  if (shown[0] == '\0')
    g_printerr (_("%s: a command is needed\n"), PROGRAM);
  else if (suggestion != NULL)
    g_printerr (_("%s: “%s” is not a command; did you mean “%s”?\n"), PROGRAM, shown, suggestion);
  else
    g_printerr (_("%s: “%s” is not a command\n"), PROGRAM, shown);
}

/* @name is NULL if only the @group was given, and that is empty if none was. */
static int
refuse_command (const char *group, const char *name)
{
  if (name != NULL)
    report_unknown (name);
  if (group[0] != '\0')
    list_group (group);
  g_printerr (_("See “%s --help”.\n"), PROGRAM);
  return EXIT_USAGE;
}

static int
run_command (const VtCommand *command, char **words)
{
  g_autofree char *name = g_strconcat (PROGRAM " ", command->name, NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);
  if (vt_command_invoke (command, words, &error))
    return EXIT_SUCCESS;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return EXIT_FAILURE;
  if (!g_error_matches (error, VT_ERROR, VT_ERROR_USAGE))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  g_printerr ("%s: %s\n", name, error->message);
  g_printerr (_("Usage: %s %s\n"), name, vt_command_get_usage (command));
  g_printerr (_("See “%s --help”.\n"), name);
  return EXIT_USAGE;
}

static int
dispatch (char **words)
{
  if (words[0] == NULL)
    return refuse_command ("", "");
  if (g_str_equal (words[0], "--version"))
    {
      g_print ("%s %s (engine %d)\n", PROGRAM, VT_VERSION, VT_ENGINE_VERSION);
      return EXIT_SUCCESS;
    }

  /* "help run" is "run --help". */
  if (asks_for_help (words[0]) && words[1] != NULL)
    {
      for (guint i = 0; words[i + 1] != NULL; i++)
        words[i] = words[i + 1];
      words[g_strv_length (words) - 1] = (char *) "--help";
    }

  g_autofree char *first = g_strconcat (words[0], " ", NULL);
  const char *group = is_group (first) ? first : "";
  char **rest = group[0] != '\0' ? words + 1 : words;
  if (rest[0] == NULL)
    return refuse_command (group, NULL);
  if (asks_for_help (rest[0]))
    {
      print_help (group);
      return EXIT_SUCCESS;
    }

  g_autofree char *name = g_strconcat (group, rest[0], NULL);
  const VtCommand *command = find_command (name);
  return command != NULL ? run_command (command, rest + 1) : refuse_command (group, name);
}

static volatile sig_atomic_t pipe_closed;

static void
note_closed_pipe (int number)
{
  pipe_closed = TRUE;
}

/* A reader that has seen enough, as "head" has, needs no message. */
static void
check_output (void)
{
  gboolean flushed = fflush (stdout) == 0;

  if (pipe_closed && ferror (stdout))
    _Exit (EXIT_FAILURE);
  if (!flushed)
    g_printerr (_("%s: the output could not be written: %s\n"), PROGRAM, g_strerror (errno));
  else if (ferror (stdout)) /* an earlier write failed, and its cause is no longer known */
    g_printerr (_("%s: the output could not be written\n"), PROGRAM);
  if (ferror (stdout))
    _Exit (EXIT_FAILURE);
}

int
main (int argc, char **argv)
{
  vt_locale_init ();
  VT_COMMANDS (ADD_COMMAND, ADD_KINDS);

  /* Neither a closed pipe nor a full quota may end the program before its files are whole. */
  sigaction (SIGPIPE, &(struct sigaction){ .sa_handler = note_closed_pipe, .sa_flags = SA_RESTART },
             NULL);
  signal (SIGXFSZ, SIG_IGN);

  /* Every file is local, and asking the desktop's file daemon would only slow the start. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);

  /* Not after the dispatch, since GLib answers --help and then exits by itself. */
  atexit (check_output);
  return dispatch (argv + MIN (argc, 1));
}
