"""The picture of the water. It knows nothing of the rules: a screen describes each frame as a `Shot`."""

# mypy: implicit-reexport
from game.ui.scene.look import Colours, Look
from game.ui.scene.portrait import portrait
from game.ui.scene.shot import CastLine, Entrance, Fight, Flourish, Shadow, Shot
from game.ui.scene.widget import SceneWidget
