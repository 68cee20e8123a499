"""Plain text, Markdown and HTML: files that are patched as text."""
