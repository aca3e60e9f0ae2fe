"""Tabulates the connected P3-game on grids and tori, and finds the periods."""

import libcgt as cgt

for family, least in ("grid", 2), ("torus", 3):
    corner, sizes = range(least, 14), range(least, 41)
    print(cgt.table("connected-p3", family + ":{m}x{n}", m=corner, n=corner))
    table = cgt.table("connected-p3", family + ":{m}x{n}", m=sizes, n=sizes)
    for side in table.parameters:
        found = table.period(side)
        print(f"{family}: period {found.period} in {side} from {found.start}, "
              f"observed up to {found.end}")
