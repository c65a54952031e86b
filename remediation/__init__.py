"""Rulekeeper undoes wipes and never undoes decisions. docs/architecture.md is the map."""
