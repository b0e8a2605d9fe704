#pragma once

#include <gtk/gtk.h>

/* A button of the start page: a picture of a grid, with a title and a line of text under it. The
 * picture is made on a worker thread, once the tile is on screen. */
#define QF_TYPE_START_TILE (qf_start_tile_get_type ())
G_DECLARE_FINAL_TYPE (QfStartTile, qf_start_tile, QF, START_TILE, GtkButton)

/* These tiles open the example or the file that they show. */
GtkWidget *qf_start_tile_new_for_example (const char *name, const char *title,
                                          const char *subtitle);
GtkWidget *qf_start_tile_new_for_file (const char *uri);

/* A large tile for a main task, illustrated by an @example with its answer. */
GtkWidget *qf_start_tile_new_card (const char *example, const char *title, const char *subtitle,
                                   const char *detailed_action);
/* A compact card has its text beside a small picture. */
void qf_start_tile_set_compact (QfStartTile *self, gboolean compact);
