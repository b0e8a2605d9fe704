#pragma once

#include <adwaita.h>

#include "storage/qf-work.h"

/* The window's header bar: the title, the menus, and buttons for the window's actions. */
#define QF_TYPE_HEADER (qf_header_get_type ())
G_DECLARE_FINAL_TYPE (QfHeader, qf_header, QF, HEADER, AdwBin)

/* Call once, when it is in its window. It keeps that window's title too, and gives it the action
 * "puzzle". */
void qf_header_set_work (QfHeader *self, QfWork *work);
