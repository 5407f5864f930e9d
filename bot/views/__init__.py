"""Facts in, a `Reply` out. A view reads nothing from the store and changes nothing.

The views here serve a chat and the page alike. Where those differ they ask their `Viewer`, whose
two kinds are in `chat` and `page`, with the views that only one of them has.
"""
