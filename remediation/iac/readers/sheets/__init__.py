"""Rules as people keep them by hand: in CSV, and in YAML lists whose keys are such headings."""
