#pragma once

#include <adwaita.h>

/* Handles the command line, the keyboard shortcuts and the windows. g_application_run() passes the
 * command line to the instance that is already running, if there is one, together with its working
 * directory and standard input. */
#define QF_TYPE_APPLICATION (qf_application_get_type ())
G_DECLARE_FINAL_TYPE (QfApplication, qf_application, QF, APPLICATION, AdwApplication)

QfApplication *qf_application_new (void);
