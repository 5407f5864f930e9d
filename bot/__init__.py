"""The chat bot: commands, the adapters that deliver them, and the store behind them."""
