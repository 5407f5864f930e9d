"""The pictures for /stats, /review and a group's daily message."""

from renderers.day_chart import MOST_RUNNERS, DayChart, Runner, render_day
from renderers.result_marks import DayMark
from renderers.review_chart import ReviewChart, render_review
from renderers.stats_chart import RecentGame, StatsChart, render_stats

__all__ = [
    "MOST_RUNNERS",
    "DayChart",
    "DayMark",
    "RecentGame",
    "ReviewChart",
    "Runner",
    "StatsChart",
    "render_day",
    "render_review",
    "render_stats",
]
