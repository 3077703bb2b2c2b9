"""A second window for the players, drawn from their view of the campaign alone."""
