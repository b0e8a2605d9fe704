#pragma once

#include <adwaita.h>

#include "qf-controller.h"

/* The base class of a widget that shows part of a controller's display state. The widget is updated
 * whenever that state changes. */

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

/* Call this once, after construction. */
void qf_section_set_controller (QfSection *self, QfController *controller);
QfController *qf_section_get_controller (QfSection *self);
QfDocument *qf_section_get_document (QfSection *self);
const QfDisplayState *qf_section_get_display_state (QfSection *self);

/* Colours @widget as right, wrong or unproven. A NULL @verdict removes the colour. */
void qf_widget_set_verdict_style (GtkWidget *widget, const QfVerdict *verdict);

/* TRUE for a new grid with nothing drawn on it yet, which has no answers or steps worth showing. */
gboolean qf_display_state_is_blank (const QfDisplayState *shown);
