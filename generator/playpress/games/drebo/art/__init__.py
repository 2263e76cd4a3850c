"""The drawings of DREBO: scenes in millimeters, which jobs.drebo puts on pages."""
