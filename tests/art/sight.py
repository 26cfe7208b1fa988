"""How colours look to different eyes."""

#: In linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
}


def luminance(colour, eyes="usual"):
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    red, green, blue = (sum(a * b for a, b in zip(row, linear, strict=True)) for row in EYES[eyes])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b, eyes="usual"):
    low, high = sorted((luminance(a, eyes), luminance(b, eyes)))
    return (high + 0.05) / (low + 0.05)
