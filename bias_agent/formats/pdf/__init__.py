"""PDF: from the letters on a page to paragraphs, and from findings back to highlights."""
