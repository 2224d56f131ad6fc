"""Seeded, smooth randomness in two dimensions."""

import numpy as np

from fields import Field, as_field, mix, rotate

LATTICE_SIZE = 256
OCTAVE_TURN_DEGREES = 37  # Turning each octave hides the square lattice.
OCTAVE_SHIFT = 17.3  # Shifting each octave keeps them from all being zero at the origin.


def _fade(fraction: Field) -> Field:
    """Perlin's easing curve, which leaves no crease at a cell's border."""
    return fraction * fraction * fraction * (fraction * (fraction * 6 - 15) + 10)


class Noise:
    """One endless random landscape, with hills about one unit apart."""

    def __init__(self, random: np.random.Generator) -> None:
        angles = random.uniform(0, 2 * np.pi, LATTICE_SIZE * LATTICE_SIZE)
        self._slope_x = as_field(np.cos(angles))
        self._slope_y = as_field(np.sin(angles))

    def smooth(self, x: Field, y: Field) -> Field:
        """Return gradient noise, between -0.7 and 0.7."""
        left, top = np.floor(x), np.floor(y)
        across, down = x - left, y - top
        column, row = left.astype(np.int32), top.astype(np.int32)

        def corner(right: int, below: int) -> Field:
            index = (row + below) % LATTICE_SIZE * LATTICE_SIZE + (column + right) % LATTICE_SIZE
            return as_field(
                self._slope_x[index] * (across - right) + self._slope_y[index] * (down - below)
            )

        blend = _fade(across)
        upper = mix(corner(0, 0), corner(1, 0), blend)
        lower = mix(corner(0, 1), corner(1, 1), blend)
        return mix(upper, lower, _fade(down))

    def fractal(self, x: Field, y: Field, octaves: int, roughness: float = 0.55) -> Field:
        """Sum octaves, each twice as fine as the last and `roughness` times as strong."""
        total = np.zeros_like(x)
        for octave in range(octaves):
            x, y = rotate(x + OCTAVE_SHIFT, y, OCTAVE_TURN_DEGREES)
            total += self.smooth(x * 2**octave, y * 2**octave) * roughness**octave
        return total

    def warp(self, x: Field, y: Field, strength: float, octaves: int) -> tuple[Field, Field]:
        """Push points about, so that whatever is drawn at them looks stirred."""
        return (
            x + strength * self.fractal(x, y, octaves),
            y + strength * self.fractal(y + OCTAVE_SHIFT, x, octaves),
        )


def grain(
    random: np.random.Generator,
    shape: tuple[int, ...],
    size: float,
    smoothness: float = 1.9,
    stretch: float = 1,
) -> Field:
    """Return fractal noise that tiles both ways, with a standard deviation of 1.

    Its largest features are about `size` pixels tall, and `stretch` times as wide.
    """
    rows, columns = shape
    down, across = np.fft.fftfreq(rows, d=1), np.fft.rfftfreq(columns, d=1)
    frequency = np.hypot(down[:, None], across * stretch) * size
    strength = frequency / (0.4 + frequency**2)**((smoothness + 1) / 2)
    waves = np.fft.rfft2(random.standard_normal(shape)) * strength
    values = as_field(np.fft.irfft2(waves, s=shape))
    return values / float(values.std())


def cells(x: Field, y: Field, centres: Field) -> tuple[Field, Field]:
    """Return which centre each point is nearest to, and roughly how far it is from a border."""
    nearest, second = np.full_like(x, np.inf), np.full_like(x, np.inf)
    owner = np.zeros_like(x)
    for index, (centre_x, centre_y) in enumerate(centres):
        square = (x - centre_x)**2 + (y - centre_y)**2
        owner[square < nearest] = index
        second = np.minimum(second, np.maximum(square, nearest))
        nearest = np.minimum(nearest, square)
    return owner, as_field(np.sqrt(second) - np.sqrt(nearest)) / 2
