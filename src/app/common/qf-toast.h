#pragma once

#include <adwaita.h>

/* Toasts that the program takes away itself. libadwaita 1.2 uses freed memory if a toast finishes
 * sliding in and fading out in the same frame, so these leave only once they have arrived. */

AdwToast *qf_toast_new (GtkWidget *title);
/* @toast has been added to an overlay. It may have been dismissed already. */
void qf_toast_retire (AdwToast *toast);
