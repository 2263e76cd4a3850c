"""The validator. It shares no method with what it checks."""
