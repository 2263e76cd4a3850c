"""Any source in, drawn faces out: sets, lessons, lists, pictures and words."""
