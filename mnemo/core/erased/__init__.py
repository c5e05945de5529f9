"""Recognising erased people and text without keeping them."""
