"""What play and replay both show: the table, its animations, the panel and the log."""
