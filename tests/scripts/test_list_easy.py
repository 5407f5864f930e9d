from pathlib import Path

import pytest

from core import easy
from scripts.list_easy import choose, shortlist, source


def test_the_list_is_as_the_script_writes_it():
    assert Path(easy.__file__).read_text(encoding="utf-8") == source(easy.EASY_DEALS)


def test_listed_deals_are_chosen_again_and_a_lost_one_is_not():
    sample = list(easy.EASY_DEALS[::200])
    assert choose([146692, *sample], len(sample)) == sample
    assert shortlist([146692, sample[0]], 2) == sample[:1]


def test_too_few_deals_stop_the_script():
    with pytest.raises(SystemExit, match="nothing was written"):
        choose([146692], 1)
