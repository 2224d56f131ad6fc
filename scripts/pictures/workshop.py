"""Builds plates, pipes, trusses, lamps and rocks into a relief."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from colour import rgb
from fields import Field, Point, as_field, rotate
from relief import DETAIL, VOID, Relief

Box = tuple[float, float, float, float]  # The least u and v, then the greatest.
Form = Callable[[Field, Field], Field]  # The height at each u and v, or NaN outside the shape.

PANEL_SHEET = 512  # In samples.
PANEL_TONES = (0.68, 1.14)
SEAM_TONE = 0.42
PANEL_RELIEF = 0.9
SCORCH = 0.3  # The brightness of a torn edge.
ROCK_FACETS = 26


@dataclass(frozen=True)
class Material:
    """What a surface is made of."""

    colour: str
    panel_size: float = 0  # 1 makes panels about 15 pixels long, and 0 makes none.
    glow: float = 0


PLATE = Material("#b4b4b4", panel_size=1)
ARMOUR = Material("#c8c8c8", panel_size=1.7)
MACHINERY = Material("#606060", panel_size=0.45)
STEEL = Material("#b0b0b0")
IRON = Material("#686868")
PITCH = Material("#202020")
AMBER_LAMP = Material("#ff9020", glow=0.8)
BLUE_LAMP = Material("#30b4ff", glow=0.7)


@cache
def _panels() -> Field:
    """Return the brightness of a sheet that is cut into unequal panels."""
    random = np.random.default_rng(0)
    sheet = np.ones((PANEL_SHEET, PANEL_SHEET), dtype=np.float32)

    def cut(part: Field) -> None:
        if part.shape[0] * 1.6 > part.shape[1]:
            halves = np.split(part, [int(part.shape[0] * random.uniform(0.35, 0.65))], axis=0)
        else:
            halves = np.split(part, [int(part.shape[1] * random.uniform(0.35, 0.65))], axis=1)
        for half in halves:
            if half.size > random.uniform(300, 2200):
                cut(half)
                continue
            half[:] = random.uniform(*PANEL_TONES)
            if random.random() < 0.14:
                half[4:-4, 4:-4:3] = SEAM_TONE  # A vent.
            half[0] = half[:, 0] = SEAM_TONE

    cut(sheet)
    return sheet


def _within(inside: Field, height: Field) -> Field:
    return as_field(np.where(inside >= 0, height, np.nan))


def _arch(radius: float, distance: Field) -> Field:
    """Return the height of a semicircle."""
    square = radius * radius - distance * distance
    return _within(square, np.sqrt(np.abs(square)))


@dataclass(frozen=True)
class Site:
    """A place in a relief, with its own axes u and v, from which parts are measured."""

    relief: Relief
    random: np.random.Generator
    x: float = 0
    y: float = 0
    z: float = 0
    degrees: float = 0  # Clockwise.
    scale: float = 1
    flip: int = 1  # -1 mirrors v.
    stencil: Field | None = None  # Parts are cut away where it is negative, and scorched below 1.

    def at(self, u: float, v: float, z: float = 0, degrees: float = 0, scale: float = 1) -> "Site":
        """Return a site measured from this one."""
        x, y = self._to_picture(as_field(u), as_field(v))
        return replace(self, x=float(x), y=float(y), z=self.z + z * self.scale,
                       degrees=self.degrees + degrees * self.flip, scale=self.scale * scale)

    def sides(self) -> tuple["Site", "Site"]:
        """Return this site and its mirror image."""
        return self, replace(self, flip=-self.flip)

    def torn(self, stencil: Field) -> "Site":
        return replace(self, stencil=stencil)

    def grid(self) -> tuple[Field, Field]:
        """Return the u and v of every sample in the relief."""
        rows, columns = self.relief.shape
        return self._from_samples(as_field(np.arange(columns)), as_field(np.arange(rows)))

    def solid(self, box: Box, form: Form, material: Material, thickness: float = -VOID) -> None:
        """Add any shape that lies within `box`, wherever it is nearer than what is there."""
        relief = self.relief
        x, y = self._to_picture(as_field(box)[[0, 0, 2, 2]], as_field(box)[[1, 3, 1, 3]])
        rows, columns = (
            np.arange(math.floor(along.min() * DETAIL), math.ceil(along.max() * DETAIL))
            for along in (y, x)
        )
        if not relief.tiled:
            rows = rows[(rows >= 0) & (rows < relief.shape[0])]
            columns = columns[(columns >= 0) & (columns < relief.shape[1])]
        u, v = self._from_samples(as_field(columns), as_field(rows))
        top = self.z + form(u, v) * self.scale
        inside = np.nonzero(np.isfinite(top))
        row, column = rows[inside[0]] % relief.shape[0], columns[inside[1]] % relief.shape[1]
        top, tone = top[inside], self._panelling(u[inside], v[inside], material)
        top += PANEL_RELIEF * (tone - 1)
        shown = top > relief.top[row, column]
        if self.stencil is not None:
            shown &= self.stencil[row, column] > 0
            tone *= np.minimum(SCORCH + self.stencil[row, column], 1)
        where = row[shown], column[shown]
        relief.top[where] = top[shown]
        relief.thickness[where] = thickness * self.scale
        relief.albedo[where] = tone[shown, None] * rgb(material.colour)
        relief.glow[where] = material.glow * rgb(material.colour)

    def slab(self, corners: Sequence[Point], z: float, material: Material,
             bevel: float = 2) -> None:
        """Add a convex plate whose corners run clockwise."""
        def form(u: Field, v: Field) -> Field:
            inside = np.full_like(u, np.inf)
            for (u0, v0), (u1, v1) in zip(corners, [*corners[1:], corners[0]]):
                across = (v - v0) * (u1 - u0) - (u - u0) * (v1 - v0)
                inside = np.minimum(inside, across / math.hypot(u1 - u0, v1 - v0))
            return _within(inside, z + 0.8 * np.minimum(inside - bevel, 0))

        us, vs = zip(*corners)
        self.solid((min(us), min(vs), max(us), max(vs)), form, material)

    def hull(self, profile: Sequence[Point], z: float, material: Material, bevel: float) -> None:
        """Add a symmetrical convex plate, given its half-width at each u."""
        self.slab([(u, -v) for u, v in profile] + list(profile[::-1]), z, material, bevel)

    def block(self, box: Box, z: float, material: Material, bevel: float = 1) -> None:
        u0, v0, u1, v1 = box
        self.slab([(u0, v0), (u1, v0), (u1, v1), (u0, v1)], z, material, bevel)

    def pipe(self, start: Point, end: Point, radius: float, z: float, material: Material) -> None:
        site, length = self._along(start, end)
        site.solid((0, -radius, length, radius),
                   lambda u, v: _within(np.minimum(u, length - u), z + _arch(radius, v)),
                   material, 2 * radius)

    def dome(self, centre: Point, radius: float, z: float, material: Material) -> None:
        self.at(*centre).solid((-radius, -radius, radius, radius),
                               lambda u, v: z + _arch(radius, np.hypot(u, v)), material)

    def ring(self, inner: float, outer: float, z: float, material: Material, bevel: float) -> None:
        """Add a ring about this site. A negative `inner` radius makes a disc."""
        def form(u: Field, v: Field) -> Field:
            inside = np.minimum(outer - np.hypot(u, v), np.hypot(u, v) - inner)
            return _within(inside, z + 0.8 * np.minimum(inside - bevel, 0))

        self.solid((-outer, -outer, outer, outer), form, material, outer - inner)

    def truss(self, start: Point, end: Point, width: float, z: float, material: Material) -> None:
        """Add two rails with crossed braces between them."""
        site, length = self._along(start, end)
        bay, half, rod = length / max(round(length / width), 1), width / 2, 0.5 + width / 24

        def braces(u: Field, v: Field) -> Field:
            from_post = np.abs(u / bay % 1 - 0.5)
            distance = np.minimum(np.abs(from_post * width - np.abs(v)) * 0.7,
                                  (0.5 - from_post) * bay)
            inside = np.minimum(np.minimum(u, length - u), half - np.abs(v))
            return _within(inside, z - 1 + _arch(rod, distance))

        site.solid((0, -half, length, half), braces, material, 2 * rod)
        for rail in (-half, half):
            site.pipe((0, rail), (length, rail), rod * 1.7, z, material)

    def tank(self, start: Point, end: Point, radius: float, z: float, material: Material) -> None:
        """Add a hooped cylinder with round ends."""
        site, length = self._along(start, end)
        site.pipe((0, 0), (length, 0), radius, z, material)
        for u in np.linspace(0, length, 2 + int(length / radius / 1.6)):
            site.pipe((u - radius / 9, 0), (u + radius / 9, 0), radius * 1.08, z, IRON)
        for u in (0, length):
            site.dome((u, 0), radius * 0.97, z, material)

    def clutter(self, box: Box, z: float, count: int, size: float = 9) -> None:
        """Strew small machinery over an area."""
        u0, v0, u1, v1 = box
        for _ in range(count):
            wanted = size * self.random.uniform(0.3, (1.8, 1))
            length, width = np.minimum(wanted, (u1 - u0, v1 - v0))
            u = u0 + self.random.random() * (u1 - u0 - length)
            v = v0 + self.random.random() * (v1 - v0 - width)
            material = (STEEL, IRON, PLATE, MACHINERY)[self.random.integers(4)]
            kind, top = self.random.random(), z + self.random.uniform(0.15, 0.7) * size
            if kind < 0.66:
                self.block((u, v, u + length, v + width), top, material)
            elif kind < 0.9:
                self.pipe((u, v), (min(u + 4 * length, u1), v), width / 4, top, material)
            else:
                self.dome((u + width / 2, v + width / 2), width / 2, z + 1, material)

    def lamps(self, start: Point, end: Point, count: int, z: float, material: Material,
              lit: float = 1, size: float = 1.2) -> None:
        """Add a row of lamps or windows, of which the share `lit` is on."""
        site, length = self._along(start, end)
        for u in np.linspace(0, length, count):
            face = material if self.random.random() < lit else PITCH
            site.block((u - size * 1.4, -size, u + size * 1.4, size), z, face, 0)

    def rock(self, radius: float, material: Material) -> None:
        """Add a chipped, pitted boulder."""
        normals = self.random.normal(size=(ROCK_FACETS, 3))
        normals[:, 2] = np.abs(normals[:, 2]) + 0.05
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        reaches = radius * self.random.uniform(0.58, 0.9, ROCK_FACETS)
        ripples = self.random.normal(size=(24, 3)) * np.geomspace(4, 30, 24)[:, None]
        stretch = self.random.uniform(1, 1.5)

        def form(u: Field, v: Field) -> Field:
            v = v * stretch
            height = _arch(radius, np.hypot(u, v))
            for (across, down, up), reach in zip(normals, reaches):
                height = np.minimum(height, (reach - u * across - v * down) / up)
            for across, down, phase in ripples:
                wave = np.sin((u * across + v * down) / radius + phase)
                height += wave * radius * 0.075 / (1 + math.hypot(across, down))
            return _within(height, height)

        self.solid((-radius, -radius, radius, radius), form, material, radius)

    def _along(self, start: Point, end: Point) -> tuple["Site", float]:
        """Return a site at `start` whose u points at `end`, and the distance between them."""
        across, down = end[0] - start[0], end[1] - start[1]
        degrees = math.degrees(math.atan2(down, across))
        return self.at(*start, degrees=degrees), math.hypot(across, down)

    def _panelling(self, u: Field, v: Field, material: Material) -> Field:
        if not material.panel_size:
            return np.ones_like(u)
        row, column = (
            (along * DETAIL / material.panel_size + self.random.integers(PANEL_SHEET)).astype(int)
            for along in (v, u)
        )
        return as_field(_panels()[row % PANEL_SHEET, column % PANEL_SHEET])

    def _to_picture(self, u: Field, v: Field) -> tuple[Field, Field]:
        x, y = rotate(u * self.scale, v * self.scale * self.flip, self.degrees)
        return x + self.x, y + self.y

    def _from_samples(self, columns: Field, rows: Field) -> tuple[Field, Field]:
        x, y = (columns + 0.5) / DETAIL - self.x, (rows + 0.5) / DETAIL - self.y
        u, v = rotate(x[None, :], y[:, None], -self.degrees)
        return u / self.scale, v / (self.scale * self.flip)
