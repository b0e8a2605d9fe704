#pragma once

#include <adwaita.h>

/* Toasts that can be dismissed at any time. libadwaita 1.2 uses freed memory if a toast is
 * dismissed while it slides in, so on that version dismissal waits for the end of the slide. */

AdwToast *qf_safe_toast_new (GtkWidget *title);
/* Dismisses @toast, which must have been added to an overlay. It may have been dismissed
 * already. */
void qf_safe_toast_dismiss (AdwToast *toast);
