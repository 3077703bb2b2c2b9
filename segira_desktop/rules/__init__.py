"""The rules core: immutable records, and pure functions over them. No Qt, database or files."""
