"""The routes: the unversioned ones, those for one text, and those for documents."""
