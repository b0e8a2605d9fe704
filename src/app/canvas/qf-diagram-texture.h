#pragma once

#include <gtk/gtk.h>

#include "qf-painter.h"

/* A painted diagram, kept as a texture, so that a moving pointer or swipe line repaints no cells.
 */
typedef struct _QfDiagramTexture QfDiagramTexture;

QfDiagramTexture *qf_diagram_texture_new (void);
void qf_diagram_texture_free (QfDiagramTexture *self);
/* Frees the texture and the painter's cache, and drops the diagram. */
void qf_diagram_texture_clear (QfDiagramTexture *self);

/* Draws the cached texture, and repaints it only if an argument changed since the last call. The
 * cells of @reach, which may be NULL, are highlighted. */
void qf_diagram_texture_snapshot (QfDiagramTexture *self, GtkSnapshot *snapshot,
                                  const QfDiagram *diagram, const QfGrid *reach,
                                  const QfViewport *viewport, const QfTheme *theme);
