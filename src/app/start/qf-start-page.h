#pragma once

#include <adwaita.h>

/* The page that a window shows before it has a grid: the three main tasks, the recent files and
 * some examples. Each is a button for one of the window's actions. */
#define QF_TYPE_START_PAGE (qf_start_page_get_type ())
G_DECLARE_FINAL_TYPE (QfStartPage, qf_start_page, QF, START_PAGE, AdwBin)

void qf_start_page_focus (QfStartPage *self);
void qf_start_page_set_narrow (QfStartPage *self, gboolean narrow);
