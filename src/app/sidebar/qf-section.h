#pragma once

#include <adwaita.h>

#include "qf-controller.h"

/* A widget that shows one side of a controller's display state, and is updated with each new one.
 */

#define QF_TYPE_SECTION (qf_section_get_type ())
G_DECLARE_DERIVABLE_TYPE (QfSection, qf_section, QF, SECTION, AdwBin)

struct _QfSectionClass
{
  AdwBinClass parent_class;

  /* Optional; runs once, before the first update. */
  void (*attach) (QfSection *self, QfController *controller);
  /* Runs several times for each edit, so it must be cheap when little has changed. */
  void (*update) (QfSection *self, const QfDisplayState *shown);
};

/* Call once. */
void qf_section_set_controller (QfSection *self, QfController *controller);
QfController *qf_section_get_controller (QfSection *self);
QfDocument *qf_section_get_document (QfSection *self);
const QfDisplayState *qf_section_get_display_state (QfSection *self);

/* Colours @widget as right, wrong or in doubt; or not at all for a NULL @verdict. */
void qf_widget_set_verdict_style (GtkWidget *widget, const QfVerdict *verdict);
