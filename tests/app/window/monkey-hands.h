#pragma once

#include <adwaita.h>

/* What a monkey can do to any window. The choices come from the test's seed. */

#define monkey_pick(array) ((array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))])

/* Presses, drags or types into one of the controls that are on screen. */
void monkey_use_a_control (GtkWindow *window);
/* Clicks, drags, scrolls or presses a key over @widget, with real events. */
void monkey_use_the_pointer (GtkWidget *widget);
/* Releases the button, which that may have left down, and takes the pointer off every dialog. */
void monkey_withdraw (void);
