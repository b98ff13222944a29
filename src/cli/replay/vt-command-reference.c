/* "reference": the words of the rule language, as Markdown tables. */

#include <glib/gi18n.h>

#include "cli/vt-commands.h"
#include "rules/vt-glossary.h"
#include "sim/vt-words.h"

static gboolean
run (VtCall *call, GError **error)
{
  if (!vt_call_parse (call, NULL, error))
    return FALSE;

  g_autoptr (GArray) glossary = vt_glossary_new (vt_game_vocabulary ());
  g_autofree char *tables = vt_glossary_to_markdown (glossary);
  g_print ("%s", tables);
  return TRUE;
}

const VtCommand vt_command_reference = {
  .name = "reference",
  .usage = "",
  .summary = N_ ("List the words of the rule language"),
  .run = run,
};
