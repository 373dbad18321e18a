"""The spaCy components, one to a file. `language` lists them in the order that they run."""
