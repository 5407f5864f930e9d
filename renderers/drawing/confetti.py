"""Stars, scraps and pips, scattered behind a win and behind a day's invitation."""

from math import cos, sin, tau
from random import Random

from core.cards import Suit
from renderers.drawing.palette import GOLD, PAPER, RED, SKY
from renderers.drawing.shapes import pip, placed, star
from renderers.drawing.sketch import Sketch


def draw_confetti(sketch: Sketch, scatter: Random) -> None:
    for column in range(12):
        for row in range(7):
            at = (column * 65 + scatter.uniform(18, 66), row * 68 + scatter.uniform(16, 66))
            colour = scatter.choice((GOLD, GOLD, PAPER, SKY, RED))
            turn = scatter.uniform(0, tau)
            scrap = [(cos(turn + corner), sin(turn + corner)) for corner in (0, 0.9, 3.14, 4.04)]
            shapes = (star(at, 11), placed(scrap, at, 9), pip(scatter.choice(list(Suit)), at, 17))
            sketch.shape(scatter.choice(shapes), colour)
