#pragma once

/* The known faults of GTK that no user would notice, but that would fail a test. The program has no
 * code for them. This makes the tests avoid the leaks and ignore the messages. Call it once, after
 * GTK has started. */
void tolerate_toolkit_faults (void);
/* Call at the start of each test that can meet a known critical message, since GLib resets this. */
void tolerate_toolkit_criticals (void);
