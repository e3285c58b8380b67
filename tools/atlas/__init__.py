"""Bakes registry packages into the files under resources/atlas/."""
