"""One count, shown as a page, as Markdown, as data or in a notebook. Nothing here concludes."""
