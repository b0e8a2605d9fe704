#include "qf-layout.h"

#include "qf-widgets.h"

#define DEFAULT_SIDEBAR_WIDTH 300
/* With less height than this, a narrow layout cannot show all of its parts. */
#define MIN_HEIGHT_FOR_ALL_PARTS 640
/* In the narrow arrangement, the sidebar shrinks first to leave the content this much height. */
#define MIN_CONTENT_HEIGHT 250
/* Fractions of the height below the header: for the sidebar or the panel alone, for a short sidebar
 * alone, and for each of the two when both are there. */
#define SHARE_ALONE 0.4
#define SHARE_SHORT 0.3
#define SHARE_EACH 0.28
/* The fraction of the width in full screen, where the sidebar has larger text. */
#define FULLSCREEN_SIDEBAR_SHARE 0.33

typedef enum
{
  HEADER,
  CONTENT,
  SIDEBAR,
  PANEL,
  N_PARTS
} Part;

struct _QfLayout
{
  GtkWidget parent_instance;

  GtkWidget *parts[N_PARTS];
  int sidebar_width;
  gboolean narrow;
  gboolean crowded;
  gboolean short_sidebar;
  guint rearrange_tick;
};

enum
{
  PROP_NARROW = 1,
  PROP_CROWDED,
  PROP_SIDEBAR_WIDTH,
  N_PROPS
};

static const char *const part_names[] = { "header", "content", "sidebar", "panel" };
static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void qf_layout_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QfLayout, qf_layout, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, qf_layout_buildable_init))

static gboolean
has (QfLayout *self, Part part)
{
  return self->parts[part] != NULL && gtk_widget_get_visible (self->parts[part]);
}

static GtkRequestedSize
measure_part (QfLayout *self, Part part, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  if (!has (self, part))
    return size;

  if (for_size >= 0)
    for_size = MAX (for_size, measure_part (self, part, !orientation, -1).minimum_size);
  gtk_widget_measure (self->parts[part], orientation, for_size, &size.minimum_size,
                      &size.natural_size, NULL, NULL);
  return size;
}

static int
get_min_width (QfLayout *self, Part part)
{
  return measure_part (self, part, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
}

static int
get_min_height (QfLayout *self, Part part, int width)
{
  return measure_part (self, part, GTK_ORIENTATION_VERTICAL, width).minimum_size;
}

/* Larger text needs more room. */
static int
scale_by_text (QfLayout *self, int length)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);
  return MAX (length, (int) (length * (dpi / (96.0 * PANGO_SCALE))));
}

static int
get_sidebar_width (QfLayout *self)
{
  GtkWindow *window = qf_widget_get_window (GTK_WIDGET (self));
  int width = scale_by_text (self, self->sidebar_width);

  if (!has (self, SIDEBAR))
    return 0;
  if (window != NULL && gtk_window_is_fullscreen (window))
    width =
        MAX (width, (int) (gtk_widget_get_width (GTK_WIDGET (self)) * FULLSCREEN_SIDEBAR_SHARE));
  return MAX (width, get_min_width (self, SIDEBAR));
}

static void
measure_width (QfLayout *self, int *minimum, int *natural)
{
  for (Part part = 0; part < N_PARTS; part++)
    {
      GtkRequestedSize size = measure_part (self, part, GTK_ORIENTATION_HORIZONTAL, -1);

      *minimum = MAX (*minimum, size.minimum_size);
      *natural =
          MAX (*natural, size.natural_size + (part == CONTENT ? get_sidebar_width (self) : 0));
    }
  /* The parts need less width after the switch to the narrow arrangement. */
  if (!self->narrow)
    *minimum = MIN (*minimum, QF_LEAST_WIDTH);
}

static void
measure_height (QfLayout *self, int *minimum, int *natural)
{
  GtkRequestedSize sizes[N_PARTS];

  for (Part part = 0; part < N_PARTS; part++)
    sizes[part] = measure_part (self, part, GTK_ORIENTATION_VERTICAL, -1);

  *minimum = sizes[HEADER].minimum_size + sizes[PANEL].minimum_size +
             (self->narrow && !has (self, PANEL)
                  ? sizes[CONTENT].minimum_size + sizes[SIDEBAR].minimum_size
                  : MAX (sizes[CONTENT].minimum_size, sizes[SIDEBAR].minimum_size));
  *natural = MAX (*minimum, sizes[HEADER].natural_size + sizes[PANEL].natural_size +
                                MAX (sizes[CONTENT].natural_size, sizes[SIDEBAR].natural_size));
}

static void
qf_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    measure_width (QF_LAYOUT (widget), minimum, natural);
  else
    measure_height (QF_LAYOUT (widget), minimum, natural);
}

static void
set_flag (QfLayout *self, gboolean *flag, gboolean value, int property)
{
  if (*flag == value)
    return;

  *flag = value;
  qf_widget_set_css_class (GTK_WIDGET (self), properties[property]->name, value);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Compares with fixed lengths, because the sizes of the parts depend on the arrangement. */
static gboolean
needs_narrow (QfLayout *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) <
         scale_by_text (self, QF_LEAST_WIDTH + self->sidebar_width);
}

static gboolean
needs_crowded (QfLayout *self)
{
  return needs_narrow (self) && has (self, PANEL) &&
         gtk_widget_get_height (GTK_WIDGET (self)) < scale_by_text (self, MIN_HEIGHT_FOR_ALL_PARTS);
}

