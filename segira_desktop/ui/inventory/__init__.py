"""The Inventory & Wear tab."""
