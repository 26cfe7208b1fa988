"""Houses, towers and railway furniture, seen from the south with the sun in the west."""

from game.art.drawing import Drawing, put
from game.art.geometry import polygon, xy
from game.art.nature import BUSH, LIME


def house(
    width: float, length: float, height: float, roof: str, wall: str = "wall", *, turned: bool = False
) -> Drawing:
    """A gabled house. Its gable is `width` wide and faces left, or right if it is `turned`."""
    way = -1 if turned else 1
    across, along = complex(-width * way, -width * 0.26), complex(length * way, -length * 0.36)
    near = -(across + along) / 2
    up, rise = -height * 1j, -width * 0.6j
    eave, peak = near + up, near + up + across / 2 + rise
    low, far = eave + (eave - peak) * 0.2, peak + (eave + across - peak) * 1.2
    front, back = -along / length * 0.8, along * (1 + 0.8 / length)

    def opening(wall: complex, at: float, sill: float, wide: float, high: float) -> str:
        half, foot = wall / abs(wall) * wide / 2, near + wall * at - sill * 1j
        return polygon((foot - half, foot + half, foot + half - high * 1j, foot - half - high * 1j))

    gable = polygon((near, near + across, eave + across, peak, eave))
    side = polygon((near, near + along, eave + along, eave))
    bays = max(1, int(length // 4))
    sills = [1.7 + 4.4 * floor for floor in range(max(1, int(height // 4.8)))]
    panes = [opening(along, (bay + 0.5) / bays, sill, 2.2, 2.6) for bay in range(bays) for sill in sills]
    panes += [opening(across, 0.5, height + 0.4, 1.8, 1.8), opening(across, 0.5, 0, 2.8, 4.4)]
    stack = peak + along * 0.72
    slope = polygon((peak + front, peak + back, low + back, low + front))
    verge = polygon((peak + front + 0.9j, far + front + 0.6j, far - 0.9j, peak + back * 0.4 - 0.2j))
    gutter = polygon((low + front, low + back, low + back - 1.1j, low + front - 1.1j))
    size, drift = width + length, peak + (low - peak) * 0.6
    return f"""
        shadow O4.4 1.2 {size * 0.6:.1f} {size * 0.24:.1f}; glow O0 1 {size * 0.72:.1f} {size * 0.42:.1f}
        {wall} {gable}{side}R{xy(stack - 1.1 - 3.2j)} 2.2 4
        {roof} {slope}{verge}R{xy(stack - 1.4 - 3.8j)} 2.8 1.1
        snow {polygon((peak + front, peak + back, drift + back, drift + front))}
        shade {gable if turned else side}{gutter}; window {"".join(panes)}; flue M{xy(stack - 3.8j)}
    """


def tower(radius: float, height: float, wall: str, roof: str = "", spire: float = 0) -> Drawing:
    """A round tower, with a pointed `roof` or else with battlements."""
    r, h, e = radius, -height, radius + 1.4
    body = f"""
        shadow O{r * 0.5} .4 {r * 1.6} {r * 0.6}
        {wall} M{-r} {h}V0Q0 {r * 0.7} {r} 0V{h}
        shade M{r * 0.3} {h}V{r * 0.32}Q{r * 0.7} {r * 0.22} {r} 0V{h}
        window R-1.6 {h + 4} 2 3.2
    """
    if roof:
        return f"""{body}
            {roof} M0 {h - spire} {e} {h}Q0 {h + r * 0.9} {-e} {h}
            shade M0 {h - spire} {e} {h}Q{e * 0.7} {h + r * 0.3} {e * 0.3} {h + r * 0.42}
        """
    merlons = "".join(f"R{-e + index * e * 0.76:.1f} {h - 4} {e * 0.48:.1f} 3" for index in range(3))
    return f"{body}{wall} R{-e} {h - 1.6} {2 * e} 3.6{merlons}; shade R{-r} {h + 2} {2 * r} 1"


def manor(roof: str, wall: str) -> Drawing:
    """A square house under a hipped roof."""
    return f"""
        shadow O4.4 1.2 13 5; glow O0 1 15 9; {wall} M-9.6-.4-1 2.4 9.6-1.4V-9.4L-1-5.6-9.6-8.4
        {roof} M-11-8-2-16.4 2.4-17.6 11-9-1-4.6R-.4-19.6 2.4 3; snow M-7-11.6-2-16.4 2.4-17.6 7.4-12.6-1.4-10
        shade M-1 2.4 9.6-1.4V-8.4L11-9 2.4-17.6-2-16.4-1-4.6; flue M.8-19.6
        window M-7.6-5.6-5.6-5V-2.4L-7.6-3M-4.4-3.6-2.2-3V1.8L-4.4 1.2M1.4-3.4 3.4-4V-1.4L1.4-.8
            M5.6-5 7.6-5.6V-3L5.6-2.4
    """


HOUSES = (
    house(10, 11, 6.4, "roof"),
    house(10, 11, 6.4, "tile", turned=True),
    manor("roof", "ochre"),
    manor("slate", "wall"),
    house(9, 15, 6, "roof", turned=True),
    house(10, 9, 10, "plum", "ochre"),
    house(10, 14, 5.4, "thatch"),
    house(8, 8, 12, "tile", turned=True),
    put(house(8, 12, 6, "tile", "ochre"), 1, -2) + put(house(7, 6, 4.4, "tile", turned=True), -3, 2),
    put(house(9, 8, 9.6, "roof", turned=True), -2, -1) + put(house(6, 7, 4, "slate", "wood"), 5, 2),
    house(12, 13, 6, "plum", "wood", turned=True),
)
_PLOT = "garden M-8-5 4-8 9-1-3 2.4"
GARDENS = (
    f"{_PLOT}; bed M-6-4.4 3.4-6.8 4.2-5.6-5.2-3.2M-4.6-2.2 4.8-4.6 5.6-3.4-3.8-1M-3 0 6.2-2.4 7-1.2-2.4 1",
    _PLOT + put(LIME, 0, -2, 0.55),
    _PLOT + put(BUSH, -2, -3, 0.7) + put(BUSH, 3, -2, 0.7),
)

#: About their hub.
SAILS = """
    white M-2-2-13-13-9-17 0-6M2-2 13-13 17-9 6 0M2 2 13 13 9 17 0 6M-2 2-13 13-17 9-6 0
    wood:.6 M-2-2 0-6-9-17-13-13M2-2 6 0 17-9 13-13M2 2 0 6 9 17 13 13M-2 2-6 0-17 9-13 13
    trunk:1.1 M-13-13 13 13M13-13-13 13; dark O0 0 1.6
"""
BARRIER = """
    dark:3.2 M0-3 6-13.4; white:2.2 M0-3 6-13.4; red:2.2 M2-6.5 2.7-7.7M5.3-12.2 6-13.4
    dark R-1.6-4.4 3.2 5
"""
SIGNPOST = """
    shadow O1 0 4 1.4; trunk:1.7 M0 0V-15
    trunk:1.6 M-5-15H4L7-12.6 4-10.2H-5Z M5-8.4H-3.4L-6-6.4-3.4-4.4H5Z
    gold M-5-15H4L7-12.6 4-10.2H-5Z; wall M5-8.4H-3.4L-6-6.4-3.4-4.4H5Z
"""
BUFFER_STOP = (
    "shadow O1 1 7 2.4; dark:1.8 M-4 1V-4M4 1V-4; red R-6.5-7.4 13 4.4; white R-4.4-7.4 2 4.4R2.4-7.4 2 4.4"
)
PORTAL = """
    stone M-9.4 3V-6C-9.4-17 9.4-17 9.4-6V3H6V-5H-6V3; wall M-1.8-15.4H1.8L1.2-10H-1.2
    dark M-6.2 2V-5C-6.2-13 6.2-13 6.2-5V2Q0-1-6.2 2
"""


def mound(ink: str, top: Drawing) -> Drawing:
    """The hill that carries an area over a line."""
    return f"""
        {ink} M-24 2C-23-27 23-27 24 2C18 15-18 15-24 2; sun M-23.6-2C-20-24 10-25 13-14Q4 2-23.6-2
        shade M17-13Q23-7 24 2C18 15-18 15-24 2Q16 12 17-13{put(top, 0, -9)}
    """


def bunting(left: float, right: float, top: float) -> Drawing:
    """Pennants on a sagging string."""
    count = int((right - left) // 5)
    pennants = ""
    for index in range(count):
        along = (index + 0.5) / count
        x, y = left + (right - left) * along, top + 16 * along * (1 - along)
        pennants += (
            f"{('red', 'white', 'blue')[index % 3]} M{x - 2.2:.1f} {y:.1f}H{x + 2.2:.1f}L{x:.1f} {y + 5:.1f};"
        )
    return f"\ndark:.5 M{left} {top}Q{(left + right) / 2} {top + 8} {right} {top};{pennants}\n"


YARD = "yard O0-1 15 8.5\n"
