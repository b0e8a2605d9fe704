<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quadflip/judge">
    <file>supervisor-image</file>
  </gresource>
</gresources>
