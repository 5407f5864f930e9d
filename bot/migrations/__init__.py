"""All that knows an older storage format.

`fields` rewrites one record as it is read, and `related` changes the records around it in the same
transaction. `scan` does, once at the start, what only a search of the store can find.
"""
