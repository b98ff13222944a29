/* Precompiled for each layer, since reading it is half of the work of compiling most files. */
#include <gio/gio.h>
