#pragma once

#include <adwaita.h>

#include "qf-review.h"

/* A widget that shows one side of a review's presentation, and is updated with each new one. */

#define QF_TYPE_SECTION (qf_section_get_type ())
G_DECLARE_DERIVABLE_TYPE (QfSection, qf_section, QF, SECTION, AdwBin)

struct _QfSectionClass
{
  AdwBinClass parent_class;

  /* Optional; runs once, before the first update. */
  void (*attach) (QfSection *self, QfReview *review);
  /* Runs several times for each edit, so it must be cheap when little has changed. */
  void (*update) (QfSection *self, const QfPresentation *shown);
};

/* Call once. */
void qf_section_set_review (QfSection *self, QfReview *review);
QfReview *qf_section_get_review (QfSection *self);
QfDocument *qf_section_get_document (QfSection *self);
const QfPresentation *qf_section_get_presentation (QfSection *self);

/* Colours @widget as right, wrong or in doubt; or not at all for a NULL @verdict. */
void qf_widget_set_verdict_style (GtkWidget *widget, const QfVerdict *verdict);
