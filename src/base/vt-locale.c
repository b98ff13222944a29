#include "base/vt-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

void
vt_locale_init (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  gboolean uninstalled = program != NULL && g_str_has_prefix (program, VT_BUILD_DIR "/");

  /* The plain C locale would turn every accent in a name or message into a question mark. */
  setlocale (LC_ALL, "");
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, uninstalled ? VT_BUILD_DIR "/po" : VT_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
