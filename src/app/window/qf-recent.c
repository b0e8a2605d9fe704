#include "qf-recent.h"

#include "qf-widgets.h"

#define MAX_NAME_LENGTH 20
#define MAX_FOLDER_LENGTH 12

static void
rewrite (GSettings *settings, GFile *file, gboolean put_first)
{
  g_auto (GStrv) old = g_settings_get_strv (settings, QF_RECENT_KEY);
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[QF_RECENT_MAX + 1];
  int n = 0;

  if (put_first)
    uris[n++] = uri;
  for (int i = 0; old[i] != NULL && n < QF_RECENT_MAX; i++)
    if (!g_str_equal (old[i], uri))
      uris[n++] = old[i];
  uris[n] = NULL;
  g_settings_set_strv (settings, QF_RECENT_KEY, uris);
}

void
qf_recent_add (GSettings *settings, GFile *file)
{
  GtkSettings *desktop = gtk_settings_get_default ();
  gboolean keeps_history = TRUE;

  if (desktop != NULL)
    g_object_get (desktop, "gtk-recent-files-enabled", &keeps_history, NULL);
  if (keeps_history)
    rewrite (settings, file, TRUE);
}

void
qf_recent_remove (GSettings *settings, GFile *file)
{
  rewrite (settings, file, FALSE);
}

void
qf_recent_describe (const char *uri, char **name, char **folder)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : g_strdup (uri);
  g_autofree char *parent = g_path_get_dirname (path);

  *name = g_filename_display_basename (path);
  *folder = g_filename_display_basename (parent);
}

static char *
make_label (const char *uri)
{
  g_autofree char *name = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  qf_recent_describe (uri, &name, &folder);
  first = qf_make_menu_label (name, MAX_NAME_LENGTH);
  second = qf_make_menu_label (folder, MAX_FOLDER_LENGTH);
  return g_strconcat (first, " — ", second, NULL);
}

void
qf_recent_fill_menu (GSettings *settings, GMenu *menu, const char *action)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, QF_RECENT_KEY);

  g_menu_remove_all (menu);
  for (int i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *label = make_label (uris[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, action, "s", uris[i]);
      g_menu_append_item (menu, item);
    }
}
