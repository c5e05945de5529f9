"""Screenshots with captions, as an animated GIF."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bench.harness import ROOT

FONTS = ROOT / "mnemo/exports/formats/printing/fonts"
WIDTH, HEIGHT = 1280, 860
_CAPTION_HEIGHT = 84
_MARGIN = 32
_INK, _ACCENT, _BACKDROP = "#17211f", "#6fd3bf", "#dcdad0"


class Scene(NamedTuple):
    caption: str
    screenshots: list[bytes]
    seconds: float = 5


def save(scenes: list[Scene], path: Path) -> None:
    first, *rest = (_frame(scene, n / len(scenes)) for n, scene in enumerate(scenes, 1))
    durations = [scene.seconds * 1000 for scene in scenes]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def _frame(scene: Scene, progress: float) -> Image.Image:
    """The caption, above the screenshots side by side."""
    frame = Image.new("RGB", (WIDTH, _CAPTION_HEIGHT + HEIGHT), _BACKDROP)
    column = WIDTH // len(scene.screenshots)
    for n, screenshot in enumerate(scene.screenshots):
        image = Image.open(BytesIO(screenshot))
        left = n * column + (column - image.width) // 2
        frame.paste(image, (left, _CAPTION_HEIGHT + (HEIGHT - image.height) // 2))

    font = ImageFont.truetype(FONTS / "NotoSans-Bold.ttf", 28)
    if font.getlength(scene.caption) > WIDTH - 2 * _MARGIN:
        raise ValueError(f"This caption does not fit on a line: {scene.caption}")
    draw = ImageDraw.Draw(frame)
    draw.rectangle((0, 0, WIDTH, _CAPTION_HEIGHT), _INK)
    draw.rectangle((0, _CAPTION_HEIGHT - 5, WIDTH * progress, _CAPTION_HEIGHT), _ACCENT)
    draw.text((_MARGIN, _CAPTION_HEIGHT / 2 - 3), scene.caption, "white", font, anchor="lm")
    return frame.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
