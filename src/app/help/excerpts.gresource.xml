<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/tilecade/Tilecade">
    <file>excerpts.txt</file>
  </gresource>
</gresources>
