"""Foundry VTT's Blades in the Dark documents."""
