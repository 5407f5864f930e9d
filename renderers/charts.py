"""The pictures for /stats and /review."""

from renderers.review_chart import ReviewChart, render_review
from renderers.stats_chart import DayMark, StatsChart, render_stats

__all__ = ["DayMark", "ReviewChart", "StatsChart", "render_review", "render_stats"]
