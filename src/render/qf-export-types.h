#pragma once

#include "qf-scene.h"

typedef enum
{
  QF_EXPORT_PNG,
  QF_EXPORT_SVG,
  QF_EXPORT_PDF,
} QfExportFormat;

/* What to export and how. The pointers are borrowed, except in a copy. */
typedef struct
{
  const QfScene *scene;
  QfView view;  /* a view that the scene supports */
  double swipe; /* for QF_VIEW_SWIPE: the divider's position, from 0 to 1 */
  QfRect area;  /* the cells to show; empty for all */
  QfExportFormat format;
  gboolean bare; /* without the headline and the legend */
  gboolean transparent;

  /* If TRUE, a PDF shows the answer being built up, with one page for each step. */
  gboolean slides;
  const QfComparison *comparison;   /* needed only for slides */
  const QfExplanation *explanation; /* the table of costs on one slide, or NULL */
} QfExport;
