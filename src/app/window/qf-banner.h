#pragma once

#include <adwaita.h>

#include "qf-session.h"

/* The bar above the grid that offers one action on the current document: to reload a file that has
 * changed on disk, or to treat a SLIKAR picture as a Lights Out board. */
#define QF_TYPE_BANNER (qf_banner_get_type ())
G_DECLARE_FINAL_TYPE (QfBanner, qf_banner, QF, BANNER, AdwBin)

void qf_banner_set_session (QfBanner *self, QfSession *session);
/* Offers to switch the current grid to Lights Out, until that grid changes. */
void qf_banner_offer_board (QfBanner *self);
