<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/Quadflip">
    <file preprocess="xml-stripblanks">qf-test-dialog.ui</file>
  </gresource>
</gresources>
