"""Shared set-up for every test."""
