#pragma once

#include "qf-window.h"

/* Searches on a worker thread for documents that a crash left unsaved, and offers to recover them.
 * The first document goes into @window if that still shows the start page, and the others into new
 * windows. */
void qf_offer_recovery (QfWindow *window);
