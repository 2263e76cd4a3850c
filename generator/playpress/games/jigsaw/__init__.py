"""The jigsaw: triangles or squares whose touching edges match."""
