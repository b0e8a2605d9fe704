#pragma once

#include <gio/gio.h>

/* Files in the test's own cache folder, which is empty and is removed afterwards. The test program
 * calls qf_test_use_own_home() first. */

/* With NULL @contents, the file is only named. */
GFile *qf_test_file (const char *name, const char *contents);
/* A grey picture, which has to be imported. */
GFile *qf_test_photo (const char *name);
void qf_test_assert_file (GFile *file, const char *contents);

/* The number of folders of unsaved work that have been written whole. */
guint qf_test_count_recovery_copies (void);
