"""The Clocks tab."""
