"""Facts in, a `Reply` out. A view reads nothing from the store and changes nothing."""
