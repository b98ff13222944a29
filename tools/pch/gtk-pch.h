/* Precompiled for the window, since reading it is half of the work of compiling most files. */
#include <gtk/gtk.h>
