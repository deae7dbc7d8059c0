"""Our placeholders and blocks in another site: an extension of Python-Markdown that knows its way around MkDocs."""
