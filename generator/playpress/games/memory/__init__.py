"""Memory: pairs to turn up."""
