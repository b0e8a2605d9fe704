#pragma once

#include <gio/gio.h>

/* A program's tree of accessible objects, as read over the AT-SPI bus at one moment. */

typedef struct
{
  char *role; /* as AT-SPI names it: "push button" */
  char *name;
  char *description;
  gboolean focusable;
  guint n_descendants;
} A11yNode;

/* Every node, each before its children. It is empty until the process has joined the bus. */
GArray *a11y_read_tree (GSubprocess *process);
