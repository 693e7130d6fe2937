"""One reader for each format. A reader chooses nothing: it hands over every line, with its labels."""
