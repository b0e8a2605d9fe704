#pragma once

#include <adwaita.h>

#include "qf-painter.h"

/* The desktop's present style. The font is the widget's, so the theme is good for one painting. */
static inline QfTheme
qf_theme_for_widget (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (QfTheme){
    adw_style_manager_get_dark (style),
    adw_style_manager_get_high_contrast (style),
    pango_context_get_font_description (gtk_widget_get_pango_context (widget)),
  };
}
