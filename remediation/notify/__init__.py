"""Announcing: which findings are news, their cards, and the outbox that sends them."""
