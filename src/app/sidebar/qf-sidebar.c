#include "qf-sidebar.h"

#include "qf-answer-list.h"
#include "qf-answer-transfer.h"
#include "qf-choice-card.h"
#include "qf-description.h"
#include "qf-design-section.h"
#include "qf-game-section.h"
#include "qf-headline.h"
#include "qf-legend.h"
#include "qf-signals.h"
#include "qf-steps.h"
#include "qf-toasts.h"

/* At this height or more, the headline and the list of answers stay in view, and only the sections
 * between them scroll. */
#define MIN_HEIGHT_TO_PIN 320
#define UNPINNED_MIN_HEIGHT 90
/* The height that the scrolling sections request before a long list of answers gets more height. */
#define SECTIONS_HEIGHT 140

struct _QfSidebar
{
  QfSection parent_instance;

  QfSection *headline;
  QfSection *description;
  QfSection *choice_card;
  QfSection *legend;
  QfSection *answer_list;
  QfSection *design_section;
  QfSection *game_section;
  QfSection *steps;
  GtkBox *column;
  GtkBox *page;
  GtkWidget *sections;
  GtkScrolledWindow *scroller;

  char *last_headline;
  QfContents *contents; /* the contents at the last update */

  /* In a short sidebar the list scrolls with the text above it. While the user chooses one answer
   * after another, the scroll position is measured from the end of the page, so that the rows stay
   * under the pointer when the length of that text changes. */
  gboolean anchored_to_end;
  double height;   /* the page's height at the last update */
  double from_end; /* the distance from the top of the view to the end of the page */

  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (QfSidebar, qf_sidebar, QF_TYPE_SECTION)

static void
start_drawing (QfSection *section, gboolean blank)
{
  g_autoptr (GError) error = NULL;

  if (!qf_controller_draw_answer (qf_section_get_controller (section), blank, &error))
    qf_show_toast (GTK_WIDGET (section), error->message);
}

static void
draw (QfSection *section)
{
  start_drawing (section, FALSE);
}

static void
draw_blank (QfSection *section)
{
  start_drawing (section, TRUE);
}

static void
stop (QfSection *section)
{
  qf_controller_stop (qf_section_get_controller (section));
}

static gboolean
can_stop (const QfDisplayState *shown)
{
  return shown->solver.state == QF_SOLVER_SLOW;
}

static void
keep_searching (QfSection *section)
{
  qf_controller_keep_searching (qf_section_get_controller (section));
}

static gboolean
can_keep_searching (const QfDisplayState *shown)
{
  return shown->solver.can_resume;
}

static void
hint (QfSection *section)
{
  qf_controller_hint (qf_section_get_controller (section));
}

static gboolean
can_hint (const QfDisplayState *shown)
{
  return shown->can_hint;
}

static void
restart (QfSection *section)
{
  qf_controller_restart (qf_section_get_controller (section));
}

static gboolean
can_restart (const QfDisplayState *shown)
{
  return shown->mode == QF_MODE_PLAY;
}

static const struct
{
  const char *name;
  void (*activate) (QfSection *section);
  gboolean (*is_enabled) (const QfDisplayState *shown); /* NULL if always enabled */
} commands[] = {
  { "draw", draw },
  { "draw-blank", draw_blank },
  { "save", qf_answer_save, qf_answer_can_be_written },
  { "copy", qf_answer_copy, qf_answer_can_be_written },
  { "copy-list", qf_answer_copy_list, qf_answer_can_be_listed },
  { "stop", stop, can_stop },
  { "keep-searching", keep_searching, can_keep_searching },
  { "hint", hint, can_hint },
  { "restart", restart, can_restart },
};

static void
qf_sidebar_attach (QfSection *section, QfController *controller)
{
  QfSidebar *self = QF_SIDEBAR (section);

  qf_section_set_controller (self->headline, controller);
  qf_section_set_controller (self->description, controller);
  qf_section_set_controller (self->choice_card, controller);
  qf_section_set_controller (self->legend, controller);
  qf_section_set_controller (self->answer_list, controller);
  qf_section_set_controller (self->design_section, controller);
  qf_section_set_controller (self->game_section, controller);
  qf_section_set_controller (self->steps, controller);
}

/* Scrolls to the top for a new headline, unless a control there is in use. */
static void
scroll_up_for_new_headline (QfSidebar *self, const QfScene *scene)
{
  if (scene == NULL || g_strcmp0 (scene->headline, self->last_headline) == 0)
    return;

  g_free (self->last_headline);
  self->last_headline = g_strdup (scene->headline);
  if (!self->anchored_to_end && gtk_widget_get_focus_child (self->sections) == NULL)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
scrolled_cb (QfSidebar *self, GtkAdjustment *adjustment)
{
  if (gtk_adjustment_get_upper (adjustment) == self->height)
    self->from_end = self->height - gtk_adjustment_get_value (adjustment);
}

static gboolean
is_pinned (QfSidebar *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self->answer_list)) == GTK_WIDGET (self->column);
}

