from bot.store.base import StoredValue


def replay(items):
    """A dump as a dict: values by key, and scores by ranking and member."""
    state = {}
    for item in items:
        if isinstance(item, StoredValue):
            state[item.key] = item.value
        else:
            state[item.ranking, item.member] = item.score
    return {name: value for name, value in state.items() if value is not None}


async def contents(store):
    return replay([item async for item in store.dump()])
