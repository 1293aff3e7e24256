"""The Writer: a model drafts, rewrites and reviews articles, and an editor decides."""
