"""The field rules, from Segira: percentile tests, 8-hour shifts, Supply and Wear."""