static void
set_pinned (QfSidebar *self, gboolean pinned)
{
  g_autoptr (GtkWidget) list = g_object_ref (GTK_WIDGET (self->answer_list));
  g_autoptr (GtkWidget) headline = g_object_ref (GTK_WIDGET (self->headline));
  GtkBox *from = pinned ? self->page : self->column;
  GtkBox *to = pinned ? self->column : self->page;

  if (pinned == is_pinned (self))
    return;

  gtk_box_remove (from, headline);
  gtk_box_remove (from, list);
  gtk_box_prepend (to, headline);
  gtk_box_insert_child_after (to, list, pinned ? GTK_WIDGET (self->scroller) : self->sections);
  qf_answer_list_set_scrolls (QF_ANSWER_LIST (list), pinned);
  gtk_widget_set_size_request (self->sections, -1, pinned ? SECTIONS_HEIGHT : -1);
}

static gboolean
adapt_to_size_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QfSidebar *self = QF_SIDEBAR (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  set_pinned (self, gtk_widget_get_height (widget) >= MIN_HEIGHT_TO_PIN);
  self->height = gtk_adjustment_get_upper (adjustment);
  if (self->anchored_to_end)
    gtk_adjustment_set_value (adjustment, self->height - self->from_end);
  scrolled_cb (self, adjustment);
  return G_SOURCE_REMOVE;
}

/* Waits a frame, because widgets must not change during allocation. */
static void
page_resized_cb (QfSidebar *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), adapt_to_size_cb, NULL, NULL);
}

static void
update_anchor (QfSidebar *self, const QfDisplayState *shown)
{
  const QfContents *now = shown->contents;
  g_autoptr (QfContents) old = self->contents;

  self->contents = qf_contents_ref (now);
  if (old == NULL || old->problem != now->problem || old->answers != now->answers ||
      shown->mode != QF_MODE_DRAW || shown->explanation != NULL || is_pinned (self))
    self->anchored_to_end = FALSE;
  else if (old != now)
    self->anchored_to_end = old->view_options.shown != now->view_options.shown ||
                            old->view_options.best_index != now->view_options.best_index;
}

static void
qf_sidebar_update (QfSection *section, const QfDisplayState *shown)
{
  update_anchor (QF_SIDEBAR (section), shown);
  scroll_up_for_new_headline (QF_SIDEBAR (section), qf_display_state_get_scene (shown));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      GAction *action =
          g_action_map_lookup_action (QF_SIDEBAR (section)->actions, commands[i].name);

      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), commands[i].is_enabled == NULL ||
                                                                 commands[i].is_enabled (shown));
    }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The pinned parts must not raise the window's minimum height, since they are unpinned in a shorter
 * window. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  QfSidebar *self = QF_SIDEBAR (widget);

  gtk_widget_measure (GTK_WIDGET (self->column), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && is_pinned (self))
    *minimum = MIN (*minimum, UNPINNED_MIN_HEIGHT);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *column = GTK_WIDGET (QF_SIDEBAR (widget)->column);
  int minimum;

  gtk_widget_measure (column, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL, NULL);
  gtk_widget_allocate (column, width, MAX (height, minimum), -1, NULL);
}

static void
qf_sidebar_finalize (GObject *object)
{
  g_object_unref (QF_SIDEBAR (object)->actions);
  g_free (QF_SIDEBAR (object)->last_headline);
  g_clear_pointer (&QF_SIDEBAR (object)->contents, qf_contents_unref);

  G_OBJECT_CLASS (qf_sidebar_parent_class)->finalize (object);
}

static void
qf_sidebar_class_init (QfSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_sidebar_finalize;
  QF_SECTION_CLASS (klass)->attach = qf_sidebar_attach;
  QF_SECTION_CLASS (klass)->update = qf_sidebar_update;

  g_type_ensure (QF_TYPE_ANSWER_LIST);
  g_type_ensure (QF_TYPE_CHOICE_CARD);
  g_type_ensure (QF_TYPE_DESCRIPTION);
  g_type_ensure (QF_TYPE_DESIGN_SECTION);
  g_type_ensure (QF_TYPE_GAME_SECTION);
  g_type_ensure (QF_TYPE_LEGEND);
  g_type_ensure (QF_TYPE_STEPS);
  g_type_ensure (QF_TYPE_HEADLINE);

  gtk_widget_class_set_css_name (widget_class, "answersidebar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, headline);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, description);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, column);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, page);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, legend);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, answer_list);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, design_section);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, game_section);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, steps);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, choice_card);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, sections);
  gtk_widget_class_bind_template_child (widget_class, QfSidebar, scroller);
}

static void
qf_sidebar_init (QfSidebar *self)
{
  GtkAdjustment *adjustment;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));

  gtk_scrolled_window_set_max_content_height (self->scroller, SECTIONS_HEIGHT);
  adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  qf_follow (self, adjustment, "value-changed", scrolled_cb);
  qf_follow (self, adjustment, "changed", page_resized_cb);

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      qf_follow (self, action, "activate", commands[i].activate);
      g_action_map_add_action (self->actions, G_ACTION (action));
    }
}

GActionGroup *
qf_sidebar_get_actions (QfSidebar *self)
{
  return G_ACTION_GROUP (self->actions);
}
