"""The window, and what all of its screens share: documents, navigation, help and background jobs."""
