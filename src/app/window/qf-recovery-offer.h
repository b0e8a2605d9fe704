#pragma once

#include "qf-window.h"

/* Looks on a worker for work that a crash left unsaved, and if there is any, offers it. The first
 * document goes into @window if that still shows the start page, and the others into new windows.
 */
void qf_offer_recovery (QfWindow *window);
