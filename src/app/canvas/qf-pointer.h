#pragma once

#include "qf-canvas.h"

/* Makes @canvas answer the mouse, the touchpad and fingers, for as long as it lives. */
void qf_pointer_attach (QfCanvas *canvas);
