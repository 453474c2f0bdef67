"""Where things stand in a picture of a given size. Everything is measured in pixels."""

from msgspec import Struct


class Stage(Struct, frozen=True):
    width: int
    height: int
    surface: int  # the first row of water, always the top of a cell
    zoom: float  # for scenery
    scale: int  # for the boat and the fish, which only look right at whole sizes

    @classmethod
    def of(cls, columns: int, rows: int) -> "Stage":
        columns, rows = max(columns, 1), max(rows, 2)
        room = min(columns / 80, rows / 16)
        zoom = max(1, int(room * 2 + 0.3) / 2)
        return cls(columns, rows * 2, round(rows * 0.435) * 2, zoom, min(int(zoom), 2))

    @property
    def water_height(self) -> int:
        return self.height - self.surface

    @property
    def keel(self) -> int:
        """Return the first row of pixels under the boat."""
        return self.surface + 2 * self.scale

    @property
    def stern(self) -> int:
        return round(self.width * 0.06)

    @property
    def bow(self) -> int:
        return self.stern + 21 * self.scale

    def x_of(self, metres: float) -> float:
        near, far = self.bow + 7 * self.scale, self.width - 13 * self.scale
        return near + (far - near) * (metres - 5) / 19

    def y_of(self, depth: float) -> float:
        return self.surface + self.water_height * (0.235 * depth + 0.01)
