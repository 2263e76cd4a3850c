"""Users' pictures, lists and deck files."""