static gboolean
rearrange_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QfLayout *self = QF_LAYOUT (widget);

  self->rearrange_tick = 0;
  set_flag (self, &self->narrow, needs_narrow (self), PROP_NARROW);
  set_flag (self, &self->crowded, needs_crowded (self), PROP_CROWDED);
  if (self->parts[SIDEBAR] != NULL)
    gtk_widget_set_child_visible (self->parts[SIDEBAR], !self->crowded);
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

static void
place (QfLayout *self, Part part, GtkAllocation box)
{
  if (!has (self, part))
    return;

  box.width = MAX (box.width, get_min_width (self, part));
  box.height = MAX (box.height, get_min_height (self, part, box.width));
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (GTK_WIDGET (self)) - box.x - box.width;
  gtk_widget_size_allocate (self->parts[part], &box, -1);
}

/* Gives @part up to @wanted pixels at the bottom of @room, but leaves @kept pixels above it. */
static void
place_at_bottom (QfLayout *self, Part part, GtkAllocation *room, int wanted, int kept)
{
  int height;

  if (!has (self, part))
    return;

  height = MAX (MIN (wanted, room->height - kept), get_min_height (self, part, room->width));
  room->height -= height;
  place (self, part, (GtkAllocation){ 0, room->y + room->height, room->width, height });
}

static double
get_share (QfLayout *self, gboolean stacked)
{
  if (stacked && has (self, PANEL))
    return SHARE_EACH;
  return stacked && self->short_sidebar ? SHARE_SHORT : SHARE_ALONE;
}

static void
qf_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QfLayout *self = QF_LAYOUT (widget);
  GtkAllocation room;
  gboolean stacked;
  int top, share, kept;

  /* The handlers of "narrow" and "crowded" show and hide widgets, which is not allowed during
   * allocation. So the arrangement changes at the start of the next frame. */
  if (self->rearrange_tick == 0 &&
      (self->narrow != needs_narrow (self) || self->crowded != needs_crowded (self)))
    self->rearrange_tick = gtk_widget_add_tick_callback (widget, rearrange_cb, NULL, NULL);

  top = get_min_height (self, HEADER, width);
  place (self, HEADER, (GtkAllocation){ 0, 0, width, top });

  room = (GtkAllocation){ 0, top, width, height - top };
  stacked = self->narrow && !self->crowded && has (self, SIDEBAR);
  share = (int) (room.height * get_share (self, stacked));
  kept = get_min_height (self, CONTENT, width);
  if (!has (self, PANEL))
    kept = MAX (kept, MIN_CONTENT_HEIGHT);
  place_at_bottom (self, PANEL, &room, share,
                   kept + (stacked ? get_min_height (self, SIDEBAR, width) : 0));
  if (stacked)
    place_at_bottom (self, SIDEBAR, &room, share, kept);
  else if (!self->narrow)
    {
      room.width -= get_sidebar_width (self);
      place (self, SIDEBAR, (GtkAllocation){ room.width, top, width - room.width, room.height });
    }
  place (self, CONTENT, room);
}

static void
qf_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QfLayout *self = QF_LAYOUT (object);

  if (id == PROP_SIDEBAR_WIDTH)
    g_value_set_int (value, self->sidebar_width);
  else
    g_value_set_boolean (value, id == PROP_NARROW ? self->narrow : self->crowded);
}

static void
qf_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QF_LAYOUT (object)->sidebar_width = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
qf_layout_dispose (GObject *object)
{
  for (Part part = 0; part < N_PARTS; part++)
    g_clear_pointer (&QF_LAYOUT (object)->parts[part], gtk_widget_unparent);

  G_OBJECT_CLASS (qf_layout_parent_class)->dispose (object);
}

static void
qf_layout_class_init (QfLayoutClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qf_layout_get_property;
  object_class->set_property = qf_layout_set_property;
  object_class->dispose = qf_layout_dispose;
  widget_class->measure = qf_layout_measure;
  widget_class->size_allocate = qf_layout_size_allocate;

  properties[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_CROWDED] = g_param_spec_boolean ("crowded", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SIDEBAR_WIDTH] =
      g_param_spec_int ("sidebar-width", NULL, NULL, 0, G_MAXSHORT, DEFAULT_SIDEBAR_WIDTH,
                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "layout");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
qf_layout_init (QfLayout *self)
{
  self->sidebar_width = DEFAULT_SIDEBAR_WIDTH;
}

static void
qf_layout_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  for (Part part = 0; part < N_PARTS; part++)
    if (g_strcmp0 (type, part_names[part]) == 0)
      {
        g_autofree char *style = g_strconcat ("layout-", type, NULL);

        QF_LAYOUT (buildable)->parts[part] = GTK_WIDGET (child);
        gtk_widget_add_css_class (GTK_WIDGET (child), style);
        gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (buildable));
        return;
      }
  parent_buildable->add_child (buildable, builder, child, type);
}

static void
qf_layout_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = qf_layout_add_child;
}

gboolean
qf_layout_is_narrow (QfLayout *self)
{
  return self->narrow;
}

gboolean
qf_layout_is_crowded (QfLayout *self)
{
  return self->crowded;
}

void
qf_layout_set_short_sidebar (QfLayout *self, gboolean short_sidebar)
{
  if (short_sidebar == self->short_sidebar)
    return;

  self->short_sidebar = short_sidebar;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
