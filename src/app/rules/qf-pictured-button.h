#pragma once

#include "qf-figure.h"

/* A toggle button with a picture above its name. Give its parent the style class "pictured". */
GtkWidget *qf_pictured_button_new (int picture_size);
void qf_pictured_button_show (GtkWidget *button, const QfDiagram *picture, const char *label);
