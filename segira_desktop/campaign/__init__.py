"""An open campaign: it runs a rule, commits the outcome, undoes, and tells what happened."""
