"""The playable web page. Its markup, styles and scripts are the files beside this one."""
