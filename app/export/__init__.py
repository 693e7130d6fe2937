"""Page sizes and file formats: PNG, SVG and PDF. Each screen hands over a `Drawing` of its own content."""
