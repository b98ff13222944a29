/* Starting a program in the user's language. */
#pragma once

/* Call first in main(). A program run from its build folder finds the translations there. */
void vt_locale_init (void);
