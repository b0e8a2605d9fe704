<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/Quadflip">
    <file>css/window.css</file>
    <file>qf-header.ui</file>
    <file>qf-new-dialog.ui</file>
    <file alias="gtk/help-overlay.ui">qf-shortcuts.ui</file>
    <file>qf-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
