#pragma once

#include "qf-figure.h"

/* One of several choices: a toggle with a picture over its name. Its parent has the style class
 * "pictured". */
GtkWidget *qf_pictured_button_new (int picture_size);
void qf_pictured_button_show (GtkWidget *button, const QfDiagram *picture, const char *label);
