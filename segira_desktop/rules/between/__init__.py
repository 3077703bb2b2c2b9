"""The between-session rules: d6 checks, activities, Favors, coin and wealth."""
