#pragma once

#include <glib.h>

/* Adds a few random steps that suit what is on screen now. */
void choose_steps (GPtrArray *steps);
/* Adds the steps that release the button and take the pointer off every window. */
void withdraw_pointer (GPtrArray *steps);
