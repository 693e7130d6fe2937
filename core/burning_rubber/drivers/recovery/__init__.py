"""Getting a slow or stopped car going again."""
