"""One module for each seating and each goal. `seating` and `goal` say what they are asked."""
