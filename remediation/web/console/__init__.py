"""The pages that people operate from, and who may see and act on them."""
