"""Articles and pages, written in Markdown and served as HTML."""
