#pragma once

#include <gio/gio.h>

/* The application's settings, whether it is installed or run from its build folder. */
GSettings *qf_settings_new (void);
