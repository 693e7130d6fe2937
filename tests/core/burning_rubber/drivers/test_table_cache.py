import numpy as np

from core.burning_rubber.drivers.maps.table_cache import TableCache


def test_it_forgets_the_table_used_longest_ago_once_memory_runs_out():
    cache = TableCache(lambda size: np.zeros(size, np.uint8), 100)
    first = cache(40)
    second = cache(50)
    assert cache(40) is first
    cache(30)
    assert cache.nbytes == 70
    assert cache(40) is first
    assert cache(50) is not second


def test_a_table_over_the_limit_is_kept_until_the_next():
    cache = TableCache(lambda size: np.zeros(size, np.uint8), 100)
    assert cache(200) is cache(200)
    cache(10)
    assert cache.nbytes == 10
