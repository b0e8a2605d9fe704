#include "qf-settings.h"

/* Takes ownership of @parent, and returns a source that looks in @folder first, if that holds any
 * schemas. */
static GSettingsSchemaSource *
prefer_folder (GSettingsSchemaSource *parent, const char *folder)
{
  GSettingsSchemaSource *source =
      g_settings_schema_source_new_from_directory (folder, parent, FALSE, NULL);

  if (source == NULL)
    return parent;

  g_clear_pointer (&parent, g_settings_schema_source_unref);
  return source;
}

/* In a build folder the schema is beside the program. In an installation it is under the prefix,
 * which may not be in XDG_DATA_DIRS. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *beside = g_path_get_dirname (program != NULL ? program : ".");
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = NULL;

  if (source != NULL)
    g_settings_schema_source_ref (source);
  source = prefer_folder (prefer_folder (source, QF_SCHEMA_DIR), beside);
  if (source != NULL)
    {
      schema = g_settings_schema_source_lookup (source, QF_APP_ID, TRUE);
      g_settings_schema_source_unref (source);
    }
  return schema;
}

GSettings *
qf_settings_new (void)
{
  static GSettingsSchema *schema;

  if (schema == NULL)
    schema = find_schema ();
  if (schema == NULL)
    g_error ("The settings schema is missing: run glib-compile-schemas on %s", QF_SCHEMA_DIR);
  return g_settings_new_full (schema, NULL, NULL);
}
