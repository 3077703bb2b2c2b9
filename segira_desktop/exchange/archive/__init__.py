"""The whole campaign as JSON."""
