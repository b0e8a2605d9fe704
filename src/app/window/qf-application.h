#pragma once

#include <adwaita.h>

/* The command line, the keys and the windows.
 *
 * Each start is a process of its own, so that it reads its own standard input, and tests programs
 * in the folder and the environment that it was started from. */
#define QF_TYPE_APPLICATION (qf_application_get_type ())
G_DECLARE_FINAL_TYPE (QfApplication, qf_application, QF, APPLICATION, AdwApplication)

QfApplication *qf_application_new (void);
