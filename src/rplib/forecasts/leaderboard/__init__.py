"""Methods side by side: `tallies` from cards or a backtest, then `boards` of estimates."""
