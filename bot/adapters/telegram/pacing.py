"""How fast Telegram lets a bot speak."""

from bot.flood import FloodLimit

DIRECT = FloodLimit(burst=3, per_second=1)
#: Never over 20 in a minute, burst included. Spending all 20 at once would leave a long silence.
GROUP = FloodLimit(burst=3, per_second=1 / 3.5)
#: Across all chats, for what nobody asked for.
BROADCAST = FloodLimit(burst=1, per_second=30)
