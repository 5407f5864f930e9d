"""The colours, lettering and shapes that the board's picture and the charts share."""
