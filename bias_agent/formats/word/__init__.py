"""DOCX: read every story, and write tracked changes with comments."""
