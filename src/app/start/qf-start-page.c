#include "qf-start-page.h"

#include <glib/gi18n-lib.h>

#include "qf-examples.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-start-tile.h"

#define TILES_PER_SECTION 6

struct _QfStartPage
{
  AdwBin parent_instance;

  GtkBox *cards;
  GtkWidget *recent_section;
  GtkGrid *recent;
  GtkGrid *examples;

  GSettings *settings;
  gboolean narrow;
};

static const struct
{
  const char *example;
  const char *title;
  const char *subtitle;
  const char *action;
} main_tasks[] = {
  { "cat.in", N_ ("Draw a Picture"),
    N_ ("See its closest quadtree painting (SLIKAR), and the pixels that differ"),
    "win.new-blank::slikar" },
  { "fliptile-sample.in", N_ ("Solve a Lights Out Game"),
    N_ ("Enter a board (Fliptile), or paste a screenshot, and get the fewest flips"),
    "win.new-blank::fliptile" },
  { "slikar-sample-3.in", N_ ("Check a Contest Program"),
    N_ ("Find an input that it gets wrong, or grade a whole class"), "program.test" },
};

G_DEFINE_FINAL_TYPE (QfStartPage, qf_start_page, ADW_TYPE_BIN)

static void
add_tile (GtkGrid *grid, GtkWidget *tile)
{
  gtk_grid_attach (grid, tile, 0, 0, 1, 1);
}

/* Puts the tiles in one row or two. */
static void
arrange (QfStartPage *self, GtkGrid *grid)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (grid));
  int n_columns = self->narrow ? TILES_PER_SECTION / 2 : TILES_PER_SECTION, i = 0;

  for (GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (grid)); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile), i++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, tile), "column", i % n_columns,
                  "row", i / n_columns, NULL);
}

static void
show_recent_files (QfStartPage *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, QF_RECENT_KEY);
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->recent))) != NULL)
    gtk_grid_remove (self->recent, old);
  /* Empty widgets fill the row, so that its columns line up with the examples. */
  for (guint i = 0; i < TILES_PER_SECTION; i++)
    add_tile (self->recent,
              i < g_strv_length (uris) ? qf_start_tile_new_for_file (uris[i]) : adw_bin_new ());
  arrange (self, self->recent);
  gtk_widget_set_visible (self->recent_section, uris[0] != NULL);
}

/* Adds the examples that have the attribute "featured-for" in @menu. */
static void
add_examples (QfStartPage *self, GMenuModel *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autofree char *puzzle = NULL;
      g_autofree char *name = NULL;
      g_autofree char *title = NULL;

      if (submenu != NULL)
        add_examples (self, submenu);
      else if (g_menu_model_get_item_attribute (menu, i, "featured-for", "s", &puzzle) &&
               g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_TARGET, "s", &name) &&
               g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &title))
        add_tile (self->examples,
                  qf_start_tile_new_for_example (name, title, _ (qf_puzzle_find (puzzle)->title)));
    }
}

static void
qf_start_page_dispose (GObject *object)
{
  g_clear_object (&QF_START_PAGE (object)->settings);

  G_OBJECT_CLASS (qf_start_page_parent_class)->dispose (object);
}

static void
qf_start_page_class_init (QfStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_start_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QfStartPage, cards);
  gtk_widget_class_bind_template_child (widget_class, QfStartPage, recent_section);
  gtk_widget_class_bind_template_child (widget_class, QfStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, QfStartPage, examples);
  gtk_widget_class_set_css_name (widget_class, "startpage");
}

static void
qf_start_page_init (QfStartPage *self)
{
  g_autoptr (GtkBuilder) menus =
      gtk_builder_new_from_resource ("/io/github/quadflip/Quadflip/qf-examples-menu.ui");

  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (main_tasks); i++)
    gtk_box_append (self->cards,
                    qf_start_tile_new_card (main_tasks[i].example, _ (main_tasks[i].title),
                                            _ (main_tasks[i].subtitle), main_tasks[i].action));
  add_examples (self, G_MENU_MODEL (gtk_builder_get_object (menus, "examples_menu")));
  arrange (self, self->examples);

  self->settings = qf_settings_new ();
  qf_follow (self, self->settings, "changed::" QF_RECENT_KEY, show_recent_files);
  show_recent_files (self);
}

void
qf_start_page_focus (QfStartPage *self)
{
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)));
}

void
qf_start_page_set_narrow (QfStartPage *self, gboolean narrow)
{
  self->narrow = narrow;
  arrange (self, self->recent);
  arrange (self, self->examples);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->cards),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    qf_start_tile_set_compact (QF_START_TILE (card), narrow);
}
