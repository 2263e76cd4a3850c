"""The drawings of DREBO: scenes in millimeters, which make.py puts on pages."""
