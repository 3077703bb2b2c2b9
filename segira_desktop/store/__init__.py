"""The campaign file: SQLite through peewee. Only `campaign` imports this."""
