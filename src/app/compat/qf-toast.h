#pragma once

#include <adwaita.h>

/* Toasts that the program can take away itself. libadwaita 1.2 uses freed memory if a toast has
 * faded out before it has slid in, so there nothing can dismiss these until they have arrived. */

AdwToast *qf_toast_new (GtkWidget *title);
/* @toast has been added to an overlay. It may have been dismissed already. */
void qf_toast_retire (AdwToast *toast);
