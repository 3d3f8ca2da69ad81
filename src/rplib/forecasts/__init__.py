"""Methods over time and against each other: forecasts, histories, backtests and the leaderboard."""
