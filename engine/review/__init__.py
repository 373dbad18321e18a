"""One self-contained page on which a person reads the engine's answers, corrects them and downloads labels."""
