"""Who appears in a book, who acts and who cooks; and which items could be recast to even that out."""
