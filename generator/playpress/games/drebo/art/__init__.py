"""The drawings of DREBO: scenes in millimeters, which kit.py puts on pages."""
