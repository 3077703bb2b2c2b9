"""Segira Desktop: a game master's offline table tool."""

__version__ = "0.1.0"
APP_NAME = "Segira Desktop"
