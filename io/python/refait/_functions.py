"""A function for each request. `tools/write_stubs.py` writes their types."""

from . import _classes
from ._running import batching, exporting, reporting, tracking

odds = reporting("odds", _classes.Odds)
prison = reporting("prison", _classes.Prison)
compare = reporting("compare", _classes.Comparison)
urn = reporting("urn", _classes.Urn)
replay = reporting("replay", _classes.Replay)
removal = reporting("removal", _classes.Removal)
simulate = reporting("simulate", _classes.Simulation)
series = reporting("series", _classes.Series)
memoir = reporting("memoir", _classes.Memoir)
audit = reporting("audit", _classes.Audit)
check = reporting("check", _classes.Check)
table_build = reporting("table build", _classes.TableInfo)
table_info = reporting("table info", _classes.TableInfo)
table_verify = reporting("table verify", _classes.TableInfo)
table_merge = reporting("table merge", _classes.TableInfo)
cache_info = reporting("cache info", _classes.CacheInfo)
cache_verify = reporting("cache verify", _classes.CacheInfo)
cache_clear = reporting("cache clear", _classes.CacheInfo)
track = tracking()
batch = batching(_classes.Odds)
table_export = exporting()
