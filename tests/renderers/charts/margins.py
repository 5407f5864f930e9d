from tests.renderers.samples import colours


def has_clear_margins(image):
    edges = (0, image.width - 4)
    return all(len(colours(image.crop((x, 64, x + 4, image.height)))) == 1 for x in edges)
