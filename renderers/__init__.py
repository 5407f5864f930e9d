"""A board in; a picture, monospace text or sentences out. Every function is pure."""
