"""GTPyhop, without the banner that it prints on import."""

import os

os.environ["GTPYHOP_QUIET"] = "true"
import gtpyhop

__all__ = ["gtpyhop"]
